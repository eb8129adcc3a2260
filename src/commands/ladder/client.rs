//! An entrant's connection to the ladder's server, which passes each round to the process that was
//! started for it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use parking_lot::Mutex;
use parlour_bot::strategy::{Failure, Program, Resign, Strategy, Turn};
use parlour_bot::{Bot, Endpoint, Event};
use parlour_protocol::{Action, Game, LobbyCode, Seat, State, Variant};
use parlour_server::ContestHandle;
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use super::contestants::{Contestant, Engine};

/// An entrant's part in one round.
#[derive(Clone)]
pub struct Assignment {
    pub seat: Seat,
    /// `None` for a built-in strategy.
    pub program: Option<Arc<Program>>,
    pub failures: mpsc::UnboundedSender<(Seat, Failure)>,
    pub has_seen_the_end: CancellationToken,
}

struct Router {
    variant: Variant,
    built_in: Option<Arc<dyn Strategy>>,
    assignments: Mutex<HashMap<LobbyCode, Assignment>>,
}

impl Router {
    fn assignment(&self, state: &State) -> Option<Assignment> {
        self.assignments.lock().get(&state.lobby).cloned()
    }
}

impl Strategy for Router {
    fn games(&self) -> Vec<Game> {
        vec![self.variant.game()]
    }

    fn plays(&self, variant: Variant) -> bool {
        variant == self.variant
    }

    fn act(&self, turn: &Turn) -> Result<Action, Resign> {
        if let Some(built_in) = &self.built_in {
            return built_in.act(turn);
        }
        if let Some(Assignment { seat, program: Some(program), failures, .. }) =
            self.assignment(&turn.state)
        {
            match program.decide(turn) {
                Ok(action) => return Ok(action),
                Err(failure) if !turn.stop.is_raised() => _ = failures.send((seat, failure)),
                Err(_) => {}
            }
        }
        // The ladder withdraws the seat with the true reason. Returning now would resign instead.
        while !turn.stop.is_raised() {
            std::thread::sleep(Duration::from_millis(2));
        }
        Err(Resign::new("the round has moved on"))
    }

    fn observe(&self, state: &State) {
        self.built_in.iter().for_each(|built_in| built_in.observe(state));
        if let Some(assignment) = state.outcome.as_ref().and_then(|_| self.assignment(state)) {
            assignment.program.iter().for_each(|program| program.observe(state));
            assignment.has_seen_the_end.cancel();
        }
    }

    /// A program counts its retries itself.
    fn retries(&self) -> usize {
        self.built_in.as_ref().map_or(usize::MAX, |built_in| built_in.retries())
    }

    fn is_instant(&self) -> bool {
        self.built_in.as_ref().is_some_and(|built_in| built_in.is_instant())
    }
}

/// An entrant's connection. Dropping it disconnects without leaving any lobby, and so resigns
/// nothing.
pub struct Client {
    router: Arc<Router>,
    _task: AbortOnDropHandle<()>,
}

impl Client {
    /// Connects the entrant, and returns once it is online.
    pub async fn connect(contestant: &Contestant, contest: &ContestHandle) -> anyhow::Result<Self> {
        let built_in = match &contestant.engine {
            Engine::BuiltIn(strategy) => Some(Arc::clone(strategy)),
            Engine::Program(..) => None,
        };
        let variant = contest.variant();
        let router = Arc::new(Router { variant, built_in, assignments: Mutex::default() });
        let contest = contest.clone();
        let mut bot =
            Bot::new(Endpoint::InProcess(Arc::new(move || contest.connect())), router.clone());
        (bot.name, bot.version) = (Some(contestant.name.clone()), Some(contestant.version.clone()));
        // An entrant accepts no invitations.
        bot.max_concurrent = Some(0);
        let (tell, online) = oneshot::channel();
        let task = tokio::spawn(async move {
            let mut tell = Some(tell);
            let report = |event: Event<'_>| {
                if let Some(tell) = tell.take_if(|_| matches!(event, Event::Online(_))) {
                    let _ = tell.send(Ok(()));
                }
            };
            let ended = bot.run(report, std::future::pending()).await;
            let _ = tell.map(|tell| tell.send(ended));
        });
        let task = AbortOnDropHandle::new(task);
        online.await?.map_err(|why| anyhow!("{} cannot enter: {why}", contestant.name))?;
        Ok(Self { router, _task: task })
    }

    pub fn assign(&self, lobby: LobbyCode, assignment: Assignment) {
        self.router.assignments.lock().insert(lobby, assignment);
    }

    pub fn release(&self, lobby: LobbyCode) {
        self.router.assignments.lock().remove(&lobby);
    }
}
