//! A ladder's rounds and decisions as files.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use parlour_protocol::http::FinishedRound;
use parlour_protocol::{RoundId, Seat, Step, View};
use parlour_server::{ContestHandle, Decision};
use serde_json::{Value, json};

use super::Flags;
use crate::program::Usage;

const CSV_HEADER: [&str; 13] = [
    "round",
    "game",
    "seat",
    "name",
    "version",
    "result",
    "reason",
    "forfeit",
    "actions",
    "thinking_ms",
    "opening",
    "moves",
    "ended_ms",
];

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Rounds,
    Csv,
    Decisions,
}

/// Why a program was asked again at each decision. The server never hears of those.
type Rejections = HashMap<(RoundId, Step), Vec<String>>;

pub struct Exports {
    files: Vec<(Format, PathBuf)>,
    rejections: Rejections,
}

/// Those of an earlier run are only in the file that is about to be written again.
fn earlier_rejections(path: &Path) -> Rejections {
    let read = |line: String| {
        let mut line: Value = serde_json::from_str(&line).ok()?;
        let parts =
            json!([[line["round"].take(), line["state"]["step"].take()], line["rejected"].take()]);
        serde_json::from_value(parts)
            .ok()
            .filter(|(_, causes): &(_, Vec<String>)| !causes.is_empty())
    };
    // Not a pipe or a terminal, which would be waited for.
    let file = path.is_file().then(|| File::open(path).ok()).flatten();
    file.into_iter()
        .flat_map(|file| BufReader::new(file).lines().map_while(Result::ok))
        .filter_map(read)
        .collect()
}

fn holds_other_than_json(path: &Path) -> bool {
    let file = path.is_file().then(|| File::open(path).ok()).flatten();
    file.is_some_and(|file| {
        BufReader::new(file).fill_buf().is_ok_and(|start| !matches!(start, [] | [b'{', ..]))
    })
}

impl Exports {
    /// Finds out now whether the files can be written, and leaves what they hold until the end.
    pub fn plan(flags: &Flags) -> anyhow::Result<Self> {
        let format = |path: &Path| match path
            .extension()
            .map(|extension| extension.to_string_lossy().to_lowercase())
            .as_deref()
        {
            Some("csv") => Ok(Format::Csv),
            Some("jsonl" | "ndjson") => Ok(Format::Rounds),
            _ => Err(Usage(format!(
                "--export takes a name that ends in .jsonl or .csv, not {}",
                path.display()
            ))),
        };
        let rounds = flags.export.iter().map(|path| Ok((format(path)?, path.clone())));
        let decisions = flags.decisions.iter().map(|path| Ok((Format::Decisions, path.clone())));
        let files: Vec<(Format, PathBuf)> =
            rounds.chain(decisions).collect::<Result<_, Usage>>()?;
        for (place, (_, path)) in files.iter().enumerate() {
            let opened = File::options().append(true).create(true).open(path);
            opened.with_context(|| cannot_write(path))?;
            let mut others = files[..place].iter().map(|(_, other)| other).chain(&flags.database);
            if others.any(|other| same_file::is_same_file(other, path).unwrap_or(false)) {
                let why = format!("{} is named for two things; give each its own", path.display());
                return Err(Usage(why).into());
            }
        }
        if let Some(path) = flags.decisions.as_ref().filter(|path| holds_other_than_json(path)) {
            let why = format!("--decisions would overwrite {}; name a new file", path.display());
            return Err(Usage(why).into());
        }
        let rejections = flags.decisions.as_deref().map(earlier_rejections).unwrap_or_default();
        Ok(Self { files, rejections })
    }

    pub fn add_rejections(&mut self, more: Rejections) {
        self.rejections.extend(more);
    }

    pub async fn write(&self, contest: &ContestHandle, rounds: u64) -> anyhow::Result<()> {
        for (format, path) in &self.files {
            let writing = async {
                let mut file = BufWriter::new(File::create(path)?);
                if *format == Format::Csv {
                    writeln!(file, "{}", CSV_HEADER.join(","))?;
                }
                let visit = |round: &FinishedRound, decisions: &[Decision]| match format {
                    Format::Rounds => Ok(writeln!(file, "{}", serde_json::to_string(round)?)?),
                    Format::Csv => write_seats(&mut file, round),
                    Format::Decisions => decisions.iter().try_for_each(|one| {
                        write_decision(&mut file, round, one, &self.rejections)
                    }),
                };
                contest.each_round(rounds, *format == Format::Decisions, visit).await?;
                anyhow::Ok(file.flush()?)
            };
            writing.await.with_context(|| cannot_write(path))?;
        }
        Ok(())
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

fn write_decision(
    file: &mut impl Write,
    round: &FinishedRound,
    decision: &Decision,
    rejections: &Rejections,
) -> anyhow::Result<()> {
    let Decision { state, action, elapsed_ms, .. } = decision;
    let seat = state.seat.map_or(0, Seat::index);
    let (player, outcome) = (&state.players[seat], &round.summary.outcome);
    let rejected = rejections.get(&(state.round, state.step)).map_or(&[][..], Vec::as_slice);
    let line = json!({"round": state.round, "seat": seat, "player": player, "state": state, "action": action, "elapsed_ms": elapsed_ms, "rejected": rejected, "outcome": outcome});
    Ok(writeln!(file, "{line}")?)
}

/// A spreadsheet would run a cell that starts like a formula.
fn as_text(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}

/// A row for each seat, so that every game and every size of table has the same columns.
fn write_seats(file: &mut impl Write, round: &FinishedRound) -> anyhow::Result<()> {
    let (summary, mut rows) = (&round.summary, csv::Writer::from_writer(Vec::new()));
    let moves = if let View::ConnectFour(view) = &round.view { &*view.moves } else { "" };
    for (seat, name) in Seat::all(summary.players.len()).zip(&summary.players) {
        let forfeit = round
            .withdrawals
            .iter()
            .find(|gone| gone.seat == seat)
            .map(|gone| gone.reason.to_string());
        let own = || {
            round.actions.iter().zip(&round.elapsed_ms).filter(|(action, _)| action.seat == seat)
        };
        let result = match &summary.outcome.winners[..] {
            winners if winners.contains(&seat) => "win",
            [] if forfeit.is_none() && summary.players.len() > 1 => "draw",
            _ => "loss",
        };
        rows.write_record([
            &summary.round.to_string(),
            summary.game.as_str(),
            &seat.to_string(),
            &as_text(name.as_str()),
            &as_text(round.versions.as_ref().map_or("", |versions| &versions[seat.index()])),
            result,
            summary.outcome.reason.as_str(),
            &forfeit.unwrap_or_default(),
            &own().count().to_string(),
            &own().map(|(_, ms)| ms).sum::<u64>().to_string(),
            &moves[..moves.len().saturating_sub(round.actions.len())],
            moves,
            &summary.ended_ms.to_string(),
        ])?;
    }
    Ok(file.write_all(&rows.into_inner()?)?)
}
