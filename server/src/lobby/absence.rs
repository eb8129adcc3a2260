//! How a table goes on without a player who has left, or who does nothing.

use std::time::Instant;

use parlour_protocol::message::LeftReason;
use parlour_protocol::{Error, ErrorCode, Reason, Seat};
use rand::Rng;

use super::arrangement::Sitter;
use super::decision::Presence;
use super::{Decision, Lobby, not_allowed};
use crate::now::Now;
use crate::player::{Player, PlayerKey};
use crate::round::{Deed, Round};

/// Without a clock, a decision is overdue after this many times the patience for an absence.
const UNTIMED_PATIENCE: u32 = 5;

impl Lobby {
    /// The host, or a seated person while the host stays away.
    pub(super) fn acting_host(&self) -> &Player {
        let host = &self.arrangement.host;
        let mut people = self.arrangement.sitters().map(|sitter| &sitter.player);
        let can_stand_in = |one: &&Player| !one.is_bot() && self.attendance.is_online(one.key);
        let is_away = self.attendance.is_long_away(host.key);
        is_away.then(|| people.find(can_stand_in)).flatten().unwrap_or(host)
    }

    /// When someone will next have kept the table waiting too long, if nothing happens before.
    pub(super) fn next_delay(&self) -> Option<(Instant, Presence)> {
        if self.arrangement.is_booked() {
            return None;
        }
        let away = self.patience.away;
        let absent = self.attendance.short_absences();
        let absent = absent.map(|(player, since)| (since + away, Presence::LongAway(player)));
        let overdue = self.overdue_at().filter(|_| !self.is_overdue);
        absent.chain(overdue.map(|when| (when, Presence::Overdue))).min_by_key(|&(when, _)| when)
    }

    fn overdue_at(&self) -> Option<Instant> {
        let (table, away) = (&self.arrangement, self.patience.away);
        let Some(round) = self.running() else {
            let is_held_up = table.sitters().any(|one| self.holds_up_next_round(one));
            return is_held_up.then(|| self.active_at + away);
        };
        match round.latest_act(round.to_move()?) {
            None => Some(self.clock_start() + away),
            Some(_) => table.clock.is_none().then(|| self.clock_start() + away * UNTIMED_PATIENCE),
        }
    }

    /// Whether the others are waiting for this seat's `ready`, or want a rematch and are enough to
    /// play one without it.
    fn holds_up_next_round(&self, sitter: &Sitter) -> bool {
        let table = &self.arrangement;
        if table.next_round.is_some() {
            return self.needs_ready(sitter);
        }
        let offers = || table.sitters().filter(|one| one.rematch);
        !sitter.rematch && offers().count() >= 2 && offers().any(|one| !one.player.is_bot())
    }

    /// Whether any seated player may `unseat` this one.
    pub(super) fn is_removable(&self, sitter: &Sitter) -> bool {
        let player = sitter.player.key;
        let is_away = self.attendance.is_long_away(player);
        if self.running().is_none() {
            return is_away || self.is_overdue && self.holds_up_next_round(sitter);
        }
        let is_idle = self.is_overdue && self.mover() == Some(player);
        is_idle || is_away && self.is_among_friends() && self.seat_in_play(player).is_ok()
    }

    /// Nobody forfeits by being offline here, and nothing is at stake if the others go on.
    fn is_among_friends(&self) -> bool {
        self.arrangement.private && !self.arrangement.rated
    }

    pub(super) fn unseat(
        &self,
        player: &Player,
        seat: Seat,
        now: Now,
        rng: &mut dyn Rng,
    ) -> Result<Decision, Error> {
        let sitter = self.arrangement.sitter(seat);
        let is_removable = sitter.is_some_and(|sitter| self.is_removable(sitter));
        if !is_removable || !self.arrangement.is_member(player.key) {
            self.check_host(player, "free a seat")?;
        }
        let gone = sitter.map(|sitter| sitter.player.key).ok_or_else(|| {
            Error::new(ErrorCode::NotFound, format!("nobody has seat {seat}; seats count from 0"))
        })?;
        if self.running().is_none() {
            return Ok(self.free_seat(seat, gone, player.key));
        }
        if !is_removable && (!self.is_among_friends() || self.attendance.is_online(gone)) {
            self.check_between_rounds("free the seat")?;
        }
        let (round, seat) = self
            .seat_in_play(gone)
            .map_err(|_| not_allowed("that player is out of the round already"))?;
        let is_contending = |seat| !round.facts().has_withdrawn(seat) && !round.is_eliminated(seat);
        if self.arrangement.rated && !round.seat_of(player.key).is_some_and(is_contending) {
            return Err(not_allowed("only a player who can still win can call a rated round off"));
        }
        let deed = match self.is_among_friends() && round.facts().players.len() > 2 {
            true => Deed::Withdraw(seat, Reason::Abandoned),
            false => failure_to_act(round, seat, Reason::Abandoned),
        };
        Ok(Decision::of(self.force(round, deed, now, rng)))
    }

    /// A host who frees their own seat stays as a watcher.
    fn free_seat(&self, seat: Seat, gone: PlayerKey, by: PlayerKey) -> Decision {
        let mut next = self.arrangement.clone();
        next.vacate(seat);
        if gone != by {
            next = next.without(gone).expect("whoever asked is still a member");
        }
        Decision { farewell: Some(LeftReason::Unseated), ..Decision::arrange(next) }
    }
}

/// A player who never acted may never have seen the round, so it counts for nobody. A ladder's bot
/// has no such excuse.
pub(super) fn failure_to_act(round: &Round, seat: Seat, reason: Reason) -> Deed {
    match round.latest_act(seat).is_none() && round.facts().setup.ladder.is_none() {
        true => Deed::CallOff(seat, reason),
        false => Deed::Withdraw(seat, reason),
    }
}
