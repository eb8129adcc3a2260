//! What a competition needs of the program: the server has no sandbox and no engine of its own.

use std::sync::Arc;

use parlour_protocol::http::{BotOutput, CompetitionSettings, SeatLog, Standings, UploadFindings};
use parlour_protocol::{Action, PlayerName, Reason, RuleOptions, State, Variant};

use crate::contest::ContestRound;

/// An entrant's page of a report shows at most this many rounds.
pub const MOST_REPLAYS: usize = 40;

/// Builds and runs bots. Every method may block, and is called on a thread of its own.
pub trait Runner: Send + Sync + std::fmt::Debug {
    /// Says why this machine cannot run uploads, if it cannot.
    fn check_sandbox(&self) -> Result<(), String>;

    /// Builds an uploaded file, and has it answer a sample. It keeps to one core, since rounds are
    /// timed on the others.
    fn build(
        &self,
        file_name: &str,
        content: &[u8],
        settings: &CompetitionSettings,
        core: usize,
    ) -> Build;

    /// Returns a built-in strategy, or says why there is none of this name for the variant.
    fn reference(&self, strategy: &str, variant: Variant) -> Result<Arc<dyn BuiltBot>, String>;

    /// Returns the rules that the rounds take in turn: balanced openings, if the game has any and
    /// the organiser has chosen none.
    fn openings(&self, settings: &CompetitionSettings, seed: u64) -> Vec<RuleOptions>;

    /// Returns the report as a zip file. `replays` takes an entrant's place in the report's list.
    fn write_report(
        &self,
        report: &CompetitionReport,
        replays: &dyn Fn(usize) -> Result<Replays, String>,
    ) -> Result<Vec<u8>, String>;
}

/// What came of building an upload.
pub struct Build {
    /// The language and the logs.
    pub findings: UploadFindings,
    /// Equal for uploads that are copies of each other.
    pub likeness: Option<String>,
    /// The bot, unless it has failed.
    pub bot: Result<Arc<dyn BuiltBot>, BotFailure>,
}

/// Why a bot gave no action, or cannot run.
#[derive(Clone, Debug)]
pub enum BotFailure {
    /// The bot is at fault, and forfeits for this reason. Also holds the cause in words.
    Bot(Reason, String),
    /// The machine is at fault.
    Machine(String),
}

/// A bot that is ready to be run, any number of times at once.
pub trait BuiltBot: Send + Sync {
    /// Returns one player of rounds, which keeps to one core. Dropping it ends its processes.
    fn instance(&self, core: usize) -> Box<dyn RunningBot>;
}

/// A bot that plays one round after another.
pub trait RunningBot {
    /// Starts the bot's process, unless it is running. No clock runs meanwhile.
    fn get_ready(&self) -> Result<(), BotFailure>;

    /// Asks for an action. Once `must_stop` is true this returns soon, and its result is ignored.
    fn act(
        &self,
        state: State,
        must_stop: &(dyn Fn() -> bool + Sync),
    ) -> Result<Action, BotFailure>;

    /// Tells the bot a round's final state, and returns what it printed in that round.
    fn finish_round(&self, state: &State) -> Vec<BotOutput>;
}

/// All that a report tells, apart from its replays.
pub struct CompetitionReport {
    /// How the competition is played.
    pub settings: CompetitionSettings,
    /// The seed of the openings and deals.
    pub seed: u64,
    /// Whether the final has been played to its end.
    pub is_finished: bool,
    /// The table.
    pub standings: Standings,
    /// Every entrant and reference.
    pub entrants: Vec<ReportEntrant>,
}

/// An entrant in a report, whether or not it could play.
#[derive(Clone)]
pub struct ReportEntrant {
    /// Its name in the standings.
    pub name: PlayerName,
    /// The names of the files that were handed in. Empty for a built-in strategy.
    pub origin: String,
    /// Its language and logs, and why it is left out if it is.
    pub findings: UploadFindings,
    /// Equal for submissions that are copies of each other.
    pub likeness: Option<String>,
    /// Whether the others are graded against it.
    pub is_reference: bool,
}

/// The rounds for an entrant's page.
pub struct Replays {
    /// The worst first, each with the entrant's seat and log.
    pub rounds: Vec<(ContestRound, SeatLog)>,
    /// Whether the entrant has lost other rounds too.
    pub has_more_losses: bool,
}
