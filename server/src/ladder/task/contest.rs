//! Running a contest to its end.

use std::time::{Duration, Instant};

use parlour_protocol::Error;

use super::{Mail, Task};
use crate::accounts;
use crate::ladder::contest::{Plan, is_planned};
use crate::ladder::fixtures::Fixtures;
use crate::ladder::ledger::{Ledger, Window};
use crate::ladder::pair_counter::PairCounter;
use crate::ladder::result::Played;
use crate::ladder::scheduler::{Limits, Scheduler};
use crate::ladder::{Contest, Entrant, Progress};

/// A test whose pairs only repeat, through all its openings and this many times, cannot end.
const REPEATS_TO_GIVE_UP: usize = 50;

impl Task {
    pub(super) async fn plan(&self, contest: &Contest) -> Result<(Plan, Vec<Entrant>), Error> {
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

    pub(super) async fn run_contest(mut self, contest: Contest, plan: Plan, field: Vec<Entrant>) {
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
}
