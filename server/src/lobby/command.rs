//! What a lobby is asked to do, as plain data.

use parlour_protocol::request::LobbyOptions;
use parlour_protocol::{Error, RawAction, RequestId, Seat, Step};
use serde::{Deserialize, Serialize};

use super::not_allowed;
use crate::player::Player;
use crate::store::NodeId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ConnectionId(pub u64);

impl ConnectionId {
    const NUMBER_BITS: u32 = 40;

    pub fn new(node: NodeId, number: u64) -> Self {
        Self(u64::from(node.0) << Self::NUMBER_BITS | number)
    }

    pub fn node(self) -> NodeId {
        NodeId((self.0 >> Self::NUMBER_BITS) as u32)
    }
}

/// Who asks, and where the answer goes.
#[derive(Clone, Debug)]
pub struct Caller {
    pub connection: ConnectionId,
    /// None for a visitor.
    pub player: Option<Player>,
    pub re: Option<RequestId>,
}

impl Caller {
    pub fn signed_in(&self) -> Result<&Player, Error> {
        let why = "a visitor may only list and watch; say hello with a name first";
        self.player.as_ref().ok_or_else(|| not_allowed(why))
    }
}

/// A request for a lobby, with the players that it names looked up.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Command {
    Act { step: Step, action: RawAction },
    Resign,
    Join,
    Watch,
    Leave,
    Unseat(Seat),
    Start,
    Rematch,
    Ready,
    Unready,
    Configure(Box<LobbyOptions>, Vec<Player>),
    Invite(Player),
    Decline,
    Chat(String),
}

impl Command {
    /// Whether its connection watches afterwards, if it changes that.
    pub fn watches(&self) -> Option<bool> {
        match self {
            Self::Watch => Some(true),
            Self::Leave => Some(false),
            _ => None,
        }
    }

    pub fn players_mut(&mut self) -> &mut [Player] {
        match self {
            Self::Configure(_, guests) => guests,
            Self::Invite(guest) => std::slice::from_mut(guest),
            _ => &mut [],
        }
    }
}
