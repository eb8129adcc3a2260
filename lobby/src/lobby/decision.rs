//! What a lobby has decided, before it has happened.

use parlour_protocol::games::Position;
use parlour_protocol::message::LeftReason;

use super::LobbyState;
use super::presence::Watcher;
use crate::{ChatChange, ConnectionId, FinishedRecord, Outgoing, Play, PlayerKey, Round};

/// The fields from `played` to `closes` take effect in that order. They are committed together,
/// before anyone hears of them.
#[derive(Debug, Default)]
pub struct Decision {
    /// A play, and the position that it leads to.
    pub played: Option<(Play, Box<Position>)>,
    pub finished: Option<Box<FinishedRecord>>,
    pub state: Option<Box<LobbyState>>,
    pub started: Option<Box<Round>>,
    pub closes: bool,
    /// Chat is stored before it is sent, but apart from the lobby, which it does not change.
    pub chat: Option<ChatChange>,
    pub(super) answer: Answer,
    /// These are sent after the messages that the commit causes.
    pub(super) notices: Vec<Outgoing>,
    pub(super) presence: Option<PresenceChange>,
    /// The reason that former members are given. The default is that they left.
    pub(super) left_reason: Option<LeftReason>,
}

impl Decision {
    pub fn close() -> Self {
        Self { closes: true, ..Self::default() }
    }

    pub(super) fn change_to(state: LobbyState) -> Self {
        Self { state: Some(Box::new(state)), ..Self::default() }
    }

    pub fn play(&self) -> Option<&Play> {
        self.played.as_ref().map(|(play, _)| play)
    }

    pub fn needs_commit(&self) -> bool {
        self.played.is_some() || self.state.is_some() || self.closes
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Answer {
    #[default]
    Ok,
    Lobby,
}

/// A change in who is there. It ends with the connections, so it is not stored.
#[derive(Clone, Copy, Debug)]
pub(super) enum PresenceChange {
    Watch(Watcher),
    Unwatch(ConnectionId),
    /// Tells everyone of the watchers who have come and gone.
    Recount,
    LongAway(PlayerKey),
    /// The table has waited too long for an action, or for a `ready`.
    Overdue,
}
