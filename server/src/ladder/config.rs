//! What an operator, or whoever runs a contest, chooses.

use std::collections::HashMap;
use std::time::Duration;

use itertools::Itertools;
use parlour_lobby::check_clock;
use parlour_protocol::{Clock, Game, PlayerName, RuleOptions, Variant};

use crate::store::OpenError;

/// How a server runs its ladders.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LadderConfig {
    /// The clock of a game's rounds, where it is not the usual one. None is no clock.
    pub clocks: HashMap<Game, Option<Clock>>,
    /// The variants that have a standing ladder, besides each game's standard one.
    pub other_variants: Vec<Variant>,
    /// The rules that a ladder's rounds take in turn: in Connect Four, the board with each opening.
    pub openings: HashMap<Variant, Vec<RuleOptions>>,
    /// If there is a list, only these may enter, and the house bots.
    pub admitted: Option<Vec<PlayerName>>,
    /// Players whose ratings are known. The scale is shifted to fit them on average.
    pub anchors: Vec<(PlayerName, f64)>,
    /// The least time between the starts of an entrant's rounds.
    pub pace: Duration,
    /// How many rounds two versions play against each other.
    pub rounds_per_pair: u32,
    /// When every pair's count of rounds starts afresh, in milliseconds since 1970.
    pub fresh_start_ms: Option<u64>,
    /// How long three forfeits in a row keep an entrant out.
    pub bench: Duration,
    /// Makes the server host a contest at this variant, in place of its standing ladders.
    pub contest: Option<Variant>,
}

impl Default for LadderConfig {
    fn default() -> Self {
        Self {
            clocks: HashMap::new(),
            other_variants: Vec::new(),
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

    /// Refuses the clocks and rules that a lobby would refuse, and openings of another variant.
    pub(crate) fn check(&self) -> Result<(), OpenError> {
        let refuse = |why: &dyn std::fmt::Display| OpenError::Ladder(why.to_string());
        self.clocks
            .values()
            .try_for_each(|&clock| check_clock(clock))
            .map_err(|why| refuse(&why))?;
        for (&variant, rules) in self
            .openings
            .iter()
            .flat_map(|(variant, all)| all.iter().map(move |one| (variant, one)))
        {
            let game = variant.game();
            let seats = game.profile().map_err(|why| refuse(&why))?.default_seats;
            game.deal(rules, seats, &mut rand::rng()).map_err(|why| refuse(&why))?;
            if game.variant(rules) != Ok(variant) {
                return Err(refuse(&format!(
                    "an opening of the {variant} ladder is of another variant"
                )));
            }
        }
        Ok(())
    }

    /// The variants that have a standing ladder, game by game.
    pub(crate) fn standing(&self) -> Vec<Variant> {
        let games = if self.contest.is_some() { &[] } else { Game::KNOWN };
        let of_game = |&game: &Game| {
            let others = self.other_variants.iter().filter(move |other| other.game() == game);
            game.standard().into_iter().chain(others.copied())
        };
        games.iter().flat_map(of_game).unique().collect()
    }

    pub(crate) fn clock(&self, game: Game) -> Option<Clock> {
        self.clocks.get(&game).copied().unwrap_or(Some(Self::USUAL_CLOCK))
    }
}
