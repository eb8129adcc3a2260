//! A column of the board.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::games::Illegal;
use crate::text;

/// The most columns, and the most rows, that a board can have.
pub const MAX_SIDE: usize = 12;
/// The character for each column in a list of moves.
const SYMBOLS: &[u8; MAX_SIDE] = b"123456789ABC";

/// A column, counted from 1 at the left.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(try_from = "i64")]
#[schemars(!try_from)]
pub struct Column(#[schemars(range(min = 1, max = 12))] u8);

impl Column {
    /// The column with this index, counted from 0.
    ///
    /// # Panics
    ///
    /// Panics if no board is that wide.
    pub const fn at(index: usize) -> Self {
        assert!(index < MAX_SIDE, "no board is that wide");
        Self(index as u8 + 1)
    }

    /// The column's index, counted from 0.
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    /// The column in a list of moves: `1` to `9`, and then `A`, `B` and `C`.
    pub fn symbol(self) -> char {
        SYMBOLS[self.index()].into()
    }
}

/// Accepts the columns of the widest board. [`Variant::column`](super::Variant::column) accepts those of one board.
impl TryFrom<i64> for Column {
    type Error = Illegal;

    fn try_from(number: i64) -> Result<Self, Illegal> {
        match usize::try_from(number) {
            Ok(number @ 1..=MAX_SIDE) => Ok(Self::at(number - 1)),
            _ => Err(Illegal(text!(
                "connect_four.not_a_column",
                "there is no column {column}: columns count from 1, and `legal` lists the open ones",
                column = number,
            ))),
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
