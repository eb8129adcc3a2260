//! Exact scores.

use parlour_protocol::games::connect_four::{COLUMNS, Column};

use super::board::{Board, CELL_COUNT};

/// Gives exact scores, for the side to move: 0 is a draw, a win is 22 minus the number of discs
/// that the winner will have played, and a loss is the negative of that.
pub struct Solver {
    /// A whole key above a byte that holds a bound, so positions never collide.
    table: Vec<u64>,
    nodes: u64,
}

impl Solver {
    /// A solver that remembers up to this much between positions.
    pub fn with_table_bytes(bytes: usize) -> Self {
        Self { table: vec![0; (bytes / 8) | 1], nodes: 0 }
    }

    /// How many positions it has searched.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// A position's score.
    pub fn score(&mut self, board: Board) -> i32 {
        if board.winning_moves() != 0 {
            return board.win_now();
        }
        let (mut lower, mut upper) = (-board.win_now(), board.win_now());
        while lower < upper {
            let middle = lower + (upper - lower) / 2;
            let probe = if middle <= 0 { middle.min(lower / 2) } else { middle.max(upper / 2) };
            if self.reaches(board, probe + 1) { lower = probe + 1 } else { upper = probe }
        }
        lower
    }

    /// The score of playing each column: none for a full one.
    pub fn columns(&mut self, board: Board) -> [Option<i32>; COLUMNS] {
        Column::ALL.map(|column| match board.landing(column) {
            0 => None,
            cell if board.winning_moves() & cell != 0 => Some(board.win_now()),
            cell => Some(-self.score(board.play(cell))),
        })
    }

    /// Whether the score is at least `target`, where the side to move cannot win at once.
    fn reaches(&mut self, board: Board, target: i32) -> bool {
        self.nodes += 1;
        let (safe, left) = (board.safe_moves(), (CELL_COUNT - board.discs()) as i32);
        if safe == 0 || left <= 2 {
            return target <= if safe == 0 { -left / 2 } else { 0 };
        }
        if target <= -(left - 2) / 2 || target > (left - 1) / 2 {
            return target <= 0;
        }
        let (key, slot) = (board.key(), board.key() as usize % self.table.len());
        if self.table[slot] >> 8 == key {
            let bound = self.table[slot] as i8;
            let (earlier, was_reached) = (i32::from(bound >> 1), bound & 1 == 1);
            if if was_reached { target <= earlier } else { target >= earlier } {
                return was_reached;
            }
        }
        let reached = board.ordered(safe).any(|cell| !self.reaches(board.play(cell), 1 - target));
        self.table[slot] = key << 8 | u64::from((target as u8) << 1 | u8::from(reached));
        reached
    }
}
