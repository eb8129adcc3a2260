//! What turns a view into an action.

mod built_in;
mod practice;
mod program;
mod random;
mod spec;
mod turn;

use parlour_protocol::{Action, Game, RoundId, State};

pub use built_in::built_in;
pub use practice::Practice;
#[doc(hidden)]
pub use program::{
    Failure, FailureKind, HistoryFile, Program, ProgramSpec, VersionTracker, archive_stem,
    supervise_if_asked,
};
pub use spec::SpecError;
pub use turn::{Stop, Turn};

/// A way to play. One value plays many rounds at once, from several threads.
pub trait Strategy: Send + Sync {
    /// The games that it can play.
    fn games(&self) -> Vec<Game>;

    /// Chooses an action. It runs on a thread of its own, and should return soon after
    /// [`Turn::stop`] is raised, with anything.
    fn act(&self, turn: &Turn) -> Result<Action, Resign>;

    /// Sees every state of its rounds, the final one too, before it is asked to act on one.
    /// It runs on the socket's task, so it must be quick.
    fn observe(&self, _state: &State) {}

    /// How often it is asked again after an illegal action, before it resigns.
    fn retries(&self) -> usize {
        0
    }

    /// Hears that a round is over for it, though it has seen no final state.
    fn forget(&self, _round: RoundId) {}

    /// Whether it acts within microseconds, and so needs no thread of its own.
    fn is_instant(&self) -> bool {
        false
    }

    /// Whether it could play this many rounds at once without first having to start something.
    #[doc(hidden)]
    fn is_ready(&self, _rounds: usize) -> bool {
        true
    }

    /// Makes [`Self::is_ready`] true. It runs on a thread of its own, while no clock runs.
    #[doc(hidden)]
    fn make_ready(&self, _rounds: usize) -> Result<(), Resign> {
        Ok(())
    }

    /// Ends whatever it has started, for good.
    #[doc(hidden)]
    fn close(&self) {}
}

/// A strategy's giving up of a round, with the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Resign(pub(crate) String);

impl Resign {
    /// The cause is for whoever runs the bot. The server is not told it.
    pub fn new(cause: impl Into<String>) -> Self {
        Self(cause.into())
    }

    pub(crate) fn cannot_play(game: Game) -> Self {
        Self(format!("this strategy does not play {game}"))
    }
}
