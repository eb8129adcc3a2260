//! Many watchers of one round: what they cost to arrive, to be told each move, and to leave.

use std::sync::Arc;

use anyhow::{Result, ensure};
use serde_json::json;
use tokio_util::sync::CancellationToken;

use super::by_size;
use crate::client::{Client, Gist};
use crate::crew::{Crew, Tally};
use crate::games::FULL_BOARDS;
use crate::report::{Figures, Report, figures, micros_each, millis, percentile};
use crate::server::{Contender, Server};
use crate::settings::Settings;
use crate::table::Table;

/// One short of a full board, so that the round is still running when they leave.
const MOVES: usize = 41;

#[derive(Default)]
struct Gallery {
    lobby: String,
    size: usize,
    opens: CancellationToken,
    /// Those who have heard that all are there.
    settled: Tally,
    positions_heard: Tally,
}

pub async fn run(settings: &Settings) -> Result<Report> {
    by_size("Watchers of one round", settings, [100, 1000], async |size| {
        measure(&Server::start(Contender::Parlour, &settings.program).await?, size).await
    })
    .await
}

async fn measure(server: &Server, size: usize) -> Result<Figures> {
    let mut table = Table::open(&server.target, &FULL_BOARDS, 0).await?;
    let gallery = Arc::new(Gallery { lobby: table.name.clone(), size, ..Gallery::default() });
    let mut crew = Crew::new();
    for _ in 0..size {
        let (target, gallery) = (Arc::clone(&server.target), Arc::clone(&gallery));
        crew.admit(async move { Client::visitor(&target).await }, |client| watch(client, gallery))
            .await?;
    }
    crew.all_arrived().await?;

    let connected = server.process.cpu_at_rest().await?;
    gallery.opens.cancel();
    let arrival = async {
        gallery.settled.reaches(size, "the count of watchers").await?;
        gallery.positions_heard.reaches(size, "the empty board").await
    };
    table.idle_until(crew.during(arrival)).await??;
    let arrived = server.process.cpu_at_rest().await?;

    let mut waits = Vec::new();
    for made in 1..=MOVES {
        let sent = table.make_move().await?;
        crew.during(gallery.positions_heard.reaches(size * (made + 1), "a watched move")).await?;
        waits.push(millis(sent.elapsed()));
    }
    let played = server.process.cpu_at_rest().await?;

    // A player's second connection hears the count fall, without being counted.
    let token = server.target.tokens.lock()[0].clone();
    let mut witness = Client::returning(&server.target, &token).await?;
    witness.until("the state", |gist| gist.kind == "state").await?;
    let leaving = server.process.cpu_at_rest().await?;
    crew.dismiss().await;
    table
        .idle_until(witness.until("the watchers to go", |gist| gist.watchers == Some(0)))
        .await??;
    let left = server.process.cpu_at_rest().await?;

    Ok(figures([
        ("CPU per move per watcher, µs", micros_each(played - arrived, MOVES * size)),
        ("until the last has heard a move, p50, ms", percentile(waits.iter().copied(), 50)),
        ("until the last has heard a move, max, ms", percentile(waits, 100)),
        ("CPU per watcher, all asking to watch, µs", micros_each(arrived - connected, size)),
        ("CPU per watcher, all disconnecting, µs", micros_each(left - leaving, size)),
    ]))
}

async fn watch(mut client: Client, gallery: Arc<Gallery>) -> Result<()> {
    client.idle_until(gallery.opens.cancelled()).await?;
    client.send(json!({"type": "watch", "lobby": gallery.lobby})).await?;
    let (mut is_settled, mut next) = (false, 0);
    loop {
        let text = client.receive().await?;
        let gist = Gist::of(&text)?;
        if !is_settled && gist.watchers == Some(gallery.size) {
            is_settled = true;
            gallery.settled.add_one();
        } else if gist.kind == "state" && gist.view.moves.len() >= next {
            ensure!(gist.view.moves.len() == next, "a watcher never heard move {next}");
            next += 1;
            gallery.positions_heard.add_one();
        }
    }
}
