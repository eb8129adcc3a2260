//! What a node does with each note, and how a lobby's letters reach other nodes' clients.

use std::sync::Arc;

use itertools::Itertools;
use parlour_protocol::message::{Done, Message};
use parlour_protocol::{LobbyCode, RequestId};
use tokio::sync::oneshot;

use super::note::{Address, Errand, Note};
use super::{Cluster, State};
use crate::accounts;
use crate::hub::{Frame, Hub, Mail};
use crate::lobby::{Caller, Content, Letter, Order, Recipient};
use crate::now::Now;
use crate::player::Player;
use crate::store::NodeId;

impl Cluster {
    /// It waits for no lobby, since all that comes from other nodes would wait behind that.
    pub(super) async fn hear(&self, hub: &Arc<Hub>, from: NodeId, notes: &[u8]) {
        for (note, payload) in Note::read_all(notes) {
            match note {
                Note::Errand(ticket, lobby, errand) => {
                    let mail = self.mail_for(hub, (from, ticket), errand);
                    if let Err(mail) = hub.router.post(lobby, mail) {
                        self.turn_back(hub, lobby, *mail);
                    }
                }
                other => self.take_note(hub, from, other, payload),
            }
            tokio::task::coop::consume_budget().await;
        }
    }

    fn take_note(&self, hub: &Arc<Hub>, from: NodeId, note: Note, payload: &[u8]) {
        let state = &mut *self.state.lock();
        let is_owner = |lobby| state.homes.get(&lobby).is_some_and(|home| home.node == Some(from));
        let own_lobbies_of = |player| {
            hub.switchboard.ties(player).into_keys().filter(|&lobby| hub.router.has(lobby))
        };
        let (for_later, switchboard) = (|| Arc::clone(hub), &hub.switchboard);
        match note {
            Note::Deliver(Address { lobby, to, except, from, subject }) => {
                if lobby.is_none_or(is_owner) {
                    switchboard.deliver(&to, except, from, &Frame::of_bytes(payload, subject));
                }
            }
            Note::Answer(ticket) => self.take_answer(hub, state, ticket, Ok(payload)),
            Note::Refusal(ticket) => self.take_answer(hub, state, ticket, Err(payload)),
            Note::Bounced(ticket) => state.tickets.note_bounced(ticket, from),
            Note::Snapshot(snapshot) => self.take_snapshot(hub, state, from, snapshot),
            Note::Lobby(facts) => self.take_facts(hub, state, from, facts, false),
            Note::Told(lobby) => self.post_news(hub, state, lobby),
            Note::Closed(lobby) if is_owner(lobby) => {
                self.post_news(hub, state, lobby);
                self.drop_home(hub, state, lobby);
            }
            Note::Online(present, connection, greeting) => {
                let player = Player::from(present.player);
                switchboard.note_at(from, &player, present.bot);
                // That node has yet to hear of these.
                for lobby in own_lobbies_of(player.key).filter(|lobby| !greeting.contains(lobby)) {
                    hub.post(
                        lobby,
                        Mail::Greet { connection, player: player.key, done: oneshot::channel().0 },
                    );
                }
            }
            Note::Offline(player) => {
                switchboard.note_gone_from(from, player);
                state.presence.withdraw(hub, player, |node, _| node == from);
                own_lobbies_of(player).for_each(|lobby| hub.post(lobby, Mail::Gone(player)));
            }
            Note::Wish(wish) => self.take_wish(hub, state, from, wish),
            Note::Unwish(player, game) => {
                self.withdraw_and_say_so(hub, state, player, |wish| wish.game == game)
            }
            Note::Granted(player, id) => {
                self.withdraw_and_say_so(hub, state, player, |wish| wish.id == id);
                state.presence.note_granted(hub, player, id);
            }
            Note::Refresh(lobby, guests) => hub.post(lobby, Mail::Refresh(guests)),
            Note::Unwatch(lobby, connection) => hub.post(lobby, Mail::Unwatch(connection)),
            Note::IdleAct(connection) => switchboard.note_idle_act(connection),
            Note::Dismiss(player, token, why) => switchboard.dismiss(player, token, why),
            Note::Muted(player, muted) => switchboard.set_muted(player, muted),
            Note::Expel(players, why) => {
                let hub = for_later();
                tokio::spawn(async move { accounts::expel_here(&hub, &players, why).await });
            }
            Note::Renamed(players) => {
                let hub = for_later();
                tokio::spawn(async move { accounts::read_names_again(&hub, &players).await });
            }
            Note::Announce(announcement) => hub.announce_here(announcement),
            Note::Leaving => {
                self.forget(hub, state, from);
                self.should_look.notify_one();
            }
            Note::Closed(_) | Note::Errand(..) => {}
        }
    }

    /// A ticket's number stands in for a request's `id`, so that the lobby always answers.
    fn mail_for(&self, hub: &Arc<Hub>, (from, ticket): (NodeId, i64), errand: Errand) -> Mail {
        let hub = Arc::clone(hub);
        let answer = move |message: Message| {
            let cluster = hub.cluster.as_ref().expect("this is it");
            cluster.answer(&mut cluster.state.lock(), (from, ticket), &message);
        };
        match errand {
            Errand::Request(connection, player, mut command, names) => {
                command
                    .players_mut()
                    .iter_mut()
                    .zip(names)
                    .for_each(|(player, name)| player.name = name);
                let caller = Caller {
                    connection,
                    player: player.map(Player::from),
                    re: Some(RequestId(ticket)),
                };
                Mail::Request { caller, command, arrived: Now::read() }
            }
            Errand::Greet(connection, player) => {
                let (done, greeted) = oneshot::channel();
                tokio::spawn(async move {
                    let _ = greeted.await;
                    answer(Message::Ok(Done::default()));
                });
                Mail::Greet { connection, player, done }
            }
            Errand::End => {
                let (done, ended) = oneshot::channel();
                tokio::spawn(async move {
                    match ended.await {
                        Ok(Ok(())) => answer(Message::Ok(Done::default())),
                        Ok(Err(error)) => answer(Message::Error(error)),
                        // It has not been seen, and is sent again when the lobby is found.
                        Err(_) => {}
                    }
                });
                Mail::Order(Order::End, done)
            }
        }
    }

    fn answer(&self, state: &mut State, (node, ticket): (NodeId, i64), message: &Message) {
        let (note, text) = match message {
            Message::Ok(_) => (Note::Answer(ticket), String::new()),
            Message::Error(_) => (Note::Refusal(ticket), message.to_json(None)),
            _ => (Note::Answer(ticket), message.to_json(None)),
        };
        self.tell(state, node, &note, &[text.as_bytes()]);
    }

    /// Mail that a lobby has not seen, and will not here.
    pub fn turn_back(&self, hub: &Hub, lobby: LobbyCode, mail: Mail) {
        let Mail::Request { caller, .. } = &mail else { return };
        let (node, caller) = (caller.connection.node(), caller.clone());
        match caller.re.filter(|_| node != self.me) {
            Some(_) if hub.router.has(lobby) => hub.refuse(lobby, &caller, hub.router.too_busy()),
            Some(RequestId(ticket)) => {
                self.tell(&mut self.state.lock(), node, &Note::Bounced(ticket), &[])
            }
            None => {
                let _ = self
                    .hold(hub, lobby, Box::new(mail))
                    .map_err(|error| hub.refuse(lobby, &caller, error));
            }
        }
    }

    /// Passes a letter on to those of its recipients who are at other nodes.
    pub fn pass_on(
        &self,
        lobby: Option<LobbyCode>,
        letter: &Letter,
        frame: &Frame,
        elsewhere: &[(NodeId, Recipient)],
    ) {
        let state = &mut *self.state.lock();
        if let (Some(RequestId(ticket)), Content::Message(message), [(node, _)]) =
            (letter.re, &letter.content, elsewhere)
        {
            return self.answer(state, (*node, ticket), message);
        }
        for node in elsewhere.iter().map(|&(node, _)| node).sorted_by_key(|node| node.0).dedup() {
            let to = elsewhere.iter().filter(|&&(at, _)| at == node).map(|&(_, one)| one).collect();
            let address = Address {
                lobby,
                to,
                except: letter.except,
                from: letter.from,
                subject: frame.subject,
            };
            self.tell(state, node, &Note::Deliver(address), &frame.parts());
        }
    }

    pub fn tell_one(&self, node: NodeId, note: &Note) {
        self.tell(&mut self.state.lock(), node, note, &[]);
    }
}
