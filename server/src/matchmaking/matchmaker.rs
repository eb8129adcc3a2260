//! Taking and withdrawing requests, and opening the lobbies of quick matches.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use parlour_lobby::{
    ConnectionId, LobbyState, Names, NodeId, Outgoing, Player, PlayerKey, Recipient,
};
use parlour_protocol::message::{Message, Queued};
use parlour_protocol::{Game, Variant};
use rand::seq::SliceRandom;

use super::queues::{Queues, Waiting};
use super::requests::Requests;
use crate::ladder::{Entrant, Ladders};
use crate::lobbies::Lobbies;
use crate::messenger::Messenger;
use crate::registry::ConnectionRegistry;
use crate::replication::{Cluster, MatchKind, MatchRequest, Update};

/// Players who are this near in rating are seated at once.
const NEAR: f64 = 200.0;
/// Others are seated after this, with the nearest of whoever is there by then.
const WAIT_FOR_NEARER: Duration = Duration::from_millis(300);

#[derive(Default)]
pub(super) struct State {
    pub requests: Requests,
    queues: Queues,
}

#[derive(derive_new::new)]
pub struct Matchmaker {
    lobbies: Arc<Lobbies>,
    ladders: Arc<Ladders>,
    pub(super) connections: Arc<ConnectionRegistry>,
    messenger: Arc<Messenger>,
    pub(super) cluster: Arc<dyn Cluster>,
    /// Changes are sent and replicated under this lock, so that they arrive in their true order.
    #[new(default)]
    pub(super) state: Mutex<State>,
}

impl Matchmaker {
    pub fn request(self: &Arc<Self>, player: &Player, variant: Variant, kind: MatchKind) {
        let request = MatchRequest { id: rand::random(), player: player.clone(), variant, kind };
        let state = &mut *self.state.lock();
        self.cluster.replicate(Update::MatchRequested(&request));
        self.add(state, self.connections.node(), request);
    }

    /// Withdraws all of a player's requests for a game.
    pub fn withdraw(&self, player: &Player, game: Game) {
        let state = &mut *self.state.lock();
        self.cluster.replicate(Update::MatchWithdrawn(player, game));
        self.remove(state, player.key, |_, request| request.variant.game() == game);
    }

    /// Withdraws a bot's requests for the boards that it no longer plays on.
    pub fn withdraw_from_other_boards(&self, bot: &Player) {
        let state = &mut *self.state.lock();
        for (_, request) in self.remove(state, bot.key, |_, request| !bot.plays(request.variant)) {
            state.requests.remember_ended(request.id);
            self.cluster.replicate(Update::MatchEnded(bot.key, request.id));
        }
    }

    /// Call this when a player's last connection to this node has closed.
    pub fn disconnected(&self, player: PlayerKey) {
        let state = &mut *self.state.lock();
        if self.connections.connection_count(player) == 0 {
            self.remove(state, player, |node, _| node == self.connections.node());
        }
    }

    /// Tells a new connection which queues its player is in, if any.
    pub fn sync_connection(&self, connection: ConnectionId, player: PlayerKey) {
        let state = self.state.lock();
        let games = state.queues.games_of(player);
        if !games.is_empty() {
            self.connections.send_to(connection, Message::Queued(Queued::new(games)).into());
        }
    }

    pub fn rename(&self, names: &Names) {
        self.state.lock().queues.rename(names);
    }

    /// Seats those who are waiting whenever this node becomes the leader. Runs until it is dropped.
    pub async fn follow_leadership(self: Arc<Self>) {
        let mut leadership = self.cluster.leadership();
        loop {
            {
                let state = &mut *self.state.lock();
                for (game, player) in state.queues.everyone() {
                    self.seek_table(state, game, player);
                }
            }
            if leadership.changed().await.is_err() {
                return;
            }
        }
    }

    pub(super) fn add(self: &Arc<Self>, state: &mut State, node: NodeId, request: MatchRequest) {
        state.requests.add(node, request.clone());
        let MatchRequest { id, player, variant, kind } = request;
        match kind {
            MatchKind::Ladder { version } => {
                self.ladders.enter(variant, Entrant::new(player, &version))
            }
            MatchKind::Queue { rating } => {
                let (key, game) = (player.key, variant.game());
                if state.queues.add(game, Waiting { player, rating, request: id }) {
                    self.send_queued(state, key);
                    self.seek_table(state, game, key);
                }
            }
        }
    }

    /// Removes the requests of a player that match, and returns them.
    pub(super) fn remove(
        &self,
        state: &mut State,
        player: PlayerKey,
        matches: impl Fn(NodeId, &MatchRequest) -> bool,
    ) -> Vec<(NodeId, MatchRequest)> {
        let (removed, mut was_queued) = (state.requests.remove(player, matches), false);
        for (_, request) in &removed {
            match request.kind {
                MatchKind::Queue { .. } => {
                    was_queued |= state.queues.remove(request.variant.game(), player)
                }
                MatchKind::Ladder { .. } => self.ladders.exit(request.variant, player),
            }
        }
        if was_queued {
            self.send_queued(state, player);
        }
        removed
    }

    /// Every node has the queues, so each tells only its own connections.
    fn send_queued(&self, state: &State, player: PlayerKey) {
        let queued = Message::Queued(Queued::new(state.queues.games_of(player)));
        self.connections.deliver(&Outgoing::to_player(player, queued));
    }

    fn seek_table(self: &Arc<Self>, state: &mut State, game: Game, player: PlayerKey) {
        if !self.cluster.is_leader() {
            return;
        }
        let (near, this) = (state.queues.take_table(game, player, NEAR), Arc::clone(self));
        tokio::spawn(async move {
            if near.is_none() {
                tokio::time::sleep(WAIT_FOR_NEARER).await;
            }
            let with_anyone = || {
                let mut state = this.cluster.is_leader().then(|| this.state.lock())?;
                state.queues.take_table(game, player, f64::INFINITY)
            };
            if let Some(table) = near.or_else(with_anyone) {
                this.seat(game, table).await;
            }
        });
    }

    async fn seat(&self, game: Game, table: Vec<Waiting>) {
        let mut players: Vec<Player> = table.iter().map(|one| one.player.clone()).collect();
        players.shuffle(&mut rand::rng());
        let opened = async { self.lobbies.open(LobbyState::matched(game, players)?, None).await };
        let opened = opened.await;
        // The requests end only now, so that they still stand if this node dies first.
        let state = &mut *self.state.lock();
        for &Waiting { ref player, request, .. } in &table {
            state.requests.remove(player.key, |_, open| open.id == request);
            state.requests.remember_ended(request);
            self.cluster.replicate(Update::MatchEnded(player.key, request));
            self.send_queued(state, player.key);
        }
        if let Err(error) = opened {
            let to = table.iter().map(|one| Recipient::Player(one.player.key)).collect();
            self.messenger.send(&Outgoing::new(to, Message::Error(error)));
        }
    }
}
