//! What a view says of the deal, and nothing that it only hints at.

use parlour_protocol::Seat;
use parlour_protocol::cards::{Card, CardSet, Deck, Solution};
use parlour_protocol::games::clue::{LogEntry, View};

use super::odds::{self, MOST_PLACES, Odds};

/// What is known of a deal. What is said of a hand that is not at the table is ignored.
#[derive(Clone, Debug)]
pub struct Evidence {
    pub(super) deck: Deck,
    pub(super) hands: Vec<Hand>,
    /// Wrong accusations.
    pub(super) not_the_envelope: Vec<Solution>,
}

/// What is known of one hand.
#[derive(Clone, Debug, Default)]
pub(super) struct Hand {
    pub size: usize,
    pub holds: CardSet,
    pub lacks: CardSet,
    /// It holds at least one card of each of these.
    pub holds_one_of: Vec<CardSet>,
}

impl Evidence {
    /// Only how many cards each hand has, for up to six hands.
    pub fn new(deck: Deck, hand_sizes: &[usize]) -> Self {
        let hands =
            hand_sizes.iter().take(MOST_PLACES - 1).map(|&size| Hand { size, ..Hand::default() });
        Self { deck, hands: hands.collect(), not_the_envelope: Vec::new() }
    }

    /// All that a seat, or a watcher, has seen and heard during a round.
    pub fn from_view(view: &View, viewer: Option<Seat>) -> Self {
        let mut evidence = Self::new(view.deck.clone(), &view.hand_sizes);
        viewer
            .iter()
            .for_each(|&seat| view.hand.iter().for_each(|&card| evidence.holds(seat, card)));
        for entry in &view.log {
            match entry {
                LogEntry::Suggestion(suggestion) => {
                    suggestion
                        .passed
                        .iter()
                        .for_each(|&seat| evidence.passes(seat, suggestion.cards));
                    let Some(refuter) = suggestion.refuter else { continue };
                    evidence.refutes(refuter, suggestion.cards);
                    suggestion.card.iter().for_each(|&card| evidence.holds(refuter, card));
                }
                LogEntry::Accusation(accusation) if !accusation.correct => {
                    evidence.rules_out(accusation.cards)
                }
                _ => {}
            }
        }
        evidence
    }

    fn learn(&mut self, seat: Seat, fact: impl FnOnce(&mut Hand)) {
        self.hands.get_mut(seat.index()).map(fact);
    }

    /// A hand holds this card.
    pub fn holds(&mut self, seat: Seat, card: Card) {
        self.learn(seat, |hand| hand.holds |= card.into());
    }

    /// A hand holds none of these three.
    pub fn passes(&mut self, seat: Seat, named: Solution) {
        self.learn(seat, |hand| hand.lacks |= named.cards());
    }

    /// A hand holds at least one of these three.
    pub fn refutes(&mut self, seat: Seat, named: Solution) {
        self.learn(seat, |hand| hand.holds_one_of.push(named.cards()));
    }

    /// These three are not the envelope.
    pub fn rules_out(&mut self, named: Solution) {
        self.not_the_envelope.push(named);
    }

    /// Counts the deals that agree with it.
    pub fn odds(&self) -> Odds {
        odds::count(self)
    }
}
