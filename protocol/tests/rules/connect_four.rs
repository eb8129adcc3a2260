use parlour_protocol::games::Rules;
use parlour_protocol::games::connect_four::{
    Column, Options, Position, Variant, read_moves, write_moves,
};
use parlour_protocol::{Reason, Seat};
use serde_json::json;

use crate::{Last, outcome, seen};

const STANDARD: Variant = Variant::STANDARD;

fn played(moves: &str) -> Position {
    played_on(STANDARD, moves)
}

fn played_on(variant: Variant, moves: &str) -> Position {
    let mut position = Position::new(variant);
    for column in read_moves(variant, moves).unwrap() {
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
    let refusal = position.drop_disc(Column::at(3)).unwrap_err();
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
    let position = Position::start(&Options::new(STANDARD, "445".into()), 2, &()).unwrap();
    assert_eq!(position.to_move(), Some(Seat(1)));
    assert_eq!(
        seen(&position, 1),
        json!({
            "moves": "445",
            "board": [".......", ".......", ".......", ".......", "...o...", "...xx.."],
            "inarow": 4,
            "legal": [1, 2, 3, 4, 5, 6, 7],
        })
    );
}

#[test]
fn a_wrong_opening_names_the_move() {
    for (opening, why) in [
        ("48", "move 2 is '8', but the columns are 1 to 7"),
        ("4444444", "move 7 is into column 4, which is full"),
        ("1212121", "move 7 makes 4 in a row, so the game is over"),
    ] {
        let refusal = Position::start(&Options::new(STANDARD, opening.into()), 2, &()).unwrap_err();
        assert_eq!(refusal.to_string(), format!("in the opening, {why}"));
    }
}

#[test]
fn an_opening_may_have_spaces_and_commas_but_may_not_fill_the_board() {
    assert_eq!(read_moves(STANDARD, "4, 4 5"), Ok([3, 3, 4].map(Column::at).to_vec()));
    let full = read_moves(STANDARD, "121212343434565656212121434343656565777777").unwrap();
    let refusal = Position::after(STANDARD, &full).unwrap_err();
    assert_eq!(refusal.to_string(), "move 42 fills the board, so the game is over");
}

#[test]
fn each_length_of_row_wins_with_its_own_reason_and_no_sooner() {
    for (inarow, moves, reason) in [
        (3, "CCBBA", Reason::ThreeInARow),
        (5, "88CC99BBA", Reason::FiveInARow),
        (6, "C1C1C1C1C2C", Reason::SixInARow),
    ] {
        let variant = Variant::new(12, 12, inarow).unwrap();
        assert_eq!(played_on(variant, &moves[..moves.len() - 1]).outcome(), None);
        assert_eq!(played_on(variant, moves).outcome(), Some(&outcome(&[0], reason)));
    }
}

#[test]
fn a_view_has_the_boards_shape_and_a_symbol_for_each_move() {
    let position = played_on(Variant::new(11, 4, 5).unwrap(), "11 11 11 11 10");
    assert_eq!(
        seen(&position, 1),
        json!({
            "moves": "BBBBA",
            "board": ["..........o", "..........x", "..........o", ".........xx"],
            "inarow": 5,
            "legal": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
        })
    );
}

#[test]
fn a_column_beyond_the_board_is_refused_with_the_range() {
    let refusal = played("").drop_disc(Column::at(7)).unwrap_err();
    assert_eq!(refusal.to_string(), "there is no column 8: the columns are 1 to 7");
}

#[test]
fn a_size_or_a_length_outside_its_range_names_the_range() {
    let sizes = "a board has 4 to 12 columns and 4 to 12 rows, not";
    for ([columns, rows, inarow], why) in [
        ([3, 6, 3], format!("{sizes} 3x6")),
        ([7, 13, 4], format!("{sizes} 7x13")),
        ([263, -6, 4], format!("{sizes} 263x-6")),
        ([7, 6, 2], "on a board of 7x6, `inarow` is 3 to 6, not 2".into()),
        ([9, 9, 7], "on a board of 9x9, `inarow` is 3 to 6, not 7".into()),
        ([5, 4, 6], "on a board of 5x4, `inarow` is 3 to 5, not 6".into()),
    ] {
        assert_eq!(Variant::new(columns, rows, inarow).unwrap_err().to_string(), why);
    }
    // All but 4x4 with five, and the four boards up to 5x5 with six.
    assert_eq!(Variant::all().count(), 81 * 4 - 5);
}

#[test]
fn past_nine_columns_moves_are_letters_or_separated_numbers() {
    let wide = Variant::new(12, 6, 4).unwrap();
    let read = |typed| read_moves(wide, typed).map(|moves| write_moves(&moves));
    for typed in ["6A1C", "6a1c", " 6A1C\r\n", "6 10 1 12", "6,10,1,12,", "6 A 1 c"] {
        assert_eq!(read(typed).unwrap(), "6A1C", "{typed}");
    }
    assert_eq!([read("11").unwrap(), read("11 11").unwrap()], ["11", "BB"]);
    for (typed, start) in [("610", "move 3 is '0'"), ("66 7", "move 1 is '66'")] {
        let refusal = read(typed).unwrap_err().to_string();
        assert!(refusal.starts_with(start) && refusal.contains("write 10 as A"), "{refusal}");
    }
}
