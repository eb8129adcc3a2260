//! `think`: one of our strategies as the program that `exec:` runs.

use std::io::{self, Write};

use parlour_bot::strategy::{self, Practice, Strategy, Turn};
use parlour_protocol::games::connect_four;
use parlour_protocol::{Action, Game, State};

use crate::input;
use crate::positions::{self, Entry};
use crate::program::{Reported, Usage, note};

/// Answer each state on standard input with an action, and Connect Four moves with a column
#[derive(clap::Args)]
#[command(after_help = "Example:\n  echo 4453 | parlour-bot think perfect")]
pub struct Flags {
    /// minimax[:depth=N,ms=N,noise=N], perfect, detective, brute-force or random
    strategy: String,
}

pub fn run(flags: &Flags) -> anyhow::Result<()> {
    let strategy = strategy::built_in(&flags.strategy).map_err(|why| Usage(why.to_string()))?;
    let mut has_failed = false;
    for (number, line) in (1..).zip(input::lines(io::stdin())) {
        match line?.and_then(|line| answer(&*strategy, line.trim())) {
            Ok(Some(answer)) => writeln!(io::stdout(), "{answer}")?,
            Ok(None) => {}
            Err(why) => {
                note(format!("line {number}: {why}"));
                has_failed = true;
            }
        }
    }
    if has_failed { Err(Reported.into()) } else { Ok(()) }
}

fn answer(strategy: &dyn Strategy, line: &str) -> Result<Option<String>, String> {
    let act = |turn: &Turn| strategy.act(turn).map_err(|why| why.to_string());
    if line.starts_with('{') {
        let state: State =
            serde_json::from_str(line).map_err(|why| format!("that is no state: {why}"))?;
        if state.outcome.is_some() {
            return Ok(None);
        } else if !state.is_my_turn() {
            return Err("in that state it is another seat's turn".into());
        }
        return Ok(Some(
            serde_json::to_string(&act(&Turn::new(state))?).expect("an action is plain data"),
        ));
    }
    let position = match positions::entry(line) {
        Entry::Blank => return Ok(None),
        Entry::Words(why) => return Err(why),
        Entry::Position(position) => position?,
    };
    let mut round = Practice::new(Game::ConnectFour, &position.as_opening(), rand::random())
        .map_err(|why| why.to_string())?;
    match act(&round.turn(round.to_move().ok_or("the round is over")?))? {
        Action::ConnectFour(connect_four::Action::Drop { column }) => Ok(Some(column.to_string())),
        _ => Err("the strategy answered with an action of another game".into()),
    }
}
