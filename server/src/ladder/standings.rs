//! A ladder's standings and their history. They are fitted on a thread of their own, and cached.

use std::sync::Arc;
use std::time::{Duration, Instant};

use itertools::Itertools;
use parlour_protocol::http::{History, HistoryPoint, Standings};
use parlour_protocol::{Error, Variant};
use tokio::sync::{MutexGuard, OwnedMutexGuard};

use super::ledger::{Cache, Cached, Ledger};
use super::result::Played;
use super::{LadderConfig, Ladders, Window};
use crate::limits::Origin;

const HISTORY_POINTS: usize = 16;
/// A fit that took long is served for this many times as long, even if there are new results.
const REST_FACTOR: u32 = 10;
const LONG_FIT: Duration = Duration::from_millis(500);

impl Ladders {
    /// Hold this while reading a ladder for a client, so that addresses take turns.
    pub async fn turn(&self, origin: Option<Origin>) -> MutexGuard<'_, ()> {
        self.queue.turn(origin).await
    }

    pub async fn standings(
        self: &Arc<Self>,
        variant: Variant,
        window: Window,
    ) -> Result<Standings, Error> {
        if self.is_contest(variant) {
            let contest = self.contest_results().snapshot(variant);
            let fit = move || contest.standings(window.of(&contest.results));
            return Ok(self.workers.run(fit).await);
        }
        let fit = move |ledger: &Ledger, config: &LadderConfig| {
            ledger.table(variant, config, ledger.within(window))
        };
        self.cached((variant, window), |ledger| &mut ledger.standings, fit).await
    }

    pub async fn history(
        self: &Arc<Self>,
        variant: Variant,
        window: Window,
    ) -> Result<History, Error> {
        if self.is_contest(variant) {
            let contest = self.contest_results().snapshot(variant);
            let fit =
                move || history_of(&window.of(&contest.results), |some| contest.standings(some));
            return Ok(self.workers.run(fit).await);
        }
        let fit = move |ledger: &Ledger, config: &LadderConfig| {
            history_of(&ledger.within(window), |some| ledger.table(variant, config, some))
        };
        self.cached((variant, window), |ledger| &mut ledger.history, fit).await
    }

    /// Locks a ladder's ledger, and brings it up to date.
    pub(super) async fn ledger(&self, variant: Variant) -> Result<OwnedMutexGuard<Ledger>, Error> {
        let mut ledger = Arc::clone(&self.of(variant)?.ledger).lock_owned().await;
        ledger.catch_up(&self.store, variant).await?;
        Ok(ledger)
    }

    async fn cached<T: Clone + Send + 'static>(
        self: &Arc<Self>,
        (variant, window): (Variant, Window),
        cache: fn(&mut Ledger) -> &mut Cache<T>,
        work: impl FnOnce(&Ledger, &LadderConfig) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let (mut ledger, ladders) = (self.ledger(variant).await?, Arc::clone(self));
        let (results, start) = (ledger.results.len(), Instant::now());
        let slot = usize::from(window != Window::default());
        let is_good = |old: &&Cached<T>| {
            old.window == window && (old.results == results || start < old.good_until)
        };
        if let Some(old) = cache(&mut ledger)[slot].as_ref().filter(is_good) {
            return Ok(old.value.clone());
        }
        let fitting = tokio::task::spawn_blocking(move || {
            let value = work(&ledger, &ladders.config);
            let rest = if start.elapsed() > LONG_FIT {
                start.elapsed() * REST_FACTOR
            } else {
                Duration::ZERO
            };
            cache(&mut ledger)[slot] =
                Some(Cached { value: value.clone(), window, results, good_until: start + rest });
            value
        });
        Ok(fitting.await.expect("a fit does not panic"))
    }
}

/// The ratings as they stood after evenly spaced numbers of rounds.
fn history_of(results: &[&Played], table: impl Fn(Vec<&Played>) -> Standings) -> History {
    let counts = (1..=HISTORY_POINTS).map(|point| results.len() * point / HISTORY_POINTS);
    let point = |count: usize| {
        let rows = table(results[..count].to_vec()).standings;
        let ratings = rows.into_iter().map(|row| (row.name, row.rating)).collect();
        HistoryPoint::new(count as u64, results[count - 1].ended_ms, ratings)
    };
    History::new(counts.filter(|&count| count > 0).dedup().map(point).collect())
}
