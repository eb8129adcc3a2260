use std::collections::HashSet;

use parlour_protocol::cards::{CardSet, Deck, Solution, read_cards};

fn set(typed: &str) -> CardSet {
    read_cards(typed).unwrap().into_iter().collect()
}

#[test]
fn sets_that_overlap_are_joined_met_and_subtracted() {
    let (mut one, other) = (set("plum rope"), set("rope hall"));
    let listed = |cards: CardSet| cards.iter().collect::<Vec<_>>();
    assert_eq!(listed(one | other), read_cards("plum rope hall").unwrap());
    assert_eq!((one & other, one - other), (set("rope"), set("plum")));
    one |= other;
    assert_eq!(one, set("plum rope hall"));
}

#[test]
fn a_solution_is_just_one_card_of_each_part() {
    assert_eq!(Solution::of(set("hall plum rope")), "plum rope hall".parse().ok());
    for wrong in ["plum rope", "plum green hall", "plum rope hall study"] {
        assert_eq!(Solution::of(set(wrong)), None, "{wrong}");
    }
}

#[test]
fn there_are_324_solutions_or_360_with_the_cellar() {
    let count = |cellar| Deck::new(cellar).solutions().collect::<HashSet<_>>().len();
    assert_eq!([false, true].map(count), [324, 360]);
}
