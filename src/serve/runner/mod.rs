//! Builds and runs a competition's bots for the server, with the sandbox and the engines.

mod bots;
mod zipped_report;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use parlour_bot::strategy::{Confinement, Failure, FailureKind, Sandbox};
use parlour_protocol::games::connect_four;
use parlour_protocol::http::CompetitionSettings;
use parlour_protocol::{RuleOptions, Variant};
use parlour_server::{BotFailure, Build, BuiltBot, CompetitionReport, Replays, Runner};
use tempfile::TempDir;

use self::bots::{Reference, UploadedBot, to_bot_failure};
use crate::openings;
use crate::strategies::ParsedStrategy;
use crate::submissions::{self, Details, Preparer, Submission, WAYS_TO_A_SANDBOX};

/// With more lists of openings, all are forgotten.
const MOST_LISTS_KEPT: usize = 32;

/// The sandbox is looked for when it is first needed, since most servers hold no competition.
pub struct SandboxRunner {
    /// The paths that no bot may see.
    hidden: Vec<PathBuf>,
    state: Mutex<State>,
    /// By board, count and seed. Every job of a competition asks for the same openings, and on a large
    /// board they take seconds to pick.
    openings: Mutex<HashMap<(connect_four::Variant, usize, u64), Vec<RuleOptions>>>,
}

enum State {
    NotReady,
    Ready(TempDir, Arc<Sandbox>, Preparer),
    Closed,
}

impl std::fmt::Debug for SandboxRunner {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad("SandboxRunner")
    }
}

impl SandboxRunner {
    pub fn new(hidden: Vec<PathBuf>) -> Arc<Self> {
        Arc::new(Self { hidden, state: Mutex::new(State::NotReady), openings: Mutex::default() })
    }

    /// Deletes every build, also while a thread that nobody waits for still holds one.
    pub fn close(&self) {
        *self.state.lock() = State::Closed;
    }

    fn ready(&self) -> Result<(PathBuf, Arc<Sandbox>, Preparer), String> {
        let mut state = self.state.lock();
        if let State::NotReady = *state {
            let scratch = submissions::scratch_folder()
                .map_err(|why| format!("it cannot make a temporary folder: {why}"))?;
            let sandbox = submissions::working_sandbox(scratch.path(), self.hidden.clone())
                .map_err(|cause| format!("it has no sandbox, since {cause}\nTo get one, {WAYS_TO_A_SANDBOX}. Or give the server --bot-slots 0, and start a worker on a machine that has one"))?;
            let preparer = Preparer::new(scratch.path(), None);
            *state = State::Ready(scratch, sandbox, preparer);
        }
        match &*state {
            State::Ready(scratch, sandbox, preparer) => {
                Ok((scratch.path().into(), Arc::clone(sandbox), preparer.clone()))
            }
            _ => Err("it is stopping".into()),
        }
    }

    fn try_build(
        &self,
        file_name: &str,
        content: &[u8],
        settings: &CompetitionSettings,
        core: usize,
        details: &mut Details,
    ) -> Result<UploadedBot, Failure> {
        let machine = |cause| Failure { kind: FailureKind::System, cause };
        let (scratch, sandbox, preparer) =
            self.ready().map_err(|why| machine(format!("a worker cannot run bots: {why}")))?;
        let store = || {
            let folder = tempfile::tempdir_in(scratch)?;
            let file = folder.path().join(Path::new(file_name).file_name().unwrap_or_default());
            std::fs::write(&file, content).map(|()| (folder, file))
        };
        let (_folder, file) =
            store().map_err(|why| machine(format!("a worker cannot store an upload: {why}")))?;
        let confinement = Confinement { sandbox, limits: settings.limits, core: Some(core) };
        let prepared;
        (*details, prepared) = preparer.confined_by(confinement).prepare(&Submission::at(&file));
        UploadedBot::start(prepared?, settings, &mut details.findings)
    }
}

impl Runner for SandboxRunner {
    fn check_sandbox(&self) -> Result<(), String> {
        self.ready().map(drop)
    }

    fn build(
        &self,
        file_name: &str,
        content: &[u8],
        settings: &CompetitionSettings,
        core: usize,
    ) -> Build {
        let mut details = Details::default();
        let bot: Result<Arc<dyn BuiltBot>, BotFailure> =
            match self.try_build(file_name, content, settings, core, &mut details) {
                Ok(bot) => Ok(Arc::new(bot)),
                Err(failure) if submissions::is_outage(&failure) => {
                    Err(BotFailure::Machine(failure.cause))
                }
                Err(failure) => Err(to_bot_failure(failure)),
            };
        Build { findings: details.findings, likeness: details.likeness, bot }
    }

    fn reference(&self, strategy: &str, variant: Variant) -> Result<Arc<dyn BuiltBot>, String> {
        // `ParsedStrategy::read` would also take a command to run.
        let built_in = parlour_bot::strategy::built_in(strategy).map_err(|why| why.to_string())?;
        let parsed = ParsedStrategy::BuiltIn(strategy.into(), Arc::clone(&built_in));
        parsed.check_plays(variant).map_err(|why| why.to_string())?;
        Ok(Arc::new(Reference(built_in)))
    }

    fn openings(&self, settings: &CompetitionSettings, seed: u64) -> Vec<RuleOptions> {
        match settings.variant().ok().and_then(Variant::board) {
            Some(board) if !settings.rules.0.contains_key("opening") => {
                let (count, mut kept) =
                    (settings.rounds.div_ceil(2) as usize, self.openings.lock());
                if kept.len() > MOST_LISTS_KEPT {
                    kept.clear();
                }
                let pick = || openings::balanced(board, count, seed);
                kept.entry((board, count, seed)).or_insert_with(pick).clone()
            }
            _ => vec![settings.rules.clone()],
        }
    }

    fn write_report(
        &self,
        report: &CompetitionReport,
        replays: &dyn Fn(usize) -> Result<Replays, String>,
    ) -> Result<Vec<u8>, String> {
        zipped_report::write(report, replays).map_err(|why| format!("{why:#}"))
    }
}
