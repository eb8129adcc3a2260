//! Rounds for a person at a terminal.

mod draw;
mod human;
mod read;
pub mod words;

use parlour_protocol::is_unprintable;

pub use human::Human;

/// Other people's text, with nothing in it that could steer a terminal or start a line.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|character| if is_unprintable(character) { '\u{FFFD}' } else { character })
        .collect()
}
