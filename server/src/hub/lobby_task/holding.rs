//! Holding back a bot's action until its padded time is over.

use std::time::{Duration, Instant};

use parlour_protocol::RoundId;

use super::LobbyTask;
use crate::hub::padding::covering;
use crate::lobby::{Caller, Command};
use crate::now::Now;
use crate::player::PlayerKey;

/// An action may be sent again while it is held, as after a reconnection.
const MOST_HELD: usize = 8;

pub(super) struct Holding {
    round: RoundId,
    /// Each bot's padded time is fixed for a round, since a change would tell of its last choice.
    times: Vec<(PlayerKey, Duration)>,
    until: Instant,
    held: Vec<(Caller, Command)>,
}

impl LobbyTask {
    /// Returns the request unless it is held.
    pub(super) fn hold(
        &mut self,
        caller: Caller,
        command: Command,
        arrived: Now,
    ) -> Option<(Caller, Command)> {
        let until = self.padded_until(&caller, &command, arrived.instant);
        let (Some(until), Some(holding)) = (until, &mut self.holding) else {
            return Some((caller, command));
        };
        if holding.held.len() < MOST_HELD {
            holding.until = until;
            holding.held.push((caller, command));
        } else {
            self.hub.refuse(self.lobby.code(), &caller, self.hub.router.too_busy());
        }
        None
    }

    fn padded_until(
        &mut self,
        caller: &Caller,
        command: &Command,
        now: Instant,
    ) -> Option<Instant> {
        let (Command::Act { step, .. }, Some(player)) = (command, &caller.player) else {
            return None;
        };
        let decision = self.lobby.secret_decision(player.key, *step)?;
        let usual = self.hub.padding.time_for(player)?;
        if let Some(until) = self.held_until() {
            return Some(until);
        }
        self.holding.take_if(|holding| holding.round != decision.round);
        let Holding { times, .. } = &mut **self.holding.get_or_insert_with(|| {
            Box::new(Holding { round: decision.round, times: vec![], until: now, held: vec![] })
        });
        let place = times.iter().position(|&(bot, _)| bot == player.key).unwrap_or_else(|| {
            times.push((player.key, usual));
            times.len() - 1
        });
        let (taken, padded) = (now.saturating_duration_since(decision.asked_at), times[place].1);
        if decision.has_choice || taken > padded {
            self.hub.padding.record(player.key, taken, now);
        }
        if taken > padded {
            times[place].1 = covering(taken);
        }
        Some(decision.asked_at + padded.min(decision.spare_time)).filter(|&until| until > now)
    }

    pub(super) fn held_until(&self) -> Option<Instant> {
        self.holding.as_ref().filter(|holding| !holding.held.is_empty()).map(|one| one.until)
    }

    pub(super) fn take_held(&mut self) -> Vec<(Caller, Command)> {
        self.holding.as_mut().map(|holding| std::mem::take(&mut holding.held)).unwrap_or_default()
    }

    /// Serves what is held, if its time has come. The clock is charged the padded time, or the
    /// banks would show the true one.
    pub(super) async fn release_held(&mut self) {
        let Some(until) = self.held_until().filter(|&until| until <= Instant::now()) else {
            return;
        };
        for (caller, command) in self.take_held() {
            Box::pin(self.answer(caller, command, Now { instant: until, ..Now::read() })).await;
        }
    }
}
