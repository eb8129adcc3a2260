//! The detective, for both Clue games.

mod evidence;
mod possible;
#[cfg(test)]
mod tests;

use parlour_protocol::cards::Card;
use parlour_protocol::games::clue::{self, ActionKind, LogEntry};
use parlour_protocol::games::clue_referee;
use parlour_protocol::{Action, Game, Seat, View};
use rand::Rng;
use rand::seq::IndexedRandom;

use self::evidence::Evidence;
use crate::referee;
use crate::strategy::{Resign, Strategy, Turn};

pub(crate) struct Detective;

impl Strategy for Detective {
    fn games(&self) -> Vec<Game> {
        vec![Game::Clue, Game::ClueReferee]
    }

    fn act(&self, turn: &Turn) -> Result<Action, Resign> {
        let action = match (&turn.state.view, turn.state.seat) {
            (View::Clue(view), Some(seat)) => choose(view, seat, &mut turn.rng()).map(Action::from),
            (View::ClueReferee(view), _) => {
                referee::next_theory(view).map(clue_referee::Action::Theory).map(Action::from)
            }
            _ => return Err(Resign::cannot_play(turn.state.game)),
        };
        action.ok_or_else(|| Resign("no solution agrees with what the server has said".into()))
    }
}

/// It suggests a solution that is still possible, so each turn either rules a card out or
/// finds the envelope.
fn choose(view: &clue::View, seat: Seat, rng: &mut dyn Rng) -> Option<clue::Action> {
    if view.legal.contains(&ActionKind::Show) {
        return card_to_show(view, seat).map(|card| clue::Action::Show { card });
    }
    Some(match possible::solutions(&Evidence::from_view(view, seat))[..] {
        [certain] => clue::Action::Accuse(certain),
        _ if view.legal.contains(&ActionKind::Pass) => clue::Action::Pass,
        ref several => clue::Action::Suggest(*several.choose(rng)?),
    })
}

/// A card that the asker has seen already tells it nothing, and one that others have seen
/// keeps the rest of the hand dark.
fn card_to_show(view: &clue::View, seat: Seat) -> Option<Card> {
    let suggestions = || {
        view.log.iter().filter_map(|entry| match entry {
            LogEntry::Suggestion(suggestion) => Some(suggestion),
            _ => None,
        })
    };
    let asker = suggestions().next_back()?.seat;
    view.showable.iter().copied().max_by_key(|&card| {
        let shown =
            || suggestions().filter(|old| old.refuter == Some(seat) && old.card == Some(card));
        (shown().any(|old| old.seat == asker), shown().count())
    })
}
