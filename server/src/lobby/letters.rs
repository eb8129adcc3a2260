//! Messages that a lobby wants sent.

use parlour_protocol::RequestId;
use parlour_protocol::message::Message;

use super::ConnectionId;
use crate::player::PlayerKey;
use crate::round::WrittenState;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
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
    pub content: Content,
}

#[derive(Debug)]
pub enum Content {
    Message(Box<Message>),
    State(WrittenState),
}

impl From<Message> for Content {
    fn from(message: Message) -> Self {
        Self::Message(Box::new(message))
    }
}

impl From<WrittenState> for Content {
    fn from(state: WrittenState) -> Self {
        Self::State(state)
    }
}

impl Letter {
    pub fn new(to: Vec<Recipient>, content: impl Into<Content>) -> Self {
        Self { to, except: None, re: None, from: None, content: content.into() }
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

impl Output {
    pub fn add(&mut self, later: Self) {
        self.letters.extend(later.letters);
        self.lobby_changed |= later.lobby_changed;
    }
}
