use std::io::Cursor;

use super::*;
use crate::input;

const KAGGLE: &str = "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,\
                      0,0,0,2,0,0,0,0,0,2,1,1,0,0";
const UCI: &str = "b,b,b,b,b,b,b,b,b,b,b,b,o,b,b,b,b,b,x,o,b,b,b,b,x,b,b,b,b,b,\
                   b,b,b,b,b,b,b,b,b,b,b,b";

fn listed(text: &str) -> Vec<Result<String, String>> {
    let moves = |found: Numbered| found.unwrap().1.map(|position| position.moves);
    read(input::lines(Cursor::new(text))).map(moves).collect()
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
        (&"4 ".repeat(100_000), "at most 200 numbers and words"),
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
    let last = |lines: Box<dyn Iterator<Item = _>>| read(lines).last().unwrap().unwrap();
    let (number, refusal) = last(Box::new(input::lines(io::repeat(0))));
    assert!(number == 1 && refusal.is_err_and(|why| why.contains("at most 262144 bytes")));
    for line in ["", "48"] {
        let (number, refusal) = last(Box::new(std::iter::repeat_with(|| Ok(Ok(line.into())))));
        assert!(number == 1001 && refusal.is_err_and(|why| why.contains("1000 lines in a row")));
    }
}
