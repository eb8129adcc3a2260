//! The commands that need no server.

use crate::support::*;

#[tokio::test]
async fn solve_scores_arguments_or_lines() {
    assert_eq!(
        Ran::bot(&["solve", "112233", "4455"], "").await.succeeded(),
        "112233 18\n4455 18\n"
    );
    let lines = "\u{FEFF}112233 18 # a comment\r\n\r\n  44553\r\n";
    assert_eq!(Ran::bot(&["solve"], lines).await.succeeded(), "112233 18\n44553 -18\n");
    let columns = Ran::bot(&["solve", "--columns", "11111144553"], "").await.succeeded();
    assert_eq!(columns, "11111144553 - -15 -15 -15 -15 -15 -15\n");
}

#[tokio::test]
async fn solve_names_a_wrong_line_and_goes_on() {
    let ran = Ran::bot(&["solve"], "1111111\n1212121\n48\n112233\n").await;
    ran.failed(1, "line 1: move 7 is into column 1, which is full");
    ran.failed(1, "line 2: move 7 makes 4 in a row");
    ran.failed(1, "line 3: move 2 is '8', but the columns are 1 to 7");
    assert_eq!(ran.out, "112233 18\n");
}

#[tokio::test]
#[ignore = "needs Pascal Pons's benchmark sets"]
async fn solve_agrees_with_published_scores() {
    // Without the book the last set would take minutes; the benchmark checks a part of it so.
    for (set, flag) in [
        ("pons_L3_R1", "--no-book"),
        ("pons_L2_R1", "--no-book"),
        ("pons_L2_R2", "--no-book"),
        ("pons_L1_R1", "--no-book"),
        ("pons_L1_R2", "--threads=2"),
        ("pons_L1_R3", "--threads=2"),
        ("openings_sample", "--threads=2"),
    ] {
        let lines = data(&format!("connect-four/{set}.txt"));
        let lines: Vec<String> = lines.lines().map(|line| format!("{line}\n")).collect();
        assert!(lines.len() >= 500);
        for expected in lines.chunks(100).map(<[String]>::concat) {
            assert_eq!(Ran::bot(&["solve", flag], &expected).await.succeeded(), expected, "{set}");
        }
    }
}

#[tokio::test]
async fn solve_reads_positions_as_people_type_and_save_them() {
    let saved = "Openings to check\r\nmoves,score\r\n\r\n\"4455\",18\r\n# spaced\r\n4 4 5 5\r4,4,5,5 # x\n-\t1\n4 4\n1 2";
    let expected = "4455 18\n4455 18\n4455 18\n- 1\n44 1\n1 2\n";
    let ran = Ran::bot(&["solve"], saved).await;
    assert!(ran.err.contains("line 10: read as the position 1 and its score"), "{}", ran.err);
    assert_eq!(ran.succeeded(), expected);
    let utf16: Vec<u8> =
        format!("\u{FEFF}{saved}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Ran::bot(&["solve"], utf16).await.succeeded(), expected);
    assert_eq!(
        Ran::bot(&["solve", "4 4 5 5", "-", "4"], "").await.succeeded(),
        "4455 18\n- 1\n4 -1\n"
    );

    let ran = Ran::bot(&["solve"], "moves\nn/a\n```\n４４ 55\n44\n```").await;
    ran.failed(1, "line 2 is skipped as a title: n/a");
    ran.failed(1, "line 4: the digits are in several groups; if they are all moves, write 4455");
    assert_eq!(ran.out, "44 1\n");

    Ran::bot(&["solve"], "no moves here\n").await.failed(1, r#"line 1: cannot read "no""#);
    Ran::bot(&["solve"], "44\nfour\n").await.failed(1, r#"line 2: cannot read "four""#);
    Ran::bot(&["solve"], "4 4 8 5\n").await.failed(1, "line 1: move 3 is '8'");
}

#[tokio::test]
async fn solve_and_think_read_links_letters_and_arrows_and_refuse_what_is_ambiguous() {
    let forms = ["https://example.org/?pos=4453", "d1 d2 e1 c1", "4 -> 4 -> 5 -> 3"];
    let scores = "4453 -2\n".repeat(3);
    assert_eq!(Ran::bot(&["solve"], forms.join("\n")).await.succeeded(), scores);
    assert_eq!(Ran::bot(&[&["solve"], &forms[..]].concat(), "").await.succeeded(), scores);
    let columns = Ran::bot(&["think", "perfect"], "a1 b1 a2 b2 a3\n[1, 2, 1, 2, 1]").await;
    assert_eq!(columns.succeeded(), "1\n1\n");
    for command in [&["solve"][..], &["solve", "--columns"], &["think", "perfect"]] {
        let ran = Ran::bot(command, "[4, 4, 5, 3, 0]\n4 4 53\n4453 2\n").await;
        ran.failed(1, "line 1: move 5 is '0'");
        ran.failed(1, "line 2: the digits are in several groups");
        ran.failed(1, "line 3: the score of 4453 is -2, not 2, so what follows it may be more");
        assert_eq!(ran.out, "");
    }
}

#[tokio::test]
async fn solve_reads_back_what_it_prints_and_remarks_on_a_wrong_score() {
    let positions = "-\n1\n2\n3\n4\n5\n6\n7\n44\n4455\n44553\n444444\n11111144553\n121212\n";
    let scores = Ran::bot(&["solve"], positions).await.succeeded();
    let columns = Ran::bot(&["solve", "--columns", "--stats"], positions).await.succeeded();
    for printed in [&scores, &columns] {
        let ran = Ran::bot(&["solve"], printed).await;
        assert!(!ran.err.contains(", not "), "{ran:?}");
        assert_eq!(ran.succeeded(), scores);
    }
    let ran = Ran::bot(&["solve"], "4453 -5").await;
    assert_eq!(ran.err, "line 1: the score of 4453 is -2, not -5\n");
    assert_eq!(ran.succeeded(), "4453 -2\n");
}

#[cfg(unix)]
#[tokio::test]
async fn a_line_without_end_is_refused_at_the_limit() {
    let home = tempfile::tempdir().unwrap();
    for command in [&["solve"][..], &["think", "random"], &["deduce", "-"]] {
        let mut program = bot_program(command, home.path());
        program.stdin(std::fs::File::open("/dev/zero").unwrap());
        let ran = Running::start(&mut program).finish().await;
        ran.failed(1, "line 1: a line has at most 262144 bytes");
    }
}

#[tokio::test]
async fn solve_searches_only_what_the_book_lacks_unless_it_is_told_to() {
    let nodes = async |flags: &[&str]| {
        let ran = Ran::bot(&[&["solve", "--stats", "44444433"], flags].concat(), "").await;
        (ran.err.split(' ').next().unwrap().parse::<u64>().unwrap(), ran.succeeded())
    };
    let (from_book, searched) = (nodes(&[]).await, nodes(&["--no-book", "--threads", "2"]).await);
    assert!(from_book.0 == 0 && searched.0 > 0 && from_book.1 == searched.1);
}

#[tokio::test]
async fn investigate_takes_the_known_number_of_theories() {
    for (solution, theories) in [
        (["Mrs. White", "Rope", "Kitchen"], 4),
        (["Professor Plum", "Candlestick", "Lounge"], 8),
        (["The Reverend Green", "Spanner", "Ballroom"], 6),
    ] {
        let arguments = [&["investigate", "--referee", "all"][..], &solution].concat();
        let output = Ran::bot(&arguments, "").await.succeeded();
        let lines: Vec<&str> = output.lines().collect();
        assert!(lines[0].starts_with("Miss Scarlett with the Dagger in the Kitchen"));
        assert_eq!(lines[theories..], ["correct"]);
    }
}

#[tokio::test]
async fn investigate_meets_the_bounds_over_all_360_solutions() {
    for (flags, last_line) in [
        (["--seed", "1"], "worst 20 mean 10.5"),
        (["--seed", "2"], "worst 20 mean 10.5"),
        (["--referee", "ALL"], "worst 10 mean 6.375"),
        (["--strategy", "brute-force"], "worst 360 mean 180.5"),
    ] {
        let output = Ran::bot(&["investigate", "--all", flags[0], flags[1]], "").await.succeeded();
        assert_eq!((output.lines().count(), output.lines().last()), (361, Some(last_line)));
    }
}

#[tokio::test]
async fn a_seed_fixes_an_investigation() {
    let run = async |seed| {
        Ran::bot(&["investigate", "--strategy", "random", "--seed", seed], "").await.out
    };
    assert_eq!(run("5").await, run("5").await);
    assert_ne!(run("5").await, run("6").await);
}

#[tokio::test]
async fn wrong_usage_exits_2_with_the_cause() {
    for (arguments, cause) in [
        (&["investigate", "plum", "rope", "garage"][..], r#""garage" is not a card"#),
        (&["investigate", "plum", "rope"], "the room is missing"),
        (&["investigate", "--strategy", "minimax"], "minimax does not play clue_referee"),
        (&["investigate", "--referee", "some"], "possible values: one, all"),
        (&["dance"], "unrecognized subcommand"),
        (&["check", "exec:python3", "mine.py"], "put the whole command in quotes"),
        (&["play", "exec:python3", "-u", "mine.py"], "put the whole command in quotes"),
        (&["play", "exec:./mine", "--nam", "x"], "a similar argument exists: '--name'"),
        (&["play", "random", "--port", "5000"], "--server HOST:PORT"),
    ] {
        Ran::bot(arguments, "").await.failed(2, cause);
    }
    let home = tempfile::tempdir().unwrap();
    let server = Running::start(&mut server_program(&["--port=5000"], home.path()));
    server.finish().await.failed(2, "write --listen PORT");
}

#[tokio::test]
async fn a_first_line_of_one_character_is_answered_before_more_comes() {
    let home = tempfile::tempdir().unwrap();
    let mut solve = Running::start(&mut bot_program(&["solve"], home.path()));
    solve.type_in("4\n").await;
    assert_eq!(solve.prints("4").await, "4 -1");
    let mut think = Running::start(&mut bot_program(&["think", "perfect"], home.path()));
    think.type_in("-\n").await;
    assert_eq!(think.prints("4").await, "4");
}

#[tokio::test]
async fn a_long_search_shows_its_progress_apart_from_the_scores() {
    let home = tempfile::tempdir().unwrap();
    let days_of_work = ["solve", "--board", "9x7", "--columns", "-"];
    let mut solve = Running::start(&mut bot_program(&days_of_work, home.path()));
    let line = solve.logs("nodes so far").await;
    assert!(line.starts_with("solving argument 1, column 1, whose score is from -"), "{line}");
}
