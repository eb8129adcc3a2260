//! What a lobby does unasked: starting rounds, calling time, freeing seats, closing.

use std::time::{Duration, Instant};

use parlour_protocol::Reason;
use rand::Rng;

use super::absence::failure_to_act;
use super::decision::Presence;
use super::{Decision, Event, Lobby};
use crate::now::{Now, millis};
use crate::player::PlayerKey;
use crate::round::{Deed, Reading, Round};

#[derive(Clone, Copy)]
pub(super) enum Duty {
    Forfeit(Reason),
    FreeSeat(PlayerKey),
    EndAgreement(PlayerKey),
    Close,
}

impl Lobby {
    /// What must be done by `now`, if anything.
    pub fn due(&self, now: Now, rng: &mut dyn Rng) -> Option<Decision> {
        if self.closed {
            return None;
        }
        if self.running().is_none() && self.is_spent() {
            return Some(Decision::of(vec![Event::Closed]));
        }
        if let Some(next) = self.round_ready(&self.arrangement) {
            return Some(self.deal(self.arrangement.clone(), next, now, rng));
        }
        let (when, duty) = self.next_duty();
        if when <= now.instant {
            return Some(self.carry_out(duty, now, rng));
        }
        let (_, presence) = self.next_presence().filter(|&(when, _)| when <= now.instant)?;
        Some(Decision { presence: Some(presence), ..Decision::default() })
    }

    /// Whether no further round can come of it.
    fn is_spent(&self) -> bool {
        let table = &self.arrangement;
        if table.is_booked() {
            return self.round.is_some() || table.next_round.is_none();
        }
        table.is_deserted() || table.matched && self.round.is_none() && !table.is_full()
    }

    fn next_presence(&self) -> Option<(Instant, Presence)> {
        let recount = self.recount_at.map(|when| (when, Presence::Recount));
        recount.into_iter().chain(self.next_delay()).min_by_key(|&(when, _)| when)
    }

    /// When [`Self::due`] next has something to do, if nothing happens before.
    pub fn deadline(&self) -> Instant {
        let (when, _) = self.next_duty();
        self.next_presence().map_or(when, |(other, _)| other.min(when))
    }

    pub fn is_forfeit_due(&self, now: Now) -> bool {
        matches!(self.next_duty(), (when, Duty::Forfeit(_)) if when <= now.instant)
    }

    pub(super) fn next_duty(&self) -> (Instant, Duty) {
        let is_public = !self.arrangement.private;
        let long_away_at =
            |player| Some(self.attendance.absence(player)?.since + self.patience.away);
        let away_too_long = |player: PlayerKey| {
            Some(
                long_away_at(player).filter(|_| is_public)?.max(self.asked_at + self.patience.away),
            )
        };
        let duties = match self.running() {
            Some(round) => {
                let out_of_time = round.allowance_ms().map(|allowance| {
                    let when = self.clock_start() + Duration::from_millis(allowance);
                    (when, Duty::Forfeit(Reason::Timeout))
                });
                // A player who is out has nothing to lose, and only holds the others up.
                let gone = match round.to_move().is_some_and(|seat| round.is_eliminated(seat)) {
                    true => long_away_at(mover(round)).map(|when| when.max(self.asked_at)),
                    false => away_too_long(mover(round)),
                };
                let gone = gone.map(|when| (when, Duty::Forfeit(Reason::Abandoned)));
                [out_of_time.or_else(|| Some(self.idle_after(self.patience.idle_private))), gone]
            }
            None => {
                let patience = &self.patience;
                let idle = if is_public { patience.idle_public } else { patience.idle_private };
                let gone = self.arrangement.members().filter_map(|member| {
                    Some((away_too_long(member.key)?, Duty::FreeSeat(member.key)))
                });
                let table = &self.arrangement;
                let lapsed = table.sitters().filter(|one| table.can_lapse(one)).filter_map(|one| {
                    Some((long_away_at(one.player.key)?, Duty::EndAgreement(one.player.key)))
                });
                [Some(self.idle_after(idle)), gone.chain(lapsed).min_by_key(|&(when, _)| when)]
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
                Decision::of(self.force(round, failure_to_act(round, seat, reason), now, rng))
            }
            (Duty::FreeSeat(player), _) => self.depart(player, now, rng),
            (Duty::EndAgreement(player), _) => {
                let mut next = self.arrangement.clone();
                next.withdraw_agreement(player);
                Decision::arrange(next)
            }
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
