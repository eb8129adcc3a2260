//! The open requests of all nodes, each with the node at which it was made.

use std::collections::{HashMap, VecDeque};

use parlour_lobby::{NodeId, PlayerKey};

use crate::replication::MatchRequest;

/// A node that missed the end of a request sends it again, and it must not be granted twice.
const ENDED_REMEMBERED: usize = 16_384;

#[derive(Default)]
pub(super) struct Requests {
    by_player: HashMap<PlayerKey, Vec<(NodeId, MatchRequest)>>,
    ended: VecDeque<u64>,
}

impl Requests {
    /// Replaces the player's earlier request of the same kind for the same variant.
    pub fn add(&mut self, node: NodeId, request: MatchRequest) {
        let kind = std::mem::discriminant(&request.kind);
        let own = self.by_player.entry(request.player.key).or_default();
        own.retain(|(_, old)| {
            old.variant != request.variant || std::mem::discriminant(&old.kind) != kind
        });
        own.push((node, request));
    }

    pub fn remove(
        &mut self,
        player: PlayerKey,
        matches: impl Fn(NodeId, &MatchRequest) -> bool,
    ) -> Vec<(NodeId, MatchRequest)> {
        let mut own = self.by_player.remove(&player).unwrap_or_default();
        let removed = own.extract_if(.., |(node, request)| matches(*node, request)).collect();
        self.by_player.extend((!own.is_empty()).then_some((player, own)));
        removed
    }

    pub fn made_at(&self, node: NodeId) -> impl Iterator<Item = &MatchRequest> {
        self.by_player.values().flatten().filter(move |(at, _)| *at == node).map(|(_, one)| one)
    }

    pub fn remember_ended(&mut self, id: u64) {
        if self.ended.len() == ENDED_REMEMBERED {
            self.ended.pop_front();
        }
        self.ended.push_back(id);
    }

    pub fn ended(&self) -> impl Iterator<Item = u64> {
        self.ended.iter().copied()
    }
}
