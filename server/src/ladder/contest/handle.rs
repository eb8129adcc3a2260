//! A contest's server, for the program that runs it.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::MutexGuard;
use parlour_protocol::http::Standings;
use parlour_protocol::{Game, LobbyCode, PlayerName, Reason, RoundId, Seat};
use tokio::io::DuplexStream;

use super::plan::Plan;
use super::{Contest, ContestRound, Progress, Results};
use crate::accounts::{self, Door};
use crate::hub::{Hub, open_booked_lobby};
use crate::ladder::fixtures::Fixtures;
use crate::ladder::{Entrant, Fixture, LadderResult};
use crate::lobby::{Arrangement, Order};
use crate::store::StoreError;

const RETRY: Duration = Duration::from_secs(1);

/// Why a contest's database cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct DatabaseError(String);

impl DatabaseError {
    pub(super) fn of(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

/// A round that is to be played, in a lobby that is not open yet.
pub struct Booking {
    fixture: Fixture,
    /// Known beforehand, so that the program can tell which of a bot's processes plays there.
    pub lobby: LobbyCode,
}

impl Booking {
    fn new(fixture: Fixture) -> Self {
        Self { fixture, lobby: LobbyCode::random(&mut rand::rng()) }
    }

    /// By seat.
    pub fn players(&self) -> impl Iterator<Item = &PlayerName> {
        self.fixture.players.iter().map(|player| &player.name)
    }
}

/// A server that was opened for a contest.
#[derive(Clone)]
pub struct ContestHandle {
    hub: Arc<Hub>,
    game: Game,
}

impl ContestHandle {
    pub(crate) async fn open(hub: Arc<Hub>, game: Game) -> Result<Self, StoreError> {
        let mut after = 0;
        loop {
            let page = hub.store.ladder_results_with_ids(game, after).await?;
            let Some(&(last, ..)) = page.last() else { return Ok(Self { hub, game }) };
            after = last;
            let mut results = hub.ladders.contest.lock();
            page.into_iter().for_each(|(_, round, result)| results.load(round, result.compact()));
        }
    }

    fn results(&self) -> MutexGuard<'_, Results> {
        self.hub.ladders.contest.lock()
    }

    /// Ready once the database has refused every write for some seconds.
    pub async fn database_failure(&self) -> DatabaseError {
        DatabaseError::of(self.hub.store.lasting_failure().await)
    }

    /// Tries a write until it succeeds, or the failure lasts.
    async fn persist<T, E, F: Future<Output = Result<T, E>>>(
        &self,
        write: impl Fn() -> F,
    ) -> Result<T, DatabaseError> {
        loop {
            if let Ok(value) = write().await {
                return Ok(value);
            }
            if let Ok(cause) = tokio::time::timeout(RETRY, self.database_failure()).await {
                return Err(cause);
            }
        }
    }

    /// What the program has stored under this key.
    pub async fn note(&self, key: &str) -> Result<Option<String>, DatabaseError> {
        self.hub.store.contest_note(key).await.map_err(DatabaseError::of)
    }

    /// Returns when the note is on disk.
    pub async fn set_note(&self, key: &str, value: &str) -> Result<(), DatabaseError> {
        self.persist(|| self.hub.store.set_contest_note(key, value)).await
    }

    /// Makes an entrant's player, and returns its name as the database spells it. The answers of
    /// one that `is_built_in` need no padding.
    pub async fn enrol(
        &self,
        name: &PlayerName,
        is_built_in: bool,
    ) -> Result<PlayerName, DatabaseError> {
        let account = self.persist(|| accounts::entrant(&self.hub.store, name.clone())).await?;
        let taken = || format!("a player of a server has the name {name} in it; use a new file");
        let player = account.ok_or_else(|| DatabaseError(taken()))?.player;
        if is_built_in {
            self.hub.padding.exempt(player.key);
        }
        Ok(player.name)
    }

    /// A connection for an entrant, as from [`crate::HouseDoor::connect`]. It needs only its name.
    pub fn connect(&self) -> DuplexStream {
        crate::connection::in_memory(&self.hub, Door::Entrant)
    }

    /// Plans a contest among enrolled entrants, while no round runs. Called again with fewer
    /// entrants, it sets aside all rounds of those who are gone, and annuls their last failures.
    pub async fn begin(&self, contest: &Contest) -> Result<(), DatabaseError> {
        let mut field = Vec::new();
        for (name, version) in &contest.entrants {
            let account = self.hub.store.account_named(name).await.map_err(DatabaseError::of)?;
            field.extend(account.map(|account| Entrant::new(account.player, version)));
        }
        // Annulled and aborted rounds have shown their deals too, and are in this count.
        let count = self.hub.store.round_count().await.map_err(DatabaseError::of)?;
        let after_highest = self.results().highest_index().map_or(0, |index| index + 1);
        let plan = || {
            let (clock, openings) = (self.hub.config.ladders.clock(self.game), &contest.openings);
            let fixtures = Fixtures::new(self.game, clock, openings, contest.seed);
            Plan::new(contest.clone(), field.clone(), fixtures, after_highest.max(count as u32))
        };
        let failures = {
            let mut results = self.results();
            let is_first = results.plan.is_none();
            results.begin(plan());
            let failures = if is_first {
                results.unjudged_failures()
            } else {
                results.failures_outside(&field)
            };
            if !failures.is_empty() {
                results.annul(&failures);
                results.begin(plan());
            }
            results.export_those_that_count();
            failures
        };
        self.annul(&failures).await
    }

    /// The next round for a slot, which plays one at a time. None when all have been booked.
    pub fn book(&self, slot: usize) -> Option<Booking> {
        let mut results = self.results();
        let is_decided = results.progress.is_decided;
        results.plan.as_mut().filter(|_| !is_decided)?.book(slot).map(Booking::new)
    }

    /// A round in place of one that did not count.
    pub fn book_again(&self, booking: &Booking) -> Option<Booking> {
        Some(Booking::new(self.results().plan.as_mut()?.book_again(&booking.fixture)))
    }

    /// Plays a round until it ends, or aborts it at `cancelled`. None if it has no result.
    pub async fn play(
        &self,
        booking: &Booking,
        cancelled: impl Future<Output = ()>,
    ) -> Result<Option<ContestRound>, DatabaseError> {
        let open = || async {
            let arrangement = Arrangement::booked(booking.fixture.clone())?;
            open_booked_lobby(&self.hub, booking.lobby, arrangement).await
        };
        let mut closed = self.persist(open).await?;
        let finished = tokio::select! {
            finished = &mut closed => finished,
            () = cancelled => {
                self.order(booking.lobby, || Order::End).await?;
                closed.await
            }
        };
        let finished = finished.ok().flatten();
        Ok(finished.filter(|round| round.outcome.reason != Reason::Aborted).map(ContestRound))
    }

    /// Takes a seat out of its round, for a reason that only the program knows.
    pub async fn forfeit(
        &self,
        lobby: LobbyCode,
        seat: Seat,
        reason: Reason,
    ) -> Result<(), DatabaseError> {
        self.order(lobby, || Order::Forfeit(seat, reason)).await
    }

    async fn order(
        &self,
        lobby: LobbyCode,
        order: impl Fn() -> Order,
    ) -> Result<(), DatabaseError> {
        let give = || async {
            let result = self.hub.order(lobby, order()).await;
            if self.hub.has_lobby(lobby) { result } else { Ok(()) }
        };
        self.persist(give).await
    }

    /// Counts a round that has been played. False if it ended after the verdict, and is annulled.
    pub async fn count(&self, ContestRound(round): &ContestRound) -> Result<bool, DatabaseError> {
        let (id, tag) = (round.facts.setup.id, round.facts.setup.ladder.as_ref());
        let result =
            tag.and_then(|tag| LadderResult::of(&round.facts, tag, &round.outcome, round.ended_ms));
        let counts = result.is_some_and(|result| self.results().add(id, result.compact()));
        if !counts {
            self.annul(&[id]).await?;
        }
        Ok(counts)
    }

    /// Deletes the results of rounds that have not been counted. Their replays stay.
    pub async fn annul(&self, rounds: &[RoundId]) -> Result<(), DatabaseError> {
        for &round in rounds {
            self.persist(|| self.hub.store.delete_ladder_result(self.game, round)).await?;
        }
        Ok(())
    }

    /// Those who have failed too often in a row to be rated, each with the count. When the run
    /// `is_over`, that includes whoever failed in all its rounds.
    pub fn failing(&self, is_over: bool) -> Vec<(PlayerName, usize)> {
        self.results().failing(is_over)
    }

    /// Changes with every round.
    pub fn progress(&self) -> Progress {
        self.results().progress
    }

    /// How many of an entrant's rounds count so far.
    pub fn rounds_of(&self, name: &PlayerName) -> usize {
        let results = self.results();
        let id = results.field().iter().find(|one| one.player.name == *name).map(|one| one.id);
        results
            .counted()
            .filter(|round| round.seats.iter().any(|seat| Some(seat.who) == id))
            .count()
    }

    /// The standings so far. They need no database, and may take a while.
    pub fn standings(&self) -> Standings {
        let snapshot = self.results().snapshot(self.game);
        snapshot.standings(snapshot.results.iter().collect())
    }

    /// The rounds that count, and those that this run has set aside, in the order of their ending.
    /// Each comes with whether it counts.
    pub fn rounds(&self) -> Vec<(RoundId, bool)> {
        self.results().exported()
    }

    /// Reads one of those.
    pub async fn round(&self, id: RoundId) -> Result<ContestRound, DatabaseError> {
        let round = self.hub.store.round(id).await.map_err(DatabaseError::of)?;
        round.map(ContestRound).ok_or_else(|| DatabaseError(format!("round {id} is missing")))
    }
}
