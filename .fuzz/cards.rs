//! Names of cards and of players: what is read, reads the same when it is written out.

#![no_main]

use parlour_protocol::PlayerName;
use parlour_protocol::cards::{Solution, read_cards};

libfuzzer_sys::fuzz_target!(|typed: &str| {
    if let Ok(cards) = read_cards(typed) {
        let written: Vec<String> = cards.iter().map(ToString::to_string).collect();
        assert_eq!(read_cards(&written.join(", ")), Ok(cards));
    }
    if let Ok(solution) = typed.parse::<Solution>() {
        assert_eq!(solution.to_string().parse(), Ok(solution));
    }
    if let Ok(name) = typed.parse::<PlayerName>() {
        assert_eq!(name.as_str().parse(), Ok(name));
    }
});
