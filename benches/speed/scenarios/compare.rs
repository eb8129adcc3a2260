//! CPU per move, with every table playing as fast as it can.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tokio_util::sync::CancellationToken;

use super::by_contender;
use crate::crew::Crew;
use crate::metrics::Metrics;
use crate::report::{Figures, Report, figures, micros_each};
use crate::server::{Contender, Server};
use crate::settings::Settings;
use crate::table::Table;
use crate::target::Target;

const CPU: &str = "CPU per move, µs";

#[derive(Default)]
struct Race {
    start: CancellationToken,
    stop: CancellationToken,
    moves: AtomicUsize,
    rounds: AtomicUsize,
}

pub async fn run(settings: &Settings) -> Result<Report> {
    let tables = settings.tables.unwrap_or(200);
    let games = settings.games();
    let length = games.iter().map(Vec::len).sum::<usize>() as f64 / games.len() as f64;
    let title = format!("{tables} tables as fast as they can, in rounds of {length:.1} moves");
    let mut report =
        by_contender(title, settings, async |server| measure(server, settings, tables).await)
            .await?;
    report.add_ratio_row("Parlour's CPU over this one's", CPU, Contender::Parlour);
    Ok(report)
}

async fn measure(server: &Server, settings: &Settings, tables: usize) -> Result<Figures> {
    let cpu = || Ok(vec![(CPU, server.process.cpu()?)]);
    race(&server.target, &server.target, settings, tables, cpu).await
}

/// Players come in at `door`, and `owner` has their lobbies. Each of the `costs` is given per move.
pub async fn race(
    door: &Arc<Target>,
    owner: &Target,
    settings: &Settings,
    tables: usize,
    costs: impl Fn() -> Result<Vec<(&'static str, Duration)>>,
) -> Result<Figures> {
    let (mut crew, race) = (Crew::new(), Arc::new(Race::default()));
    for number in 0..tables {
        let (target, race) = (Arc::clone(door), Arc::clone(&race));
        crew.admit(Table::midway(target, settings.games(), number), |table| play(table, race))
            .await?;
    }
    crew.all_arrived().await?;
    race.start.cancel();
    crew.run_for(settings.warm_up()).await?;

    let is_parlour = owner.contender == Contender::Parlour;
    let before = if is_parlour { Some(Metrics::read(owner).await?) } else { None };
    let read = || anyhow::Ok((Instant::now(), costs()?, race.moves.load(Relaxed)));
    let start = read()?;
    crew.run_for(settings.window).await?;
    let end = read()?;
    let (time, moves) = (end.0 - start.0, end.2 - start.2);
    let per_move = |((name, start), (_, end)): (&(&str, Duration), &(_, Duration))| {
        (name.to_string(), micros_each(end.saturating_sub(*start), moves))
    };
    let mut measured: Figures = start.1.iter().zip(&end.1).map(per_move).collect();
    measured.extend(figures([("moves a second", moves as f64 / time.as_secs_f64())]));
    if let Some(before) = before {
        let commits = Metrics::read(owner).await?.since(&before);
        measured.extend(figures([
            ("moves per commit", commits.moves_per_commit()?),
            ("mean commit, ms", commits.mean_commit_ms()?),
        ]));
    }

    race.stop.cancel();
    crew.finish().await?;
    let rounds = race.rounds.load(Relaxed);
    ensure!(rounds >= tables, "{tables} tables finished only {rounds} rounds");
    if is_parlour {
        Metrics::expect(owner, "actions_total", race.moves.load(Relaxed)).await?;
        Metrics::expect(owner, "rounds_total", rounds).await?;
    }
    Ok(measured)
}

async fn play(mut table: Table, race: Arc<Race>) -> Result<()> {
    race.moves.fetch_add(table.discs(), Relaxed);
    table.idle_until(race.start.cancelled()).await?;
    loop {
        while !table.is_over() {
            table.make_move().await?;
            race.moves.fetch_add(1, Relaxed);
        }
        race.rounds.fetch_add(1, Relaxed);
        if race.stop.is_cancelled() {
            return table.catch_up().await;
        }
        table.next_round().await?;
    }
}
