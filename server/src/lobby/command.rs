//! What a lobby is asked to do, as plain data.

use parlour_protocol::request::LobbyOptions;
use parlour_protocol::{Error, RawAction, RequestId, Seat, Step};

use super::not_allowed;
use crate::player::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnectionId(pub u64);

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
#[derive(Clone, Debug)]
pub enum Command {
    Act { step: Step, action: RawAction },
    Resign,
    Join,
    Watch,
    Leave,
    Unseat(Seat),
    Start,
    Rematch,
    Configure(Box<LobbyOptions>, Vec<Player>),
    Invite(Player),
    Decline,
    Chat(String),
}
