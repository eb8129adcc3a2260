//! Uploads and built-in strategies, as a competition's referee asks them.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use parlour_bot::strategy::{Failure, FailureKind, Program, ProgramSpec, Strategy, Turn};
use parlour_protocol::http::{BotOutput, CompetitionSettings, UploadFindings};
use parlour_protocol::{Action, Boards, Reason, State};
use parlour_server::{BotFailure, BuiltBot, RunningBot};

use crate::submissions::Prepared;

const BETWEEN_LOOKS_AT_THE_CLOCK: Duration = Duration::from_millis(10);

pub fn to_bot_failure(Failure { kind, cause }: Failure) -> BotFailure {
    let reason = match kind {
        FailureKind::System | FailureKind::Changed => return BotFailure::Machine(cause),
        FailureKind::Crashed => Reason::Crashed,
        FailureKind::BadAnswer => Reason::BadAnswer,
        FailureKind::IllegalAction => Reason::IllegalAction,
        FailureKind::OverLimit => Reason::OverLimit,
        FailureKind::NoAnswer => Reason::Timeout,
    };
    BotFailure::Bot(reason, cause)
}

/// Runs `act` on a turn whose flag is raised once `must_stop` is true.
fn with_turn<T>(
    state: State,
    must_stop: &(dyn Fn() -> bool + Sync),
    act: impl FnOnce(&Turn) -> T,
) -> T {
    let (turn, (acting, has_acted)) = (&Turn::new(state), mpsc::channel::<()>());
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while has_acted.recv_timeout(BETWEEN_LOOKS_AT_THE_CLOCK)
                == Err(mpsc::RecvTimeoutError::Timeout)
            {
                if must_stop() {
                    return turn.stop.raise();
                }
            }
        });
        let _until_it_returns = acting;
        act(turn)
    })
}

pub struct UploadedBot {
    spec: ProgramSpec,
    files: Arc<Prepared>,
}

impl UploadedBot {
    /// Finds the way in which an upload answers a sample.
    pub fn start(
        prepared: Prepared,
        settings: &CompetitionSettings,
        findings: &mut UploadFindings,
    ) -> Result<Self, Failure> {
        let adjust = |mut spec: ProgramSpec| {
            spec.games.retain(|&game| game == settings.game);
            // To upload a bot to a competition is to say that it plays on that board.
            spec.boards = settings.variant().map(Boards::from).unwrap_or_default();
            (spec.name, spec.clock) = ("an upload".into(), Some(settings.clock));
            spec
        };
        let running = tokio::runtime::Handle::current().block_on(prepared.start(adjust))?;
        let program = running.program.as_ref().expect("a submission is a program");
        findings.start_log = program.take_log(None).into_iter().map(|entry| entry.text).collect();
        Ok(Self { spec: program.spec().clone(), files: Arc::new(prepared) })
    }
}

impl BuiltBot for UploadedBot {
    fn instance(&self, core: usize) -> Box<dyn RunningBot> {
        let mut spec = self.spec.clone();
        spec.confinement.iter_mut().for_each(|sandbox| sandbox.core = Some(core));
        Box::new(Instance { program: Program::new(spec, None), _files: Arc::clone(&self.files) })
    }
}

struct Instance {
    program: Program,
    _files: Arc<Prepared>,
}

impl RunningBot for Instance {
    fn get_ready(&self) -> Result<(), BotFailure> {
        self.program.start_for(1).map_err(to_bot_failure)
    }

    fn act(
        &self,
        state: State,
        must_stop: &(dyn Fn() -> bool + Sync),
    ) -> Result<Action, BotFailure> {
        with_turn(state, must_stop, |turn| self.program.decide(turn)).map_err(to_bot_failure)
    }

    fn finish_round(&self, state: &State) -> Vec<BotOutput> {
        self.program.observe(state);
        self.program.take_log(Some(state.round))
    }
}

#[derive(Clone)]
pub struct Reference(pub Arc<dyn Strategy>);

impl BuiltBot for Reference {
    fn instance(&self, _core: usize) -> Box<dyn RunningBot> {
        Box::new(self.clone())
    }
}

impl RunningBot for Reference {
    fn get_ready(&self) -> Result<(), BotFailure> {
        Ok(())
    }

    fn act(
        &self,
        state: State,
        must_stop: &(dyn Fn() -> bool + Sync),
    ) -> Result<Action, BotFailure> {
        self.0.observe(&state);
        let action = with_turn(state, must_stop, |turn| self.0.act(turn));
        action.map_err(|why| BotFailure::Bot(Reason::Resigned, why.to_string()))
    }

    fn finish_round(&self, state: &State) -> Vec<BotOutput> {
        self.0.observe(state);
        Vec::new()
    }
}
