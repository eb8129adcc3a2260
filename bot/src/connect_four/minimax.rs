//! Negamax with alpha-beta, to a depth or for a time.

use std::time::{Duration, Instant};

use super::COLUMNS;
use parlour_protocol::games::connect_four::{self};
use parlour_protocol::{Action, Game, View};
use rand::RngExt;

use super::board::{Board, CELL_COUNT, Cells, column_of};
use super::heuristic;
use crate::strategy::{Resign, Stop, Strategy, Turn};

const DEFAULT_TIME: Duration = Duration::from_secs(1);
const INFINITE: i32 = 2 * heuristic::LIMIT;
const NODES_BETWEEN_CHECKS: u64 = 1024;
/// The table grows with the depth, up to 4 MiB.
const MAX_TABLE_BITS: u32 = 18;

pub(crate) struct Minimax {
    depth: u32,
    /// `None` if only the depth limits the search.
    time: Option<Duration>,
    /// The largest random error that is added to a move whose outcome the search cannot see.
    noise: i32,
}

impl Minimax {
    pub fn new(depth: Option<u32>, time: Option<Duration>, noise: i32) -> Self {
        Self {
            noise,
            depth: depth.unwrap_or(CELL_COUNT),
            time: time.or(depth.is_none().then_some(DEFAULT_TIME)),
        }
    }

    fn choose(&self, board: Board, turn: &Turn) -> Cells {
        let share = turn.fair_share((CELL_COUNT - board.discs()) / 2);
        let time = self.time.map(|time| share.map_or(time, |share| share.min(time)));
        self.choose_within(board, turn, time)
    }

    /// Chooses a move within `time`, counted from when the turn was asked for.
    pub(super) fn choose_within(&self, board: Board, turn: &Turn, time: Option<Duration>) -> Cells {
        let mut search = Search::new(self.depth, &turn.stop, time.map(|time| turn.asked_at + time));
        let mut rng = turn.rng();
        search.column_noise = search.column_noise.map(|_| rng.random_range(0..=self.noise));
        search.deepen(board, self.depth).0
    }
}

impl Strategy for Minimax {
    fn games(&self) -> Vec<Game> {
        vec![Game::ConnectFour]
    }

    fn act(&self, turn: &Turn) -> Result<Action, Resign> {
        let column = column_of(self.choose(board_of(turn)?, turn));
        Ok(connect_four::Action::Drop { column }.into())
    }
}

pub(super) fn board_of(turn: &Turn) -> Result<Board, Resign> {
    let View::ConnectFour(view) = &turn.state.view else {
        return Err(Resign::cannot_play(turn.state.game));
    };
    view.moves.parse().map_err(|why| Resign(format!("the position cannot be played: {why}")))
}

/// Returns the value of a win, which is above every evaluation, and higher for a sooner win.
fn win_value(discs_before: u32) -> i32 {
    heuristic::LIMIT + (CELL_COUNT - discs_before) as i32
}

/// Returns the value of a position that is not searched: decided, or at the horizon.
fn leaf_value(board: Board, depth: u32) -> Option<i32> {
    if board.winning_moves() != 0 {
        Some(win_value(board.discs()))
    } else if board.empty() == 0 {
        Some(0)
    } else {
        (depth == 0).then(|| heuristic::evaluate(board))
    }
}

/// An entry of the transposition table. A position is always equally far from the root, so its
/// bounds hold throughout one pass. Those of a shallower pass only say which move to try first.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    lower: i16,
    upper: i16,
    depth: u8,
    best_cell: u8,
}

struct Search<'a> {
    table: Vec<Entry>,
    nodes: u64,
    stop: &'a Stop,
    deadline: Option<Instant>,
    /// Added to the evaluation of each column's move.
    column_noise: [i32; COLUMNS],
}

impl<'a> Search<'a> {
    fn new(depth: u32, stop: &'a Stop, deadline: Option<Instant>) -> Self {
        let table = vec![Entry::default(); 1 << (2 * depth).min(MAX_TABLE_BITS)];
        Self { table, nodes: 0, stop, deadline, column_noise: [0; COLUMNS] }
    }

    /// Returns the best move of the deepest pass that was finished, and its value.
    fn deepen(&mut self, board: Board, most: u32) -> (Cells, i32) {
        if let Some(win) = board.ordered(board.winning_moves()).next() {
            return (win, win_value(board.discs()));
        }
        let safe = board.safe_moves();
        let mut moves: Vec<Cells> = board.ordered(safe).collect();
        if safe == 0 {
            // The round is lost, but the opponent may not see it, so block what can be blocked.
            let cell = board.ordered(board.blocks()).chain(board.ordered(board.playable())).next();
            return (cell.expect("an open position has a move"), -win_value(board.discs() + 1));
        }
        let mut value = 0;
        for depth in 1..=most.min(CELL_COUNT - board.discs()) {
            let Some((best, found)) = self.best_of(board, &moves, depth) else { break };
            moves[..=best].rotate_right(1);
            value = found;
            let has_no_choice = moves.len() == 1 && self.deadline.is_some();
            if value.abs() > heuristic::LIMIT || has_no_choice {
                break;
            }
        }
        (moves[0], value)
    }

    fn best_of(&mut self, board: Board, moves: &[Cells], depth: u32) -> Option<(usize, i32)> {
        let mut best = (0, -INFINITE);
        for (index, &cell) in moves.iter().enumerate() {
            let noise = self.column_noise[column_of(cell).index()];
            let beta = noise - best.1;
            let value = -self.negamax(board.play(cell), depth - 1, -INFINITE, beta)?;
            let value = if value.abs() < heuristic::LIMIT { value + noise } else { value };
            if value > best.1 {
                best = (index, value);
            }
        }
        Some(best)
    }

    fn must_stop(&mut self) -> bool {
        self.nodes += 1;
        self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS)
            && (self.stop.is_raised() || self.deadline.is_some_and(|end| Instant::now() >= end))
    }

    /// Returns `None` if it was stopped.
    fn negamax(&mut self, board: Board, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        if let Some(value) = leaf_value(board, depth) {
            return Some(value);
        }
        let safe = board.safe_moves();
        if safe == 0 {
            return Some(-win_value(board.discs() + 1));
        }
        if self.must_stop() {
            return None;
        }
        let key = board.key();
        let slot =
            (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize & (self.table.len() - 1);
        let known = Some(self.table[slot]).filter(|entry| entry.key == key);
        if let Some(entry) = known.filter(|entry| u32::from(entry.depth) == depth) {
            let (lower, upper) = (i32::from(entry.lower), i32::from(entry.upper));
            if lower >= beta || lower == upper {
                return Some(lower);
            } else if upper <= alpha {
                return Some(upper);
            }
        }

        let first = known.map(|entry| 1 << entry.best_cell);
        let (mut best, mut best_cell) = (-INFINITE, 0);
        for cell in first.into_iter().chain(board.ordered(safe & !first.unwrap_or(0))) {
            let value = -self.negamax(board.play(cell), depth - 1, -beta, -alpha.max(best))?;
            if value > best {
                (best, best_cell) = (value, cell);
            }
            if best >= beta {
                break;
            }
        }
        self.table[slot] = Entry {
            key,
            lower: if best > alpha { best } else { -INFINITE } as i16,
            upper: if best < beta { best } else { INFINITE } as i16,
            depth: depth as u8,
            best_cell: best_cell.trailing_zeros() as u8,
        };
        Some(best)
    }
}

#[cfg(test)]
mod tests {
    use parlour_protocol::games::connect_four::Column;
    use proptest::prelude::*;

    use super::super::Solver;
    use super::super::board::tests::{open_moves, seeded};
    use super::*;

    fn plain_negamax(board: Board, depth: u32) -> i32 {
        leaf_value(board, depth).unwrap_or_else(|| {
            let cells = super::ALL.into_iter().map(|column| board.landing(column));
            let values = cells
                .filter(|&cell| cell != 0)
                .map(|cell| -plain_negamax(board.play(cell), depth - 1));
            values.max().unwrap()
        })
    }

    fn search(board: Board, depth: u32) -> (Cells, i32) {
        Search::new(depth, &Stop::default(), None).deepen(board, depth)
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn pruning_changes_neither_the_value_nor_the_worth_of_the_move(
            moves in open_moves(0..40), depth in 1..=6_u32,
        ) {
            let board = Board::after(&moves).unwrap();
            let (cell, value) = search(board, depth);
            prop_assert_eq!(value, plain_negamax(board, depth));
            if board.winning_moves() & cell == 0 {
                prop_assert_eq!(-plain_negamax(board.play(cell), depth - 1), value);
            }
        }

        #[test]
        fn noise_never_hides_a_win_or_a_loss_within_the_depth(
            moves in open_moves(0..40), depth in 1..=4_u32, column_noise in prop::array::uniform7(0..=1000),
        ) {
            let (board, stop) = (Board::after(&moves).unwrap(), Stop::default());
            let (cell, _) = Search { column_noise, ..Search::new(depth, &stop, None) }.deepen(board, depth);
            let seen = |value: i32| if value.abs() > heuristic::LIMIT { value } else { 0 };
            if board.winning_moves() & cell == 0 {
                let played = -plain_negamax(board.play(cell), depth - 1);
                prop_assert_eq!(seen(played), seen(plain_negamax(board, depth)));
            }
        }

        #[test]
        fn it_takes_the_fastest_win_and_the_slowest_loss(moves in open_moves(40..60)) {
            let board = Board::after(&moves).unwrap();
            let scores = Solver::with_table_bytes(1 << 16).columns(board);
            let chosen = column_of(search(board, CELL_COUNT).0);
            prop_assert_eq!(scores[chosen.index()], scores.into_iter().max().unwrap());
        }
    }

    #[test]
    fn a_stopped_search_still_blocks() {
        let stop = Stop::default();
        stop.raise();
        let (cell, _) = Search::new(42, &stop, None).deepen("12121".parse().unwrap(), 42);
        assert_eq!(column_of(cell).to_string(), "1");
    }
}
