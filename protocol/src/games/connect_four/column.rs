//! Columns, and lists of them as people write them.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{MAX_SIDE, Variant};
use crate::games::Illegal;
use crate::text;

/// The character for each column in a list of moves.
const SYMBOLS: &[u8; MAX_SIDE] = b"123456789ABC";
/// On a wider board, a column's number can have two digits.
const ONE_DIGIT_COLUMNS: usize = 9;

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

/// Accepts the columns of the widest board. [`Variant::column`] accepts those of one board.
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

/// Writes one character for each move, like `4453` or `6A7C`.
pub fn write_moves(moves: &[Column]) -> String {
    moves.iter().map(|column| column.symbol()).collect()
}

/// Reads moves as [`write_moves`] writes them, in either case. Spaces and commas between them are
/// skipped. On a board of more than nine columns, moves that are separated are whole numbers, as in
/// `6 10 7 12`.
pub fn read_moves(variant: Variant, moves: &str) -> Result<Vec<Column>, Illegal> {
    let words = || moves.split(|c: char| c.is_whitespace() || c == ',').filter(|w| !w.is_empty());
    let is_wide = variant.columns() > ONE_DIGIT_COLUMNS;
    let typed: Vec<&str> = match is_wide && words().count() > 1 {
        true => words().collect(),
        false => words().flat_map(|word| word.split_inclusive(|_| true)).collect(),
    };
    let read = |(number, typed): (usize, &str)| {
        let is_meant = |column: &Column| {
            typed.eq_ignore_ascii_case(column.symbol().encode_utf8(&mut [0; 4]))
                || typed.len() == 2 && column.0 > 9 && typed.parse() == Ok(column.0)
        };
        variant.each_column().find(is_meant).ok_or_else(|| not_a_column(variant, number, typed))
    };
    (1..).zip(typed).map(read).collect()
}

fn not_a_column(variant: Variant, number: usize, typed: &str) -> Illegal {
    let typed: String = typed.chars().take(MAX_SIDE).flat_map(char::escape_debug).collect();
    Illegal(match variant.columns() > ONE_DIGIT_COLUMNS {
        false => text!(
            "connect_four.move_not_a_column",
            "move {number} is '{character}', but the columns are 1 to {columns}",
            number = number,
            character = typed,
            columns = variant.columns(),
        ),
        true => text!(
            "connect_four.move_not_a_wide_column",
            "move {number} is '{character}', but the columns are 1 to {columns}; write 10 as A, 11 \
             as B and 12 as C, or put a space after every move",
            number = number,
            character = typed,
            columns = variant.columns(),
        ),
    })
}
