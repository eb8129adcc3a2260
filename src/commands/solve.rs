//! `solve`: exact scores of Connect Four positions.

use std::io::{self, BufRead, Write};
use std::time::Instant;

use parlour_bot::connect_four::{Board, Solver};

use crate::program::{Reported, note};

const TABLE_BYTES: usize = 64 << 20;

/// Print the exact score of Connect Four positions
#[derive(clap::Args)]
#[command(after_help = "\
A score is for the side to move. 0 is a draw; a win is 22 minus the number of discs that the \
winner will have played; a loss is the negative of that.

Example:
  parlour-bot solve 4453526 --columns")]
pub struct Flags {
    /// The columns played, like 4453, or - for none [default: a position a line from standard input]
    #[arg(value_name = "MOVES")]
    positions: Vec<String>,

    /// Print the score of each column, and - for a full one
    #[arg(long)]
    columns: bool,

    /// Report the nodes searched and the time taken, on standard error
    #[arg(long)]
    stats: bool,
}

pub fn run(flags: &Flags) -> anyhow::Result<()> {
    let (unit, lines): (_, Box<dyn Iterator<Item = io::Result<Vec<u8>>>>) = match flags.positions[..]
    {
        [] => ("line", Box::new(io::stdin().lock().split(b'\n'))),
        _ => ("argument", Box::new(flags.positions.iter().map(|typed| Ok(typed.clone().into())))),
    };
    let (mut solver, started) = (Solver::with_table_bytes(TABLE_BYTES), Instant::now());
    let mut has_failed = false;
    for (number, line) in (1..).zip(lines) {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        let Some(moves) = line.trim_start_matches('\u{FEFF}').split_whitespace().next() else {
            continue;
        };
        match if moves == "-" { Ok(Board::default()) } else { moves.parse() } {
            Ok(board) if flags.columns => {
                let score =
                    |score: Option<i32>| score.map_or("-".into(), |score| score.to_string());
                writeln!(io::stdout(), "{moves} {}", solver.columns(board).map(score).join(" "))?;
            }
            Ok(board) => writeln!(io::stdout(), "{moves} {}", solver.score(board))?,
            Err(why) => {
                note(format!("{unit} {number}: {why}"));
                has_failed = true;
            }
        }
    }
    if flags.stats {
        note(format!("{} nodes in {:.3?}", solver.nodes(), started.elapsed()));
    }
    if has_failed { Err(Reported.into()) } else { Ok(()) }
}
