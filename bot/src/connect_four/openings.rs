//! Openings for ladders.

use std::collections::HashSet;

use parlour_protocol::games::connect_four::{Column, Variant};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::{Board, Solver};

const DISCS: usize = 8;
/// The largest absolute score of an opening. This allows draws, and wins that take until the last
/// discs: strong engines would draw all the even openings.
const MAX_ABSOLUTE_SCORE: i32 = 2;
/// After this many tries in a row that find nothing new, the openings count as used up.
const TRIES_TO_EXHAUST: usize = 2000;

/// Returns up to `count` openings of eight discs, as moves. No two are equal or mirror images. With
/// the same seed, a longer list starts with the shorter one.
pub fn openings(variant: Variant, count: usize, seed: u64) -> Vec<String> {
    let (mut rng, solver) = (ChaCha8Rng::seed_from_u64(seed), Solver::shared(Default::default()));
    let (mut found, mut seen, mut misses) = (Vec::new(), HashSet::new(), 0);
    while found.len() < count && misses < TRIES_TO_EXHAUST {
        let moves: Vec<Column> = std::iter::repeat_with(|| super::ALL.choose(&mut rng).copied())
            .flatten()
            .take(DISCS)
            .collect();
        let is_fit = |&board: &Board| {
            solver.score(board).abs() <= MAX_ABSOLUTE_SCORE
                && seen.insert(board.key().min(board.mirrored().key()))
        };
        misses += 1;
        if Board::after(variant, &moves).ok().filter(is_fit).is_some() {
            found.push(moves.iter().map(Column::to_string).collect());
            misses = 0;
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_are_draws_and_slow_wins_for_both_sides_and_a_seed_fixes_them() {
        let all = openings(2000, 1);
        let boards: HashSet<Board> = all.iter().map(|moves| moves.parse().unwrap()).collect();
        let scores: HashSet<i32> =
            boards.iter().map(|&board| Solver::shared(Default::default()).score(board)).collect();
        assert_eq!((boards.len(), scores), (2000, HashSet::from([-2, -1, 0, 1, 2])));
        assert!(openings(10, 1) == all[..10] && openings(10, 2) != all[..10]);
    }
}
