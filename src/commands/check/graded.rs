//! The solved positions on which `check` grades a bot.

use parlour_bot::connect_four::{Board, Solver};
use parlour_bot::strategy::{self, Practice, Strategy};
use parlour_protocol::games::connect_four::{Variant, read_moves};
use parlour_protocol::{Game, View};

use crate::openings;

const WANTED: usize = 50;

/// A position's moves, with whether each column wins (1), draws (0) or loses (-1).
pub type Graded = (String, Vec<Option<i32>>);

/// Returns positions from seeded rounds at which a win or a draw can be thrown away.
pub fn positions(variant: Variant) -> anyhow::Result<Vec<Graded>> {
    let (player, mut positions) = (strategy::built_in("minimax:depth=3,noise=100")?, Vec::new());
    for seed in (0..).take_while(|_| variant == Variant::STANDARD) {
        let moves = round(variant, &*player, seed)?;
        let discs = 10 + seed as usize % 20;
        if discs >= moves.len() {
            continue;
        }
        let board = Board::after(variant, &read_moves(variant, &moves[..discs])?)?;
        let scores = Solver::shared(variant).columns(board);
        let results: Vec<_> = scores.into_iter().map(|score| score.map(i32::signum)).collect();
        if results.iter().flatten().min() != results.iter().flatten().max() {
            positions.push((moves[..discs].to_owned(), results));
        }
        if positions.len() == WANTED {
            break;
        }
    }
    Ok(positions)
}

/// Returns the moves of a round that a strategy plays against itself.
fn round(variant: Variant, player: &dyn Strategy, seed: u64) -> anyhow::Result<String> {
    let mut round = Practice::new(Game::ConnectFour, &openings::rules(variant, ""), seed)?;
    while let Some(seat) = round.to_move() {
        let action = player.act(&round.turn(seat))?;
        round.apply(&action)?;
    }
    match round.turn(parlour_protocol::Seat(0)).state.view {
        View::ConnectFour(view) => Ok(view.moves),
        _ => unreachable!("the round is of Connect Four"),
    }
}
