//! Connect Four on boards other than 7x6.

mod ladders;
mod lobbies;
mod programs;
mod seating;

use crate::support::*;

const NINE_BY_SEVEN: &str = "connect_four:columns=9,rows=7";
const FIVE_ON_EIGHT: &str = "connect_four:columns=8,inarow=5,rows=8";

fn nine_by_seven() -> Value {
    json!({"columns": 9, "rows": 7})
}

fn five_on_eight() -> Value {
    json!({"columns": 8, "rows": 8, "inarow": 5})
}

/// The width and the height of the board in a state or a round, and the length of a winning row.
fn shape(with_view: &Value) -> (usize, usize, u64) {
    let view = &with_view["view"];
    let rows = view["board"].as_array().unwrap();
    (rows[0].as_str().unwrap().len(), rows.len(), view["inarow"].as_u64().unwrap())
}

async fn raw_bot(server: &Server, name: &str, boards: Value) -> Client {
    Client::hello(&server.address, json!({"name": name, "bot": {"boards": boards}})).await
}

/// Connects a bot again, as a program that knows nothing of other boards.
async fn as_older_program(server: &Server, bot: &Client) -> Client {
    Client::hello(&server.address, json!({"token": bot.welcome["token"], "bot": {}})).await
}
