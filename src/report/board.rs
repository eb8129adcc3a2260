//! How reports and exported files name a Connect Four board.

use parlour_protocol::Variant;
use parlour_protocol::http::Standings;

/// Returns words like ` on 9x7`, or nothing for the standard game.
pub fn on_board(standings: &Standings) -> String {
    let board = standings.variant().and_then(Variant::board);
    let board = board.filter(|_| !standings.rules.is_empty());
    board.map(|board| format!(" on {board}")).unwrap_or_default()
}

/// Returns the cells of the columns `board` and `inarow`, which are empty in other games.
pub fn board_cells(variant: Option<Variant>) -> [String; 2] {
    let Some(board) = variant.and_then(Variant::board) else { return Default::default() };
    [format!("{}x{}", board.columns(), board.rows()), board.inarow().to_string()]
}
