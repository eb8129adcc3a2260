use std::io::Cursor;

use parlour_protocol::games::{Rules, connect_four};
use rand::seq::IndexedRandom;
use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::input;

const KAGGLE: &str = "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,\
                      0,0,0,2,0,0,0,0,0,2,1,1,0,0";
const UCI: &str = "b,b,b,b,b,b,b,b,b,b,b,b,o,b,b,b,b,b,x,o,b,b,b,b,x,b,b,b,b,b,\
                   b,b,b,b,b,b,b,b,b,b,b,b";

fn listed(text: &str) -> Vec<Result<String, String>> {
    listed_on(Variant::STANDARD, text)
}

fn listed_on(variant: Variant, text: &str) -> Vec<Result<String, String>> {
    let moves = |found: Numbered| found.unwrap().1.map(|position| position.moves);
    read(variant, input::lines(Cursor::new(text))).map(moves).collect()
}

#[track_caller]
fn assert_reads(line: &str, moves: &str) {
    assert_eq!(listed(line), [Ok(moves.to_owned())], "{line}");
}

/// A second line, which is fine, keeps a line that was skipped as a title from being refused.
#[track_caller]
fn assert_refused(line: &str, cause: &str) {
    let found = listed(&format!("{line}\n44"));
    assert!(found[0].as_ref().is_err_and(|why| why.contains(cause)), "{line}: {found:?}");
}

#[test]
fn one_position_reads_the_same_in_every_form() {
    for line in [
        "4453",
        "4453.",
        "`4453`",
        "４４５３",
        "4 4 5 3",
        "4,4, 5,3,",
        "4;4;5;3",
        "4 4, 5 3",
        "[4, 4, 5, 3]",
        "['4', '4', '5', '3']",
        "4-4-5-3",
        "4 - 4 – 5 - 3",
        "4 -> 4 -> 5 -> 3",
        "4→4→5→3",
        "d1 d2 e1 c1",
        "D1D2E1C1",
        "d, d, e, c",
        "DDEC",
        "1. d1 d2 2. e1 c1",
        "1.d1 2.d2 3.e1 4.c1",
        "1. 4 4 2. 5 3",
        "12. 4453",
        "3) 4 4 5 3",
        "- 4453",
        "* 4453 # a comment",
        "Moves: 4453",
        "https://example.org/?pos=4453",
        "example.org/en/?a=1&pos=4453",
        KAGGLE,
        &format!("board = [{KAGGLE}]"),
        &KAGGLE.replace(',', ""),
        UCI,
        &format!("{UCI},loss"),
    ] {
        assert_reads(line, "4453");
    }
    for line in ["-", "[]", "- 1", "- -2 -1 0 1 0 -1 -2", "http://example.org/?pos="] {
        assert_reads(line, "-");
    }
}

#[test]
fn a_score_after_the_moves_is_not_a_move() {
    for (line, moves) in [
        ("4453 -2", "4453"),
        ("\"4453\",−2", "4453"),
        ("4453 score: 2", "4453"),
        ("4,4,5,3,-2", "4453"),
        ("| 4455 | 18 |", "4455"),
        ("4,4,5,5,18", "4455"),
        ("44 1", "44"),
        ("[4, 4] 1", "44"),
        ("d1 d2 1", "44"),
        ("1 2", "1"),
        ("3 0", "3"),
        ("4 -4 -2 -2 -1 -2 -2 -4", "4"),
        ("11111144553 - -15 -15 -15 -15 -15 -15", "11111144553"),
        (&format!("[{KAGGLE}] 2"), "4453"),
    ] {
        assert_reads(line, moves);
    }
    for (line, moves) in
        [("4 4", "44"), ("[1, 2]", "12"), ("1 -> 2", "12"), ("1 2 2 1 1 2 2 1", "12211221")]
    {
        assert_reads(line, moves);
    }
}

#[test]
fn a_line_that_could_be_another_position_is_refused_with_the_cause() {
    for (line, cause) in [
        ("[4, 4, 5, 3, 0]", "move 5 is '0', but the columns are 1 to 7; if these count"),
        ("1 2 0 1 1 0 2 1", "count the columns from 0"),
        ("4 4 53", "if they are all moves, write 4453"),
        ("44 53 26", "write 445326"),
        ("17,4453", "several groups"),
        ("4453 2", "the score of 4453 is -2, not 2"),
        ("4453 12", "may be more moves"),
        ("4 4 5 3 12", "may be more moves"),
        ("44 2 2 3 4 5 6 7", "may be more moves"),
        ("- 4", "may be more moves"),
        ("4453 99", r#"cannot read "99"; a line holds moves like 4453"#),
        ("4453 then 2", r#"cannot read "then""#),
        ("4453 -2 7", r#"cannot read "7""#),
        ("4453?", r#"cannot read "?""#),
        ("4,,5,3", "after move 1 comes an empty field"),
        ("n/a,-2", r#"cannot read "n""#),
        (&"4 ".repeat(100_000), "at most 400 numbers and words"),
        ("44S3", r#"cannot read "s3""#),
        ("try 4453", r#"cannot read "try""#),
        ("d1 d2 h1", r#"cannot read "h1""#),
        ("d1 d3", "move 2 is d3, but that disc lands in row 2"),
        ("1. 2. 3. 4.", "do not count turns"),
        ("https://example.org/4453", "the link has no moves"),
    ] {
        assert_refused(line, cause);
    }
}

#[test]
fn a_board_that_no_round_reaches_is_refused() {
    let board = |bottom: &str| format!("{bottom:0>42}");
    assert_refused(&KAGGLE[2..], "a board has 42 cells, not 41");
    assert_refused(&UCI[2..], "a board has 42 cells, not 41");
    assert_refused(&board("10000000000000"), "column 1 of the board, a disc is above an empty");
    assert_refused(&board("2200100"), "has 1 of `1` and 2 of `2`");
    assert_refused(&board("10000002000000"), "no order of moves");
    assert_refused(&board("22200001111000"), "the game is over");
}

#[test]
fn a_board_is_read_even_if_the_first_order_tried_is_a_dead_end() {
    // Starting in the centre leaves the second player no disc to play.
    let found = listed(&format!("{:0>42}", "20000001001000"));
    assert_eq!(found, [Ok("114".to_owned())]);
}

#[test]
fn titles_are_skipped_only_before_the_first_position() {
    let found = listed("Top 10 openings of 2024\nA list\nmoves,score\n```text\n|---|\n44\nnext\n");
    assert_eq!(found[0], Ok("44".to_owned()));
    assert!(found.len() == 2 && found[1].as_ref().unwrap_err().contains(r#""next""#), "{found:?}");
}

#[test]
fn endless_input_without_a_position_is_refused() {
    let last = |lines: Box<dyn Iterator<Item = _>>| {
        read(Variant::STANDARD, lines).last().unwrap().unwrap()
    };
    let (number, refusal) = last(Box::new(input::lines(io::repeat(0))));
    assert!(number == 1 && refusal.is_err_and(|why| why.contains("at most 262144 bytes")));
    for line in ["", "48"] {
        let (number, refusal) = last(Box::new(std::iter::repeat_with(|| Ok(Ok(line.into())))));
        assert!(number == 1001 && refusal.is_err_and(|why| why.contains("1000 lines in a row")));
    }
}

fn board(columns: i64, rows: i64) -> Variant {
    Variant::new(columns, rows, 4).unwrap()
}

/// Returns the moves on a line, and the remark on how it was read.
fn read_on(variant: Variant, line: &str) -> Result<(String, Option<String>), String> {
    let (_, position) = read(variant, input::lines(Cursor::new(line))).next().unwrap().unwrap();
    position.map(|position| (position.moves, position.remark))
}

#[test]
fn a_position_on_a_wide_board_reads_the_same_in_every_form() {
    for line in [
        "6A7C",
        "6a7c -3",
        "6A7C score 3",
        "6 10 7 12",
        "6 A 7 C",
        "[6, 10, 7, 12]",
        "6,10,7,12,-3",
        "6-10-7-12",
        "1. 6 10 2. 7 12",
        "3. 6A7C",
        "f1 j1 g1 l1",
        "FJGL",
        "example.org/?pos=6A7C",
        "6A7C 1 2 3 -4 5 6 7 8 9 10 11 12",
    ] {
        assert_eq!(read_on(board(12, 12), line), Ok(("6A7C".into(), None)), "{line}");
    }
}

#[test]
fn other_boards_have_their_own_columns_rows_and_scores() {
    for (variant, line, moves) in [
        (board(9, 7), "5 9 8", "598"),
        (board(9, 7), "e1 i1 h1", "598"),
        (board(9, 7), "598 -31", "598"),
        (board(9, 7), &format!("{:0>63}", "10002"), "59"),
        (board(4, 4), "2 0", "2"),
        (board(4, 4), "- 0 0 0 0", "-"),
        (board(4, 12), "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10", "1111111111"),
        (board(12, 4), "10", "A"),
        (board(12, 4), "[12]", "C"),
        (board(12, 4), "A6B", "A6B"),
        (board(12, 4), "a1 b1 a2", "121"),
        (board(12, 4), "a b d", "124"),
        (board(12, 4), "10 10 10 10 11 11 11 11 12 12 12 12 1", "AAAABBBBCCCC1"),
    ] {
        assert_eq!(read_on(variant, line), Ok((moves.into(), None)), "{line}");
    }
}

#[test]
fn a_line_with_two_meanings_on_another_board_is_explained() {
    for (variant, line, moves, remark) in [
        (board(12, 6), "12", "12", "for column 12, write C"),
        (board(12, 6), "AB", "AB", "if the letters count from the left, write 12"),
        (board(12, 6), "12 5", "C5", "write 12 score 5"),
        (board(9, 7), "5 2", "52", "write 5 score 2"),
    ] {
        let (read, said) = read_on(variant, line).unwrap();
        assert!(read == moves && said.as_ref().unwrap().contains(remark), "{line}: {said:?}");
    }
    for (variant, line, cause) in [
        (board(12, 6), "abc", "write 123 if the letters count from the left, or else ABC"),
        (board(12, 6), "a1", "may be column 1 or column 10"),
        (board(12, 6), "A1B1C2,NaN", r#"cannot read "nan""#),
        (board(12, 6), "6107", "write 10 as A"),
        (board(12, 6), "6 10 13", "move 3 is '13', but the columns are 1 to 12"),
        (board(12, 6), "6 0 11", "count the columns from 0"),
        (board(12, 6), "667 10", "may be a score or more moves"),
        (board(10, 6), "6B", "the columns are 1 to 10"),
        (board(9, 7), "5544 2", "may be a score or more moves"),
        (board(12, 12), KAGGLE, "a board has 144 cells, not 42"),
    ] {
        let found = read_on(variant, line);
        assert!(found.as_ref().is_err_and(|why| why.contains(cause)), "{line}: {found:?}");
    }
}

#[test]
fn a_kaggle_board_of_any_size_is_read_late_in_a_round() {
    let mut random = StdRng::seed_from_u64(1);
    for variant in Variant::all() {
        let mut position = connect_four::Position::new(variant);
        for _ in 0..2 * variant.cells() {
            let mut next = position.clone();
            let legal = next.view(next.to_move()).legal;
            next.drop_disc(*legal.choose(&mut random).unwrap()).unwrap();
            position = if next.outcome().is_none() { next } else { position };
        }
        let rows = position.view(None).board;
        let cells = rows.concat().replace('.', "0").replace('x', "1").replace('o', "2");
        let (moves, _) = read_on(variant, &cells).expect(&cells);
        let moves = connect_four::read_moves(variant, &moves).unwrap();
        assert_eq!(connect_four::Position::after(variant, &moves).unwrap().view(None).board, rows);
    }
}
