//! Any program as a strategy: a process for each running round, reused between rounds.

mod command;
mod process;
mod worker;

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use parlour_protocol::{Action, Game, Reason, RoundId, RuleOptions, Seat, State, Step};
use serde_json::json;

pub use command::ProgramSpec;

use self::process::{Handle, Process};
use self::worker::{FLUSH_HINT, Fault, Worker};
use super::{Practice, Resign, Strategy, Turn};

/// After this much silence at the start, or in a round without a clock, it gives a hint.
const HINT_AT_START: Duration = Duration::from_secs(3);
const HINT_IN_A_ROUND: Duration = Duration::from_secs(30);
/// Once a program has answered one game's sample, the others get twice as long, and this.
const OTHER_SAMPLES: Duration = Duration::from_secs(1);
const PAUSES_BEFORE_RESTARTS: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(3)];

/// A strategy that asks another program. This is no sandbox: the program can do all that we can.
pub struct Program {
    spec: ProgramSpec,
    version: String,
    pool: Mutex<Pool>,
    /// Held while processes are started ahead of need, so that two callers do not both start them.
    starting: Mutex<()>,
}

#[derive(Default)]
struct Pool {
    games: Vec<Game>,
    idle: Vec<Worker>,
    /// None while it is being asked.
    by_round: HashMap<RoundId, Option<Worker>>,
    handles: Vec<Weak<Handle>>,
    is_closed: bool,
    /// The causes of the retries at each decision, if someone wants them.
    rejected: Option<HashMap<(RoundId, Step), Vec<String>>>,
}

impl Program {
    /// Nothing runs until it is first made ready, or asked.
    pub fn new(spec: ProgramSpec) -> Self {
        let pool = Pool { games: spec.games.clone(), ..Pool::default() };
        Self { version: spec.version(), spec, pool: Mutex::new(pool), starting: Mutex::new(()) }
    }

    /// Gives why it has been asked again, for each such decision since the last call. It keeps
    /// nothing before the first.
    pub fn take_rejections(&self) -> HashMap<(RoundId, Step), Vec<String>> {
        self.pool.lock().rejected.replace(HashMap::new()).unwrap_or_default()
    }

    /// Starts its first process, and finds which of its games it plays.
    pub fn wake(&self) -> Result<(), Resign> {
        let (started, give_up_at) = (Instant::now(), Mutex::new(None));
        let try_game = |game| {
            let is_worth_it = || give_up_at.lock().is_none_or(|end| Instant::now() < end);
            let worker = self.start(game, self.spec.games.len() == 1, is_worth_it)?;
            give_up_at.lock().get_or_insert(Instant::now() + started.elapsed() + OTHER_SAMPLES);
            Ok((game, worker))
        };
        let tries: Vec<Result<_, Resign>> = std::thread::scope(|scope| {
            let threads: Vec<_> =
                self.spec.games.iter().map(|&game| scope.spawn(move || try_game(game))).collect();
            threads.into_iter().filter_map(|thread| thread.join().ok()).collect()
        });
        if let (Some(Err(first)), true) = (tries.first(), tries.iter().all(Result::is_err)) {
            // Each cause starts with its game, and ends with the program's last line.
            let end = |why: &Resign| {
                why.0.split_once(", ").and_then(|(_, rest)| rest.lines().last()).map(str::to_owned)
            };
            let differ = tries.iter().any(|one| one.as_ref().err().and_then(end) != end(first));
            let others =
                "\nIt failed the other games' samples too; name its game with --game to see why";
            return Err(Resign(format!("{first}{}", if differ { others } else { "" })));
        }
        let (games, mut workers): (Vec<Game>, Vec<Worker>) = tries.into_iter().flatten().unzip();
        let mut pool = self.pool.lock();
        // One that was tried in silence would go on so.
        workers.truncate(usize::from(self.spec.games.len() == 1));
        pool.games = games;
        pool.idle.extend(workers);
        Ok(())
    }

    fn spawn(&self, is_logged: bool) -> Result<Worker, Resign> {
        let name = self.spec.name.clone();
        let log = move |line: &str| {
            if is_logged {
                tracing::info!("{name}: {line}");
            }
        };
        if self.spec.version() != self.version {
            let advice = "start the bot again, and it plays as a new version";
            return Err(Resign(format!("the file of {} has changed; {advice}", self.spec.name)));
        }
        let mut pool = self.pool.lock();
        if pool.is_closed {
            return Err(Resign("the bot is stopping".into()));
        }
        let process = Process::start(self.spec.to_command(), log)
            .map_err(|why| Resign(self.spec.cannot_run(&why)))?;
        pool.handles.retain(|handle| handle.strong_count() > 0);
        pool.handles.push(Arc::downgrade(&process.handle));
        Ok(Worker::new(process))
    }

    /// A new process that has answered a sample, off any clock.
    fn start(
        &self,
        game: Game,
        is_logged: bool,
        is_worth_it: impl Fn() -> bool,
    ) -> Result<Worker, Resign> {
        let mut sample = Practice::new(game, &RuleOptions::default(), 0)
            .map_err(|why| Resign(why.to_string()))?;
        let mut worker = self.spawn(is_logged)?;
        let mut hint_at =
            Some(HINT_AT_START).filter(|_| is_logged || Some(&game) == self.spec.games.first());
        let (mut tries_left, mut extra) = (self.spec.retries, json!({"sample": true}));
        let cause = loop {
            let answer = worker.ask(&sample.turn(Seat(0)).state, &extra, |waited| {
                self.hint_once(&mut hint_at, waited);
                waited < self.spec.startup && is_worth_it()
            });
            let played = answer.and_then(|action| {
                sample.apply(&action).map_err(|why| Fault::BadAnswer(why.to_string()))
            });
            match played {
                Ok(()) => return Ok(worker),
                Err(Fault::BadAnswer(cause)) if tries_left > 0 => {
                    (tries_left, extra["error"]) = (tries_left - 1, cause.into());
                    worker.let_it_finish();
                }
                Err(Fault::BadAnswer(cause) | Fault::Broken(cause)) => break cause,
                Err(Fault::Silent) => {
                    break format!("no answer in {:?}; {FLUSH_HINT}", self.spec.startup);
                }
            }
        };
        Err(Resign(worker.process.fail(&format!("on a sample position of {game}, {cause}"))))
    }

    fn hint_once(&self, hint_at: &mut Option<Duration>, waited: Duration) {
        if let Some(time) = hint_at.take_if(|time| waited >= *time) {
            tracing::warn!("{}: no answer for {time:?} so far; {FLUSH_HINT}", self.spec.name);
        }
    }

    fn ask(&self, mut worker: Worker, turn: &Turn) -> Result<(Worker, Action), Resign> {
        let mut error = turn.refusal.as_ref().map(|why| format!("its action was illegal: {why}"));
        if error.is_none() {
            worker.retries = 0;
        }
        loop {
            if let Some(cause) = &error {
                if worker.retries == self.spec.retries {
                    return Err(Resign(worker.process.fail(cause)));
                }
                tracing::warn!("{}: {cause}; asking again", self.spec.name);
                worker.retries += 1;
                worker.let_it_finish();
                if let Some(rejected) = &mut self.pool.lock().rejected {
                    rejected
                        .entry((turn.state.round, turn.state.step))
                        .or_default()
                        .push(cause.clone());
                }
            }
            let mut hint_at = turn.state.clock.is_none().then_some(HINT_IN_A_ROUND);
            let answer = worker.ask(
                &turn.state,
                &error.map_or(json!({}), |cause| json!({"error": cause})),
                |waited| {
                    self.hint_once(&mut hint_at, waited);
                    !turn.stop.is_raised()
                },
            );
            error = Some(match answer {
                Ok(action) => return Ok((worker, action)),
                Err(Fault::Silent) => return Err(Resign("the round has moved on".into())),
                Err(Fault::Broken(cause)) if worker.retries < self.spec.retries => {
                    worker = Worker { retries: worker.retries, ..self.spawn(true)? };
                    cause
                }
                Err(Fault::BadAnswer(cause) | Fault::Broken(cause)) => cause,
            });
        }
    }

    fn count(&self) -> usize {
        let pool = self.pool.lock();
        pool.idle.len() + pool.by_round.len()
    }
}

impl Strategy for Program {
    fn games(&self) -> Vec<Game> {
        self.pool.lock().games.clone()
    }

    fn act(&self, turn: &Turn) -> Result<Action, Resign> {
        let round = turn.state.round;
        let mut pool = self.pool.lock();
        let worker = pool.by_round.insert(round, None).flatten().or_else(|| pool.idle.pop());
        drop(pool);
        let answer =
            worker.map_or_else(|| self.spawn(true), Ok).and_then(|worker| self.ask(worker, turn));
        let mut pool = self.pool.lock();
        let is_running = pool.by_round.remove(&round).is_some();
        let (worker, action) = answer?;
        if is_running {
            pool.by_round.insert(round, Some(worker));
        } else {
            pool.idle.push(worker);
        }
        Ok(action)
    }

    fn observe(&self, state: &State) {
        let Some(outcome) = &state.outcome else { return };
        let mut pool = self.pool.lock();
        match pool.by_round.remove(&state.round) {
            Some(None) if outcome.reason == Reason::Timeout => {
                tracing::warn!(
                    "{}: no answer before its time ran out; {FLUSH_HINT}",
                    self.spec.name
                );
            }
            Some(None) => {}
            worker => {
                pool.idle.extend(worker.flatten());
                pool.idle
                    .last()
                    .filter(|worker| worker.wants_final_states)
                    .inspect(|worker| worker.tell(state, &json!({})));
            }
        }
    }

    fn forget(&self, round: RoundId) {
        let mut pool = self.pool.lock();
        let worker = pool.by_round.remove(&round).flatten();
        pool.idle.extend(worker);
    }

    /// It counts for itself, so that it can give the program's last lines with the cause.
    fn retries(&self) -> usize {
        usize::MAX
    }

    fn is_ready(&self, rounds: usize) -> bool {
        self.count() >= rounds
    }

    fn make_ready(&self, rounds: usize) -> Result<(), Resign> {
        let _alone = self.starting.lock();
        let game =
            self.games().first().copied().ok_or_else(|| Resign("it plays no game".into()))?;
        while self.count() < rounds {
            // What stops a program that has run before, such as a rate limit, may pass.
            let mut started = self.start(game, true, || true);
            for pause in PAUSES_BEFORE_RESTARTS {
                if started.is_err() && !self.pool.lock().is_closed {
                    std::thread::sleep(pause);
                    started = self.start(game, true, || true);
                }
            }
            let worker = started?;
            self.pool.lock().idle.push(worker);
        }
        Ok(())
    }

    fn close(&self) {
        let mut pool = self.pool.lock();
        pool.is_closed = true;
        let handles: Vec<Arc<Handle>> = pool.handles.iter().filter_map(Weak::upgrade).collect();
        drop(pool);
        process::end_all(&handles);
    }
}
