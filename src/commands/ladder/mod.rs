//! `ladder`: a contest between bots, on a server inside this process.

mod export;
mod field;
mod flags;
mod report;

use std::io::{self, Write};
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{anyhow, bail};
use futures::StreamExt;
use futures::future::OptionFuture;
use parking_lot::Mutex;
use parlour_bot::{Bot, Endpoint, Event, Plan};
use parlour_protocol::{Game, Outcome, PlayerName, Reason};
use parlour_server::{ContestHandle, Server};
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

pub use flags::Flags;

use self::export::Exports;
use crate::entrant::{Entrant, Named};
use crate::program::{self, Reported, note};
use crate::progress::Progress;
use crate::reviewer::BySolver;

/// A program that hangs would otherwise cost a whole clock in each of its rounds.
const TIMEOUTS_TO_LEAVE_OUT: u32 = 5;
/// How long the bots get to hear the final states of the last rounds.
const LAST_STATES: Duration = Duration::from_secs(1);

struct Contestant {
    name: PlayerName,
    version: String,
    entrant: Entrant,
}

pub async fn run(flags: Flags) -> anyhow::Result<()> {
    let mut stop_signal = pin!(program::stop_signal()?);
    let scratch = tempfile::tempdir()?;
    let entries = field::read(&flags.entrants, scratch.path())?;
    flags.seats(entries.len())?;
    let (openings, mut exports) = (flags.openings()?, Exports::plan(&flags)?);
    let mut left_out: Vec<PlayerName> = entries.iter().map(|entry| entry.name.clone()).collect();
    let field = tokio::select! {
        field = wake(entries, &flags) => field?,
        () = &mut stop_signal => bail!("interrupted"),
    };

    let names = field.iter().map(|one| (one.name.clone(), one.version.clone()));
    let mut config = flags.config(names.collect(), openings)?;
    config.reviewer = Some(Arc::new(BySolver { cores: Arc::new(tokio::sync::Semaphore::new(1)) }));
    let at_once = config.ladders.contest.as_ref().map_or(1, |contest| contest.rounds_per_entrant());
    let database = flags.database.clone().unwrap_or_default();
    let server = Server::open(config)
        .await
        .map_err(|why| anyhow!("cannot use {}: {why}", database.display()))?;
    let contest = server.contest().expect("it was opened with one");
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    note(format!("watch at http://{}/ladders/{}", listener.local_addr()?, flags.game));
    let stopping = CancellationToken::new();
    let serving = tokio::spawn(server.run(listener, stopping.clone().cancelled_owned()));

    let rejections = || {
        let programs = field.iter().filter_map(|one| one.entrant.program.as_ref());
        programs
            .filter(|_| flags.decisions.is_some())
            .flat_map(|program| program.take_rejections())
            .collect()
    };
    exports.add_rejections(rejections());
    let (mut bots, dropouts) = (JoinSet::new(), Arc::default());
    let (ends_unheard, mut hearing) = watch::channel(0);
    for contestant in &field {
        bots.spawn(play(
            contestant,
            &contest,
            (flags.game, at_once),
            &dropouts,
            ends_unheard.clone(),
        ));
    }
    let is_complete = tokio::select! {
        () = follow(&contest) => true,
        () = stop_signal => false,
    };
    let progress = *contest.progress().borrow();
    if progress.played >= progress.total {
        // The contest may know of its last round's end before those who played it do.
        let _ = tokio::time::timeout(LAST_STATES, hearing.wait_for(|&count| count <= 0)).await;
    }
    // The bots go first, and without a word, so that ending their programs forfeits nothing.
    bots.shutdown().await;
    let standings = contest.standings().await;
    exports.add_rejections(rejections());
    let dropouts = std::mem::take(&mut *dropouts.lock());
    left_out.retain(|name| dropouts.contains(name) || field.iter().all(|one| one.name != *name));
    drop(field);
    let mut standings = standings?;
    standings.left_out = left_out;
    let text = if flags.json {
        serde_json::to_string(&standings)? + "\n"
    } else {
        report::text(&standings)?
    };
    let printed = io::stdout().write_all(text.as_bytes());
    let exported = exports.write(&contest, standings.rounds).await;
    stopping.cancel();
    serving.await??;
    exported.and(Ok(printed?))?;
    if !is_complete {
        let advice = if flags.database.is_some() {
            "the same command goes on from here"
        } else {
            "with --database it could be resumed"
        };
        note(format!("interrupted; {advice}"));
        bail!(Reported);
    }
    if !dropouts.is_empty() {
        bail!(
            "the ladder is not whole: {} dropped out",
            crate::terminal::words::list(dropouts.iter())
        );
    }
    Ok(())
}

/// Starts every program. One that fails is reported and left out.
async fn wake(entries: Vec<field::Entry>, flags: &Flags) -> anyhow::Result<Vec<Contestant>> {
    let mut built_in = entries.iter().filter(|entry| matches!(entry.strategy, Named::BuiltIn(..)));
    built_in.try_for_each(|entry| entry.strategy.check_plays(flags.game))?;
    let first = entries.first().map(|entry| entry.name.clone());
    let start = async |name: &PlayerName, strategy: Named| {
        let version = strategy.version();
        let entrant = strategy.entrant(Some(name.as_str()), Some(flags.game), &flags.program)?;
        entrant.wake().await?;
        anyhow::Ok(Contestant { name: name.clone(), version, entrant })
    };
    let wake_one = async |field::Entry { name, strategy, fallback }| {
        let why = match start(&name, strategy).await {
            Ok(contestant) => return Some(contestant),
            Err(why) => why,
        };
        let second_try = OptionFuture::from(fallback.map(|strategy| start(&name, strategy))).await;
        second_try.and_then(Result::ok).or_else(|| {
            program::explain(&format!("{name} is left out: {why}"));
            None
        })
    };
    let woken = futures::stream::iter(entries).map(wake_one).buffered(4 * program::cores());
    let field: Vec<Contestant> = woken.filter_map(std::future::ready).collect().await;
    if flags.gauntlet && field.first().map(|one| &one.name) != first.as_ref() {
        bail!("a gauntlet cannot go on without its first entrant");
    }
    Ok(field)
}

/// Runs until it is dropped. If it can no longer play, it says so to `dropouts` and to the contest.
fn play(
    contestant: &Contestant,
    contest: &ContestHandle,
    (game, at_once): (Game, usize),
    dropouts: &Arc<Mutex<Vec<PlayerName>>>,
    ends_unheard: watch::Sender<i64>,
) -> impl Future<Output = ()> + use<> {
    let (name, door, contest) = (contestant.name.clone(), contest.clone(), contest.clone());
    let server = Endpoint::InProcess(Arc::new(move || door.connect()));
    let mut bot = Bot::new(server, Arc::clone(&contestant.entrant.strategy));
    (bot.name, bot.version) = (Some(name.clone()), Some(contestant.version.clone()));
    // It takes no invitations from those who watch.
    (bot.plan, bot.ladder_rounds, bot.max_concurrent) = (Plan::Ladder(game), at_once, Some(0));
    let dropouts = Arc::clone(dropouts);
    async move {
        let (hangs, mut timeouts) = (CancellationToken::new(), 0);
        let report = |event: Event<'_>| match event {
            Event::Resigned(_, cause) => program::explain(&format!("{name} forfeits: {cause}")),
            Event::Entered(_) => ends_unheard.send_modify(|count| *count += 1),
            Event::Finished(state) => {
                ends_unheard.send_modify(|count| *count -= 1);
                let bank = state
                    .clocks_ms
                    .as_ref()
                    .zip(state.seat)
                    .map(|(banks, seat)| banks[seat.index()]);
                let has_lost_on_time = |outcome: &Outcome| {
                    let may_be_on_time = matches!(outcome.reason, Reason::Timeout)
                        || state.players.len() > 2
                            && state.clock.is_some_and(|clock| clock.bank_ms > 0);
                    may_be_on_time
                        && bank == Some(0)
                        && !state.seat.is_some_and(|seat| outcome.winners.contains(&seat))
                };
                timeouts = if state.outcome.as_ref().is_some_and(has_lost_on_time) {
                    timeouts + 1
                } else {
                    0
                };
                if timeouts == TIMEOUTS_TO_LEAVE_OUT {
                    hangs.cancel();
                }
            }
            _ => {}
        };
        let mut playing = pin!(bot.run(report, std::future::pending()));
        let (why, is_running) = tokio::select! {
            Err(why) = &mut playing => (why.to_string(), false),
            () = hangs.cancelled() => (format!("it lost {TIMEOUTS_TO_LEAVE_OUT} rounds in a row on time"), true),
        };
        program::explain(&format!("{name} is left out from here on: {why}"));
        dropouts.lock().push(name.clone());
        // It fails only if the database does, which the standings will say.
        let _ = contest.leave_out(&name).await;
        if is_running {
            let _ = playing.await;
        }
    }
}

/// Shows progress until the contest is over.
async fn follow(contest: &ContestHandle) {
    let (mut changes, started) = (contest.progress(), Instant::now());
    let first = *changes.borrow();
    if first.played > 0 {
        note(format!("{} of {} rounds were played before", first.played, first.total));
    }
    let mut shown = Progress::of(first.played, first.total, "rounds");
    loop {
        let waiting = tokio::time::timeout(
            Duration::from_millis(200),
            changes.wait_for(|progress| progress.is_over),
        );
        let is_over = waiting.await.is_ok();
        let now = *changes.borrow();
        shown.set(now.played, now.llr.map(|llr| format!("LLR {llr:.2}")).unwrap_or_default());
        if is_over {
            let (count, time) = (now.played - first.played, started.elapsed().as_secs_f64());
            return note(format!(
                "played {count} rounds in {time:.2} s, {:.1} a second",
                count as f64 / time
            ));
        }
    }
}
