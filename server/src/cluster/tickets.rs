//! Mail for lobbies that are elsewhere, or nowhere just now. It is kept until it is answered. What
//! does no harm twice is sent again when the lobby is found anew; the rest is then `unavailable`.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::time::{Duration, Instant};

use parlour_protocol::message::Message;
use parlour_protocol::{Error, ErrorCode, LobbyCode};
use tokio::sync::oneshot;

use super::homes::Home;
use super::note::{Errand, Named, Note};
use super::{Cluster, State};
use crate::hub::{Frame, Hub, Mail};
use crate::lobby::{Command, ConnectionId, Order};
use crate::now::Now;
use crate::store::NodeId;

/// Longer than a takeover takes.
const PATIENCE: Duration = Duration::from_secs(20);
/// A `hello` waits no longer than this. A lobby that is found later greets all the same.
const GREETING_PATIENCE: Duration = Duration::from_secs(2);
const MOST_BYTES: usize = 64 << 20;
const MOST_BYTES_PER_CONNECTION: usize = 512 << 10;
/// With so many unanswered in one lobby, a connection is not read, as when a mailbox is full.
const WINDOW: usize = 16;
const BYTES_BESIDE_THE_NOTE: usize = 256;

struct Ticket {
    lobby: LobbyCode,
    mail: Box<Mail>,
    note: Vec<u8>,
    /// The node that may have carried it out.
    sent_to: Option<NodeId>,
    until: Instant,
}

#[derive(Default)]
pub(super) struct Tickets {
    last: i64,
    open: HashMap<i64, Ticket>,
    by_lobby: BTreeSet<(LobbyCode, Option<ConnectionId>, i64)>,
    bytes: usize,
    bytes_by_connection: BTreeMap<Option<ConnectionId>, usize>,
    /// Connections whose window is full. Each is woken when its sender is dropped.
    waiting: HashMap<ConnectionId, oneshot::Sender<()>>,
}

fn out_of_reach() -> Error {
    Error::new(ErrorCode::Unavailable, "the lobby is out of reach just now; try again")
}

impl Ticket {
    fn connection(&self) -> Option<ConnectionId> {
        match &*self.mail {
            Mail::Request { caller, .. } => Some(caller.connection),
            _ => None,
        }
    }

    fn bytes(&self) -> usize {
        2 * self.note.len() + BYTES_BESIDE_THE_NOTE
    }

    fn is_harmless_twice(&self) -> bool {
        let Mail::Request { command, .. } = &*self.mail else { return true };
        matches!(command, Command::Act { .. } | Command::Join | Command::Watch | Command::Rematch)
    }

    fn fail(self, hub: &Hub, error: Error) {
        match *self.mail {
            Mail::Request { caller, .. } => hub.refuse(self.lobby, &caller, error),
            Mail::Order(_, done) => drop(done.send(Err(error))),
            _ => {}
        }
    }
}

impl Tickets {
    fn add(&mut self, ticket: Ticket) -> Result<(), Error> {
        let own = self.bytes_by_connection.get(&ticket.connection()).copied().unwrap_or(0);
        if self.bytes > MOST_BYTES
            || ticket.connection().is_some() && own > MOST_BYTES_PER_CONNECTION
        {
            return Err(Error::new(
                ErrorCode::Unavailable,
                "too many requests are waiting for their lobbies; try again",
            ));
        }
        self.bytes += ticket.bytes();
        self.bytes_by_connection.insert(ticket.connection(), own + ticket.bytes());
        self.by_lobby.insert((ticket.lobby, ticket.connection(), self.last));
        self.open.insert(self.last, ticket);
        Ok(())
    }

    fn take(&mut self, number: i64) -> Option<Ticket> {
        let ticket = self.open.remove(&number)?;
        self.by_lobby.remove(&(ticket.lobby, ticket.connection(), number));
        self.bytes -= ticket.bytes();
        ticket.connection().and_then(|connection| self.waiting.remove(&connection));
        let left =
            self.bytes_by_connection.remove(&ticket.connection()).unwrap_or(0) - ticket.bytes();
        self.bytes_by_connection.extend((left > 0).then_some((ticket.connection(), left)));
        Some(ticket)
    }

    /// Each connection's together, oldest first.
    fn of(&self, lobby: LobbyCode) -> Vec<i64> {
        let from_start = self.by_lobby.range((lobby, None, i64::MIN)..);
        from_start.take_while(|(code, ..)| *code == lobby).map(|&(.., number)| number).collect()
    }

    /// What to wait for, if the window is full.
    fn wait_for_room(
        &mut self,
        lobby: LobbyCode,
        connection: ConnectionId,
    ) -> Option<oneshot::Receiver<()>> {
        let own = (lobby, Some(connection), i64::MIN)..=(lobby, Some(connection), i64::MAX);
        self.by_lobby.range(own).nth(WINDOW - 1)?;
        let (waker, room) = oneshot::channel();
        self.waiting.insert(connection, waker);
        Some(room)
    }

    /// The lobby has closed, which is all that an order to end it has asked for.
    pub fn fail_all(&mut self, hub: &Hub, lobby: LobbyCode) {
        for ticket in self.of(lobby).into_iter().filter_map(|number| self.take(number)) {
            match *ticket.mail {
                Mail::Order(_, done) => drop(done.send(Ok(()))),
                _ => ticket.fail(hub, hub.router.no_lobby(lobby)),
            }
        }
    }

    pub fn expire(&mut self, hub: &Hub, now: Instant) {
        let late = self.open.iter().filter(|(_, ticket)| ticket.until < now);
        for number in late.map(|(&number, _)| number).collect::<Vec<_>>() {
            self.take(number).into_iter().for_each(|one| one.fail(hub, out_of_reach()));
        }
    }

    pub fn note_bounced(&mut self, number: i64, by: NodeId) {
        let Some(ticket) = self.open.get_mut(&number) else { return };
        ticket.sent_to.take_if(|node| *node == by);
    }
}

impl Cluster {
    /// For a lobby that is not running here.
    pub async fn forward(&self, hub: &Hub, lobby: LobbyCode, mail: Box<Mail>) -> Result<(), Error> {
        // Its code may have come to this node sooner than the news of it.
        if matches!(*mail, Mail::Request { .. } | Mail::Order(Order::End, _)) && !self.knows(lobby)
        {
            if Box::pin(hub.store.open_among(&[lobby])).await?.is_empty() {
                return Err(hub.router.no_lobby(lobby));
            }
            self.state.lock().homes.entry(lobby).or_insert(Home::ADRIFT);
        }
        let full_window = |connection| self.state.lock().tickets.wait_for_room(lobby, connection);
        while let Mail::Request { caller, .. } = &*mail
            && let Some(room) = full_window(caller.connection)
        {
            let _ = room.await;
        }
        self.hold(hub, lobby, mail)
    }

    pub fn hold(&self, hub: &Hub, lobby: LobbyCode, mail: Box<Mail>) -> Result<(), Error> {
        let state = &mut *self.state.lock();
        let owner = state.homes.get(&lobby).ok_or_else(|| hub.router.no_lobby(lobby))?.node;
        let owner = owner.filter(|&node| node != self.me);
        let (errand, patience) = match (&*mail, owner) {
            (Mail::Request { caller, command, .. }, _) => {
                let mut command = command.clone();
                let names =
                    command.players_mut().iter().map(|player| player.name.clone()).collect();
                (
                    Errand::Request(
                        caller.connection,
                        caller.player.as_ref().map(Named::from),
                        command,
                        names,
                    ),
                    PATIENCE,
                )
            }
            (Mail::Order(Order::End, _), _) => (Errand::End, PATIENCE),
            (&Mail::Greet { connection, player, .. }, Some(_))
                if !hub.switchboard.is_house(player) =>
            {
                (Errand::Greet(connection, player), GREETING_PATIENCE)
            }
            (&Mail::Unwatch(connection), Some(owner)) => {
                self.tell(state, owner, &Note::Unwatch(lobby, connection), &[]);
                return Ok(());
            }
            _ => return Err(hub.router.no_lobby(lobby)),
        };
        // It has been taken over here since the sender looked.
        if state.homes[&lobby].node == Some(self.me) && hub.router.has(lobby) {
            hub.post(lobby, *mail);
            return Ok(());
        }
        state.tickets.last += 1;
        let (number, mut note) = (state.tickets.last, Vec::with_capacity(192));
        Note::Errand(number, lobby, errand).write(&[], &mut note);
        state.tickets.add(Ticket {
            lobby,
            mail,
            note,
            sent_to: None,
            until: Instant::now() + patience,
        })?;
        owner.into_iter().for_each(|owner| self.send_ticket(hub, state, number, owner));
        Ok(())
    }

    /// An empty answer is `ok`.
    pub(super) fn take_answer(
        &self,
        hub: &Hub,
        state: &mut State,
        number: i64,
        result: Result<&[u8], &[u8]>,
    ) {
        let (Ok(answer) | Err(answer)) = result;
        let Some(ticket) = state.tickets.take(number) else { return };
        match *ticket.mail {
            Mail::Request { caller, command, .. } => {
                if let Some(watches) = command.watches().filter(|_| result.is_ok()) {
                    state.note_watch(hub, ticket.lobby, &caller, watches);
                }
                if let Some(frame) = Frame::of_answer(answer, caller.re) {
                    hub.switchboard.send_to(caller.connection, frame);
                }
            }
            Mail::Order(_, done) => {
                let _ = done.send(match Message::from_json(&String::from_utf8_lossy(answer)) {
                    Ok((_, Some(Message::Error(error)))) => Err(error),
                    _ => Ok(()),
                });
            }
            _ => {}
        }
    }

    fn send_ticket(&self, hub: &Hub, state: &mut State, number: i64, owner: NodeId) {
        if let Some((ticket, link)) =
            state.tickets.open.get_mut(&number).zip(state.links.get_mut(&owner))
        {
            link.queue(|queue| queue.extend_from_slice(&ticket.note));
            ticket.sent_to = Some(owner);
            hub.metrics.forwarded.inc();
            self.has_output.notify_one();
        }
    }

    pub(super) fn send_again(&self, hub: &Hub, state: &mut State, lobby: LobbyCode, owner: NodeId) {
        let numbers = state.tickets.of(lobby);
        // To send a `join` again and not the `leave` after it would undo that.
        let sent = numbers
            .iter()
            .map(|number| &state.tickets.open[number])
            .filter(|one| one.sent_to.is_some());
        let unsure: HashSet<_> =
            sent.filter(|one| !one.is_harmless_twice()).map(Ticket::connection).collect();
        for number in numbers {
            let ticket = &state.tickets.open[&number];
            let is_stray = matches!(&*ticket.mail, Mail::Request { caller, command: Command::Watch, .. } if !hub.switchboard.has(caller.connection));
            let may_go =
                !is_stray && (ticket.sent_to.is_none() || !unsure.contains(&ticket.connection()));
            if may_go && owner != self.me {
                self.send_ticket(hub, state, number, owner);
            } else if let Some(mut ticket) = state.tickets.take(number) {
                if let Mail::Request { arrived, .. } = &mut *ticket.mail {
                    *arrived = Now::read();
                }
                if may_go {
                    hub.post(lobby, *ticket.mail)
                } else {
                    ticket.fail(hub, out_of_reach())
                }
            }
        }
    }
}
