//! Reviews of finished rounds.

use derive_new::new;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use typed_builder::TypedBuilder;

use crate::Seat;
use crate::games::connect_four::Column;

/// `/api/rounds/ID/review`: the value of every move of a finished round of Connect Four.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, new)]
#[non_exhaustive]
pub struct Review {
    /// The position before each action, and the last one too if it was still open.
    pub steps: Vec<ReviewedStep>,
    /// For each seat, the share of its critical moves that threw nothing away, as far as is proven. A
    /// move is critical if a win, a draw or a chance could be thrown away at it. Null if the seat had none.
    pub accuracy: Vec<Option<f64>>,
}

/// A position in a review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TypedBuilder)]
#[non_exhaustive]
pub struct ReviewedStep {
    /// Who is to move.
    pub seat: Seat,
    /// For that seat, the exact score of playing each column. It is null for a full column, and for
    /// one whose score is not proven.
    pub scores: Vec<Option<i32>>,
    /// For each open column whose score is not proven, the engine's estimate: from -100 (lost) to
    /// 100 (won). Null for the other columns, and left out if every score is proven.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[builder(default)]
    pub estimates: Vec<Option<i32>>,
    /// The column that was played: null if the round ended here.
    pub played: Option<Column>,
    /// What that move is proven to have thrown away, if anything.
    pub threw_away: Option<Thrown>,
}

/// What a mistake cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Thrown {
    /// The position was won, and no longer is.
    Win,
    /// The position was drawn, and now is lost.
    Draw,
    /// The position is now proven lost, and after another move it would not be. That occurs only
    /// where some scores are not proven.
    Chance,
}
