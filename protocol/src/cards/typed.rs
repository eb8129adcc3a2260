//! Cards as people type them. The wire stays strict; this is for terminals and notes.

use std::str::FromStr;

use super::{Card, Part, Room, Solution, Suspect, Weapon};

/// Names from other editions and common spellings, without their spaces.
const OTHER_NAMES: &[(&str, Card)] = &[
    ("scarlet", Card::Suspect(Suspect::Scarlett)),
    ("orchid", Card::Suspect(Suspect::White)),
    ("knife", Card::Weapon(Weapon::Dagger)),
    ("candle", Card::Weapon(Weapon::Candlestick)),
    ("gun", Card::Weapon(Weapon::Revolver)),
    ("pistol", Card::Weapon(Weapon::Revolver)),
    ("leadpiping", Card::Weapon(Weapon::LeadPipe)),
    ("pipe", Card::Weapon(Weapon::LeadPipe)),
    ("piping", Card::Weapon(Weapon::LeadPipe)),
    ("wrench", Card::Weapon(Weapon::Spanner)),
    ("dining", Card::Room(Room::DiningRoom)),
    ("billiard", Card::Room(Room::BilliardRoom)),
    ("billiards", Card::Room(Room::BilliardRoom)),
    ("billiardsroom", Card::Room(Room::BilliardRoom)),
];

/// Titles, and the words that make three cards a sentence.
const FILLER: &[&str] = &[
    "miss",
    "ms",
    "mrs",
    "mr",
    "dr",
    "col",
    "colonel",
    "rev",
    "revd",
    "reverend",
    "prof",
    "professor",
    "the",
    "a",
    "with",
    "in",
    "and",
    "it",
    "was",
    "did",
];

/// Why some text does not name the cards that were wanted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CardError {
    /// A word names no card.
    #[error("{word:?} is not a card; the nearest is {nearest}")]
    Unknown {
        /// The word, in small letters.
        word: String,
        /// The card whose name is most like it.
        nearest: Card,
    },
    /// A solution lacks this part.
    #[error("the {0} is missing: name a suspect, a weapon and a room")]
    Missing(Part),
    /// A solution has two cards for one part.
    #[error("{0} and {1} are both a {part}: name one", part = .0.part())]
    Twice(Card, Card),
    /// One card was wanted.
    #[error("name one card, not {0}")]
    NotOne(usize),
}

fn spellings() -> impl Iterator<Item = (String, Card)> {
    let own = Card::all().map(|card| (card.as_str().replace('_', ""), card));
    own.chain(OTHER_NAMES.iter().map(|&(name, card)| (name.to_owned(), card)))
}

fn card_spelt(word: &str) -> Option<Card> {
    spellings().find(|(name, _)| name == word).map(|(_, card)| card)
}

fn unknown(word: &str) -> CardError {
    let likeness = |name: &str| strsim::jaro_winkler(word, name);
    let (_, nearest) = spellings()
        .max_by(|(one, _), (other, _)| likeness(one).total_cmp(&likeness(other)))
        .expect("there are cards");
    CardError::Unknown { word: word.chars().take(40).collect(), nearest }
}

/// Reads the cards that a line names, in any case and with any punctuation:
/// `Mr. Green with the lead piping, in the DINING_ROOM`.
pub fn read_cards(typed: &str) -> Result<Vec<Card>, CardError> {
    let typed = typed.to_lowercase();
    let mut words = typed
        .split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty() && !FILLER.contains(word))
        .peekable();
    let mut cards = Vec::new();
    while let Some(word) = words.next() {
        if let Some(card) = words.peek().and_then(|next| card_spelt(&format!("{word}{next}"))) {
            words.next();
            cards.push(card);
        } else {
            cards.push(card_spelt(word).ok_or_else(|| unknown(word))?);
        }
    }
    Ok(cards)
}

impl FromStr for Card {
    type Err = CardError;

    fn from_str(typed: &str) -> Result<Self, CardError> {
        match read_cards(typed)?[..] {
            [card] => Ok(card),
            ref cards => Err(CardError::NotOne(cards.len())),
        }
    }
}

impl FromStr for Solution {
    type Err = CardError;

    /// Reads a suspect, a weapon and a room, in any order.
    fn from_str(typed: &str) -> Result<Self, CardError> {
        let (mut suspect, mut weapon, mut room) = (None, None, None);
        for card in read_cards(typed)? {
            let earlier = match card {
                Card::Suspect(named) => suspect.replace(named).map(Card::from),
                Card::Weapon(named) => weapon.replace(named).map(Card::from),
                Card::Room(named) => room.replace(named).map(Card::from),
            };
            if let Some(earlier) = earlier {
                return Err(CardError::Twice(earlier, card));
            }
        }
        Ok(Self {
            suspect: suspect.ok_or(CardError::Missing(Part::Suspect))?,
            weapon: weapon.ok_or(CardError::Missing(Part::Weapon))?,
            room: room.ok_or(CardError::Missing(Part::Room))?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Deck;

    #[test]
    fn every_card_is_read_by_both_its_names() {
        for card in Card::all() {
            assert_eq!(card.as_str().parse(), Ok(card));
            assert_eq!(card.to_string().to_uppercase().parse(), Ok(card));
        }
    }

    #[test]
    fn every_solution_is_read_as_it_is_printed() {
        for solution in Deck::new(true).solutions() {
            assert_eq!(solution.to_string().parse(), Ok(solution));
        }
    }

    #[test]
    fn other_editions_names_are_read() {
        for (typed, wire) in [
            ("Mr. Green", "green"),
            ("Miss Scarlet", "scarlett"),
            ("Dr. Orchid", "white"),
            ("knife", "dagger"),
            ("Wrench", "spanner"),
            ("lead piping", "lead_pipe"),
            ("\u{FEFF} ball room\r\n", "ballroom"),
            ("Billiards Room", "billiard_room"),
            ("candle-stick", "candlestick"),
        ] {
            assert_eq!(typed.parse::<Card>().map(Card::as_str), Ok(wire), "{typed}");
        }
    }

    #[test]
    fn mistakes_are_named() {
        let error = |typed: &str| typed.parse::<Solution>().unwrap_err().to_string();
        assert_eq!(error("plum rope kitchn"), r#""kitchn" is not a card; the nearest is Kitchen"#);
        assert!(error("plum hall").starts_with("the weapon is missing"));
        assert_eq!(error("plum rope gun"), "Rope and Revolver are both a weapon: name one");
    }
}
