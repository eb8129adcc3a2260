//! Quick match: players wait for a game until there are enough for its usual table.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use parlour_protocol::Game;
use parlour_protocol::message::{Message, Queued};
use rand::seq::SliceRandom;

use super::{Hub, open_lobby};
use crate::lobby::{Arrangement, ConnectionId, Letter, Recipient};
use crate::player::{Names, Player, PlayerKey};

/// Those who are this near in rating are seated at once.
const NEAR: f64 = 200.0;
/// Others are seated after this, with the nearest of whoever is there by then.
const GATHERING: Duration = Duration::from_millis(300);

/// In the order of their coming, with their ratings.
type Queue = Vec<(Player, f64)>;

type Queues = HashMap<Game, Queue>;

#[derive(Default)]
pub struct Matchmaker(Mutex<Queues>);

fn games_of(queues: &Queues, player: PlayerKey) -> Vec<Game> {
    let is_in = |queue: &Queue| queue.iter().any(|(waiting, _)| waiting.key == player);
    Game::KNOWN.iter().copied().filter(|game| queues.get(game).is_some_and(is_in)).collect()
}

/// Called under the queues' lock, so that the last word is the true one. Every node has the queues,
/// and tells its own connections.
fn tell(hub: &Hub, queues: &Queues, player: PlayerKey) {
    let queued = Message::Queued(Queued::new(games_of(queues, player)));
    hub.deliver_here(&Letter::to_player(player, queued));
}

impl Matchmaker {
    /// Takes a player out of one game's queue, or of all.
    pub fn withdraw(&self, hub: &Hub, game: Option<Game>, player: PlayerKey) {
        let (mut queues, mut was_waiting) = (self.0.lock(), false);
        for (_, queue) in queues.iter_mut().filter(|&(&of, _)| game.is_none_or(|game| game == of)) {
            was_waiting |= queue.extract_if(.., |(waiting, _)| waiting.key == player).count() > 0;
        }
        if was_waiting {
            tell(hub, &queues, player);
        }
    }

    /// Tells a new connection what its player is waiting for, if anything.
    pub fn greet(&self, hub: &Hub, connection: ConnectionId, player: PlayerKey) {
        let queues = self.0.lock();
        let games = games_of(&queues, player);
        if !games.is_empty() {
            hub.deliver_here(&Letter::to_connection(
                connection,
                Message::Queued(Queued::new(games)),
            ));
        }
    }

    pub fn rename(&self, names: &Names) {
        self.0.lock().values_mut().flatten().for_each(|(player, _)| _ = player.rename(names));
    }
}

/// Adds a player, once.
pub fn queue(hub: &Arc<Hub>, game: Game, player: &Player, rating: f64) {
    let mut queues = hub.matchmaker.0.lock();
    if !games_of(&queues, player.key).contains(&game) {
        queues.entry(game).or_default().push((player.clone(), rating));
        tell(hub, &queues, player.key);
        seek_table(hub, game, queues.entry(game).or_default(), player.key);
    }
}

/// For a node that has just become the steward.
pub fn seat_those_waiting(hub: &Arc<Hub>) {
    for (&game, queue) in hub.matchmaker.0.lock().iter_mut() {
        let waiting: Vec<PlayerKey> = queue.iter().map(|(player, _)| player.key).collect();
        waiting.into_iter().for_each(|player| seek_table(hub, game, queue, player));
    }
}

/// Opens a lobby when there is a table for a player. Every node has the queues, and one does this.
fn seek_table(hub: &Arc<Hub>, game: Game, queue: &mut Queue, key: PlayerKey) {
    let Some(profile) = game.profile().ok().filter(|_| hub.is_steward()) else { return };
    let seats = profile.default_seats;
    let (at_once, hub) = (take_table(queue, key, seats, NEAR), Arc::clone(hub));
    tokio::spawn(async move {
        if at_once.is_none() {
            tokio::time::sleep(GATHERING).await;
        }
        let with_anyone = || {
            let mut queues = hub.is_steward().then(|| hub.matchmaker.0.lock())?;
            take_table(queues.get_mut(&game)?, key, seats, f64::INFINITY)
        };
        let Some(mut players) = at_once.or_else(with_anyone) else { return };
        players.shuffle(&mut rand::rng());
        let table = players.iter().map(|player| Recipient::Player(player.key)).collect();
        let opening =
            async { open_lobby(&hub, Arrangement::matched(game, players.clone())?, None).await };
        let opened = opening.await;
        // Only now, so that they are still waiting if this node dies first.
        hub.cluster.iter().for_each(|cluster| cluster.share_match(&hub, &players, game));
        players.iter().for_each(|player| tell(&hub, &hub.matchmaker.0.lock(), player.key));
        if let Err(error) = opened {
            hub.deliver(None, &Letter::new(table, Message::Error(error)));
        }
    });
}

/// A player who is still waiting, with those nearest in rating, if enough are within reach.
fn take_table(
    queue: &mut Queue,
    player: PlayerKey,
    seats: usize,
    reach: f64,
) -> Option<Vec<Player>> {
    let &(_, own) = queue.iter().find(|(waiting, _)| waiting.key == player)?;
    let distance = |(waiting, rating): &(Player, f64)| {
        if waiting.key == player { -1.0 } else { (rating - own).abs() }
    };
    let mut near: Vec<_> = queue.iter().filter(|&one| distance(one) <= reach).collect();
    near.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    let table: Vec<Player> = near.get(..seats)?.iter().map(|(player, _)| player.clone()).collect();
    queue.retain(|(waiting, _)| !table.contains(waiting));
    Some(table)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::player::Kind;

    #[test]
    fn a_near_rating_is_preferred_and_any_will_do() {
        let player =
            |key| Player { key: PlayerKey(key), name: "x".parse().unwrap(), kind: Kind::Person };
        let mut queue: Queue = (0..).map(player).zip([1000.0, 2000.0, 1500.0, 1900.0]).collect();
        assert_eq!(take_table(&mut queue, PlayerKey(2), 2, NEAR), None);
        assert_eq!(take_table(&mut queue, PlayerKey(3), 2, NEAR), Some(vec![player(3), player(1)]));
        assert_eq!(
            take_table(&mut queue, PlayerKey(2), 2, f64::INFINITY),
            Some(vec![player(2), player(0)])
        );
        assert_eq!(take_table(&mut queue, PlayerKey(0), 2, f64::INFINITY), None);
    }
}
