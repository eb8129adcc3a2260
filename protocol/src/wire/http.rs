//! What the routes under `/api` give.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::message::Player;
use crate::games::connect_four::Column;
use crate::{
    Clock, Game, LobbyCode, Outcome, PlayerName, RawAction, Reason, RoundId, RuleOptions, Seat,
    View,
};

/// A finished round, without its course.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RoundSummary {
    /// Its id.
    pub round: RoundId,
    /// What was played.
    pub game: Game,
    /// Who had each seat.
    pub players: Vec<PlayerName>,
    /// How it ended.
    pub outcome: Outcome,
    /// When it ended, in milliseconds since 1970.
    pub ended_ms: u64,
}

/// `/api/rounds`: a page of finished public rounds, newest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RoundPage {
    /// This page.
    pub rounds: Vec<RoundSummary>,
    /// The `after` for the next page: null on the last.
    pub next: Option<RoundId>,
}

/// `/api/rounds/ID`: a finished round.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct FinishedRound {
    /// Who played what, and how it ended.
    #[serde(flatten)]
    pub summary: RoundSummary,
    /// Where it was played.
    pub lobby: LobbyCode,
    /// The game's options.
    pub rules: RuleOptions,
    /// Null for none.
    pub clock: Option<Clock>,
    /// Whether it is left out of lists.
    pub private: bool,
    /// Whether it was rated.
    pub rated: bool,
    /// When it started, in milliseconds since 1970.
    pub started_ms: u64,
    /// What the seats did, in order.
    pub actions: Vec<SeatAction>,
    /// The seats that gave up or were timed out, in order.
    pub withdrawals: Vec<Withdrawal>,
    /// The final view, which hides nothing.
    pub view: View,
}

/// An action in a finished round.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SeatAction {
    /// Who acted.
    pub seat: Seat,
    /// What it did.
    pub action: RawAction,
}

/// A seat's going from a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Withdrawal {
    /// Who went.
    pub seat: Seat,
    /// `resigned`, `timeout` or `abandoned`.
    pub reason: Reason,
    /// How many actions came before it.
    pub after_actions: usize,
}

/// `/api/players/NAME`: a profile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Profile {
    /// Who it is.
    #[serde(flatten)]
    pub player: Player,
    /// Whether it has a connection.
    pub online: bool,
    /// When the name was claimed, in milliseconds since 1970.
    pub created_ms: u64,
    /// Its public rounds, for each game that it has played.
    pub records: Vec<Record>,
}

/// A player's results in one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Record {
    /// Which game.
    pub game: Game,
    /// Rounds won.
    pub wins: u64,
    /// Rounds played to the end that nobody won.
    pub draws: u64,
    /// All other rounds.
    pub losses: u64,
}

/// `/api/rounds/ID/review`: the true value of every move of a finished round of Connect Four.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Review {
    /// The position before each action, and the last one too if it was still open.
    pub steps: Vec<ReviewedStep>,
    /// For each seat: of its moves at which a win or a draw could be thrown away, the share at which
    /// it was not. Null if it had none.
    pub accuracy: Vec<Option<f64>>,
}

/// A position in a review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ReviewedStep {
    /// Who is to move.
    pub seat: Seat,
    /// For that seat, the exact score of playing each column: null for a full one.
    pub scores: Vec<Option<i32>>,
    /// Null if the round ended here.
    pub played: Option<Column>,
    /// What that move threw away, if anything.
    pub threw_away: Option<Thrown>,
}

/// What a mistake cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Thrown {
    /// The position was won, and no longer is.
    Win,
    /// The position was drawn, and now is lost.
    Draw,
}
