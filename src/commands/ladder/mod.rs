//! `ladder`: a contest between bots, on a server inside this process.

mod contestants;
mod export;
mod field;
mod flags;
mod report;

use std::io::{self, Write};
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{anyhow, bail};
use parking_lot::Mutex;
use parlour_protocol::PlayerName;
use parlour_server::{ContestHandle, Server};
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

pub use flags::Flags;

use self::contestants::{play, wake};
use self::export::Exports;
use crate::program::{self, Reported, note};
use crate::progress::Progress;
use crate::reviewer::BySolver;

/// How long the bots get to hear the final states of the last rounds.
const LAST_STATES: Duration = Duration::from_secs(1);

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
    let server = Server::open(config).await.map_err(|why| match &flags.database {
        Some(file) => anyhow!("cannot use {}: {why}", file.display()),
        None => anyhow!("cannot start the ladder: {why}"),
    })?;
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
    let (mut bots, dropouts) = (JoinSet::new(), Arc::new(Mutex::new(Vec::new())));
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
