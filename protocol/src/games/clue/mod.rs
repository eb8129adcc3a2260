//! Clue: the card game of the table, without board or dice, for two to six seats.

mod deal;
mod position;
mod view;

use derive_new::new;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use deal::Deal;
pub use position::Position;
pub use view::{Accusation, LogEntry, Suggestion, View};

use crate::cards::{Card, Solution};
use crate::open_set::open_set;

/// After this many turns in all, the round is drawn.
pub const TURN_LIMIT: usize = 300;

/// The `rules` of a Clue lobby.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema, new)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "ClueOptions")]
#[non_exhaustive]
pub struct Options {
    /// Play with the cellar as a tenth room.
    pub cellar: bool,
}

/// What a seat does in Clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schemars(rename = "ClueAction")]
pub enum Action {
    /// Ask the others to refute these cards.
    Suggest(Solution),
    /// Name the envelope: win, or be out.
    Accuse(Solution),
    /// Refute a suggestion.
    Show {
        /// One of `showable`.
        card: Card,
    },
    /// End the turn after a suggestion, without accusing.
    Pass,
}

open_set! {
    /// The `type` of a Clue action.
    ActionKind {
        /// See [`Action::Suggest`].
        Suggest = "suggest",
        /// See [`Action::Accuse`].
        Accuse = "accuse",
        /// See [`Action::Show`].
        Show = "show",
        /// See [`Action::Pass`].
        Pass = "pass",
    }
}
