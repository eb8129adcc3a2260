//! The games. Each is a module with a `Position` that implements [`Rules`], and a line in the
//! list below, from which come the types that stand for any of them.

pub mod clue;
pub mod clue_referee;
pub mod connect_four;

mod any;
mod chance;
mod raw;
mod rules;

pub use any::UnknownGame;
pub use chance::{Chance, Dice, Recorded};
pub use raw::{Deal, RawAction, RuleOptions};
pub use rules::{Illegal, Profile, Rules};

any::games! {
    /// Seven columns, six rows, two seats.
    ConnectFour = "connect_four" in connect_four,
    /// The card game of the table, without board or dice.
    Clue = "clue" in clue,
    /// Guess the envelope from a referee's answers.
    ClueReferee = "clue_referee" in clue_referee,
}
