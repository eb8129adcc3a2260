use parlour_protocol::Reason;
use parlour_protocol::cards::Solution;
use parlour_protocol::games::{Dice, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::*;

/// A rival who bluffs with any cards, and now and then accuses at random.
fn careless(view: &clue::View, rng: &mut ChaCha8Rng) -> clue::Action {
    let cards = view.deck.random_solution(rng).unwrap();
    match view.showable.choose(rng) {
        Some(&card) => clue::Action::Show { card },
        None if rng.random_ratio(1, 40) => clue::Action::Accuse(cards),
        None if view.legal.contains(&ActionKind::Pass) => clue::Action::Pass,
        None => clue::Action::Suggest(cards),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_detective_ends_the_round_and_is_never_wrong(
        seed: u64, seats in 2..=6_usize, cellar: bool, detectives in 1..64_u8,
    ) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let options = clue::Options { cellar };
        let deal = clue::Position::deal(&options, seats, &mut rng);
        let mut position = clue::Position::start(&options, seats, &deal).unwrap();
        while let Some(seat) = position.to_move() {
            let view = position.view(Some(seat));
            let action = if (detectives | 1) >> seat.0 & 1 == 1 {
                let possible = possible::solutions(&Evidence::from_view(&view, seat));
                prop_assert!(possible.contains(&deal.envelope));
                let action = choose(&view, seat, &mut rng).unwrap();
                if let clue::Action::Accuse(cards) = action {
                    prop_assert_eq!(cards, deal.envelope);
                }
                action
            } else {
                careless(&view, &mut rng)
            };
            position.apply(&action, &mut Dice::new(&mut rng)).unwrap();
        }
        prop_assert_ne!(position.outcome().unwrap().reason, Reason::TurnLimit);
    }
}

fn view(hand: &[&str], log: serde_json::Value) -> clue::View {
    let deck = parlour_protocol::cards::Deck::new(false);
    let view = json!({"deck": deck, "hand": hand, "hand_sizes": [3, 3, 3, 3, 3, 3], "out": [], "log": log, "legal": []});
    serde_json::from_value(view).unwrap()
}

fn refuted(asker: u8, cards: &str, refuter: u8, card: Option<&str>) -> serde_json::Value {
    let Solution { suspect, weapon, room } = cards.parse().unwrap();
    json!({"type": "suggestion", "seat": asker, "suspect": suspect, "weapon": weapon, "room": room,
           "passed": [], "refuter": refuter, "card": card})
}

#[test]
fn hand_sizes_are_evidence() {
    // Seat 2 has room for one more card, which must then be the one in both suggestions.
    let log = json!([
        refuted(0, "white dagger study", 2, Some("white")),
        refuted(0, "green dagger study", 2, Some("green")),
        refuted(1, "plum rope hall", 2, None),
        refuted(1, "peacock rope lounge", 2, None),
    ]);
    let view = view(&["scarlett", "kitchen", "library"], log);
    let possible = possible::solutions(&Evidence::from_view(&view, Seat(0)));
    assert_eq!(possible.len(), 3 * 5 * 7);
    assert!(possible.iter().all(|solution| solution.weapon.to_string() != "Rope"));
}

#[test]
fn it_shows_the_asker_the_same_card_again() {
    let log = json!([
        refuted(5, "plum rope study", 0, Some("rope")),
        refuted(4, "plum dagger hall", 0, Some("hall")),
        refuted(4, "plum dagger hall", 0, Some("hall")),
        refuted(5, "green rope hall", 0, None),
    ]);
    let mut view = view(&["green", "rope", "hall"], log);
    view.showable = view.hand.clone();
    assert_eq!(card_to_show(&view, Seat(0)).map(Card::as_str), Some("rope"));
}
