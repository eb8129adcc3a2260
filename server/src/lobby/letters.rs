//! Messages that a lobby wants sent.

use parlour_protocol::RequestId;
use parlour_protocol::message::Message;

use super::ConnectionId;
use crate::player::PlayerKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipient {
    /// Every connection of a player.
    Player(PlayerKey),
    Connection(ConnectionId),
}

/// One message, to be serialised once for all who get it.
#[derive(Debug)]
pub struct Letter {
    pub to: Vec<Recipient>,
    /// A connection that has had the same as its answer.
    pub except: Option<ConnectionId>,
    pub re: Option<RequestId>,
    /// Whose words these are, for those who have muted them.
    pub from: Option<PlayerKey>,
    pub message: Message,
}

impl Letter {
    pub fn new(to: Vec<Recipient>, message: Message) -> Self {
        Self { to, except: None, re: None, from: None, message }
    }

    pub fn to_player(player: PlayerKey, message: Message) -> Self {
        Self::new(vec![Recipient::Player(player)], message)
    }

    pub fn to_connection(connection: ConnectionId, message: Message) -> Self {
        Self::new(vec![Recipient::Connection(connection)], message)
    }
}

#[derive(Debug, Default)]
pub struct Output {
    /// In the order in which they must arrive.
    pub letters: Vec<Letter>,
    /// Whether the lobby's listing or its ties may have changed.
    pub lobby_changed: bool,
}
