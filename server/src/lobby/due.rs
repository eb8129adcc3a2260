//! What a lobby does unasked: starting rounds, calling time, freeing seats, closing.

use std::time::{Duration, Instant};

use parlour_protocol::Reason;
use rand::Rng;

use super::arrangement::NextRound;
use super::decision::Watching;
use super::{Arrangement, Decision, Event, Lobby};
use crate::now::{Now, millis};
use crate::player::PlayerKey;
use crate::round::{Deed, Reading, Round};

#[derive(Clone, Copy)]
enum Duty {
    Forfeit(Reason),
    FreeSeat(PlayerKey),
    Close,
}

impl Lobby {
    /// What must be done by `now`, if anything.
    pub fn due(&self, now: Now, rng: &mut dyn Rng) -> Option<Decision> {
        if self.closed {
            return None;
        }
        let is_spent = match self.arrangement.is_booked() {
            true => self.round.is_some() || self.arrangement.next_round.is_none(),
            false => self.arrangement.is_deserted(),
        };
        if self.running().is_none() && is_spent {
            return Some(Decision::of(vec![Event::Closed]));
        }
        if let Some(next) = self.round_ready(&self.arrangement) {
            return Some(self.deal(self.arrangement.clone(), next, now, rng));
        }
        if self.recount_at.is_some_and(|when| when <= now.instant) {
            return Some(Decision { watching: Some(Watching::Recount), ..Decision::default() });
        }
        let (when, duty) = self.next_duty();
        (when <= now.instant).then(|| self.carry_out(duty, now, rng))
    }

    /// When [`Self::due`] next has something to do, if nothing happens before.
    pub fn deadline(&self) -> Instant {
        let (when, _) = self.next_duty();
        self.recount_at.map_or(when, |recount| recount.min(when))
    }

    pub fn is_forfeit_due(&self, now: Now) -> bool {
        matches!(self.next_duty(), (when, Duty::Forfeit(_)) if when <= now.instant)
    }

    pub(super) fn round_ready(&self, table: &Arrangement) -> Option<NextRound> {
        let all_online =
            || table.sitters().all(|sitter| self.attendance.is_online(sitter.player.key));
        table.next_round.filter(|_| table.clock.is_none() || table.is_booked() || all_online())
    }

    fn next_duty(&self) -> (Instant, Duty) {
        let is_public = !self.arrangement.private;
        let away_too_long = |player: PlayerKey| {
            let absence = self.attendance.absence(player).filter(|_| is_public)?;
            Some(absence.since.max(self.asked_at) + self.patience.away)
        };
        let duties = match self.running() {
            Some(round) => {
                let out_of_time = round.allowance_ms().map(|allowance| {
                    let when = self.clock_start() + Duration::from_millis(allowance);
                    (when, Duty::Forfeit(Reason::Timeout))
                });
                let gone = away_too_long(mover(round));
                let gone = gone.map(|when| (when, Duty::Forfeit(Reason::Abandoned)));
                [out_of_time.or_else(|| Some(self.idle_after(self.patience.idle_private))), gone]
            }
            None => {
                let patience = &self.patience;
                let idle = if is_public { patience.idle_public } else { patience.idle_private };
                let gone = self.arrangement.members().filter_map(|member| {
                    Some((away_too_long(member.key)?, Duty::FreeSeat(member.key)))
                });
                [Some(self.idle_after(idle)), gone.min_by_key(|&(when, _)| when)]
            }
        };
        let first = duties.into_iter().flatten().min_by_key(|&(when, _)| when);
        first.expect("a clock or idleness always sets a time")
    }

    fn idle_after(&self, limit: Duration) -> (Instant, Duty) {
        // However long the server was down, people get a while to come back.
        let left = limit.saturating_sub(self.idle_before).max(limit.min(self.patience.idle_public));
        (self.active_at + left, Duty::Close)
    }

    fn carry_out(&self, duty: Duty, now: Now, rng: &mut dyn Rng) -> Decision {
        let running = self.running().and_then(|round| Some((round, round.to_move()?)));
        match (duty, running) {
            (Duty::Forfeit(reason), Some((round, seat))) => {
                Decision::of(self.force(round, Deed::Withdraw(seat, reason), now, rng))
            }
            (Duty::FreeSeat(player), _) => self.depart(player, now, rng),
            (_, Some((round, _))) => {
                let mut events = self.force(round, Deed::Stop(Reason::Abandoned), now, rng);
                events.push(Event::Closed);
                Decision::of(events)
            }
            (_, None) => Decision::of(vec![Event::Closed]),
        }
    }

    /// When the clock of the seat to move started, or will start if it waits for its player.
    pub(super) fn clock_start(&self) -> Instant {
        let absence = self.running().and_then(|round| self.attendance.absence(mover(round)));
        let excused_until = absence.filter(|absence| absence.excused).map(|absence| absence.since);
        excused_until.map_or(self.asked_at, |until| until.max(self.asked_at))
    }

    pub(super) fn reading(&self, now: Now) -> Reading {
        let start = self.clock_start();
        Reading {
            elapsed_ms: millis(now.instant.saturating_duration_since(start)),
            paused_ms: millis(start.saturating_duration_since(now.instant)),
        }
    }
}

fn mover(running: &Round) -> PlayerKey {
    running.player(running.to_move().expect("a running round has a seat to move")).key
}
