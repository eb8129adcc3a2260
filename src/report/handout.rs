//! An entrant's own page. It holds nothing that another entrant printed, so it can be handed out.

use itertools::Itertools;
use maud::{Markup, PreEscaped, html};
use parlour_protocol::http::Standings;
use parlour_server::{Replays, SeatResult};

use super::board::on_board;
use super::layout::{self, score, table};
use super::replay;
use super::rows::{Placing, Row};

/// Rounds that the entrant did not lose are shown only to make up this many, for their logs.
const FEWEST_REPLAYS: usize = 4;

pub fn page(
    row: &Row<'_>,
    standings: &Standings,
    Replays { rounds, has_more_losses }: &Replays,
) -> anyhow::Result<Markup> {
    let lost =
        rounds.iter().filter(|(round, log)| round.result_of(log.seat) <= SeatResult::Lost).count();
    let shown = rounds.iter().take(lost.max(FEWEST_REPLAYS)).enumerate();
    let replays: Vec<Markup> =
        shown.map(|(index, (round, log))| replay::of(round, log, index == 0)).try_collect()?;
    let (record, board) = (row.record, on_board(standings));
    let body = html! {
        @if let Some(language) = &record.findings.language {
            p.note { "Handed in as " bdi { (record.origin) } ", and run as " (language) "." }
        }
        @if !board.is_empty() { p.note { "The rounds were played" (board) "." } }
        @if let Some(cause) = row.cause {
            p.warning { "This bot was left out, and none of its rounds counts." }
            pre { (cause) }
        }
        @if let Some(placing) = &row.placing { (results(placing, standings)) }
        @for (title, log) in [("What its build printed", &record.findings.build_log), ("What it printed when it started", &record.findings.start_log)] {
            @if !log.is_empty() { h2 { (title) } pre { (log) } }
        }
        @if !replays.is_empty() {
            h2 { "Replays" }
            @if *has_more_losses { p.note { "These are " (lost) " of its lost rounds." } }
            @for replay in replays { (replay) }
            script { (PreEscaped(include_str!("replay.js"))) }
        }
    };
    Ok(layout::page(layout::shown(&record.name), body))
}

fn results(
    Placing { standing, rank, possible_ranks: (best, worst), grade }: &Placing<'_>,
    standings: &Standings,
) -> Markup {
    let head =
        html! { th.text { "Against" } th { "Won" } th { "Drawn" } th { "Lost" } th { "Score" } };
    let body = html! {
        @for (rival, &tally) in standings.standings.iter().zip(&standing.against) {
            @if let Some(score) = score(tally) {
                tr { th.text scope="row" { bdi { (layout::shown(&rival.name)) } } td { (tally.wins) } td { (tally.draws) } td { (tally.losses) } td { (score) "%" } }
            }
        }
    };
    html! {
        dl {
            @if let Some(grade) = grade {
                div { dt { "Grade" } dd { b { (format!("{:.0}%", grade.percent)) } (format!("95% interval {:.0} to {:.0}", grade.low, grade.high)) } }
            }
            @if let Some(rank) = rank {
                div { dt { "Rank" } dd { b { (rank) } @if best != worst { "could be " (best) " to " (worst) } } }
            }
            div { dt { "Rating" } dd { b { (format!("{:.0}", standing.rating)) } (format!("95% interval {:.0} to {:.0}", standing.low, standing.high)) } }
            div { dt { "Rounds" } dd { b { (standing.rounds) } (standing.tally.wins) " won, " (standing.tally.draws) " drawn, " (standing.tally.losses) " lost" } }
        }
        details { summary { "Results against each rival" } (table("Results against each rival", head, body)) }
    }
}
