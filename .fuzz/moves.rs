//! Connect Four moves: the solver's board and the rules take the same ones.

#![no_main]

use parlour_bot::connect_four::Board;
use parlour_protocol::games::connect_four::{Variant, read_moves, write_moves};

libfuzzer_sys::fuzz_target!(|input: (u16, &str)| {
    let (pick, typed) = input;
    let variant = Variant::all().nth(pick.into()).unwrap_or_default();
    let Ok(moves) = read_moves(variant, typed) else { return };
    let plain = write_moves(&moves);
    assert_eq!(read_moves(variant, &plain).as_ref(), Ok(&moves));
    let mut rules = parlour_protocol::Variant::ConnectFour(variant).rules();
    rules.0.insert("opening".to_owned(), plain.into());
    let deal = serde_json::from_str("null").expect("that is no deal at all");
    let started = parlour_protocol::Game::ConnectFour.start(&rules, 2, &deal);
    assert_eq!(Board::after(variant, &moves).is_ok(), started.is_ok());
});
