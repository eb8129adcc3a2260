//! What an operator, or whoever runs a contest, chooses.

use std::collections::HashMap;
use std::time::Duration;

use parlour_protocol::{Clock, Game, PlayerName, RuleOptions};

use crate::lobby::check_clock;
use crate::{OpenError, Sprt};

/// How a server runs its ladders.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LadderConfig {
    /// The clock of a game's rounds, where it is not the usual one. None is no clock.
    pub clocks: HashMap<Game, Option<Clock>>,
    /// The rules that a game's rounds take in turn: in Connect Four, the openings.
    pub openings: HashMap<Game, Vec<RuleOptions>>,
    /// If there is a list, only these may enter, and the house bots.
    pub admitted: Option<Vec<PlayerName>>,
    /// Players whose ratings are known. The scale is shifted to fit them on average.
    #[doc(hidden)]
    pub anchors: Vec<(PlayerName, f64)>,
    /// The least time between the starts of an entrant's rounds.
    pub pace: Duration,
    /// How many rounds two versions play against each other.
    pub rounds_per_pair: u32,
    /// When every pair's count of rounds starts afresh, in milliseconds since 1970.
    pub fresh_start_ms: Option<u64>,
    /// How long three forfeits in a row keep an entrant out.
    pub bench: Duration,
    /// Makes the server run this alone, in place of its standing ladders.
    #[doc(hidden)]
    pub contest: Option<Contest>,
}

impl Default for LadderConfig {
    fn default() -> Self {
        Self {
            clocks: HashMap::new(),
            openings: HashMap::new(),
            admitted: None,
            anchors: Vec::new(),
            pace: Duration::from_secs(1),
            rounds_per_pair: 200,
            fresh_start_ms: None,
            bench: Duration::from_mins(10),
            contest: None,
        }
    }
}

impl LadderConfig {
    /// A minute in the bank and two seconds free for each decision, as at Kaggle's ConnectX.
    pub const USUAL_CLOCK: Clock = Clock { bank_ms: 60_000, increment_ms: 0, delay_ms: 2000 };

    /// Refuses what a lobby would.
    pub(crate) fn check(&self) -> Result<(), OpenError> {
        let refuse = |why: &dyn std::fmt::Display| OpenError::Ladder(why.to_string());
        self.clocks
            .values()
            .try_for_each(|&clock| check_clock(clock))
            .map_err(|why| refuse(&why))?;
        for (game, rules) in
            self.openings.iter().flat_map(|(game, all)| all.iter().map(move |one| (game, one)))
        {
            let seats = game.profile().map_err(|why| refuse(&why))?.default_seats;
            game.deal(rules, seats, &mut rand::rng()).map_err(|why| refuse(&why))?;
        }
        let Some(Contest { game, seats, entrants, .. }) = &self.contest else { return Ok(()) };
        game.deal(&RuleOptions::default(), *seats, &mut rand::rng()).map_err(|why| refuse(&why))?;
        if entrants.len() < *seats {
            return Err(refuse(&format!(
                "{seats} seats need as many entrants; add some, or ask for fewer seats"
            )));
        }
        Ok(())
    }

    pub(crate) fn clock(&self, game: Game) -> Option<Clock> {
        self.clocks.get(&game).copied().unwrap_or(Some(Self::USUAL_CLOCK))
    }
}

/// A ladder with known entrants and an end. It goes on from what the database holds of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Contest {
    /// What is played.
    pub game: Game,
    /// Names and versions.
    pub entrants: Vec<(PlayerName, String)>,
    /// For each pair of entrants in a game of two, and otherwise for each entrant.
    pub rounds: u32,
    /// How many sit at a table, where the game leaves that open.
    pub seats: usize,
    /// How many rounds run at once.
    pub concurrency: usize,
    /// Fixes the deals.
    pub seed: u64,
    /// Whether only rounds with the first entrant are played.
    pub is_gauntlet: bool,
    /// Ends a match of two as soon as it is decided.
    pub sprt: Option<Sprt>,
}

impl Contest {
    /// A round robin, one round at a time.
    pub fn new(game: Game, entrants: Vec<(PlayerName, String)>, rounds: u32) -> Self {
        let seats = game.profile().map_or(2, |profile| profile.default_seats).min(entrants.len());
        Self {
            game,
            entrants,
            rounds,
            seats,
            concurrency: 1,
            seed: 0,
            is_gauntlet: false,
            sprt: None,
        }
    }

    /// How many rounds one entrant plays at once, at most: twice its even share, so that a large
    /// field does not need a process of each entrant's for every round that runs.
    pub fn rounds_per_entrant(&self) -> usize {
        let share = (2 * self.seats * self.concurrency).div_ceil(self.entrants.len().max(1));
        if self.is_gauntlet { self.concurrency } else { share.min(self.concurrency) }
    }
}
