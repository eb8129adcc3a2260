//! A lobby as its members, its watchers and the list see it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use typed_builder::TypedBuilder;

use crate::{Clock, Game, LobbyCode, PlayerName, RoundId, RuleOptions};

/// A place where rounds are played one after another. It is sent again on every change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TypedBuilder)]
#[non_exhaustive]
pub struct Lobby {
    /// Its code.
    pub lobby: LobbyCode,
    /// What is played here.
    pub game: Game,
    /// The game's options.
    #[serde(default)]
    pub rules: RuleOptions,
    /// Null for none.
    pub clock: Option<Clock>,
    /// Whether it is left out of the list.
    pub private: bool,
    /// Whether its rounds are rated.
    pub rated: bool,
    /// Whether a ladder opened it, for one round.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ladder: bool,
    /// Who may configure it, start it and free seats.
    pub host: PlayerName,
    /// How many are watching.
    pub watchers: usize,
    /// The running round, or else the last one.
    pub round: Option<RoundId>,
    /// Whether that round is still running.
    #[serde(default)]
    pub playing: bool,
    /// Null where a seat is free.
    pub seats: Vec<Option<Occupant>>,
    /// Who has been invited and has not answered, if anyone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub invited: Vec<PlayerName>,
}

/// A player in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TypedBuilder)]
#[non_exhaustive]
pub struct Occupant {
    /// Who it is.
    pub name: PlayerName,
    /// Whether it is a program.
    pub bot: bool,
    /// Whether it has a connection.
    pub online: bool,
    /// Rounds won since the last newcomer sat down.
    pub wins: u32,
    /// Whether it has asked for another round.
    pub rematch: bool,
}
