//! Applying what other nodes report about requests.

use std::collections::HashSet;
use std::sync::Arc;

use parlour_lobby::{NodeId, PlayerKey};
use parlour_protocol::Game;

use super::Matchmaker;
use super::matchmaker::State;
use crate::replication::{MatchRequest, Update};

impl Matchmaker {
    pub fn requested_at(self: &Arc<Self>, node: NodeId, request: MatchRequest) {
        self.add(&mut self.state.lock(), node, request);
    }

    pub fn disconnected_at(&self, node: NodeId, player: PlayerKey) {
        self.remove(&mut self.state.lock(), player, |at, _| at == node);
    }

    pub fn withdrawn_elsewhere(&self, player: PlayerKey, game: Game) {
        self.remove_and_confirm(&mut self.state.lock(), player, |request| {
            request.variant.game() == game
        });
    }

    pub fn ended_elsewhere(&self, player: PlayerKey, id: u64) {
        let state = &mut *self.state.lock();
        self.remove_and_confirm(state, player, |request| request.id == id);
        state.requests.remember_ended(id);
    }

    /// A node's snapshot corrects only the requests that were made at that node. So this node
    /// repeats the end of its own, for any node that missed it.
    fn remove_and_confirm(
        &self,
        state: &mut State,
        player: PlayerKey,
        matches: impl Fn(&MatchRequest) -> bool,
    ) {
        for (node, request) in self.remove(state, player, |_, request| matches(request)) {
            if node == self.connections.node() {
                self.cluster.replicate(Update::MatchEnded(player, request.id));
            }
        }
    }

    /// Calls `read` with the requests that were made at this node. None changes until it returns.
    pub fn with_local_requests(&self, read: impl FnOnce(Vec<&MatchRequest>)) {
        read(self.state.lock().requests.made_at(self.connections.node()).collect());
    }

    /// Replaces the requests that were made at a node. Returns those of the new ones that have ended.
    pub fn replace_requests_at(
        self: &Arc<Self>,
        node: NodeId,
        mut requests: Vec<MatchRequest>,
    ) -> Vec<MatchRequest> {
        let state = &mut *self.state.lock();
        let reported: HashSet<u64> = requests.iter().map(|request| request.id).collect();
        let known: Vec<_> =
            state.requests.made_at(node).map(|one| (one.id, one.player.key)).collect();
        for &(id, player) in known.iter().filter(|(id, _)| !reported.contains(id)) {
            self.remove(state, player, |_, request| request.id == id);
        }
        let known: HashSet<u64> = known.into_iter().map(|(id, _)| id).collect();
        let ended: HashSet<u64> = state.requests.ended().collect();
        requests.retain(|request| !known.contains(&request.id));
        let (over, new): (Vec<_>, _) =
            requests.into_iter().partition(|one| ended.contains(&one.id));
        new.into_iter().for_each(|request| self.add(state, node, request));
        over
    }
}
