use parlour_protocol::games::Rules;
use parlour_protocol::games::connect_four::{Column, Options, Position, read_moves};
use parlour_protocol::{Reason, Seat};
use serde_json::json;

use crate::{Last, outcome, seen};

fn played(moves: &str) -> Position {
    let mut position = Position::default();
    for column in read_moves(moves).unwrap() {
        position.drop_disc(column).unwrap();
    }
    position
}

#[test]
fn four_win_in_every_direction() {
    for (moves, winner) in [("1122334", 0), ("12121232", 1), ("12233434474", 0), ("76655454414", 0)]
    {
        assert_eq!(played(moves).outcome(), Some(&outcome(&[winner], Reason::FourInARow)));
    }
}

#[test]
fn a_line_does_not_wrap_around_the_board() {
    assert_eq!(played("6677112").outcome(), None);
}

#[test]
fn five_in_a_row_is_one_win() {
    let position = played("112244553");
    assert_eq!(position.outcome(), Some(&outcome(&[0], Reason::FourInARow)));
    let line: Vec<_> = (1..=5).map(|column| json!({"column": column, "row": 1})).collect();
    assert_eq!(seen(&position, None)["line"], json!(line));
}

#[test]
fn a_full_board_is_a_draw() {
    let position = played("121212343434565656212121434343656565777777");
    assert_eq!(position.outcome(), Some(&outcome(&[], Reason::BoardFull)));
}

#[test]
fn a_full_column_is_refused_and_does_not_cost_the_turn() {
    let mut position = played("444444");
    let refusal = position.drop_disc(Column::ALL[3]).unwrap_err();
    assert_eq!(refusal.to_string(), "column 4 is full; play one of 1, 2, 3, 5, 6, 7");
    assert_eq!(position.to_move(), Some(Seat(0)));
}

#[test]
fn either_seat_may_resign_at_any_time() {
    for seat in [0, 1] {
        let mut position = played("4");
        position.withdraw(Seat(seat), Reason::Resigned, &mut Last);
        assert_eq!(position.outcome(), Some(&outcome(&[1 - seat], Reason::Resigned)));
    }
}

#[test]
fn an_opening_shows_in_the_moves_and_decides_who_starts() {
    let position = Position::start(&Options::new("445".into()), 2, &()).unwrap();
    assert_eq!(position.to_move(), Some(Seat(1)));
    assert_eq!(
        seen(&position, 1),
        json!({
            "moves": "445",
            "board": [".......", ".......", ".......", ".......", "...o...", "...xx.."],
            "legal": [1, 2, 3, 4, 5, 6, 7],
        })
    );
}

#[test]
fn a_wrong_opening_names_the_move() {
    for (opening, why) in [
        ("48", "move 2 is '8', but the columns are 1 to 7"),
        ("4444444", "move 7 is into column 4, which is full"),
        ("1212121", "move 7 makes four in a row, so the game is over"),
    ] {
        let refusal = Position::start(&Options::new(opening.into()), 2, &()).unwrap_err();
        assert_eq!(refusal.to_string(), format!("in the opening, {why}"));
    }
}

#[test]
fn an_opening_may_have_spaces_and_commas_but_may_not_fill_the_board() {
    assert_eq!(read_moves("4, 4 5"), Ok([3, 3, 4].map(|index| Column::ALL[index]).to_vec()));
    let full = read_moves("121212343434565656212121434343656565777777").unwrap();
    let refusal = Position::after(&full).unwrap_err();
    assert_eq!(refusal.to_string(), "move 42 fills the board, so the game is over");
}
