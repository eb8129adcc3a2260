//! Running a standing ladder, for as long as this node is the steward.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use itertools::Itertools;
use parlour_protocol::Game;
use parlour_protocol::message::Benched;

use super::{Mail, RETRY, Task};
use crate::hub::Hub;
use crate::ladder::fixtures::{Fixtures, Format};
use crate::ladder::ledger::{Ledger, Window};
use crate::ladder::scheduler::{Limits, Scheduler};
use crate::ladder::standing::Standing;
use crate::ladder::{Entrant, EntrantId, Underway, standings};
use crate::now::Now;
use crate::player::{Kind, PlayerKey};
use crate::ratings::fit::Estimate;

const ROUNDS_AT_ONCE: usize = 64;
/// How often its pairings learn of the newest ratings.
const REFIT: Duration = Duration::from_secs(10);
/// A round that an earlier steward opened may be at another node, which reports nothing here.
const LOOK_AT_INHERITED: Duration = Duration::from_millis(500);

impl Task {
    /// Only the steward schedules, and each time that a node becomes that it starts afresh.
    pub(super) async fn stand_by(mut self) {
        let mut terms = self.hub.stewardship.subscribe();
        loop {
            let is_steward = terms.borrow_and_update().is_some();
            let serving = async {
                self.wait_until(|_| is_steward).await;
                self.run_standing().await;
            };
            tokio::select! {
                biased;
                _ = terms.changed() => {}
                () = serving => {}
            }
        }
    }

    /// The roll is kept without a scheduler, so the mail meanwhile is of no use.
    async fn wait_until(&mut self, is_so: impl Fn(&HashMap<PlayerKey, Entrant>) -> bool) {
        while !is_so(&self.ladder().roll.lock().entered) {
            if let Some(Mail::Changed(player)) = self.next_mail(None).await {
                self.ladder().look_up(player);
            }
        }
    }

    async fn run_standing(&mut self) {
        // Nothing is read until somebody comes who would play.
        self.wait_until(|entered| entered.values().any(|one| one.player.kind != Kind::House)).await;
        let mut fresh_start = self.hub.config.ladders.fresh_start_ms.and_then(|at_ms| {
            let now = Now::read();
            now.instant.checked_add(Duration::from_millis(at_ms.checked_sub(now.unix_ms)?))
        });
        // Read before the results, so that a round which ends meanwhile is among one or both.
        let mut inherited = persist(|| self.hub.store.ladder_rounds_underway(self.game)).await;
        let policy = self.standing_policy(fresh_start.is_none(), inherited.clone()).await;
        let config = &self.hub.config.ladders;
        let limits =
            Limits { rounds_at_once: ROUNDS_AT_ONCE, pace: config.pace, bench: config.bench };
        let mut scheduler = Scheduler::new(policy, limits);
        inherited.iter().for_each(|round| scheduler.inherit(round));
        let mut next_look = Instant::now() + LOOK_AT_INHERITED;
        let entered = self.ladder().roll.lock().entered.values().cloned().collect_vec();
        for entrant in entered.into_iter().sorted_by_key(|entrant| entrant.player.key.0) {
            scheduler.enter(entrant, Instant::now());
        }
        let mut refitting =
            tokio::spawn(estimates(Arc::clone(&self.hub), self.game, Duration::ZERO));
        loop {
            let now = Instant::now();
            if fresh_start.take_if(|when| *when <= now).is_some() {
                scheduler.backlog.clear();
                scheduler.policy = self.standing_policy(true, Vec::new()).await;
            }
            if !inherited.is_empty() && next_look <= now {
                for round in self.take_ended(&mut inherited).await {
                    scheduler.end(round.tag.fixture, None, now);
                }
                next_look = now + LOOK_AT_INHERITED;
            }
            scheduler.start(now).into_iter().for_each(|fixture| self.open(fixture));
            scheduler.newly_spent().into_iter().for_each(|player| self.tell_spent(player));
            let alarms =
                [scheduler.deadline(now), fresh_start, inherited.first().map(|_| next_look)];
            let mail = self.next_mail(alarms.into_iter().flatten().min()).await;
            if self.handle(&mut scheduler, mail).is_some() && refitting.is_finished() {
                let next = tokio::spawn(estimates(Arc::clone(&self.hub), self.game, REFIT));
                scheduler.policy.estimates =
                    std::mem::replace(&mut refitting, next).await.unwrap_or_default();
            }
        }
    }

    fn tell_spent(&self, player: PlayerKey) {
        let message = match Format::of(self.game) {
            Format::Solo => "it has played every envelope; it plays again as a new version".into(),
            Format::Pairs | Format::Tables => format!(
                "it has played its {} rounds against each entrant who is here; it plays again when another comes, or as a new version",
                self.hub.config.ladders.rounds_per_pair
            ),
        };
        self.tell(player, Benched::new(self.game, None, message));
    }

    async fn take_ended(&self, rounds: &mut Vec<Underway>) -> Vec<Underway> {
        let codes = rounds.iter().map(|round| round.lobby).collect_vec();
        let Ok(open) = self.hub.store.these_lobbies(&codes).await else { return Vec::new() };
        rounds.extract_if(.., |round| open.iter().all(|lobby| lobby.code != round.lobby)).collect()
    }

    async fn standing_policy(&self, has_started_afresh: bool, underway: Vec<Underway>) -> Standing {
        let ledger = persist(|| Ledger::open(&self.hub, self.game)).await;
        let (hub, game) = (Arc::clone(&self.hub), self.game);
        let counting = tokio::task::spawn_blocking(move || {
            // Deals at a table must be secret. Those played alone must keep their numbers.
            let seed = if Format::of(game) == Format::Solo { 0 } else { rand::random() };
            let config = &hub.config.ladders;
            let since_ms = config.fresh_start_ms.filter(|_| has_started_afresh);
            let played = ledger.within(Window { since_ms, until_ms: None });
            Standing::new(
                Fixtures::new(
                    game,
                    config.clock(game),
                    config.openings.get(&game).map_or(&[], Vec::as_slice),
                    seed,
                ),
                config.rounds_per_pair,
                &played,
                &underway,
            )
        });
        counting.await.expect("counting does not panic")
    }
}

/// Tries until the store answers. It logs its own failures.
async fn persist<T, E, F: Future<Output = Result<T, E>>>(attempt: impl Fn() -> F) -> T {
    loop {
        if let Ok(value) = attempt().await {
            return value;
        }
        tokio::time::sleep(RETRY).await;
    }
}

async fn estimates(hub: Arc<Hub>, game: Game, delay: Duration) -> HashMap<EntrantId, Estimate> {
    tokio::time::sleep(delay).await;
    let (Ok(table), Ok(ledger)) =
        (standings(&hub, game, Window::default()).await, Ledger::open(&hub, game).await)
    else {
        return HashMap::new();
    };
    let estimate = |entrant: &Entrant| {
        let row = table
            .standings
            .iter()
            .find(|row| (&row.name, &row.version) == (&entrant.player.name, &entrant.version))?;
        Some((entrant.id, Estimate { rating: row.rating, margin: row.high - row.rating }))
    };
    ledger.entrants.values().filter_map(estimate).collect()
}
