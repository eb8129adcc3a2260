//! The thin task that owns a lobby: it feeds it mail and time, commits, and delivers.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use parlour_protocol::message::Message;
use parlour_protocol::{Error, ErrorCode, LobbyCode, Seat};
use tokio::sync::oneshot;
use tokio::time::Instant;
use tracing::Instrument;

use super::Hub;
use super::router::Mailbox;
use crate::limits::Limit;
use crate::lobby::{
    Arrangement, Caller, Command, ConnectionId, Decision, Event, Letter, Lobby, Order, Output, Tie,
};
use crate::now::Now;
use crate::player::PlayerKey;
use crate::round::{Deed, Facts};

/// How soon a lobby tries the store again after a failure.
const RETRY: Duration = Duration::from_secs(1);

pub enum Mail {
    /// `arrived` is when its clock stopped, however long it then waits here.
    Request {
        caller: Caller,
        command: Command,
        arrived: Now,
    },
    /// A player's new connection. `done` is dropped when it has been brought up to date.
    Greet {
        connection: ConnectionId,
        player: PlayerKey,
        done: oneshot::Sender<()>,
    },
    /// A player's last connection closed, though there may be a new one by now.
    Gone(PlayerKey),
    Unwatch(ConnectionId),
    Order(Order, oneshot::Sender<Result<(), Error>>),
}

/// Opens a lobby, whose task answers the caller. If this fails, nobody has heard of it.
pub async fn open_lobby(
    hub: &Arc<Hub>,
    arrangement: Arrangement,
    caller: Option<Caller>,
) -> Result<(), Error> {
    let (code, mailbox) = loop {
        let code = LobbyCode::random(&mut rand::rng());
        if let Some(mailbox) = hub.router.add(code) {
            break (code, mailbox);
        }
    };
    let (lobby, opening) = Lobby::open(code, arrangement, hub.config.patience, Now::read());
    let mut task = LobbyTask::new(hub, lobby, mailbox);
    // Boxed, or the task would keep room for them all its life.
    let (opening, caller) = (Box::new(opening), caller.map(Box::new));
    let (report, opened) = oneshot::channel();
    // The commit is the task's own, so that it goes on if the caller hangs up.
    let life = async move {
        let result = Box::pin(task.carry_out(*opening, caller.as_deref())).await;
        let is_open = result.is_ok();
        let _ = report.send(result);
        if is_open { task.supervise().await } else { task.hub.router.remove(code) }
    };
    hub.tasks.spawn(life.instrument(tracing::info_span!(parent: None, "lobby", lobby = %code)));
    opened.await.unwrap_or_else(|_| Err(hub.router.no_lobby(code)))
}

/// Gives a restored lobby its task. It is listed and tied to its players when this returns.
pub fn restore_lobby(hub: &Arc<Hub>, lobby: Lobby) {
    let code = lobby.code();
    let Some(mailbox) = hub.router.add(code) else { return };
    let mut task = LobbyTask::new(hub, lobby, mailbox);
    task.publish(Output { letters: Vec::new(), lobby_changed: true });
    let life = async move { task.supervise().await };
    hub.tasks.spawn(life.instrument(tracing::info_span!(parent: None, "lobby", lobby = %code)));
}

struct LobbyTask {
    hub: Arc<Hub>,
    lobby: Lobby,
    mailbox: Mailbox,
    /// As the switchboard has them.
    ties: Vec<(PlayerKey, Tie)>,
    /// A commit failed, and may have gone through all the same.
    in_doubt: bool,
}

impl LobbyTask {
    fn new(hub: &Arc<Hub>, lobby: Lobby, mailbox: Mailbox) -> Self {
        Self { hub: Arc::clone(hub), lobby, mailbox, ties: Vec::new(), in_doubt: false }
    }

    async fn supervise(&mut self) {
        if AssertUnwindSafe(self.run()).catch_unwind().await.is_err() {
            tracing::error!("the lobby panicked; it is stored, and comes back with the server");
            self.close_unstored();
        }
        let code = self.lobby.code();
        self.hub.router.remove(code);
        if let Some((game, tag, result)) = self.lobby.ladder_report(Now::read()) {
            self.hub.ladders.report(game, tag, result);
        }
        self.mailbox.close();
        while let Some(mail) = self.mailbox.recv().await {
            if let Mail::Request { caller, .. } = *mail {
                self.refuse(&caller, self.hub.router.no_lobby(code));
            }
        }
    }

    async fn run(&mut self) {
        self.settle(Now::read()).await;
        let mut alarm = std::pin::pin!(tokio::time::sleep(Duration::ZERO));
        while !self.lobby.is_closed() {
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
                self.settle(arrived).await;
                let (is_act, before) =
                    (matches!(command, Command::Act { .. }), self.lobby.sequence());
                if let Err(error) = self.serve(&caller, command, arrived).await {
                    self.refuse(&caller, error);
                }
                if is_act && self.lobby.sequence() == before && !self.in_doubt {
                    self.hub.switchboard.note_idle_act(caller.connection);
                }
                return self.settle(arrived).await;
            }
            Mail::Greet { connection, player, done } => {
                let output = self.lobby.greet(connection, player, Now::read());
                self.publish(output);
                drop(done);
                Output::default()
            }
            Mail::Gone(player) => {
                self.lobby.set_online(player, self.hub.switchboard.is_online(player), Now::read())
            }
            Mail::Unwatch(connection) => self.lobby.unwatch(connection, Now::read()),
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
        let decision = self.lobby.decide(caller, command, arrived, &mut rand::rng())?;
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
        if self.in_doubt {
            return Err(Error::new(
                ErrorCode::Unavailable,
                "the server cannot read its database; try again",
            ));
        }
        Ok(())
    }

    /// Does all that is due by `now`.
    async fn settle(&mut self, now: Now) {
        if self.in_doubt {
            Box::pin(self.reload()).await;
        }
        while !self.in_doubt {
            let Some(decision) = self.lobby.due(now, &mut rand::rng()) else { return };
            if self.carry_out(decision, None).await.is_err() {
                return;
            }
        }
    }

    /// Commit, then tell.
    async fn carry_out(
        &mut self,
        decision: Decision,
        caller: Option<&Caller>,
    ) -> Result<(), Error> {
        if !decision.events.is_empty() {
            let (code, sequence) = (self.lobby.code(), self.lobby.sequence() + 1);
            let committed = self.hub.store.commit(code, sequence, &decision.events).await;
            self.in_doubt = committed.is_err();
            committed?;
            decision.events.iter().for_each(|event| self.record(event));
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
        let Ok(stored) = self.hub.store.lobby(self.lobby.code()).await else { return };
        self.in_doubt = false;
        let Some(stored) = stored else { return self.close_unstored() };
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

    fn publish(&mut self, output: Output) {
        let Hub { switchboard, directory, .. } = &*self.hub;
        if !output.lobby_changed {
            return output.letters.iter().for_each(|letter| switchboard.deliver(letter));
        }
        let (code, ties) = (self.lobby.code(), self.lobby.ties());
        let earlier = std::mem::replace(&mut self.ties, ties);
        if earlier != self.ties {
            switchboard.retie(code, &earlier, &self.ties);
        }
        let news = directory.update(code, self.lobby.game(), self.lobby.listing());
        output.letters.iter().for_each(|letter| switchboard.deliver(letter));
        news.into_iter().for_each(|news| directory.post(news));

        // One who hung up before being tied here was not reported to this lobby.
        let was_member =
            |player| earlier.iter().any(|&(old, tie)| old == player && tie != Tie::Invited);
        let vanished: Vec<PlayerKey> = (self.ties.iter().map(|&(player, _)| player))
            .filter(|&player| !was_member(player) && !switchboard.is_online(player))
            .collect();
        for player in vanished {
            let output = self.lobby.set_online(player, false, Now::read());
            self.publish(output);
        }
    }

    fn refuse(&self, caller: &Caller, error: Error) {
        self.hub.metrics.refused(error.code);
        let player = caller.player.as_ref().map(|player| player.name.as_str());
        tracing::debug!(player, code = %error.code, "a request is refused");
        let message = Message::Error(error.in_lobby(self.lobby.code()));
        let letter = Letter { re: caller.re, ..Letter::to_connection(caller.connection, message) };
        self.hub.switchboard.deliver(&letter);
    }
}
