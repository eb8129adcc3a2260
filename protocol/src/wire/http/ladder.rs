//! Standings.

use std::collections::BTreeMap;

use derive_new::new;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use typed_builder::TypedBuilder;

use crate::{Game, PlayerName, RuleOptions, Variant};

/// `/api/ladders`: the ladders that a server has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, new)]
#[non_exhaustive]
pub struct LadderList {
    /// Each game's standard ladder comes before those of its other variants.
    pub ladders: Vec<LadderInfo>,
}

/// One of a server's ladders.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct LadderInfo {
    /// The id of the ladder's variant, for `/api/ladders/ID`.
    pub variant: String,
    /// The `game` with which a bot enters.
    pub game: Game,
    /// The `rules` with which a bot enters. Empty for the standard game.
    pub rules: RuleOptions,
}

impl From<Variant> for LadderInfo {
    fn from(variant: Variant) -> Self {
        Self { variant: variant.to_string(), game: variant.game(), rules: variant.rules() }
    }
}

/// `/api/ladders/GAME`: a ladder's table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TypedBuilder)]
#[non_exhaustive]
pub struct Standings {
    /// The ladder's game.
    pub game: Game,
    /// The options of its variant. Left out for the standard game.
    #[serde(default, skip_serializing_if = "RuleOptions::is_empty")]
    #[builder(default)]
    pub rules: RuleOptions,
    /// The name of the statistical model, for people.
    pub model: String,
    /// How many rounds the standings are fitted to.
    pub rounds: u64,
    /// How many of those went exactly like an earlier one, and so add nothing to the ratings.
    pub repeats: u64,
    /// The entrants' rows, best first.
    pub standings: Vec<Standing>,
    /// In a contest, the entrants that could not play, or not to the end.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<PlayerName>,
    /// Present in a contest of two entrants that is played in pairs of rounds.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub head_to_head: Option<MatchReport>,
    /// Present if that contest is an SPRT.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sprt: Option<SprtReport>,
}

impl Standings {
    /// The ladder's variant, if this version knows it.
    pub fn variant(&self) -> Option<Variant> {
        self.game.variant(&self.rules).ok()
    }
}

/// One entrant's row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TypedBuilder)]
#[non_exhaustive]
pub struct Standing {
    /// The entrant's name.
    pub name: PlayerName,
    /// The entrant's latest version. Each version has a rating of its own.
    pub version: String,
    /// The rating, in Elo points.
    pub rating: f64,
    /// The bottom of the 95% interval.
    pub low: f64,
    /// The top of the 95% interval.
    pub high: f64,
    /// How many rounds the entrant has played.
    pub rounds: u64,
    /// The entrant's wins, draws and losses.
    #[serde(flatten)]
    pub tally: Tally,
    /// How many losses came from failing, resigning, staying away or running out of time.
    pub forfeits: u64,
    /// How many of those forfeits were on time.
    pub timeouts: u64,
    /// In a game played alone, the mean number of actions that a win took.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean: Option<f64>,
    /// In a game played alone, the most actions that a win took.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worst: Option<u32>,
    /// The cross-table: against each row, in their order. A draw is a round that favoured neither.
    pub against: Vec<Tally>,
}

/// Counts of wins, draws and losses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Tally {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

/// A match of two, from the side of the first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TypedBuilder)]
#[non_exhaustive]
pub struct MatchReport {
    /// The entrant that was named first.
    pub first: PlayerName,
    /// The entrant that was named second.
    pub second: PlayerName,
    /// How many pairs of rounds scored 0, ½, 1, 1½ and 2.
    pub pairs: [u64; 5],
    /// The first entrant's lead, estimated from those pairs.
    #[serde(flatten)]
    pub difference: EloDifference,
}

/// A lead in logistic Elo.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct EloDifference {
    /// The estimated lead.
    pub elo: f64,
    /// Half the width of its 95% interval.
    pub margin: f64,
    /// The likelihood that it is above zero.
    pub superiority: f64,
}

/// Where a sequential probability ratio test stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TypedBuilder)]
#[non_exhaustive]
pub struct SprtReport {
    /// The kind of Elo: `normalised` or `logistic`.
    pub model: String,
    /// The lead under H0.
    pub elo0: f64,
    /// The lead under H1.
    pub elo1: f64,
    /// The log-likelihood ratio.
    pub llr: f64,
    /// At this ratio H0 is accepted.
    pub lower: f64,
    /// At this ratio H1 is accepted.
    pub upper: f64,
    /// Which hypothesis was accepted.
    pub verdict: Verdict,
    /// How many pairs of rounds scored 0, ½, 1, 1½ and 2.
    pub pairs: [u64; 5],
}

/// What a test has decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Verdict {
    /// The lead is nearer to `elo0`, or less.
    H0,
    /// The lead is nearer to `elo1`, or more.
    H1,
    /// The test was stopped before it could tell.
    #[serde(rename = "undecided")]
    Undecided,
}

/// `/api/ladders/GAME/history`: how the ratings have moved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, new)]
#[non_exhaustive]
pub struct History {
    /// The ratings at each point, oldest first.
    pub points: Vec<HistoryPoint>,
}

/// The ratings as they once stood.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, new)]
#[non_exhaustive]
pub struct HistoryPoint {
    /// How many rounds had been played.
    pub rounds: u64,
    /// When the last of those ended, in milliseconds since 1970.
    pub at_ms: u64,
    /// Each player's rating, for the version that the player had then.
    pub ratings: BTreeMap<PlayerName, f64>,
}
