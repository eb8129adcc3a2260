use parlour_protocol::{Clock, Game};

fn clock(bank_ms: u64, increment_ms: u64, delay_ms: u64) -> Clock {
    Clock { bank_ms, increment_ms, delay_ms }
}

#[test]
fn each_game_has_its_documented_public_clock() {
    for (game, expected) in [
        (Game::ConnectFour, clock(300_000, 3000, 0)),
        (Game::Clue, clock(600_000, 20_000, 0)),
        (Game::ClueReferee, clock(300_000, 10_000, 0)),
    ] {
        let profile = game.profile().unwrap();
        assert_eq!(profile.default_clock, expected);
        assert!(profile.usual_clocks.contains(&expected), "a quick match could not be rated");
    }
}

#[test]
fn the_bank_pays_for_what_the_delay_does_not_cover_until_it_is_empty() {
    let clock = clock(60_000, 1000, 2000);
    let left = [0, 2000, 2001, 6999, 7000, u64::MAX].map(|spent| clock.bank_after(5000, spent));
    assert_eq!(left, [5000, 5000, 4999, 1, 0, 0]);
}
