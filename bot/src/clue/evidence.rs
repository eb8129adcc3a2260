//! What a view says of the deal, and nothing that it only hints at.

use parlour_protocol::Seat;
use parlour_protocol::cards::{CardSet, Deck, Solution};
use parlour_protocol::games::clue::{LogEntry, View};

pub(super) struct Evidence {
    pub deck: Deck,
    pub hands: Vec<Hand>,
    /// Wrong accusations.
    pub not_the_envelope: Vec<Solution>,
}

/// What is known of one hand.
pub(super) struct Hand {
    pub size: usize,
    pub holds: CardSet,
    pub lacks: CardSet,
    /// It holds at least one card of each of these.
    pub holds_one_of: Vec<CardSet>,
}

impl Evidence {
    pub fn from_view(view: &View, seat: Seat) -> Self {
        let unknown = |&size| Hand {
            size,
            holds: CardSet::EMPTY,
            lacks: CardSet::EMPTY,
            holds_one_of: Vec::new(),
        };
        let mut hands: Vec<Hand> = view.hand_sizes.iter().map(unknown).collect();
        let mut not_the_envelope = Vec::new();
        hands[seat.index()].holds = view.hand.iter().copied().collect();
        for entry in &view.log {
            match entry {
                LogEntry::Suggestion(suggestion) => {
                    let named = suggestion.cards.cards();
                    suggestion.passed.iter().for_each(|seat| hands[seat.index()].lacks |= named);
                    match (suggestion.refuter, suggestion.card) {
                        (Some(refuter), Some(card)) => hands[refuter.index()].holds |= card.into(),
                        (Some(refuter), None) => hands[refuter.index()].holds_one_of.push(named),
                        (None, _) => {}
                    }
                }
                LogEntry::Accusation(accusation) if !accusation.correct => {
                    not_the_envelope.push(accusation.cards);
                }
                _ => {}
            }
        }
        Self { deck: view.deck.clone(), hands, not_the_envelope }
    }
}
