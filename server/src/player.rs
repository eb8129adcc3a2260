//! A player, as lobbies know one.

use std::collections::HashMap;
use std::sync::LazyLock;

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
    /// The store fills it in from the player's own row.
    #[serde(skip, default = "anonymous")]
    pub name: PlayerName,
    pub kind: Kind,
}

pub type Names = HashMap<PlayerKey, PlayerName>;

/// What stands in the rounds of a player who is gone. Nobody can claim it.
pub const ANONYMOUS: &str = "(anonymous)";

fn anonymous() -> PlayerName {
    static NAME: LazyLock<PlayerName> =
        LazyLock::new(|| ANONYMOUS.parse().expect("that is a name"));
    NAME.clone()
}

impl Player {
    /// Gives whether that changes its name.
    pub fn rename(&mut self, names: &Names) -> bool {
        let new = names.get(&self.key).filter(|&name| *name != self.name);
        new.map(|name| self.name = name.clone()).is_some()
    }

    pub fn is_bot(&self) -> bool {
        self.kind != Kind::Person
    }
}
