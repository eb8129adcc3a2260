//! Connect Four, for two seats, on any board from 4x4 to 12x12.

mod column;
mod moves;
mod position;
mod variant;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use column::{Column, MAX_SIDE};
pub use moves::{read_moves, write_moves};
pub use position::Position;
pub use variant::{ROW_LENGTHS, SIDES, Variant};

use super::Illegal;

/// The `rules` of a Connect Four lobby.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "ConnectFourOptions")]
#[non_exhaustive]
pub struct Options {
    /// The board's width.
    #[schemars(range(min = 4, max = 12))]
    pub columns: i64,
    /// The board's height.
    #[schemars(range(min = 4, max = 12))]
    pub rows: i64,
    /// How many discs in a row win. The row must fit on the board.
    #[schemars(range(min = 3, max = 6))]
    pub inarow: i64,
    /// Columns already played when the round starts, like "44".
    pub opening: String,
}

impl Options {
    /// The options for a round of this variant that starts after these moves.
    pub fn new(variant: Variant, opening: String) -> Self {
        let [columns, rows, inarow] =
            [variant.columns(), variant.rows(), variant.inarow()].map(|number| number as i64);
        Self { columns, rows, inarow, opening }
    }

    /// The variant that these options choose, if its numbers are in range.
    pub fn variant(&self) -> Result<Variant, Illegal> {
        Variant::new(self.columns, self.rows, self.inarow)
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new(Variant::STANDARD, String::new())
    }
}

/// What a seat does in Connect Four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schemars(rename = "ConnectFourAction")]
pub enum Action {
    /// Drop a disc.
    Drop {
        /// Into this column.
        column: Column,
    },
}

/// A round of Connect Four, which has no secrets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ConnectFourView")]
#[non_exhaustive]
pub struct View<Moves = String, Board = Vec<String>, Legal = Vec<Column>> {
    /// The columns played so far, the opening included: `1` to `9`, and then `A`, `B` and `C`.
    pub moves: Moves,
    /// The rows, top first: `x` is seat 0, `o` is seat 1, and `.` is empty.
    pub board: Board,
    /// How many discs in a row win.
    #[serde(default = "standard_inarow")]
    pub inarow: u8,
    /// The columns that the viewer may play: empty unless it is to move.
    pub legal: Legal,
    /// The discs that won the round, once some have.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub line: Vec<Cell>,
}

fn standard_inarow() -> u8 {
    Variant::STANDARD.inarow() as u8
}

impl View {
    /// The variant that is being played. It is an error only if the view is not of a legal board.
    pub fn variant(&self) -> Result<Variant, Illegal> {
        let columns = self.board.first().map_or(0, String::len);
        Variant::new(columns as i64, self.board.len() as i64, self.inarow.into())
    }
}

/// A place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Cell {
    /// From 1 at the left.
    pub column: Column,
    /// From 1 at the bottom.
    pub row: u8,
}
