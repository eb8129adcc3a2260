//! The detective, for both Clue games, and the exact odds that it goes by.

mod diagram;
mod evidence;
mod odds;
#[cfg(test)]
mod tests;

use parlour_protocol::cards::Card;
use parlour_protocol::games::clue::{self, ActionKind, LogEntry};
use parlour_protocol::games::clue_referee;
use parlour_protocol::{Action, Game, Seat, View};
use rand::Rng;
use rand::seq::IteratorRandom;

pub use self::evidence::Evidence;
pub use self::odds::Odds;
use crate::referee;
use crate::strategy::{Resign, Strategy, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detective {
    /// Suggests any solution that is still possible, and accuses when it is certain.
    Careful,
    /// Suggests the likeliest solution, and accuses at even odds.
    Greedy,
}

impl Strategy for Detective {
    fn games(&self) -> Vec<Game> {
        vec![Game::Clue, Game::ClueReferee]
    }

    fn act(&self, turn: &Turn) -> Result<Action, Resign> {
        let action = match (&turn.state.view, turn.state.seat) {
            (View::Clue(view), Some(seat)) => {
                choose(*self, view, seat, &mut turn.rng()).map(Action::from)
            }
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
fn choose(
    level: Detective,
    view: &clue::View,
    seat: Seat,
    rng: &mut dyn Rng,
) -> Option<clue::Action> {
    if view.legal.contains(&ActionKind::Show) {
        return card_to_show(view, seat).map(|card| clue::Action::Show { card });
    }
    let odds = Evidence::from_view(view, Some(seat)).odds();
    let most = odds.solutions().iter().map(|&(_, deals)| deals).max()?;
    let is_candidate = |&&(_, deals): &&(_, u64)| level == Detective::Careful || deals == most;
    let &(cards, deals) = odds.solutions().iter().filter(is_candidate).choose(rng)?;
    let dares = deals == odds.deals() || level == Detective::Greedy && 2 * deals >= odds.deals();
    Some(match view.legal.contains(&ActionKind::Pass) {
        // Short of certainty it suggests first, since it can still accuse after that.
        may_pass if dares && (may_pass || deals == odds.deals()) => clue::Action::Accuse(cards),
        true => clue::Action::Pass,
        false => clue::Action::Suggest(cards),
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
