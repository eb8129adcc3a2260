//! The player that always makes a best move.

use std::time::Instant;

use parlour_protocol::games::connect_four::{self, Column};
use parlour_protocol::{Action, Game};
use rand::seq::SliceRandom;

use super::board::{Board, column_of};
use super::minimax::board_of;
use super::solver::MustStop;
use super::{Minimax, Solver};
use crate::strategy::{Resign, Strategy, Turn};

/// Each move is several times cheaper to solve than the one before, so time is budgeted as if only
/// this many moves were to follow.
const COSTLY_MOVES_LEFT: u32 = 3;
/// The share of a move's time that is kept for `minimax`, in case the solver does not finish.
const FALLBACK_SHARE: f64 = 0.2;

pub(crate) struct Perfect;

impl Strategy for Perfect {
    fn games(&self) -> Vec<Game> {
        vec![Game::ConnectFour]
    }

    fn act(&self, turn: &Turn) -> Result<Action, Resign> {
        let board = board_of(turn)?;
        let time = turn.fair_share(COSTLY_MOVES_LEFT);
        let deadline = time.map(|time| turn.asked_at + time.mul_f64(1.0 - FALLBACK_SHARE));
        let must_stop =
            || turn.stop.is_raised() || deadline.is_some_and(|end| Instant::now() >= end);
        let mut columns = super::ALL;
        columns.shuffle(&mut turn.rng());
        let column = first_best(board, columns, &must_stop).unwrap_or_else(|| {
            column_of(Minimax::new(None, None, 0).choose_within(board, turn, time))
        });
        Ok(connect_four::Action::Drop { column }.into())
    }
}

/// Returns the first best column. If the columns are shuffled, that is a uniform choice among the
/// best.
fn first_best(board: Board, columns: [Column; 7], must_stop: MustStop) -> Option<Column> {
    let among =
        |cells| columns.into_iter().filter(move |&column| board.landing(column) & cells != 0);
    let safe = board.safe_moves();
    if board.winning_moves() != 0 || safe == 0 {
        // In a lost position, still block: the opponent may not see the win.
        return among(board.winning_moves()).chain(among(board.blocks())).chain(among(!0)).next();
    }
    let mut candidates: Vec<Column> = among(safe).collect();
    let last = candidates.pop();
    if candidates.is_empty() {
        return last;
    }
    let solver = Solver::shared(Default::default());
    let score = solver.score_unless(board, must_stop)?;
    for column in candidates {
        if !solver.reaches(board.play(board.landing(column)), 1 - score, must_stop)? {
            return Some(column);
        }
    }
    last
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use parlour_protocol::games::Rules;
    use parlour_protocol::games::connect_four::{Position, read_moves};
    use parlour_protocol::{Clock, Seat, View};
    use proptest::prelude::*;

    use super::super::board::tests::{open_moves, seeded};
    use super::*;
    use crate::strategy::Strategy;

    fn turn(moves: &[Column]) -> Turn {
        let seat = Seat(moves.len() as u8 % 2);
        let view = Position::after(moves).unwrap().view(Some(seat));
        Turn::offline(Game::ConnectFour, seat, 2, View::ConnectFour(view))
    }

    fn choice(turn: &Turn) -> Column {
        let Ok(Action::ConnectFour(connect_four::Action::Drop { column })) = Perfect.act(turn)
        else {
            panic!()
        };
        column
    }

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn it_plays_every_best_move_and_no_other(moves in open_moves(16..60)) {
            let board = Board::after(&moves).unwrap();
            let scores = Solver::shared(Default::default()).columns(board);
            let best = super::ALL.into_iter().filter(|column| Some(&scores[column.index()]) == scores.iter().max());
            let best: BTreeSet<Column> = best.collect();
            let played = (0..60).map(|seed| choice(&Turn { seed, ..turn(&moves) })).collect();
            prop_assert!(best.is_superset(&played));
            prop_assert!(best == played || board.safe_moves() == 0);
        }
    }

    #[test]
    fn with_no_time_it_still_makes_a_safe_move() {
        let moves = read_moves("444444171").unwrap();
        let mut turn = turn(&moves);
        turn.state.clock = Some(Clock { bank_ms: 1, increment_ms: 0, delay_ms: 0 });
        turn.state.clocks_ms = Some(vec![1, 1]);
        let board = Board::after(&moves).unwrap();
        assert_eq!(first_best(board, super::ALL, &|| true), None);
        assert_ne!(board.landing(choice(&turn)) & board.safe_moves(), 0);
    }
}
