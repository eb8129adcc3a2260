use parlour_protocol::cards::read_cards;
use parlour_protocol::games::Rules;
use parlour_protocol::games::clue::{Action, Deal, Options, Position};
use parlour_protocol::{Reason, Seat};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde_json::json;

use crate::{Last, outcome, seen};

fn deal(hands: &[&str]) -> Deal {
    Deal {
        envelope: "plum rope hall".parse().unwrap(),
        hands: hands.iter().map(|hand| read_cards(hand).unwrap()).collect(),
    }
}

fn four_seats() -> Position {
    let deal = deal(&[
        "scarlett mustard dagger kitchen ballroom",
        "white candlestick conservatory dining billiard",
        "green revolver library lounge",
        "peacock pipe spanner study",
    ]);
    Position::start(&Options::default(), 4, &deal).unwrap()
}

fn action(typed: &str) -> Action {
    match typed.split_once(' ') {
        Some(("suggest", cards)) => Action::Suggest(cards.parse().unwrap()),
        Some(("accuse", cards)) => Action::Accuse(cards.parse().unwrap()),
        Some(("show", card)) => Action::Show { card: card.parse().unwrap() },
        _ => Action::Pass,
    }
}

fn play(position: &mut Position, typed: &str) {
    position.apply(&action(typed), &mut Last).unwrap();
}

fn shuffled(seats: usize, cellar: bool) -> (Position, Deal) {
    let options = Options::new(cellar);
    let deal = Position::deal(&options, seats, &mut ChaCha8Rng::seed_from_u64(1));
    (Position::start(&options, seats, &deal).unwrap(), deal)
}

#[test]
fn early_seats_hold_the_spare_cards() {
    assert_eq!(seen(&shuffled(4, false).0, None)["hand_sizes"], json!([5, 5, 4, 4]));
    assert_eq!(seen(&shuffled(6, true).0, None)["hand_sizes"], json!([4, 3, 3, 3, 3, 3]));
}

#[test]
fn a_deal_that_loses_a_card_is_refused() {
    let (_, mut deal) = shuffled(3, false);
    deal.hands[0][0] = deal.hands[1][0];
    assert!(Position::start(&Options::default(), 3, &deal).is_err());
}

#[test]
fn a_refuter_is_asked_even_with_one_card_and_only_two_see_it() {
    let mut position = four_seats();
    play(&mut position, "suggest green rope hall");
    assert_eq!(position.to_move(), Some(Seat(2)));
    assert_eq!(seen(&position, 2)["showable"], json!(["green"]));
    let entry = json!({"type": "suggestion", "seat": 0, "suspect": "green", "weapon": "rope",
                       "room": "hall", "passed": [1], "refuter": 2});
    assert_eq!(seen(&position, 0)["log"], json!([entry]));

    play(&mut position, "show green");
    assert_eq!(seen(&position, 0)["legal"], json!(["accuse", "pass"]));
    for party in [0, 2] {
        assert_eq!(seen(&position, party)["log"][0]["card"], "green");
    }
    for other in [Some(1), Some(3), None] {
        assert_eq!(seen(&position, other)["log"], json!([entry]));
    }
}

#[test]
fn nobody_refutes_the_suggesters_own_cards() {
    let mut position = four_seats();
    play(&mut position, "suggest scarlett rope hall");
    let entry = &seen(&position, None)["log"][0];
    assert_eq!((&entry["passed"], &entry["refuter"]), (&json!([1, 2, 3]), &json!(null)));
    play(&mut position, "accuse plum rope hall");
    assert_eq!(position.outcome(), Some(&outcome(&[0], Reason::Solved)));
}

#[test]
fn refusals_say_what_would_be_right() {
    let mut position = four_seats();
    let refusal = |position: &Position, typed| {
        position.clone().apply(&action(typed), &mut Last).unwrap_err().to_string()
    };
    assert_eq!(refusal(&position, "pass"), "now you must suggest or accuse");
    assert!(refusal(&position, "suggest plum rope cellar").contains("no cellar"));
    play(&mut position, "suggest green revolver hall");
    assert!(refusal(&position, "show library").ends_with("show green or revolver"));
}

#[test]
fn a_wrong_accuser_is_out_and_is_still_asked_to_refute() {
    let mut position = four_seats();
    play(&mut position, "accuse plum rope study");
    assert_eq!(seen(&position, None)["out"], json!([0]));
    play(&mut position, "suggest scarlett rope hall");
    assert_eq!(position.to_move(), Some(Seat(0)));
    for typed in
        ["show scarlett", "pass", "accuse plum rope study", "suggest plum rope hall", "pass"]
    {
        play(&mut position, typed);
    }
    assert_eq!(position.to_move(), Some(Seat(1)));
}

#[test]
fn chance_shows_for_a_refuter_that_went() {
    let mut position = four_seats();
    play(&mut position, "suggest green revolver hall");
    position.withdraw(Seat(2), Reason::Timeout, &mut Last);
    assert_eq!(position.to_move(), Some(Seat(0)));
    assert_eq!(seen(&position, 0)["log"][0]["card"], "revolver");
    assert_eq!(seen(&position, 0)["out"], json!([2]));
}

#[test]
fn no_card_is_shown_when_the_refuters_going_ends_the_round() {
    let mut position = four_seats();
    play(&mut position, "suggest green revolver hall");
    for seat in [1, 3, 2] {
        position.withdraw(Seat(seat), Reason::Resigned, &mut Last);
    }
    let entry = &seen(&position, 0)["log"][0];
    assert_eq!((&entry["refuter"], entry.get("card")), (&json!(2), None));
}

#[test]
fn the_show_still_takes_place_when_the_suggester_goes() {
    let mut position = four_seats();
    play(&mut position, "suggest green rope hall");
    position.withdraw(Seat(0), Reason::Resigned, &mut Last);
    assert_eq!(position.to_move(), Some(Seat(2)));
    play(&mut position, "show green");
    assert_eq!(position.to_move(), Some(Seat(1)));
    assert_eq!(seen(&position, 1)["legal"], json!(["suggest", "accuse"]));
}

#[test]
fn two_seats_have_a_third_hand_that_refutes() {
    let deal = deal(&[
        "scarlett mustard dagger kitchen ballroom green",
        "white candlestick conservatory dining billiard revolver",
        "library lounge peacock pipe spanner study",
    ]);
    let mut position = Position::start(&Options::default(), 2, &deal).unwrap();
    play(&mut position, "suggest plum rope study");
    let view = seen(&position, 0);
    assert_eq!((&view["hand_sizes"], &view["out"]), (&json!([6, 6, 6]), &json!([2])));
    assert_eq!((&view["log"][0]["refuter"], &view["log"][0]["card"]), (&json!(2), &json!("study")));
    play(&mut position, "accuse plum rope study");
    assert_eq!(position.outcome(), Some(&outcome(&[1], Reason::LastStanding)));
}

#[test]
fn the_round_is_drawn_after_300_turns() {
    let mut position = four_seats();
    for _ in 0..300 {
        assert_eq!(position.outcome(), None);
        play(&mut position, "suggest plum rope hall");
        play(&mut position, "pass");
    }
    assert_eq!(position.outcome(), Some(&outcome(&[], Reason::TurnLimit)));
}

#[test]
fn everyone_sees_that_a_card_is_awaited_but_only_the_refuter_which_it_may_be() {
    let mut position = four_seats();
    assert_eq!(seen(&position, 0).get("awaiting_card"), None);
    play(&mut position, "suggest green rope hall");
    for other in [Some(0), Some(1), None] {
        let view = seen(&position, other);
        assert_eq!((&view["awaiting_card"], &view["showable"]), (&json!(true), &json!([])));
    }
    position.stop(Reason::Abandoned);
    assert_eq!(position.outcome(), Some(&outcome(&[], Reason::Abandoned)));
    assert_eq!(seen(&position, 0).get("awaiting_card"), None);
}

#[test]
fn the_log_says_which_accusation_was_right_and_at_the_end_what_was_shown() {
    let mut position = four_seats();
    for typed in
        ["suggest green rope hall", "show green", "accuse plum rope study", "accuse plum rope hall"]
    {
        play(&mut position, typed);
    }
    let log = &seen(&position, None)["log"];
    assert_eq!(log[0]["card"], "green");
    assert_eq!([&log[1]["correct"], &log[2]["correct"]], [false, true]);
}

#[test]
fn a_seat_that_goes_out_of_turn_does_not_end_anothers_turn() {
    let mut position = four_seats();
    position.withdraw(Seat(2), Reason::Resigned, &mut Last);
    assert_eq!(position.to_move(), Some(Seat(0)));
}
