//! Who is connected to other nodes.

use parlour_protocol::request::BotProfile;

use super::{Board, Switchboard};
use crate::player::{Player, PlayerKey};
use crate::store::NodeId;

impl Board {
    fn note_at(&mut self, node: NodeId, player: &Player, bot: Option<BotProfile>) {
        let nodes = self.elsewhere.entry(player.key).or_default();
        nodes.retain(|&other| other != node);
        nodes.push(node);
        self.list_if_bot(player, bot);
    }

    fn note_gone_from(&mut self, node: NodeId, player: PlayerKey) {
        let mut nodes = self.elsewhere.remove(&player).unwrap_or_default();
        nodes.retain(|&other| other != node);
        self.elsewhere.extend((!nodes.is_empty()).then_some((player, nodes)));
        self.unlist_if_gone(player);
    }
}

impl Switchboard {
    pub fn note_at(&self, node: NodeId, player: &Player, bot: Option<BotProfile>) {
        self.board.write().note_at(node, player, bot);
    }

    pub fn note_gone_from(&self, node: NodeId, player: PlayerKey) {
        self.board.write().note_gone_from(node, player);
    }

    pub fn replace_all_at(
        &self,
        node: NodeId,
        players: impl Iterator<Item = (Player, Option<BotProfile>)>,
    ) {
        let mut board = self.board.write();
        let there = board.elsewhere.iter().filter(|(_, nodes)| nodes.contains(&node));
        for player in there.map(|(&player, _)| player).collect::<Vec<_>>() {
            board.note_gone_from(node, player);
        }
        players.for_each(|(player, bot)| board.note_at(node, &player, bot));
    }

    /// The other nodes that a player is connected to.
    pub fn nodes_of(&self, player: PlayerKey) -> Vec<NodeId> {
        self.board.read().elsewhere.get(&player).cloned().unwrap_or_default()
    }
}
