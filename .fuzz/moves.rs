//! Connect Four moves: the solver's board and the rules take the same ones.

#![no_main]

use parlour_bot::connect_four::Board;
use parlour_protocol::games::connect_four::read_moves;
use parlour_protocol::{Game, RuleOptions};

libfuzzer_sys::fuzz_target!(|typed: &str| {
    let Ok(moves) = read_moves(typed) else { return };
    let plain: String = moves.iter().map(ToString::to_string).collect();
    assert_eq!(read_moves(&plain).as_ref(), Ok(&moves));
    let rules = RuleOptions([("opening".to_owned(), plain.into())].into_iter().collect());
    let deal = serde_json::from_str("null").expect("that is no deal at all");
    assert_eq!(Board::after(&moves).is_ok(), Game::ConnectFour.start(&rules, 2, &deal).is_ok());
});
