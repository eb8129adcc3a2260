//! The commands that need no server.

use crate::support::*;

#[tokio::test]
async fn solve_scores_arguments_or_lines() {
    assert_eq!(
        Ran::bot(&["solve", "112233", "4455"], "").await.succeeded(),
        "112233 18\n4455 18\n"
    );
    let lines = "\u{FEFF}112233 99 a comment\r\n\r\n  44553\r\n";
    assert_eq!(Ran::bot(&["solve"], lines).await.succeeded(), "112233 18\n44553 -18\n");
    let columns = Ran::bot(&["solve", "--columns", "11111144553"], "").await.succeeded();
    assert_eq!(columns, "11111144553 - -15 -15 -15 -15 -15 -15\n");
}

#[tokio::test]
async fn solve_names_a_wrong_line_and_goes_on() {
    let ran = Ran::bot(&["solve"], "1111111\n1212121\n48\n112233\n").await;
    ran.failed(1, "line 1: move 7 is into column 1, which is full");
    ran.failed(1, "line 2: move 7 makes four in a row");
    ran.failed(1, "line 3: move 2 is '8', but the columns are 1 to 7");
    assert_eq!(ran.out, "112233 18\n");
}

#[tokio::test]
#[ignore = "needs Pascal Pons's benchmark sets"]
async fn solve_agrees_with_published_scores() {
    for set in ["L3_R1", "L2_R1", "L2_R2", "L1_R1"] {
        let expected = data(&format!("connect-four/pons_{set}.txt"));
        assert_eq!(expected.lines().count(), 500);
        assert_eq!(Ran::bot(&["solve"], &expected).await.succeeded(), expected, "{set}");
    }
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
        (&["investigate", "--strategy", "minimax"], "does not play the referee game"),
        (&["investigate", "--referee", "some"], "possible values: one, all"),
        (&["dance"], "unrecognized subcommand"),
    ] {
        Ran::bot(arguments, "").await.failed(2, cause);
    }
}
