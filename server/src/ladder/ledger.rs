//! A ladder's results in memory. They are read from the store in pages, and fitted on a thread of
//! their own, so that neither holds up a move.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;
use std::time::{Duration, Instant};

use itertools::Itertools;
use parlour_protocol::http::{History, HistoryPoint, Standings};
use parlour_protocol::{Error, Game};
use tokio::sync::OwnedMutexGuard;

use super::result::Played;
use super::{Entrant, EntrantId, LadderConfig};
use crate::hub::Hub;
use crate::player::{ANONYMOUS, Names};

const HISTORY_POINTS: usize = 16;
/// A fit that took long is served for this many times as long, new results or not.
const REST_FACTOR: u32 = 10;
const LONG_FIT: Duration = Duration::from_millis(500);

/// Rounds that ended from `since_ms` on, and before `until_ms`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window {
    pub since_ms: Option<u64>,
    pub until_ms: Option<u64>,
}

impl Window {
    pub(super) fn of(self, results: &[Played]) -> Vec<&Played> {
        let times = self.since_ms.unwrap_or(0)..self.until_ms.unwrap_or(u64::MAX);
        results.iter().filter(|result| times.contains(&result.ended_ms)).collect()
    }
}

struct Cached<T> {
    value: T,
    window: Window,
    results: usize,
    good_until: Instant,
}

/// Of all rounds, and apart from that of the window that was last asked for.
type Cache<T> = [Option<Cached<T>>; 2];

#[derive(Default)]
pub(super) struct Ledger {
    pub results: Vec<Played>,
    /// The store's key for the round of each result.
    pub keys: Vec<i64>,
    pub entrants: HashMap<EntrantId, Entrant>,
    standings: Cache<Standings>,
    history: Cache<History>,
}

impl Ledger {
    /// Up to date, and for one user at a time.
    pub async fn open(hub: &Hub, game: Game) -> Result<OwnedMutexGuard<Self>, Error> {
        let mut ledger = Arc::clone(&hub.ladders.of(game)?.ledger).lock_owned().await;
        hub.store.fold().await?;
        loop {
            let page =
                hub.store.ladder_results(game, ledger.keys.last().copied().unwrap_or(0)).await?;
            if page.is_empty() {
                let players = ledger
                    .entrants
                    .values()
                    .map(|entrant| entrant.player.key)
                    .unique()
                    .collect_vec();
                ledger.rename(&hub.store.names(&players).await?);
                return Ok(ledger);
            }
            for (round, result) in page {
                let played = result.compact();
                for (seat, (player, version)) in
                    played.seats.iter().zip(result.seats.into_iter().map(|seat| seat.who))
                {
                    if let Entry::Vacant(unknown) = ledger.entrants.entry(seat.who) {
                        unknown.insert(Entrant::new(
                            hub.store.account(player).await?.player,
                            &version,
                        ));
                    }
                }
                ledger.keys.push(round);
                ledger.results.push(played);
            }
        }
    }

    fn rename(&mut self, names: &Names) {
        let renamed = self
            .entrants
            .values_mut()
            .filter_map(|entrant| entrant.player.rename(names).then_some(()));
        if renamed.count() > 0 {
            (self.standings, self.history) = Default::default();
        }
    }

    pub fn within(&self, window: Window) -> Vec<&Played> {
        window.of(&self.results)
    }

    /// Ranks the version with which each player last played.
    fn table(&self, game: Game, config: &LadderConfig, results: Vec<&Played>) -> Standings {
        let newest_first = results
            .iter()
            .rev()
            .flat_map(|result| &result.seats)
            .map(|seat| &self.entrants[&seat.who]);
        let named = newest_first.filter(|entrant| entrant.player.name.as_str() != ANONYMOUS);
        let latest = named.unique_by(|entrant| entrant.player.key).cloned().collect_vec();
        super::table::standings(game, &config.anchors, &latest, &results)
    }
}

async fn cached<T: Clone + Send + 'static>(
    hub: &Arc<Hub>,
    (game, window): (Game, Window),
    cache: fn(&mut Ledger) -> &mut Cache<T>,
    work: impl FnOnce(&Ledger, &LadderConfig) -> T + Send + 'static,
) -> Result<T, Error> {
    let (mut ledger, hub) = (Ledger::open(hub, game).await?, Arc::clone(hub));
    let (results, start) = (ledger.results.len(), Instant::now());
    let slot = usize::from(window != Window::default());
    let is_good = |old: &&Cached<T>| {
        old.window == window && (old.results == results || start < old.good_until)
    };
    if let Some(old) = cache(&mut ledger)[slot].as_ref().filter(is_good) {
        return Ok(old.value.clone());
    }
    let fitting = tokio::task::spawn_blocking(move || {
        let value = work(&ledger, &hub.config.ladders);
        let rest =
            if start.elapsed() > LONG_FIT { start.elapsed() * REST_FACTOR } else { Duration::ZERO };
        cache(&mut ledger)[slot] =
            Some(Cached { value: value.clone(), window, results, good_until: start + rest });
        value
    });
    Ok(fitting.await.expect("a fit does not panic"))
}

pub async fn standings(hub: &Arc<Hub>, game: Game, window: Window) -> Result<Standings, Error> {
    if hub.config.ladders.contest == Some(game) {
        let contest = hub.ladders.contest.lock().snapshot(game);
        return Ok(hub.replays.run(move || contest.standings(window.of(&contest.results))).await);
    }
    let work = move |ledger: &Ledger, config: &LadderConfig| {
        ledger.table(game, config, ledger.within(window))
    };
    cached(hub, (game, window), |ledger| &mut ledger.standings, work).await
}

pub async fn history(hub: &Arc<Hub>, game: Game, window: Window) -> Result<History, Error> {
    if hub.config.ladders.contest == Some(game) {
        let contest = hub.ladders.contest.lock().snapshot(game);
        let work = move || history_of(&window.of(&contest.results), |some| contest.standings(some));
        return Ok(hub.replays.run(work).await);
    }
    let work = move |ledger: &Ledger, config: &LadderConfig| {
        history_of(&ledger.within(window), |some| ledger.table(game, config, some))
    };
    cached(hub, (game, window), |ledger| &mut ledger.history, work).await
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
