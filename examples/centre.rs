//! A strategy of one's own on the `parlour-bot` library: it plays as near the centre as it can.
//!
//! `cargo run --example centre -- 127.0.0.1:4000` plays four rounds on that server's ladder.

use std::sync::Arc;

use parlour_bot::strategy::{Resign, Strategy, Turn};
use parlour_bot::{Bot, Event, Plan, ServerAddress};
use parlour_protocol::games::connect_four;
use parlour_protocol::{Action, Game, Variant, View};

struct Centre;

impl Strategy for Centre {
    fn games(&self) -> Vec<Game> {
        vec![Game::ConnectFour]
    }

    /// Without this, it would be seated only at 7x6.
    fn plays(&self, _: Variant) -> bool {
        true
    }

    fn act(&self, turn: &Turn) -> Result<Action, Resign> {
        let View::ConnectFour(view) = &turn.state.view else {
            return Err(Resign::new("it plays only Connect Four"));
        };
        let centre = view.board[0].len() / 2;
        let nearest = view.legal.iter().min_by_key(|column| column.index().abs_diff(centre));
        let column = *nearest.ok_or_else(|| Resign::new("no column is open"))?;
        Ok(connect_four::Action::Drop { column }.into())
    }
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let server: ServerAddress = std::env::args().nth(1).unwrap_or("127.0.0.1".into()).parse()?;
    let mut bot = Bot::new(server, Arc::new(Centre));
    (bot.name, bot.version) = (Some("centre".parse()?), Some("1".into()));
    (bot.plan, bot.rounds) = (Plan::Ladder(Game::ConnectFour), Some(4));
    let report = |event: Event<'_>| {
        if let Event::Finished(state) = event {
            println!("{:?} in seat {:?}: {:?}", state.players, state.seat, state.outcome);
        }
    };
    Ok(bot.run(report, std::future::pending()).await?)
}
