//! What a lobby does when the way to some of its clients has failed through no fault of theirs.

use std::time::{Duration, Instant};

use parlour_protocol::RoundId;

use super::attendance::Watcher;
use super::{ConnectionId, Lobby, Output, Recipient};
use crate::now::Now;
use crate::player::PlayerKey;

impl Lobby {
    pub fn mover(&self) -> Option<PlayerKey> {
        let round = self.running()?;
        Some(round.player(round.to_move()?).key)
    }

    pub fn running_id(&self) -> Option<RoundId> {
        self.running().map(|round| round.facts().setup.id)
    }

    /// The open decision counts as asked for now.
    pub fn restart_clock(&mut self, now: Now) -> Output {
        let mut output = Output::default();
        let was_running = self.is_clock_running(now);
        self.asked_at = self.asked_at.max(now.instant);
        if was_running {
            self.tell_round(&[], self.reading(now), &mut output.letters);
        }
        output
    }

    /// The server stood still for this long, which counts against no clock and no absence.
    pub fn allow_for_stall(&mut self, stall: Duration, now: Instant) {
        let times = [&mut self.asked_at, &mut self.active_at];
        for time in times.into_iter().chain(self.attendance.absences_since()) {
            *time = (*time + stall).min(now.max(*time));
        }
    }

    /// Forgets the watchers who are lost, and excuses the members who are no longer online.
    pub fn recall(
        &mut self,
        is_lost: impl Fn(ConnectionId) -> bool,
        is_online: impl Fn(PlayerKey) -> bool,
        now: Now,
    ) -> Output {
        for watcher in self.attendance.watchers().filter(|&one| is_lost(one)).collect::<Vec<_>>() {
            self.attendance.remove_watcher(watcher);
            self.recount_soon(now);
        }
        let members = self.arrangement.members().map(|member| member.key);
        let lost: Vec<_> =
            members.filter(|&one| self.attendance.is_online(one) && !is_online(one)).collect();
        lost.iter().for_each(|&member| {
            self.attendance.excuse(member, now.instant + self.patience.restart)
        });
        if lost.is_empty() { Output::default() } else { self.retell(now) }
    }

    /// Takes back a watcher, and brings it up to date.
    pub fn watch_again(
        &mut self,
        connection: ConnectionId,
        player: Option<PlayerKey>,
        now: Now,
    ) -> Output {
        if player.is_some_and(|player| self.arrangement.is_member(player)) {
            return Output::default();
        }
        if self.attendance.add_watcher(Watcher { connection, player }) {
            self.recount_soon(now);
        }
        let to = Recipient::Connection(connection);
        let letters =
            [self.lobby_letter(vec![to])].into_iter().chain(self.state_letter(to, None, now));
        Output { letters: letters.collect(), lobby_changed: false }
    }
}
