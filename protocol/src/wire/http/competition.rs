//! Competitions between uploaded bots.

use derive_new::new;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use typed_builder::TypedBuilder;
use uuid::Uuid;

use super::RoundSummary;
use crate::games::Illegal;
use crate::message::Player;
use crate::open_set::open_set;
use crate::{
    Clock, Game, LobbyCode, PlayerId, PlayerName, RuleOptions, Seat, Step, Token, Variant,
};

/// What a sandboxed bot may use, together with all that it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct BotLimits {
    /// Memory in use, without files that are mapped.
    pub memory_mib: u64,
    /// Processes and threads.
    pub processes: u64,
    /// What the bot writes to its own folder and to `/tmp`.
    pub disk_mib: u64,
    /// What the bot prints to standard error in one round.
    pub output_mib: u64,
}

impl Default for BotLimits {
    fn default() -> Self {
        Self { memory_mib: 1024, processes: 64, disk_mib: 64, output_mib: 16 }
    }
}

/// How a competition is played. This cannot be changed later.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct CompetitionSettings {
    /// What people call it.
    pub title: String,
    /// Which game.
    pub game: Game,
    /// The game's options, such as the board. Without an `opening`, Connect Four starts from
    /// balanced ones.
    #[serde(default)]
    pub rules: RuleOptions,
    /// The time control.
    pub clock: Clock,
    /// In the final, how many rounds each pair plays in Connect Four, or each entrant in the Clue games.
    pub rounds: u32,
    /// How many sit at a table of Clue, if there are no references.
    #[serde(default)]
    pub seats: Option<usize>,
    /// The built-in strategies against which entrants are graded.
    #[serde(default)]
    pub references: Vec<String>,
    /// What each bot may use.
    #[serde(default)]
    pub limits: BotLimits,
}

impl CompetitionSettings {
    /// The variant that the game and the rules choose.
    pub fn variant(&self) -> Result<Variant, Illegal> {
        self.game.variant(&self.rules)
    }
}

/// What is posted to `/api/competitions`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct NewCompetition {
    /// How it is played.
    #[serde(flatten)]
    pub settings: CompetitionSettings,
    /// When uploads close, in milliseconds since 1970.
    pub deadline_ms: u64,
    /// What an entrant must give. Without one, anyone who has the link may enter.
    #[serde(default)]
    pub join_code: Option<String>,
}

/// What is posted to `/api/competitions/CODE`. All but the first two are for its organiser.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum CompetitionRequest {
    /// Become an entrant.
    Enter {
        /// The competition's join code, if it has one.
        #[serde(default)]
        join_code: String,
    },
    /// Get a key that can only upload here. The entrant's earlier key stops working.
    NewUploadKey,
    /// Move the deadline, before the final has started.
    SetDeadline {
        /// In milliseconds since 1970. A time in the past closes uploads now.
        deadline_ms: u64,
    },
    /// Give one entrant a later deadline.
    Extend {
        /// The entrant.
        player: PlayerId,
        /// In milliseconds since 1970, or null to withdraw the extension.
        deadline_ms: Option<u64>,
    },
    /// Take an entrant out, or put one back. Its rounds count for nobody while it is out.
    Disqualify {
        /// The entrant.
        player: PlayerId,
        /// False puts the entrant back.
        disqualified: bool,
    },
    /// Start the final now, or again, with fresh seeds and the last passing versions.
    RunFinal,
    /// Delete the competition, with its uploads and rounds.
    Delete,
}

/// The answer to a request that makes or changes a competition.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, new)]
#[non_exhaustive]
pub struct CompetitionAnswer {
    /// The competition's code. Its page is `/c/CODE`.
    pub competition: LobbyCode,
    /// The answer to `new_upload_key`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub upload_key: Option<Token>,
}

open_set! {
    /// How far a competition has come.
    CompetitionPhase {
        /// Entrants upload, and practice rounds are played.
        Practice = "practice",
        /// The deadline has passed. The final waits for an extension to end, or for a check.
        Waiting = "waiting",
        /// The final is being played.
        Final = "final",
        /// The final's table is frozen.
        Finished = "finished",
    }
}

/// A competition in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, new)]
#[non_exhaustive]
pub struct CompetitionSummary {
    /// The competition's code.
    pub competition: LobbyCode,
    /// How it is played.
    pub settings: CompetitionSettings,
    /// When uploads close, in milliseconds since 1970.
    pub deadline_ms: u64,
    /// How far it has come.
    pub phase: CompetitionPhase,
}

/// `/api/competitions`: those that a player organises or has entered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, new)]
#[non_exhaustive]
pub struct CompetitionList {
    /// Newest first.
    pub competitions: Vec<CompetitionSummary>,
    /// Whether the player may make one.
    pub may_organise: bool,
    /// A bot's limits unless the organiser chooses others.
    pub default_limits: BotLimits,
}

/// `/api/competitions/CODE`: a competition, as one player may see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TypedBuilder)]
#[non_exhaustive]
pub struct Competition {
    /// Its settings, deadline and phase.
    #[serde(flatten)]
    pub summary: CompetitionSummary,
    /// Who made it.
    pub organiser: PlayerName,
    /// The server's time, in milliseconds since 1970.
    pub now_ms: u64,
    /// Whether entering needs a code.
    pub needs_join_code: bool,
    /// How many have entered.
    pub entrant_count: usize,
    /// The largest upload.
    pub upload_mib: u64,
    /// How many rounds of the practice, or of the final, have been played.
    pub rounds_played: u64,
    /// How many rounds that has in all, so far.
    pub rounds_planned: u64,
    /// Changes whenever an upload, an entrant or the phase does.
    pub revision: u64,
    /// The player's own entry, with the ten newest uploads and the one that plays.
    pub entry: Option<CompetitionEntry>,
    /// Present for the organiser.
    pub management: Option<CompetitionManagement>,
}

/// What only a competition's organiser sees.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, new)]
#[non_exhaustive]
pub struct CompetitionManagement {
    /// What an entrant must give.
    pub join_code: Option<String>,
    /// Every entrant, with the newest upload and the one that plays, and without their logs.
    pub entries: Vec<CompetitionEntry>,
    /// Why some rounds or checks could not be played so far. They are tried again.
    pub problems: Vec<String>,
}

/// One entrant of a competition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TypedBuilder)]
#[non_exhaustive]
pub struct CompetitionEntry {
    /// The entrant.
    pub player: Player,
    /// When this entrant's uploads close, with any extension.
    pub deadline_ms: u64,
    /// Whether the organiser has taken the entrant out.
    pub disqualified: bool,
    /// The version that plays, if one has passed.
    pub playing: Option<u64>,
    /// Newest first.
    pub uploads: Vec<Upload>,
}

open_set! {
    /// What the check of an upload has found.
    UploadStatus {
        /// The upload is waiting for its check, or is being checked.
        Checking = "checking",
        /// The bot was built, and played its trial rounds without a forfeit.
        Passed = "passed",
        /// The bot does not play.
        Failed = "failed",
    }
}

/// One version of an entrant's bot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TypedBuilder)]
#[non_exhaustive]
pub struct Upload {
    /// The upload's id.
    pub id: Uuid,
    /// Counts the entrant's uploads from 1.
    pub version: u64,
    /// The name of the file that was uploaded.
    pub file_name: String,
    /// When it arrived, in milliseconds since 1970.
    pub at_ms: u64,
    /// Whether the file can still be downloaded.
    pub has_file: bool,
    /// What its check has found.
    pub status: UploadStatus,
    /// The details of that.
    #[serde(flatten)]
    pub findings: UploadFindings,
}

/// What was learned by building an upload and trying it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct UploadFindings {
    /// Why it failed.
    pub cause: Option<String>,
    /// What it was built and run as.
    pub language: Option<String>,
    /// What its compiler printed.
    pub build_log: String,
    /// What it printed until it had answered its sample.
    pub start_log: String,
}

open_set! {
    /// What a competition's round was played for.
    RoundPurpose {
        /// The check of an upload.
        Check = "check",
        /// The table before the deadline.
        Practice = "practice",
        /// A final.
        Final = "final",
    }
}

/// A round of one entrant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, new)]
#[non_exhaustive]
pub struct EntryRound {
    /// The round, with the entrant's seat.
    #[serde(flatten)]
    pub summary: RoundSummary,
    /// The entrant's version.
    pub version: u64,
    /// What it was played for.
    pub purpose: RoundPurpose,
}

/// `/api/competitions/CODE/rounds`: a page of an entrant's rounds, newest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, new)]
#[non_exhaustive]
pub struct EntryRounds {
    /// The rounds on this page.
    pub rounds: Vec<EntryRound>,
    /// Whether there are older ones. Give the last round's id as `after` to get them.
    pub more: bool,
}

/// What a program printed to standard error from one question until the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct BotOutput {
    /// The step that the program was asked.
    pub step: Step,
    /// The first lines, each with a newline.
    pub text: String,
    /// How many further lines were not kept.
    pub lines_dropped: u64,
}

/// What one seat's bot printed in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, new)]
#[non_exhaustive]
pub struct SeatLog {
    /// Which seat.
    pub seat: Seat,
    /// Why the bot forfeited, if it did.
    pub cause: Option<String>,
    /// In the order of their steps.
    pub entries: Vec<BotOutput>,
}

/// `/api/rounds/ID/logs`: the logs that a player may read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, new)]
#[non_exhaustive]
pub struct RoundLogs {
    /// An entrant's own seat, or every entrant's for the organiser.
    pub logs: Vec<SeatLog>,
}
