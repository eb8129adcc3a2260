//! Quick match: players wait for a game until there are enough for its usual table.

use std::collections::HashMap;

use parking_lot::Mutex;
use parlour_protocol::Game;

use crate::player::{Player, PlayerKey};

/// No queue is ever as long as a table.
#[derive(Default)]
pub struct Matchmaker(Mutex<HashMap<Game, Vec<Player>>>);

impl Matchmaker {
    /// Adds a player, once. Gives the table that this completes, if it does.
    pub fn enter(&self, game: Game, player: &Player, seats: usize) -> Option<Vec<Player>> {
        let mut queues = self.0.lock();
        let queue = queues.entry(game).or_default();
        if queue.iter().all(|waiting| waiting.key != player.key) {
            queue.push(player.clone());
        }
        (queue.len() >= seats).then(|| std::mem::take(queue))
    }

    /// Takes a player out of one game's queue, or of all.
    pub fn withdraw(&self, game: Option<Game>, player: PlayerKey) {
        for (&queued_for, queue) in self.0.lock().iter_mut() {
            if game.is_none_or(|game| game == queued_for) {
                queue.retain(|waiting| waiting.key != player);
            }
        }
    }
}
