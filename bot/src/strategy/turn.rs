//! What a strategy is given when it must act.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use parlour_protocol::{Game, LobbyCode, RoundId, Seat, State, Step, View};
use rand::SeedableRng;
use rand::rngs::SmallRng;

/// Kept back from every decision, for the way to the server.
const LAG: Duration = Duration::from_millis(30);

/// A flag that tells a search that its answer is no longer wanted. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Asks whoever watches it to stop.
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether it is time to stop.
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A decision that is asked for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Turn {
    /// The round, as the seat to move sees it.
    pub state: State,
    /// When the state arrived.
    pub asked_at: Instant,
    /// Why the server refused the last answer to this state, if it did.
    pub refusal: Option<String>,
    /// Raised when the round has moved on, or the bot is stopping.
    pub stop: Stop,
    /// For whatever the strategy leaves to chance, so that a run can be repeated with the
    /// same release.
    pub seed: u64,
}

impl Turn {
    /// A decision that is asked for now.
    pub fn new(state: State) -> Self {
        Self {
            state,
            asked_at: Instant::now(),
            refusal: None,
            stop: Stop::default(),
            seed: rand::random(),
        }
    }

    pub(crate) fn rng(&self) -> SmallRng {
        SmallRng::seed_from_u64(self.seed)
    }

    /// A decision that no server asks for: it has no clock, and made-up names and ids.
    pub fn offline(game: Game, seat: Seat, seat_count: usize, view: View) -> Self {
        let name = |seat: Seat| format!("seat {seat}").parse().expect("that is a name");
        Self::new(
            State::builder()
                .lobby(LobbyCode::random(&mut rand::rng()))
                .round(RoundId(Default::default()))
                .game(game)
                .players(Seat::all(seat_count).map(name).collect())
                .seat(Some(seat))
                .to_move(Some(seat))
                .step(Step(0))
                .clock(None)
                .clocks_ms(None)
                .delay_left_ms(None)
                .view(view)
                .outcome(None)
                .build(),
        )
    }

    /// How long it can think, from `asked_at`, and still have as long for this many more
    /// decisions. None without a clock.
    pub fn fair_share(&self, decisions_left: u32) -> Option<Duration> {
        let State { clock, clocks_ms, seat, delay_left_ms, .. } = &self.state;
        let (clock, bank) = ((*clock)?, *clocks_ms.as_ref()?.get((*seat)?.index())?);
        let free = delay_left_ms.map_or(clock.delay_ms, |left| left.min(clock.delay_ms));
        let from_bank = bank / (u64::from(decisions_left) + 1) + clock.increment_ms / 2;
        Some(Duration::from_millis(free / 2 + from_bank.min(bank / 3)).saturating_sub(LAG))
    }
}
