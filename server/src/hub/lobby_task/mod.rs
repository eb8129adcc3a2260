//! The thin task that owns a lobby: it feeds it mail and time, commits, and delivers.

mod holding;
mod mail;
mod telling;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use parlour_protocol::{Error, ErrorCode};
use tokio::time::Instant;

use self::holding::Holding;
use super::router::Mailbox;
use super::{Hub, Mail, Tenure};
use crate::chat::ChatChange;
use crate::limits::Limit;
use crate::lobby::{Caller, Decision, Event, Lobby, Tie};
use crate::now::Now;
use crate::player::PlayerKey;
use crate::round::Finished;
use crate::stall;
use crate::store::Stamp;

/// How soon a lobby tries the store again after a failure.
const RETRY: Duration = Duration::from_secs(1);

pub(super) struct LobbyTask {
    hub: Arc<Hub>,
    lobby: Lobby,
    mailbox: Mailbox,
    tenure: Tenure,
    /// As the switchboard has them.
    ties: Vec<(PlayerKey, Tie)>,
    /// A commit failed, and may have gone through all the same.
    in_doubt: bool,
    /// How much of the process's stalled time the lobby has allowed for.
    stalled: Duration,
    holding: Option<Box<Holding>>,
}

impl LobbyTask {
    pub fn new(hub: &Arc<Hub>, lobby: Lobby, mailbox: Mailbox, tenure: Tenure) -> Self {
        let (hub, stalled) = (Arc::clone(hub), stall::total(Now::read().instant));
        let (ties, in_doubt, holding) = Default::default();
        Self { hub, lobby, mailbox, tenure, ties, in_doubt, stalled, holding }
    }

    pub fn finished_round(&self) -> Option<Finished> {
        self.lobby.finished_round(Now::read())
    }

    fn allow_for_stalls(&mut self, now: Now) {
        let total = stall::total(now.instant);
        if total > self.stalled {
            self.lobby.allow_for_stall(total - self.stalled, Now::read().instant);
            self.stalled = total;
        }
    }

    /// Among nodes, a lobby that may be another's by now says nothing more. Its task ends, and
    /// whoever owns it takes it over afresh.
    fn is_ousted(&self) -> bool {
        let Some(cluster) = &self.hub.cluster else { return false };
        self.in_doubt || cluster.lease.term() != Some(self.tenure.term)
    }

    pub async fn supervise(&mut self) {
        if AssertUnwindSafe(self.run()).catch_unwind().await.is_err() {
            tracing::error!("the lobby panicked; it is stored, and comes back with the server");
            self.close_unstored();
        }
        self.give_up_route();
        let report = self.lobby.ladder_report(Now::read()).filter(|_| self.lobby.is_closed());
        if let Some((fixture, result)) = report {
            self.hub.ladders.report(self.lobby.game(), fixture, result);
        }
        self.mailbox.close();
        for (caller, command) in self.take_held() {
            self.turn_back(Mail::Request { caller, command, arrived: Now::read() });
        }
        while let Some(mail) = self.mailbox.recv().await {
            self.turn_back(*mail);
        }
    }

    pub fn give_up_route(&self) {
        let (code, epoch) = (self.lobby.code(), self.tenure.epoch);
        self.hub.router.remove(code, epoch);
        if let Some(cluster) =
            self.hub.cluster.as_ref().filter(|_| !self.lobby.is_closed() || self.is_ousted())
        {
            cluster.note_evicted(code, epoch);
        }
    }

    fn turn_back(&self, mail: Mail) {
        let code = self.lobby.code();
        match (self.hub.cluster.as_ref().filter(|_| !self.lobby.is_closed()), mail) {
            (Some(cluster), mail) => cluster.turn_back(&self.hub, code, mail),
            (None, Mail::Request { caller, .. }) => {
                self.hub.refuse(code, &caller, self.hub.router.no_lobby(code))
            }
            (None, _) => {}
        }
    }

    async fn run(&mut self) {
        self.settle(Now::read()).await;
        let mut alarm = std::pin::pin!(tokio::time::sleep(Duration::ZERO));
        while !self.lobby.is_closed() && !self.is_ousted() {
            let retry = self.in_doubt.then(|| Instant::now() + RETRY);
            let due = retry.unwrap_or_else(|| self.lobby.deadline().into());
            let due = self.held_until().map_or(due, |until| due.min(until.into()));
            // Waking too soon is harmless, and cheaper than moving the alarm at every action.
            if alarm.is_elapsed() || due < alarm.deadline() {
                alarm.as_mut().reset(due);
            }
            tokio::select! {
                // An action that arrived in time counts, even if the alarm is due by now.
                biased;
                mail = self.mailbox.recv() => match mail {
                    Some(mail) if self.is_ousted() => {
                        self.give_up_route();
                        return self.turn_back(*mail);
                    }
                    Some(mail) => {
                        self.release_held().await;
                        self.handle(*mail).await;
                    }
                    None => return,
                },
                () = &mut alarm => {
                    self.release_held().await;
                    self.settle(Now::read()).await;
                }
            }
        }
    }

    fn check_open(&self) -> Result<(), Error> {
        if self.lobby.is_closed() {
            return Err(self.hub.router.no_lobby(self.lobby.code()));
        }
        if self.in_doubt || self.is_ousted() {
            return Err(Error::new(
                ErrorCode::Unavailable,
                "the server cannot read its database; try again",
            ));
        }
        Ok(())
    }

    /// Does all that is due by `now`.
    async fn settle(&mut self, now: Now) {
        if self.is_ousted() {
            return;
        }
        self.allow_for_stalls(now);
        if self.in_doubt {
            Box::pin(self.reload()).await;
        }
        if self.hub.cluster.is_some() && self.lobby.is_forfeit_due(now) {
            self.spare_if_doubted(now);
        }
        while !self.in_doubt {
            let Some(decision) = self.lobby.due(now, &mut rand::rng()) else { return };
            if self.carry_out(decision, None).await.is_err() {
                return;
            }
        }
    }

    /// Commit, then tell.
    pub async fn carry_out(
        &mut self,
        decision: Decision,
        caller: Option<&Caller>,
    ) -> Result<(), Error> {
        let (store, kept) = (&self.hub.store, self.hub.config.limits.of(Limit::ChatLinesKept));
        match &decision.chat {
            Some(ChatChange::Add(line)) => Box::pin(store.add_chat(line, kept)).await?,
            Some(ChatChange::HideAll) => Box::pin(store.hide_chat(self.lobby.code())).await?,
            None => {}
        }
        if !decision.events.is_empty() {
            let stamp = Stamp {
                lobby: self.lobby.code(),
                epoch: self.tenure.epoch,
                sequence: self.lobby.sequence() + 1,
            };
            let committed = self.hub.store.commit(stamp, &decision.events).await;
            self.in_doubt = committed.is_err();
            committed?;
            decision.events.iter().for_each(|event| self.record(event));
            self.check_open()?;
        }
        let now = Now::read();
        self.allow_for_stalls(now);
        let output = self.lobby.apply(decision, caller, now);
        self.publish(output);
        Ok(())
    }

    async fn reload(&mut self) {
        let Ok(mut stored) = self.hub.store.these_lobbies(&[self.lobby.code()]).await else {
            return;
        };
        self.in_doubt = false;
        let Some(stored) = stored.pop() else { return self.close_unstored() };
        let now = Now::read();
        // Telling of every failure would have a bot send its act again at once, without end.
        let is_news = stored.sequence != self.lobby.sequence() || self.lobby.is_clock_running(now);
        self.lobby.reload(stored, now).expect("it holds only what this lobby committed");
        if is_news {
            self.publish(self.lobby.retell(now));
        }
    }

    fn close_unstored(&mut self) {
        let mut closing = Decision::default();
        closing.events.push(Event::Closed);
        let output = self.lobby.apply(closing, None, Now::read());
        self.publish(output);
    }
}
