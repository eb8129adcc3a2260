//! Connect Four openings, as the rules of the rounds that start from them.

use parlour_protocol::games::connect_four;
use parlour_protocol::{RuleOptions, Variant};

/// Returns the rules of a round that starts on this board after these moves.
pub fn rules(board: connect_four::Variant, moves: &str) -> RuleOptions {
    let mut rules = Variant::ConnectFour(board).rules();
    rules.0.insert("opening".to_owned(), moves.into());
    rules
}

/// Returns the rules for up to `count` balanced openings.
pub fn balanced(board: connect_four::Variant, count: usize, seed: u64) -> Vec<RuleOptions> {
    let openings = parlour_bot::connect_four::openings(board, count, seed);
    openings.iter().map(|moves| rules(board, moves)).collect()
}
