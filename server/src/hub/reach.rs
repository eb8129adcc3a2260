//! Reaching lobbies and players, on this node or on any other.

use std::sync::Arc;

use parlour_protocol::message::Message;
use parlour_protocol::{Error, Game, LobbyCode};
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

use super::{Dismissal, Frame, Hub, Mail, matchmaker};
use crate::cluster::{Cluster, Note};
use crate::ladder::Entrant;
use crate::lobby::{Caller, ConnectionId, Letter, Order};
use crate::player::{Kind, Player, PlayerKey};
use crate::store::TokenId;

/// To be seated by the server.
#[derive(Clone, Serialize, Deserialize)]
pub enum Wish {
    Queue { rating: f64 },
    Ladder { version: String },
}

impl Hub {
    pub async fn send(&self, lobby: LobbyCode, mail: Mail) -> Result<(), Error> {
        self.cluster.as_ref().inspect(|cluster| cluster.note_mail(lobby, &mail));
        let Err(mail) = self.router.send(lobby, mail).await else { return Ok(()) };
        match self.cluster.as_ref().filter(|_| !self.stopping.is_cancelled()) {
            Some(cluster) => cluster.forward(self, lobby, mail).await,
            None => Err(self.router.no_lobby(lobby)),
        }
    }

    /// To a lobby on this node, from one who cannot wait.
    pub fn post(&self, lobby: LobbyCode, mail: Mail) {
        if let Err(mail) = self.router.post(lobby, mail)
            && let Mail::Request { caller, .. } = *mail
        {
            self.refuse(lobby, &caller, self.router.too_busy());
        }
    }

    /// Returns when the lobby has done it. Only an order to end goes to another node.
    pub async fn order(&self, lobby: LobbyCode, order: Order) -> Result<(), Error> {
        let (done, result) = oneshot::channel();
        self.send(lobby, Mail::Order(order, done)).await?;
        result.await.unwrap_or_else(|_| Err(self.router.no_lobby(lobby)))
    }

    pub fn has_lobby(&self, lobby: LobbyCode) -> bool {
        self.router.has(lobby) || self.cluster.as_ref().is_some_and(|cluster| cluster.knows(lobby))
    }

    /// `sender` is the lobby that it is from, if any.
    pub fn deliver(&self, sender: Option<LobbyCode>, letter: &Letter) {
        let frame = Frame::of_letter(letter);
        let elsewhere = self.switchboard.deliver(&letter.to, letter.except, letter.from, &frame);
        if let Some(cluster) = self.cluster.as_ref().filter(|_| !elsewhere.is_empty()) {
            cluster.pass_on(sender, letter, &frame, &elsewhere);
        }
    }

    pub fn deliver_here(&self, letter: &Letter) {
        self.switchboard.deliver(&letter.to, letter.except, letter.from, &Frame::of_letter(letter));
    }

    /// An error's message may quote what was sent, and so a secret: only its code is logged.
    pub fn note_refusal(&self, player: Option<&Player>, error: &Error) {
        self.metrics.refused(error.code);
        let player = player.map(|player| player.name.as_str());
        tracing::debug!(player, code = %error.code, "a request is refused");
    }

    pub fn refuse(&self, lobby: LobbyCode, caller: &Caller, error: Error) {
        self.note_refusal(caller.player.as_ref(), &error);
        let message = Message::Error(error.in_lobby(lobby));
        self.deliver(
            None,
            &Letter { re: caller.re, ..Letter::to_connection(caller.connection, message) },
        );
    }

    pub fn note_idle_act(&self, connection: ConnectionId) {
        self.switchboard.note_idle_act(connection);
        self.cluster
            .iter()
            .for_each(|cluster| cluster.tell_one(connection.node(), &Note::IdleAct(connection)));
    }

    pub fn tell_other_nodes(&self, note: Note) {
        self.cluster.iter().for_each(|cluster| cluster.tell_all(&note));
    }

    /// Closes a player's connections: all, or those that came in by one token.
    pub fn dismiss(&self, player: PlayerKey, token: Option<TokenId>, why: Dismissal) {
        self.switchboard.dismiss(player, token, why);
        self.tell_other_nodes(Note::Dismiss(player, token, why));
    }

    /// Other nodes hear nothing of a house bot, since each has its own.
    pub fn cluster_for(&self, player: &Player) -> Option<&Cluster> {
        self.cluster.as_ref().filter(|_| player.kind != Kind::House)
    }

    pub fn wish(self: &Arc<Self>, player: &Player, game: Game, wish: Wish) {
        match self.cluster_for(player) {
            Some(cluster) => cluster.share_wish(self, player, game, wish),
            None => self.take_wish(player, game, wish),
        }
    }

    pub fn take_wish(self: &Arc<Self>, player: &Player, game: Game, wish: Wish) {
        match wish {
            Wish::Queue { rating } => matchmaker::queue(self, game, player, rating),
            Wish::Ladder { version } => {
                self.ladders.enter(game, Entrant::new(player.clone(), &version))
            }
        }
    }

    /// Withdraws a player's wishes for a game. With none, the player's last connection here has closed.
    pub fn withdraw(&self, player: &Player, game: Option<Game>) {
        match (self.cluster_for(player), game) {
            (Some(cluster), Some(game)) => cluster.share_withdrawal(self, player.key, game),
            (Some(cluster), None) => cluster.note_departure(self, player.key),
            (None, _) => {
                self.matchmaker.withdraw(self, game, player.key);
                self.ladders.exit(game, player.key);
            }
        }
    }

    pub fn is_steward(&self) -> bool {
        let term = self.cluster.as_ref().map_or(Some(0), |cluster| cluster.lease.term());
        term.is_some() && *self.stewardship.borrow() == term
    }

    pub fn set_stewardship(self: &Arc<Self>, term: Option<u64>) {
        if self.stewardship.send_if_modified(|old| std::mem::replace(old, term) != term)
            && term.is_some()
        {
            tracing::info!("this node now runs the ladders and the queues");
            matchmaker::seat_those_waiting(self);
        }
    }
}
