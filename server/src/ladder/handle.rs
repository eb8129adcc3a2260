//! A contest, for the program that runs it.

use std::sync::Arc;

use parlour_protocol::http::{FinishedRound, Standings};
use parlour_protocol::{Error, ErrorCode, Game, PlayerName, RawAction, State};
use tokio::io::DuplexStream;
use tokio::sync::watch;

use super::ledger::{Ledger, Window};
use super::task::Mail;
use crate::accounts::{self, Door};
use crate::hub::Hub;
use crate::round::{Corrupt, Deed, Finished};

/// How far a contest has come.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Progress {
    /// Rounds played, in earlier runs too.
    pub played: u64,
    /// Rounds planned.
    pub total: u64,
    /// Where its SPRT stands, if it has one.
    pub llr: Option<f64>,
    /// Whether there is nothing more to play.
    pub is_over: bool,
}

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

/// The contest that a server was opened with.
#[derive(Clone)]
pub struct ContestHandle {
    pub(crate) hub: Arc<Hub>,
    pub(crate) game: Game,
}

impl ContestHandle {
    /// A connection for an entrant, as from [`crate::HouseDoor::connect`]. It needs only its name.
    pub fn connect(&self) -> DuplexStream {
        crate::connection::in_memory(&self.hub, Door::Entrant)
    }

    /// Changes with every round.
    pub fn progress(&self) -> watch::Receiver<Progress> {
        self.hub.ladders.progress.subscribe()
    }

    /// Goes on without an entrant that can no longer play.
    pub async fn leave_out(&self, name: &PlayerName) -> Result<(), Error> {
        let account = accounts::find(&self.hub.store, name.as_str()).await?;
        self.hub.ladders.send(self.game, Mail::LeaveOut(account.player.key));
        Ok(())
    }

    /// The standings so far.
    pub async fn standings(&self) -> Result<Standings, Error> {
        super::standings(&self.hub, self.game, Window::default()).await
    }

    /// Visits the first `count` rounds, in the order of their ending, and if asked, their decisions.
    pub async fn each_round<E: From<Error>>(
        &self,
        count: u64,
        with_decisions: bool,
        mut visit: impl FnMut(&FinishedRound, &[Decision]) -> Result<(), E>,
    ) -> Result<(), E> {
        let ledger = Ledger::open(&self.hub, self.game).await?;
        for key in ledger.round_keys().take(count as usize) {
            let round = self.hub.store.round_by_key(key).await.map_err(Error::from)?;
            let damaged = |why: Corrupt| Error::new(ErrorCode::Unavailable, why.to_string());
            let decisions =
                if with_decisions { decisions(&round).map_err(damaged)? } else { Vec::new() };
            visit(&round.publish().map_err(damaged)?, &decisions)?;
        }
        Ok(())
    }
}

fn decisions(round: &Finished) -> Result<Vec<Decision>, Corrupt> {
    let (mut decisions, mut plays) = (Vec::new(), round.facts.plays.iter());
    round.facts.clone().replay(|before, reading| {
        if let Some((Deed::Act(seat, action), elapsed_ms)) =
            plays.next().map(|play| (&play.deed, play.elapsed_ms))
        {
            decisions.push(Decision {
                state: before.state(Some(*seat), reading),
                action: action.clone(),
                elapsed_ms,
            });
        }
    })?;
    Ok(decisions)
}
