//! Which solutions the evidence still allows: those for which the other cards can be dealt.

use std::collections::HashSet;

use parlour_protocol::cards::{CardSet, Solution};

use super::evidence::{Evidence, Hand};

pub(super) fn solutions(evidence: &Evidence) -> Vec<Solution> {
    let placed = evidence.hands.iter().fold(CardSet::EMPTY, |all, hand| all | hand.holds);
    let free = evidence.deck.cards() - placed;
    let mut hands: Vec<Vec<CardSet>> =
        evidence.hands.iter().map(|hand| fillings(hand, free)).collect();
    hands.retain(|fillings| fillings != &[CardSet::EMPTY]);
    hands.sort_by_key(Vec::len);
    let mut dead_ends = HashSet::new();
    let is_possible = |solution: &Solution| {
        !solution.cards().intersects(placed)
            && !evidence.not_the_envelope.contains(solution)
            && can_deal(&hands, free - solution.cards(), &mut dead_ends)
    };
    evidence.deck.solutions().filter(is_possible).collect()
}

/// Every way to fill the rest of a hand from the free cards.
fn fillings(hand: &Hand, free: CardSet) -> Vec<CardSet> {
    let room = hand.size.saturating_sub(hand.holds.len());
    let mut partial = vec![CardSet::EMPTY];
    for card in (free - hand.lacks).iter() {
        let with_card: Vec<CardSet> =
            partial.iter().filter(|set| set.len() < room).map(|&set| set | card.into()).collect();
        partial.extend(with_card);
    }
    let fits = |set: &CardSet| {
        set.len() == room
            && hand.holds_one_of.iter().all(|named| named.intersects(*set | hand.holds))
    };
    partial.retain(fits);
    partial
}

/// How many cards are left tells which hands are, so the cards alone name a dead end.
fn can_deal(hands: &[Vec<CardSet>], cards: CardSet, dead_ends: &mut HashSet<CardSet>) -> bool {
    let Some((first, rest)) = hands.split_first() else { return cards.is_empty() };
    if dead_ends.contains(&cards) {
        return false;
    }
    let works =
        first.iter().any(|&set| (set - cards).is_empty() && can_deal(rest, cards - set, dead_ends));
    if !works {
        dead_ends.insert(cards);
    }
    works
}
