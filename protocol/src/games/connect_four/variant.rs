//! The size of the board, and the length of a winning row.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Column, MAX_SIDE};
use crate::games::Illegal;
use crate::{Reason, text};

/// How many columns, and how many rows, a board can have.
pub const SIDES: RangeInclusive<usize> = 4..=MAX_SIDE;
/// How long a winning row can be.
pub const ROW_LENGTHS: RangeInclusive<usize> = 3..=6;

/// A board, and how many discs in a row win on it. The names are those of Kaggle's ConnectX.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Variant {
    columns: u8,
    rows: u8,
    inarow: u8,
}

#[derive(Deserialize)]
struct Unchecked {
    columns: i64,
    rows: i64,
    inarow: i64,
}

impl TryFrom<Unchecked> for Variant {
    type Error = Illegal;

    fn try_from(Unchecked { columns, rows, inarow }: Unchecked) -> Result<Self, Illegal> {
        Self::new(columns, rows, inarow)
    }
}

impl Default for Variant {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl Variant {
    /// Seven columns, six rows, and four in a row.
    pub const STANDARD: Self = Self { columns: 7, rows: 6, inarow: 4 };

    /// The variants that a lobby's form offers first.
    pub(super) const USUAL: &[Self] = &[
        Self::STANDARD,
        Self { columns: 8, rows: 7, inarow: 4 },
        Self { columns: 9, rows: 7, inarow: 4 },
        Self { columns: 9, rows: 6, inarow: 5 },
    ];

    /// Checks the three numbers. The error names the range that one of them is outside.
    pub fn new(columns: i64, rows: i64, inarow: i64) -> Result<Self, Illegal> {
        let within = |number: i64, range: RangeInclusive<usize>| {
            u8::try_from(number).ok().filter(|&number| range.contains(&number.into()))
        };
        let (Some(width), Some(height)) = (within(columns, SIDES), within(rows, SIDES)) else {
            return Err(Illegal(text!(
                "connect_four.bad_board",
                "a board has {fewest} to {most} columns and {fewest} to {most} rows, not {columns}x{rows}",
                fewest = SIDES.start(),
                most = SIDES.end(),
                columns = columns,
                rows = rows,
            )));
        };
        let longest = usize::from(width.max(height)).min(*ROW_LENGTHS.end());
        let length = within(inarow, *ROW_LENGTHS.start()..=longest).ok_or_else(|| {
            Illegal(text!(
                "connect_four.bad_inarow",
                "on a board of {columns}x{rows}, `inarow` is {fewest} to {most}, not {inarow}",
                columns = columns,
                rows = rows,
                fewest = ROW_LENGTHS.start(),
                most = longest,
                inarow = inarow,
            ))
        })?;
        Ok(Self { columns: width, rows: height, inarow: length })
    }

    /// Every variant that can be played.
    pub fn all() -> impl Iterator<Item = Self> {
        let sizes = SIDES.flat_map(|columns| SIDES.map(move |rows| (columns as i64, rows as i64)));
        sizes.flat_map(|(columns, rows)| {
            ROW_LENGTHS.filter_map(move |inarow| Self::new(columns, rows, inarow as i64).ok())
        })
    }

    /// The board's width.
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// The board's height.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// How many discs in a row win.
    pub const fn inarow(self) -> usize {
        self.inarow as usize
    }

    /// How many discs fill the board.
    pub const fn cells(self) -> usize {
        self.columns() * self.rows()
    }

    /// The board's columns, from the left.
    pub fn each_column(self) -> impl ExactSizeIterator<Item = Column> + Clone {
        (0..self.columns()).map(Column::at)
    }

    /// The column with this number, counted from 1, if the board has it.
    pub fn column(self, number: i64) -> Result<Column, Illegal> {
        let found = Column::try_from(number).ok().filter(|column| column.index() < self.columns());
        found.ok_or_else(|| {
            Illegal(text!(
                "connect_four.no_column",
                "there is no column {column}: the columns are 1 to {columns}",
                column = number,
                columns = self.columns,
            ))
        })
    }

    /// The reason that is given for a win.
    pub(super) fn winning_reason(self) -> Reason {
        match self.inarow {
            3 => Reason::ThreeInARow,
            4 => Reason::FourInARow,
            5 => Reason::FiveInARow,
            _ => Reason::SixInARow,
        }
    }
}

/// Written for people: `9x7`, or `8x8 with 5 in a row`.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)?;
        match self.inarow == Self::STANDARD.inarow {
            true => Ok(()),
            false => write!(f, " with {} in a row", self.inarow),
        }
    }
}
