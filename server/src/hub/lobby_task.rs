//! The thin task that owns a lobby: it feeds it mail and time, commits, and delivers.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use parlour_protocol::{Error, ErrorCode, Seat};
use tokio::time::Instant;

use super::router::Mailbox;
use super::{Guest, Hub, Mail, Tenure};
use crate::cluster::LobbyFacts;
use crate::limits::Limit;
use crate::lobby::{Caller, Command, Decision, Event, Lobby, Order, Output, Tie};
use crate::now::Now;
use crate::player::PlayerKey;
use crate::round::{Deed, Facts};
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
}

impl LobbyTask {
    pub fn new(hub: &Arc<Hub>, lobby: Lobby, mailbox: Mailbox, tenure: Tenure) -> Self {
        Self { hub: Arc::clone(hub), lobby, mailbox, tenure, ties: Vec::new(), in_doubt: false }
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
            Some(mail) => self.handle(*mail).await,
                               None => return,
                           },
                           () = &mut alarm => self.settle(Now::read()).await,
                       }
        }
    }

    async fn handle(&mut self, mail: Mail) {
        let output = match mail {
            Mail::Request { caller, command, arrived } => {
                if matches!(command, Command::Act { .. }) && self.doubts_mover() {
                    // The state that follows the act will show the clocks.
                    self.lobby.restart_clock(arrived);
                }
                self.settle(arrived).await;
                let (is_act, before) =
                    (matches!(command, Command::Act { .. }), self.lobby.sequence());
                if let Err(error) = self.serve(&caller, command, arrived).await {
                    self.hub.refuse(self.lobby.code(), &caller, error);
                }
                if is_act && self.lobby.sequence() == before && !self.in_doubt {
                    self.hub.note_idle_act(caller.connection);
                }
                return self.settle(arrived).await;
            }
            Mail::Greet { connection, player, done } => {
                self.spare_if_doubted(Now::read());
                let output = self.lobby.greet(connection, player, Now::read());
                self.publish(output);
                drop(done);
                Output::default()
            }
            Mail::Gone(player) => {
                self.lobby.set_online(player, self.hub.switchboard.is_online(player), Now::read())
            }
            Mail::Unwatch(connection) => self.lobby.unwatch(connection, Now::read()),
            Mail::Recall(node) => {
                let is_online = |player| self.hub.switchboard.is_online(player);
                self.lobby.recall(|connection| connection.node() == node, is_online, Now::read())
            }
            Mail::Refresh(guests) => self.refresh(&guests),
            Mail::Order(order, done) => {
                let _ = done.send(Box::pin(self.obey(order)).await);
                Output::default()
            }
        };
        self.publish(output);
        if self.mailbox.is_empty() {
            self.settle(Now::read()).await;
        }
    }

    fn refresh(&mut self, guests: &[Guest]) -> Output {
        let (mut output, now) = (Output::default(), Now::read());
        for &guest in guests {
            match guest {
                // It may have hung up since it was listed.
                Guest::Tied(_, player) if !self.hub.switchboard.is_online(player) => {}
                Guest::Tied(connection, player) => {
                    if self.lobby.mover() == Some(player) {
                        output.add(self.lobby.restart_clock(now));
                    }
                    output.add(self.lobby.greet(connection, player, now));
                }
                Guest::Watching(connection, player) => {
                    output.add(self.lobby.watch_again(connection, player, now))
                }
            }
        }
        output
    }

    /// Nobody's clock pays for trouble between nodes.
    fn doubts_mover(&self) -> bool {
        let Some(cluster) = &self.hub.cluster else { return false };
        self.lobby.mover().is_some_and(|mover| cluster.doubts(&self.hub, mover))
    }

    fn spare_if_doubted(&mut self, now: Now) {
        if self.doubts_mover() {
            let output = self.lobby.restart_clock(now);
            self.publish(output);
        }
    }

    async fn serve(
        &mut self,
        caller: &Caller,
        command: Command,
        arrived: Now,
    ) -> Result<(), Error> {
        self.check_open()?;
        if matches!(command, Command::Watch) && self.lobby.would_add_watcher(caller) {
            self.hub.guard.check_room(
                Limit::WatchersPerLobby,
                self.lobby.watcher_count(),
                "try again later",
            )?;
        }
        let watches = command.watches();
        let decision = self.lobby.decide(caller, command, arrived, &mut rand::rng())?;
        if let Some((cluster, watches)) = self.hub.cluster.as_ref().zip(watches) {
            cluster.note_watch(&self.hub, self.lobby.code(), caller, watches);
        }
        self.carry_out(decision, Some(caller)).await
    }

    async fn obey(&mut self, order: Order) -> Result<(), Error> {
        self.settle(Now::read()).await;
        let decision = match order {
            Order::Rename(names) => {
                let output = self.lobby.rename(&names, Now::read());
                self.publish(output);
                return Ok(());
            }
            Order::Expel(player) => self.lobby.expel(player, Now::read(), &mut rand::rng()),
            Order::End => self.lobby.end(Now::read(), &mut rand::rng()),
        };
        self.check_open()?;
        self.carry_out(decision, None).await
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
        let output = self.lobby.apply(decision, caller, Now::read());
        self.publish(output);
        Ok(())
    }

    fn record(&self, event: &Event) {
        match event {
            Event::Played(tried) if matches!(tried.play.deed, Deed::Act(..)) => {
                self.hub.metrics.actions.inc();
            }
            Event::Finished(finished) => {
                self.charge_for(&finished.facts);
                self.hub.metrics.rounds.inc();
                let (round, reason) = (finished.facts.setup.id, finished.outcome.reason);
                let players = finished.facts.players.iter().map(|player| player.name.as_str());
                tracing::debug!(%round, %reason, players = ?players.collect::<Vec<_>>(), "a round has ended");
            }
            _ => {}
        }
    }

    /// A host can start rounds for a seat that is away, so a player pays only for those it acts in.
    fn charge_for(&self, round: &Facts) {
        let seats = Seat::all(round.players.len()).filter(|&seat| round.actions_of(seat) > 0);
        let mut payers: Vec<_> = seats.map(|seat| &round.players[seat.index()]).collect();
        payers.extend(payers.is_empty().then(|| self.lobby.host()));
        for player in payers.into_iter().filter(|_| round.setup.ladder.is_none()) {
            // An allowance that is used up refuses the next call for a round.
            let _ = self.hub.guard.spend_as(1, Limit::RoundsPerPlayerDay, player);
        }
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

    pub fn publish(&mut self, output: Output) {
        if self.is_ousted() {
            return;
        }
        let (hub, code, game) = (&*self.hub, self.lobby.code(), self.lobby.game());
        let deliver = || output.letters.iter().for_each(|letter| hub.deliver(Some(code), letter));
        if !output.lobby_changed {
            return deliver();
        }
        let earlier = std::mem::replace(&mut self.ties, self.lobby.ties());
        let listing = self.lobby.listing();
        if let Some(cluster) = &hub.cluster {
            let (epoch, fixture, running) =
                (self.tenure.epoch, self.lobby.fixture(), self.lobby.running_id());
            cluster.announce(
                hub,
                LobbyFacts {
                    lobby: code,
                    epoch,
                    game,
                    ties: self.ties.clone(),
                    listing,
                    fixture,
                    running,
                },
            );
            deliver();
            cluster.finish_announcing(hub, code, self.lobby.is_closed());
        } else {
            if earlier != self.ties {
                hub.switchboard.retie(code, &earlier, &self.ties);
            }
            let news = hub.directory.update(code, game, listing);
            deliver();
            news.into_iter().for_each(|news| hub.directory.post(news));
        }

        // One who hung up before being tied here was not reported to this lobby.
        let was_member =
            |player| earlier.iter().any(|&(old, tie)| old == player && tie != Tie::Invited);
        let vanished: Vec<PlayerKey> = (self.ties.iter().map(|&(player, _)| player))
            .filter(|&player| !was_member(player) && !hub.switchboard.is_online(player))
            .collect();
        for player in vanished {
            let output = self.lobby.set_online(player, false, Now::read());
            self.publish(output);
        }
    }
}
