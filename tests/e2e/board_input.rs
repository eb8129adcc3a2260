//! `solve`, `think`, `play human` and replays in reports, on boards other than 7x6.

use crate::support::*;

#[tokio::test]
async fn solve_scores_a_small_board_and_reads_its_own_output() {
    let arguments = ["solve", "--board", "4 x 4", "--columns"];
    let scored = Ran::bot(&arguments, "-\n2\n121212\n").await.succeeded();
    assert!(scored.starts_with("- 0 0 0 0\n2 0 0 0 0\n121212 5 "), "{scored}");
    assert_eq!(Ran::bot(&arguments, &scored).await.succeeded(), scored);
}

#[tokio::test]
async fn solve_writes_columns_past_nine_as_letters() {
    let lines = "10 1 11 1 12 2\na1b1c2 score 69\nj1 a1 k1 a2 l1 b1\n";
    let scored = Ran::bot(&["solve", "--board", "12x12"], lines).await.succeeded();
    assert_eq!(scored, "A1B1C2 69\n".repeat(3));
}

#[tokio::test]
async fn think_answers_with_the_number_of_a_column_past_nine() {
    let arguments = ["think", "minimax:depth=2", "--board", "12x5", "--inarow", "5"];
    assert_eq!(Ran::bot(&arguments, "C1B19283\n").await.succeeded(), "10\n");
}

#[tokio::test]
async fn a_bad_board_and_an_ambiguous_line_are_refused_with_the_cause() {
    Ran::bot(&["solve", "--board", "13x6", "-"], "").await.failed(2, "4 to 12 columns");
    Ran::bot(&["think", "random", "--board", "4x4", "--inarow", "5"], "").await.failed(2, "3 to 4");
    let think = ["think", "random", "--board", "12x12"];
    Ran::bot(&think, "abc\n").await.failed(1, "`a` may be column 1 or column 10");
    Ran::bot(&think, "6677 2\n").await.failed(1, "may be a score or more moves");
}

#[tokio::test]
async fn a_person_plays_on_a_wide_board_by_numbers_and_letters() {
    let server = Server::start().await;
    let mut otter = server.player("otter").await;
    let rules = json!({"columns": 11, "rows": 4, "inarow": 3});
    let lobby = otter.create("connect_four", json!({"rules": rules, "seat": 1})).await;
    let mut human = server.bot(&["human", "--lobby", lobby.as_str().unwrap()]);
    human.type_in("12\n11\na\n9\n").await;
    human.prints("Connect Four on 11x4 with 3 in a row: you and otter").await;
    human.prints("  1  2  3  4  5  6  7  8  9 10 11").await;
    human.prints("there is no column 12: the columns are 1 to 11").await;
    for _ in 0..2 {
        let state = otter.until("state", |state| state["to_move"] == 1).await;
        let drop = json!({"type": "drop", "column": 1});
        otter
            .must(json!({"type": "act", "lobby": lobby, "step": state["step"], "action": drop}))
            .await;
    }
    assert_eq!(human.prints(" v").await, format!("{:>33}", "v"));
    human.prints("  o  .  .  .  .  .  .  .  x  x  x").await;
    human.prints("won against otter (three_in_a_row)").await;
    human.finish().await.succeeded();
}

#[tokio::test]
async fn a_reports_replay_draws_the_discs_of_columns_past_nine() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("openings.txt"), "10 12 12\n").unwrap();
    let arguments = "ladder connect_four random minimax:depth=1 --board 12x4 --rounds 2 \
        --openings openings.txt --report out";
    let arguments: Vec<&str> = arguments.split(' ').collect();
    Running::start(&mut bot_program(&arguments, home.path())).finish().await.succeeded();
    let mut gradebook = csv::Reader::from_path(home.path().join("out/gradebook.csv")).unwrap();
    let row: std::collections::HashMap<String, String> =
        gradebook.deserialize().next().unwrap().unwrap();
    let page = std::fs::read_to_string(home.path().join("out").join(&row["page"])).unwrap();
    for drawn in [
        r#"data-move="1" class="red" transform="translate(9 3)""#,
        r#"data-move="3" class="red" transform="translate(11 2)""#,
        "A to C are 10 to 12. Moves: <code>ACC",
    ] {
        assert!(page.contains(drawn), "{drawn}");
    }
}
