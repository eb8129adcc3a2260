//! The thin task that owns a ladder's scheduler: it feeds it mail and time, and opens its lobbies.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use itertools::Itertools;
use parlour_protocol::message::{Benched, Message};
use parlour_protocol::{Error, Game};
use tokio::sync::mpsc::UnboundedReceiver;

use super::contest::{Plan, is_planned};
use super::fixtures::{Fixtures, Format};
use super::ledger::{Ledger, Window};
use super::result::Played;
use super::scheduler::{Limits, Policy, Scheduler};
use super::standing::Standing;
use super::table::PairCounter;
use super::{Contest, Entrant, EntrantId, Fixture, Ladder, LadderResult, Mailboxes, Progress};
use crate::accounts;
use crate::hub::{Hub, open_lobby};
use crate::lobby::{Arrangement, Letter};
use crate::now::{Now, millis};
use crate::player::{Kind, PlayerKey};
use crate::ratings::fit::Estimate;

const STANDING_ROUNDS_AT_ONCE: usize = 64;
/// How often a standing ladder's pairings learn of the newest ratings.
const REFIT: Duration = Duration::from_secs(10);
/// A test whose pairs only repeat, through all its openings and this many times, cannot end.
const REPEATS_TO_GIVE_UP: usize = 50;
const RETRY: Duration = Duration::from_secs(5);

pub enum Mail {
    /// It has entered or left.
    Changed(PlayerKey),
    Ended(u64, Option<LadderResult>),
    LeaveOut(PlayerKey),
}

/// Gives each ladder its task. A contest is read from the store first, and may be refused.
pub async fn start(hub: &Arc<Hub>, mailboxes: Mailboxes) -> Result<(), Error> {
    for (game, mailbox) in mailboxes {
        let task = Task { hub: Arc::clone(hub), game, mailbox };
        let stopping = hub.stopping.clone();
        match &hub.config.ladders.contest {
            Some(contest) => {
                let (plan, field) = task.plan(contest).await?;
                hub.tasks.spawn(stopping.run_until_cancelled_owned(task.run_contest(
                    contest.clone(),
                    plan,
                    field,
                )));
            }
            None => drop(hub.tasks.spawn(stopping.run_until_cancelled_owned(task.stand_by()))),
        }
    }
    Ok(())
}

struct Task {
    hub: Arc<Hub>,
    game: Game,
    mailbox: UnboundedReceiver<Mail>,
}

impl Task {
    async fn plan(&self, contest: &Contest) -> Result<(Plan, Vec<Entrant>), Error> {
        let mut field = Vec::new();
        for (name, version) in &contest.entrants {
            field.push(Entrant::new(
                accounts::entrant(&self.hub.store, name.clone()).await?.player,
                version,
            ));
        }
        let mut ledger = Ledger::open(&self.hub, self.game).await?;
        ledger.field = Some(field.clone());
        let fixtures = Fixtures::new(self.game, &self.hub.config.ladders, contest.seed);
        let earlier = ledger.within(Window::default()).into_iter();
        let strays = earlier.filter(|result| !is_planned(contest, &fixtures, &field, result));
        ledger.strays = strays.map(|result| result.fixture).collect();
        let played: Vec<Played> = ledger.within(Window::default()).into_iter().cloned().collect();
        let plan = Plan::new(fixtures, contest.clone(), field.clone(), &played);
        self.hub.ladders.progress.send_replace(Progress {
            played: plan.resumed,
            total: plan.total,
            ..Progress::default()
        });
        Ok((plan, field))
    }

    async fn run_contest(mut self, contest: Contest, plan: Plan, field: Vec<Entrant>) {
        let limits = Limits {
            rounds_at_once: contest.concurrency,
            rounds_per_entrant: contest.rounds_per_entrant(),
            pace: Duration::ZERO,
            bench: None,
        };
        let (mut scheduler, mut counter) = (Scheduler::new(plan, limits), PairCounter::default());
        let openings = self.hub.config.ladders.openings.get(&self.game).map_or(1, Vec::len);
        let repeats_to_give_up = openings.max(REPEATS_TO_GIVE_UP);
        let mut decides = |result: &Played| {
            let sprt = contest.sprt.as_ref()?;
            let is_decided = counter.add(result, [field[0].id, field.get(1)?.id], Some(sprt))
                || counter.repeats_in_a_row > repeats_to_give_up;
            Some((is_decided, sprt.report(counter.pairs).llr))
        };
        let earlier = Ledger::open(&self.hub, self.game).await;
        let mut is_decided = earlier.is_ok_and(|ledger| {
            ledger
                .within(Window::default())
                .into_iter()
                .filter_map(&mut decides)
                .any(|(is_decided, _)| is_decided)
        });
        while !is_decided {
            let now = Instant::now();
            scheduler.start(now).into_iter().for_each(|fixture| self.open(fixture));
            if scheduler.is_idle() {
                break;
            }
            let mail = self.next_mail(scheduler.deadline(now)).await;
            if let Some(Mail::LeaveOut(player)) = mail {
                scheduler.policy.leave_out(player);
                scheduler.cancel(player);
            } else if let Some(result) = self.handle(&mut scheduler, mail) {
                let test = decides(&result);
                is_decided = test.is_some_and(|(is_decided, _)| is_decided);
                self.hub.ladders.progress.send_modify(|progress| {
                    (progress.played, progress.llr) =
                        (progress.played + 1, test.map(|(_, llr)| llr));
                });
            }
        }
        self.hub.ladders.progress.send_modify(|progress| progress.is_over = true);
    }

    fn ladder(&self) -> &Ladder {
        &self.hub.ladders.by_game[&self.game]
    }

    /// Only the steward schedules, and each time that a node becomes that it starts afresh.
    async fn stand_by(mut self) {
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
        let policy = self.standing_policy(fresh_start.is_none()).await;
        let config = &self.hub.config.ladders;
        let limits = Limits {
            rounds_at_once: STANDING_ROUNDS_AT_ONCE,
            rounds_per_entrant: 1,
            pace: config.pace,
            bench: Some(config.bench),
        };
        let mut scheduler = Scheduler::new(policy, limits);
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
                scheduler.policy = self.standing_policy(true).await;
            }
            scheduler.start(now).into_iter().for_each(|fixture| self.open(fixture));
            let mail =
                self.next_mail(scheduler.deadline(now).into_iter().chain(fresh_start).min()).await;
            if self.handle(&mut scheduler, mail).is_some() && refitting.is_finished() {
                let next = tokio::spawn(estimates(Arc::clone(&self.hub), self.game, REFIT));
                scheduler.policy.estimates =
                    std::mem::replace(&mut refitting, next).await.unwrap_or_default();
            }
        }
    }

    async fn standing_policy(&self, has_started_afresh: bool) -> Standing {
        let ledger = loop {
            match Ledger::open(&self.hub, self.game).await {
                Ok(ledger) => break ledger,
                Err(_) => tokio::time::sleep(RETRY).await,
            }
        };
        let (hub, game) = (Arc::clone(&self.hub), self.game);
        let counting = tokio::task::spawn_blocking(move || {
            // Deals at a table must be secret. Those played alone must keep their numbers.
            let seed = if Format::of(game) == Format::Solo { 0 } else { rand::random() };
            let config = &hub.config.ladders;
            let since_ms = config.fresh_start_ms.filter(|_| has_started_afresh);
            let played = ledger.within(Window { since_ms, until_ms: None });
            Standing::new(Fixtures::new(game, config, seed), config.rounds_per_pair, &played)
        });
        counting.await.expect("counting does not panic")
    }

    async fn next_mail(&mut self, deadline: Option<Instant>) -> Option<Mail> {
        match deadline {
            Some(deadline) => {
                tokio::time::timeout_at(deadline.into(), self.mailbox.recv()).await.ok()?
            }
            None => self.mailbox.recv().await,
        }
    }

    /// Gives the result that the mail brought, if any.
    fn handle(&self, scheduler: &mut Scheduler<impl Policy>, mail: Option<Mail>) -> Option<Played> {
        let now = Instant::now();
        match mail? {
            Mail::Changed(player) => match self.ladder().look_up(player) {
                Some(entrant) => self.tell_benched(player, scheduler.enter(entrant, now)?),
                None => scheduler.exit(player),
            },
            Mail::LeaveOut(player) => scheduler.exit(player),
            Mail::Ended(fixture, result) => {
                let result = result.as_ref().map(LadderResult::compact);
                for player in scheduler.end(fixture, result.as_ref(), now) {
                    self.tell_benched(player, self.hub.config.ladders.bench);
                }
                return result;
            }
        }
        None
    }

    fn tell_benched(&self, player: PlayerKey, time: Duration) {
        let message = format!(
            "three forfeits in a row; it plays again in {} s, or at once as a new version",
            time.as_secs_f64().ceil()
        );
        let benched = Benched { game: self.game, for_ms: millis(time), message };
        self.hub.deliver(None, &Letter::to_player(player, Message::Benched(benched)));
    }

    fn open(&self, fixture: Fixture) {
        let hub = Arc::clone(&self.hub);
        tokio::spawn(async move {
            let (game, number) = (fixture.game, fixture.tag.fixture);
            let opening = async { open_lobby(&hub, Arrangement::booked(fixture)?, None).await };
            if opening.await.is_err() {
                tokio::time::sleep(RETRY).await;
                hub.ladders.report(game, number, None);
            }
        });
    }
}

async fn estimates(hub: Arc<Hub>, game: Game, delay: Duration) -> HashMap<EntrantId, Estimate> {
    tokio::time::sleep(delay).await;
    let (Ok(table), Ok(ledger)) =
        (super::standings(&hub, game, Window::default()).await, Ledger::open(&hub, game).await)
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
