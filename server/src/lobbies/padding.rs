//! Padding of a bot's answer to a time that does not depend on its hand.
//!
//! A refuter in Clue may have one card to show or several. A bot that thinks only when it has a
//! choice would tell its rivals which, so each of its answers is held for as long as its choices take.

use std::collections::{HashMap, HashSet, VecDeque};
use std::time::{Duration, Instant};

use itertools::Itertools;
use parking_lot::Mutex;
use parlour_lobby::{Player, PlayerKey, PlayerKind};

const TIMES_KEPT: usize = 16;
/// Until this many of a bot's choices have been timed, its answers take at least `FIRST_GUESS`.
const TIMES_NEEDED: usize = 4;
const FIRST_GUESS: Duration = Duration::from_millis(50);
const FORGOTTEN_AFTER: Duration = Duration::from_hours(24);

/// The padded time that covers an answer of this length, with room for its variation.
fn covering(time: Duration) -> Duration {
    time * 3 / 2 + Duration::from_millis(2)
}

/// How long each bot has lately taken over its secret choices.
#[derive(Default)]
pub struct Padding(Mutex<Bots>);

#[derive(Default)]
struct Bots {
    times: HashMap<PlayerKey, (Instant, VecDeque<Duration>)>,
    exempt: HashSet<PlayerKey>,
}

impl Padding {
    pub fn exempt(&self, player: PlayerKey) {
        self.0.lock().exempt.insert(player);
    }

    /// How long this player's answers should take. None if they are not padded.
    pub fn time_for(&self, player: &Player) -> Option<Duration> {
        let bots = self.0.lock();
        if player.kind != PlayerKind::Bot || bots.exempt.contains(&player.key) {
            return None;
        }
        let times = bots.times.get(&player.key).into_iter().flat_map(|(_, times)| times);
        let longest_first = times.copied().sorted().rev().collect_vec();
        Some(match longest_first[..] {
            // One outage of the network should not slow the next hundred answers.
            [_, second, ..] if longest_first.len() >= TIMES_NEEDED => covering(second),
            [first, ..] => covering(first).max(FIRST_GUESS),
            [] => FIRST_GUESS,
        })
    }

    pub fn record(&self, player: PlayerKey, time: Duration, now: Instant) {
        let mut bots = self.0.lock();
        let (recorded_at, times) = bots.times.entry(player).or_insert((now, VecDeque::new()));
        *recorded_at = now;
        times.push_front(time);
        times.truncate(TIMES_KEPT);
    }

    pub fn sweep(&self, now: Instant) {
        self.0.lock().times.retain(|_, (recorded_at, _)| now < *recorded_at + FORGOTTEN_AFTER);
    }
}

/// Each bot's padded time is fixed for a round, since a change would reveal its last choice.
#[derive(Default)]
pub struct PaddedTimes(Vec<(PlayerKey, Duration)>);

impl PaddedTimes {
    /// How long an answer that has `taken` so long should seem to take. None if it is not padded.
    pub fn time_of(
        &mut self,
        padding: &Padding,
        player: &Player,
        taken: Duration,
        has_choice: bool,
    ) -> Option<Duration> {
        let (usual, times) = (padding.time_for(player)?, &mut self.0);
        let index = times.iter().position(|&(bot, _)| bot == player.key).unwrap_or_else(|| {
            times.push((player.key, usual));
            times.len() - 1
        });
        let padded = times[index].1;
        if has_choice || taken > padded {
            padding.record(player.key, taken, Instant::now());
        }
        if taken > padded {
            times[index].1 = covering(taken);
        }
        Some(padded)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_covers_a_bots_usual_choices_and_not_one_outlier() {
        let bot = Player::new(PlayerKey(1), "mine".parse().unwrap(), PlayerKind::Bot);
        let padding = Padding::default();
        let after = |times: &[u64]| {
            for &ms in times {
                padding.record(bot.key, Duration::from_millis(ms), Instant::now());
            }
            padding.time_for(&bot).unwrap().as_millis()
        };
        assert_eq!([after(&[]), after(&[2, 2]), after(&[200])], [50, 50, 302]);
        assert_eq!([after(&[180, 9000]), after(&[2; 16])], [302, 5]);
        assert_eq!(padding.time_for(&Player { kind: PlayerKind::Person, ..bot.clone() }), None);
        padding.exempt(bot.key);
        assert_eq!(padding.time_for(&bot), None);
    }
}
