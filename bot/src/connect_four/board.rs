//! A board as bits: a byte for each column, whose lowest bit is the bottom row. The two spare
//! bits of each byte keep lines from wrapping, and reversing the bytes mirrors the board.

use std::ops::{BitAnd, BitOr};
use std::str::FromStr;

use super::{COLUMNS, ROWS};
use parlour_protocol::games::Illegal;
use parlour_protocol::games::connect_four::{Column, Position, Variant, read_moves};

/// A set of cells.
pub(super) type Cells = u64;

pub(super) const CELL_COUNT: u32 = (COLUMNS * ROWS) as u32;
pub(super) const BOTTOM_ROW: Cells = 0x0001_0101_0101_0101;
pub(super) const ALL_CELLS: Cells = BOTTOM_ROW * 0b11_1111;
/// Rows 1, 3 and 5, counted from the bottom.
pub(super) const ODD_ROWS: Cells = BOTTOM_ROW * 0b01_0101;
pub(super) const EVEN_ROWS: Cells = ODD_ROWS << 1;
/// The middle columns are in more lines, so they are tried first.
pub(super) const CENTRE_FIRST: [usize; COLUMNS] = [3, 2, 4, 1, 5, 0, 6];

pub(super) const fn column_cells(index: usize) -> Cells {
    0b11_1111 << (8 * index)
}

pub(super) fn column_of(cell: Cells) -> Column {
    super::ALL[cell.trailing_zeros() as usize / 8]
}

/// One set of cells, or several in the lanes of a vector.
pub(super) trait Bits: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    /// Moves every cell up the board, or with 8 bits a column to the right.
    fn up(self, bits: u32) -> Self;
    fn down(self, bits: u32) -> Self;
}

impl Bits for Cells {
    #[inline(always)]
    fn up(self, bits: u32) -> Self {
        self << bits
    }

    #[inline(always)]
    fn down(self, bits: u32) -> Self {
        self >> bits
    }
}

/// Returns the first cell of each four in a row. The step is 1 vertically, 8 horizontally, and 7 or
/// 9 diagonally.
#[inline(always)]
pub(super) fn fours<B: Bits>(cells: B, step: u32) -> B {
    let pairs = cells & cells.down(step);
    pairs & pairs.down(2 * step)
}

/// Returns the cells that would give these discs four in a row. Some may be taken, or off the
/// board.
#[inline(always)]
pub(super) fn completing<B: Bits>(discs: B) -> B {
    let vertical = discs.up(1) & discs.up(2) & discs.up(3);
    vertical | completing_along(discs, 7) | completing_along(discs, 8) | completing_along(discs, 9)
}

#[inline(always)]
fn completing_along<B: Bits>(discs: B, step: u32) -> B {
    let (before, after) = (discs.up(step), discs.down(step));
    let (two_before, two_after) = (before & discs.up(2 * step), after & discs.down(2 * step));
    two_before & (discs.up(3 * step) | after) | two_after & (discs.down(3 * step) | before)
}

/// A position in which nobody has won yet. The default is the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    /// The discs of the side to move.
    pub(super) own: Cells,
    pub(super) taken: Cells,
}

impl Board {
    /// Returns the position after these moves. Fails if a move is illegal or ends the round.
    pub fn after(variant: Variant, moves: &[Column]) -> Result<Self, Illegal> {
        assert_eq!(variant, Variant::STANDARD);
        Position::after(variant, moves)?;
        Ok(moves.iter().fold(Self::default(), |board, &column| board.play(board.landing(column))))
    }

    pub(super) fn discs(self) -> u32 {
        self.taken.count_ones()
    }

    pub(super) fn theirs(self) -> Cells {
        self.own ^ self.taken
    }

    pub(super) fn empty(self) -> Cells {
        ALL_CELLS ^ self.taken
    }

    /// Returns the lowest empty cell of each column.
    pub(super) fn playable(self) -> Cells {
        (self.taken + BOTTOM_ROW) & ALL_CELLS
    }

    /// Returns the cell where a disc would land, or no cell if the column is full.
    pub(super) fn landing(self, column: Column) -> Cells {
        self.playable() & column_cells(column.index())
    }

    pub(super) fn play(self, cell: Cells) -> Self {
        Self { own: self.theirs(), taken: self.taken | cell }
    }

    /// Returns the moves that make four in a row.
    pub(super) fn winning_moves(self) -> Cells {
        completing(self.own) & self.playable()
    }

    /// Returns the cells where the opponent would win if it were to move.
    pub(super) fn blocks(self) -> Cells {
        Self { own: self.theirs(), ..self }.winning_moves()
    }

    /// Returns the moves after which the opponent cannot win at once.
    pub(super) fn safe_moves(self) -> Cells {
        let threats = completing(self.theirs()) & self.empty();
        let moves = match threats & self.playable() {
            0 => self.playable(),
            forced if forced.is_power_of_two() => forced,
            _ => 0,
        };
        moves & !(threats >> 1)
    }

    /// Sorts these moves so that those which leave the most threats come first.
    pub(super) fn ordered(self, moves: Cells) -> impl Iterator<Item = Cells> {
        let mut cells = CENTRE_FIRST.map(|column| {
            let cell = moves & column_cells(column);
            let threats = (completing(self.own | cell) & self.empty()).count_ones();
            (if cell == 0 { 0 } else { threats + 1 }, cell)
        });
        cells.sort_by_key(|&(rank, _)| std::cmp::Reverse(rank));
        cells.into_iter().map(|(_, cell)| cell).take_while(|&cell| cell != 0)
    }

    pub(super) fn mirrored(self) -> Self {
        Self { own: self.own.swap_bytes() >> 8, taken: self.taken.swap_bytes() >> 8 }
    }

    /// Returns a number that is different for every position.
    pub(super) fn key(self) -> u64 {
        self.own + self.taken + BOTTOM_ROW
    }

    /// Returns the score of making four in a row with the next disc.
    pub(super) fn win_now(self) -> i32 {
        (CELL_COUNT + 1 - self.discs()) as i32 / 2
    }
}

impl FromStr for Board {
    type Err = Illegal;

    /// Reads moves, like `4453`.
    fn from_str(moves: &str) -> Result<Self, Illegal> {
        Self::after(Variant::STANDARD, &read_moves(Variant::STANDARD, moves)?)
    }
}

#[cfg(test)]
pub(super) mod tests {
    use parlour_protocol::Reason;
    use parlour_protocol::games::Rules;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    pub fn seeded(cases: u32) -> ProptestConfig {
        let rng_seed = RngSeed::Fixed(1);
        ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
    }

    /// Moves that lead to an open position, with about this many discs.
    pub fn open_moves(tries: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Column>> {
        prop::collection::vec(0..COLUMNS, tries).prop_map(|picks| {
            let mut moves = Vec::new();
            for pick in picks {
                moves.push(super::ALL[pick]);
                if Position::after(&moves).is_err() {
                    moves.pop();
                }
            }
            moves
        })
    }

    fn after(position: &Position, column: Column) -> Option<Position> {
        let mut next = position.clone();
        next.drop_disc(column).ok().map(|()| next)
    }

    fn is_won(position: &Position) -> bool {
        position.outcome().is_some_and(|outcome| outcome.reason == Reason::FourInARow)
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn the_bits_agree_with_the_rules(moves in open_moves(0..90)) {
            let (board, position) = (Board::after(&moves).unwrap(), Position::after(&moves).unwrap());
            for column in super::ALL {
                let (cell, next) = (board.landing(column), after(&position, column));
                prop_assert_eq!(cell != 0, next.is_some());
                let Some(next) = next else { continue };
                prop_assert_eq!(board.winning_moves() & cell != 0, is_won(&next));
                if !is_won(&next) {
                    let mut replies = super::ALL.into_iter().filter_map(|reply| after(&next, reply));
                    prop_assert_eq!(board.safe_moves() & cell == 0, replies.any(|end| is_won(&end)));
                }
            }
        }
    }
}
