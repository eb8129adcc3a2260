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
use parlour_bot::{Bot, Endpoint, Event, Plan};
use parlour_protocol::{Game, PlayerName};
use parlour_server::{ContestHandle, Server};
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

pub use flags::Flags;

use self::export::Exports;
use crate::entrant::Entrant;
use crate::program::{self, Reported, note};
use crate::progress::Progress;
use crate::reviewer::BySolver;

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
    let (openings, exports) = (flags.openings()?, Exports::plan(&flags)?);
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

    let mut bots = JoinSet::new();
    for contestant in &field {
        bots.spawn(play(contestant, &contest, flags.game, at_once));
    }
    let is_complete = tokio::select! {
        () = follow(&contest) => true,
        () = stop_signal => false,
    };
    // The bots go first, and without a word, so that ending their programs forfeits nothing.
    bots.shutdown().await;
    let standings = contest.standings().await;
    drop(field);
    let standings = standings?;
    let text = if flags.json {
        serde_json::to_string(&standings)? + "\n"
    } else {
        report::text(&standings)?
    };
    let printed = io::stdout().write_all(text.as_bytes());
    let exported = exports.write(&contest, standings.rounds).await;
    stopping.cancel();
    serving.await?;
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
    Ok(())
}

/// Starts every program. One that fails is reported and left out.
async fn wake(entries: Vec<field::Entry>, flags: &Flags) -> anyhow::Result<Vec<Contestant>> {
    let mut contestants = Vec::new();
    for field::Entry { name, strategy } in entries {
        let (version, is_program) =
            (strategy.version(), matches!(strategy, crate::entrant::Named::Program(_)));
        match strategy.entrant(Some(name.as_str()), Some(flags.game), &flags.program) {
            Ok(entrant) => contestants.push(Contestant { name, version, entrant }),
            Err(why) if is_program => note(format!("{name} is left out: {why}")),
            Err(why) => bail!(why),
        }
    }
    let first = contestants.first().map(|one| one.name.clone());
    let wake_one = async |one: Contestant| {
        let result = one.entrant.wake().await;
        result
            .inspect_err(|why| program::explain(&format!("{} is left out: {why}", one.name)))
            .ok()
            .map(|()| one)
    };
    let woken = futures::stream::iter(contestants).map(wake_one).buffered(4 * program::cores());
    let field: Vec<Contestant> = woken.filter_map(std::future::ready).collect().await;
    if flags.gauntlet && field.first().map(|one| &one.name) != first.as_ref() {
        bail!("a gauntlet cannot go on without its first entrant");
    }
    Ok(field)
}

fn play(
    contestant: &Contestant,
    contest: &ContestHandle,
    game: Game,
    at_once: usize,
) -> impl Future<Output = ()> + use<> {
    let (name, door, contest) = (contestant.name.clone(), contest.clone(), contest.clone());
    let server = Endpoint::InProcess(Arc::new(move || door.connect()));
    let mut bot = Bot::new(server, Arc::clone(&contestant.entrant.strategy));
    (bot.name, bot.version) = (Some(name.clone()), Some(contestant.version.clone()));
    // It takes no invitations from those who watch.
    (bot.plan, bot.ladder_rounds, bot.max_concurrent) = (Plan::Ladder(game), at_once, Some(0));
    async move {
        let report = |event: Event<'_>| {
            if let Event::Resigned(_, cause) = event {
                program::explain(&format!("{name} forfeits: {cause}"));
            }
        };
        if let Err(why) = bot.run(report, std::future::pending()).await {
            program::explain(&format!("{name} is left out from here on: {why}"));
            // It fails only if the database does, which the standings will say.
            let _ = contest.leave_out(&name).await;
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
