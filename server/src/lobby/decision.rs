//! What a lobby has decided, before it has happened.

use parlour_protocol::message::LeftReason;

use super::attendance::Watcher;
use super::{Arrangement, ConnectionId, Letter};
use crate::chat::ChatChange;
use crate::player::PlayerKey;
use crate::round::{Finished, Round, Tried};

/// A change that must be on disk before anyone hears of it.
#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "the large one is the commonest")]
pub enum Event {
    Arranged(Box<Arrangement>),
    Started(Box<Round>),
    Played(Tried),
    Finished(Box<Finished>),
    Closed,
}

#[derive(Debug, Default)]
pub struct Decision {
    /// Committed together, in order.
    pub events: Vec<Event>,
    /// Stored before anyone hears it, but apart from the lobby, which it does not change.
    pub chat: Option<ChatChange>,
    pub(super) answer: Answer,
    /// Sent after all that the events cause.
    pub(super) notices: Vec<Letter>,
    pub(super) presence: Option<Presence>,
    /// What those who are no longer members are told, if not that they left.
    pub(super) farewell: Option<LeftReason>,
}

impl Decision {
    pub(super) fn of(events: Vec<Event>) -> Self {
        Self { events, ..Self::default() }
    }

    pub(super) fn arrange(arrangement: Arrangement) -> Self {
        Self::of(vec![Event::Arranged(Box::new(arrangement))])
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Answer {
    #[default]
    Ok,
    Lobby,
}

/// A change in who is there. It goes with the connections, so it is not stored.
#[derive(Clone, Copy, Debug)]
pub(super) enum Presence {
    Watch(Watcher),
    Unwatch(ConnectionId),
    /// Tells everyone of the watchers who have come and gone.
    Recount,
    LongAway(PlayerKey),
    /// The table has waited too long for an action, or for a `ready`.
    Overdue,
}
