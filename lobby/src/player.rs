//! A player, as lobbies know one.

use std::collections::HashMap;
use std::sync::LazyLock;

use parlour_protocol::{Boards, Error, PlayerName, Variant, refusal};
use serde::{Deserialize, Serialize};

use crate::PlayerKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayerKind {
    Person,
    Bot,
    /// A bot that the server's own program runs.
    House,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub key: PlayerKey,
    /// The name is not stored with lobbies or rounds. The store fills it in from the player's row.
    #[serde(skip, default = "anonymous")]
    pub name: PlayerName,
    pub kind: PlayerKind,
    /// The boards that a bot has named in its `hello`. A lobby stores them with the bot's seat.
    #[serde(default, skip_serializing_if = "Boards::is_standard")]
    pub boards: Boards,
}

pub type Names = HashMap<PlayerKey, PlayerName>;

/// The name that a deleted player has in old rounds. Nobody can claim it.
pub const ANONYMOUS: &str = "(anonymous)";

fn anonymous() -> PlayerName {
    static NAME: LazyLock<PlayerName> =
        LazyLock::new(|| ANONYMOUS.parse().expect("that is a name"));
    NAME.clone()
}

impl Player {
    pub fn new(key: PlayerKey, name: PlayerName, kind: PlayerKind) -> Self {
        Self { key, name, kind, boards: Boards::Standard }
    }

    /// Returns whether the player's name has changed.
    pub fn rename(&mut self, names: &Names) -> bool {
        let new = names.get(&self.key).filter(|&name| *name != self.name);
        new.map(|name| self.name = name.clone()).is_some()
    }

    pub fn is_bot(&self) -> bool {
        self.kind != PlayerKind::Person
    }

    /// A person plays every variant, and a bot only on the boards that it has named.
    pub fn plays(&self, variant: Variant) -> bool {
        !self.is_bot() || self.boards.allows(variant)
    }

    pub fn check_plays(&self, variant: Variant) -> Result<(), Error> {
        let Some(board) = variant.board().filter(|_| !self.plays(variant)) else { return Ok(()) };
        Err(refusal!(
            NotAllowed,
            "bot.other_board",
            "{name} has not said that it plays on {board}; a bot names its boards in `bot.boards` \
             when it says hello, so choose another bot or another board",
            name = self.name,
            board = board.to_string(),
        ))
    }
}
