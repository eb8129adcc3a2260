//! Who is connected to each node, and what each waits for. Every node knows all of it, so that
//! whichever becomes the steward can seat them. House bots are on every node, and are not told of.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;

use parlour_protocol::request::BotProfile;
use parlour_protocol::{Game, LobbyCode};

use super::note::{Note, Present, SharedWish};
use super::{Cluster, State};
use crate::hub::{Hub, Wish};
use crate::lobby::ConnectionId;
use crate::player::{Player, PlayerKey};
use crate::store::NodeId;

/// A wish whose granting its node has missed is told again, and must not be granted twice.
const GRANTS_REMEMBERED: usize = 16_384;

#[derive(Default)]
pub(super) struct Presence {
    here: HashMap<PlayerKey, Present>,
    /// Each with the node at which it was made.
    wishes: HashMap<PlayerKey, Vec<(NodeId, SharedWish)>>,
    granted: VecDeque<u64>,
}

impl Presence {
    pub fn own(&self, me: NodeId) -> (Vec<Present>, Vec<SharedWish>) {
        let wishes = self.wishes.values().flatten().filter(|(node, _)| *node == me);
        (self.here.values().cloned().collect(), wishes.map(|(_, wish)| wish.clone()).collect())
    }

    fn remove(
        &mut self,
        player: PlayerKey,
        is_meant: impl Fn(NodeId, &SharedWish) -> bool,
    ) -> Vec<SharedWish> {
        let mut wishes = self.wishes.remove(&player).unwrap_or_default();
        let removed = wishes
            .extract_if(.., |(node, wish)| is_meant(*node, wish))
            .map(|(_, wish)| wish)
            .collect();
        self.wishes.extend((!wishes.is_empty()).then_some((player, wishes)));
        removed
    }

    pub fn withdraw(
        &mut self,
        hub: &Hub,
        player: PlayerKey,
        is_meant: impl Fn(NodeId, &SharedWish) -> bool,
    ) {
        for SharedWish { game, wish, .. } in self.remove(player, is_meant) {
            match wish {
                Wish::Queue { .. } => hub.matchmaker.withdraw(hub, Some(game), player),
                Wish::Ladder { .. } => hub.ladders.exit(Some(game), player),
            }
        }
    }

    pub fn note_granted(&mut self, hub: &Hub, player: PlayerKey, id: u64) {
        self.withdraw(hub, player, |_, wish| wish.id == id);
        if self.granted.len() == GRANTS_REMEMBERED {
            self.granted.pop_front();
        }
        self.granted.push_back(id);
    }
}

impl Cluster {
    /// `greeting` are the lobbies that this node is asking to greet the connection.
    pub fn note_arrival(
        &self,
        player: &Player,
        bot: Option<BotProfile>,
        connection: ConnectionId,
        greeting: Vec<LobbyCode>,
    ) {
        let state = &mut *self.state.lock();
        let earlier = state.presence.here.remove(&player.key).and_then(|present| present.bot);
        let present = Present { player: player.into(), bot: bot.or(earlier) };
        state.presence.here.insert(player.key, present.clone());
        self.broadcast(state, &Note::Online(present, connection, greeting));
    }

    /// A player's last connection to this node has closed, though there may be a new one by now.
    pub fn note_departure(&self, hub: &Hub, player: PlayerKey) {
        let state = &mut *self.state.lock();
        // The clients of a node that stops have not gone away, and are excused.
        if hub.switchboard.connection_count(player) == 0
            && !hub.stopping.is_cancelled()
            && !self.is_stranded()
        {
            self.broadcast(state, &Note::Offline(player));
        }
        if hub.switchboard.connection_count(player) == 0 {
            state.presence.here.remove(&player);
            state.presence.withdraw(hub, player, |node, _| node == self.me);
        }
    }

    pub fn share_wish(&self, hub: &Arc<Hub>, player: &Player, game: Game, wish: Wish) {
        let state = &mut *self.state.lock();
        let shared = SharedWish { id: rand::random(), player: player.into(), game, wish };
        self.broadcast(state, &Note::Wish(shared.clone()));
        self.take_wish(hub, state, self.me, shared);
    }

    pub fn share_withdrawal(&self, hub: &Hub, player: PlayerKey, game: Game) {
        let state = &mut *self.state.lock();
        self.broadcast(state, &Note::Unwish(player, game));
        state.presence.withdraw(hub, player, |_, wish| wish.game == game);
    }

    /// A snapshot mends only the wishes made at its own node, so that node repeats their ending.
    pub(super) fn withdraw_and_say_so(
        &self,
        hub: &Hub,
        state: &mut State,
        player: PlayerKey,
        is_meant: impl Fn(&SharedWish) -> bool,
    ) {
        let wishes = state.presence.wishes.get(&player).into_iter().flatten();
        let own = wishes.filter(|(node, wish)| *node == self.me && is_meant(wish));
        for id in own.map(|(_, wish)| wish.id).collect::<Vec<_>>() {
            self.broadcast(state, &Note::Granted(player, id));
        }
        state.presence.withdraw(hub, player, |_, wish| is_meant(wish));
    }

    /// These have been taken from a queue.
    pub fn share_match(&self, hub: &Hub, players: &[Player], game: Game) {
        let state = &mut *self.state.lock();
        for player in players {
            let is_meant =
                |_, wish: &SharedWish| wish.game == game && matches!(wish.wish, Wish::Queue { .. });
            for wish in state.presence.remove(player.key, is_meant) {
                state.presence.note_granted(hub, player.key, wish.id);
                self.broadcast(state, &Note::Granted(player.key, wish.id));
            }
        }
    }

    pub(super) fn take_wish(
        &self,
        hub: &Arc<Hub>,
        state: &mut State,
        from: NodeId,
        shared: SharedWish,
    ) {
        let (player, game, wish) =
            (Player::from(shared.player.clone()), shared.game, shared.wish.clone());
        let is_like = |_, old: &SharedWish| {
            old.game == game && std::mem::discriminant(&old.wish) == std::mem::discriminant(&wish)
        };
        state.presence.remove(player.key, is_like);
        state.presence.wishes.entry(player.key).or_default().push((from, shared));
        hub.take_wish(&player, game, wish);
    }

    pub(super) fn replace_presence(
        &self,
        hub: &Arc<Hub>,
        state: &mut State,
        node: NodeId,
        players: Vec<Present>,
        wishes: Vec<SharedWish>,
    ) {
        let players = players.into_iter().map(|present| (present.player.into(), present.bot));
        hub.switchboard.replace_all_at(node, players);
        let (told, mut known): (HashSet<u64>, _) =
            (wishes.iter().map(|wish| wish.id).collect(), HashSet::new());
        for player in state.presence.wishes.keys().copied().collect::<Vec<_>>() {
            state.presence.withdraw(hub, player, |at, wish| at == node && !told.contains(&wish.id));
        }
        known.extend(state.presence.wishes.values().flatten().map(|(_, wish)| wish.id));
        let granted: HashSet<u64> = state.presence.granted.iter().copied().collect();
        for wish in wishes.into_iter().filter(|wish| !known.contains(&wish.id)) {
            if granted.contains(&wish.id) {
                self.tell(state, node, &Note::Granted(Player::from(wish.player).key, wish.id), &[]);
            } else {
                self.take_wish(hub, state, node, wish);
            }
        }
    }
}
