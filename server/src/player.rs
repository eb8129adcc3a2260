//! A player, as lobbies know one.

use std::collections::HashMap;

use parlour_protocol::PlayerName;
use serde::{Deserialize, Serialize};

/// A player's row in the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlayerKey(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Person,
    Bot,
    /// A bot that the server's own program runs.
    House,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub key: PlayerKey,
    pub name: PlayerName,
    pub kind: Kind,
}

pub type Names = HashMap<PlayerKey, PlayerName>;

/// What stands in the rounds of a player who is gone. Nobody can claim it.
pub const ANONYMOUS: &str = "(anonymous)";

impl Player {
    /// Gives whether its name is among these.
    pub fn rename(&mut self, names: &Names) -> bool {
        names.get(&self.key).map(|name| self.name = name.clone()).is_some()
    }

    pub fn is_bot(&self) -> bool {
        self.kind != Kind::Person
    }
}
