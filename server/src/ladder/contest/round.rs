//! A finished round of a contest, for the program that runs it.

use parlour_protocol::http::FinishedRound;
use parlour_protocol::{RawAction, Reason, RoundId, Seat, State};

use super::DatabaseError;
use crate::round::{Deed, Finished};

/// What a seat saw, and what it did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Decision {
    /// As it was sent to the seat.
    pub state: State,
    /// Its answer.
    pub action: RawAction,
    /// How long that took.
    pub elapsed_ms: u64,
}

/// A round that was played to an outcome.
#[derive(Clone, Debug)]
pub struct ContestRound(pub(super) Finished);

impl ContestRound {
    /// Which round it is.
    pub fn id(&self) -> RoundId {
        self.0.facts.setup.id
    }

    /// The seats that forfeited, with the reason and the milliseconds spent on the last decision.
    pub fn forfeits(&self) -> impl Iterator<Item = (Seat, Reason, u64)> {
        self.0.facts.plays.iter().filter_map(|play| match play.deed {
            Deed::Withdraw(seat, reason) => Some((seat, reason, play.elapsed_ms)),
            Deed::Act(..) | Deed::CallOff(..) | Deed::Stop(_) => None,
        })
    }

    /// As `/api/rounds/ID` has it.
    pub fn published(&self) -> Result<FinishedRound, DatabaseError> {
        self.0.clone().publish().map_err(DatabaseError::of)
    }

    /// In order.
    pub fn decisions(&self) -> Result<Vec<Decision>, DatabaseError> {
        let (mut decisions, mut plays) = (Vec::new(), self.0.facts.plays.iter());
        let replayed = self.0.facts.clone().replay(|before, reading| {
            if let Some((Deed::Act(seat, action), elapsed_ms)) =
                plays.next().map(|play| (&play.deed, play.elapsed_ms))
            {
                let (state, action) = (before.state(Some(*seat), reading), action.clone());
                decisions.push(Decision { state, action, elapsed_ms });
            }
        });
        replayed.map(|_| decisions).map_err(DatabaseError::of)
    }
}
