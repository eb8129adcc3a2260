//! The list behind each number of the standings has just that many rounds.

use std::collections::HashSet;

use crate::support::*;

async fn listed(server: &Server, game: &str, query: &str) -> usize {
    let (mut rounds, mut after) = (HashSet::new(), String::new());
    loop {
        let page = server
            .get(&format!("/api/ladders/{game}/rounds?{query}&limit=2&after={after}"))
            .await
            .1;
        for round in page["rounds"].as_array().unwrap() {
            assert!(rounds.insert(round["round"].to_string()), "a round is on two pages");
        }
        let Some(next) = page["next"].as_str() else { return rounds.len() };
        after = next.to_owned();
    }
}

/// Returns how many rounds the first row counts.
async fn check_rows(server: &Server, game: &str, window: &str) -> Value {
    let table = server.get(&format!("/api/ladders/{game}?{window}")).await.1;
    for row in table["standings"].as_array().unwrap() {
        for (result, field) in
            [("win", "wins"), ("draw", "draws"), ("loss", "losses"), ("", "rounds")]
        {
            let query =
                format!("player={}&result={result}&{window}", row["name"].as_str().unwrap());
            assert_eq!(row[field], listed(server, game, &query).await, "{query}");
        }
    }
    table["standings"][0]["rounds"].clone()
}

async fn play(server: &Server, game: &str, bots: [(&str, &str, &str); 2]) {
    let start = |(strategy, name, version)| {
        let flags = ["--name", name, "--bot-version", version, "--ladder", game, "--rounds", "6"];
        server.bot(&[&[strategy][..], &flags].concat()).finish()
    };
    for ran in futures::future::join_all(bots.map(start)).await {
        ran.succeeded();
    }
}

#[tokio::test]
async fn a_row_lists_only_its_version_and_its_window() {
    let server =
        Server::with(&["--no-house-bots", "--ladder-pace-ms", "0", "--ladder-cap", "6"]).await;
    for version in ["1", "2"] {
        play(&server, "connect_four", [("random", "ann", version), ("random", "bob", "1")]).await;
    }
    check_rows(&server, "connect_four", "").await;
    assert_eq!(listed(&server, "connect_four", "player=ann").await, 6);
    assert_eq!(listed(&server, "connect_four", "player=bob").await, 12);
    let newest = server.get("/api/rounds?limit=1").await.1["rounds"][0]["ended_ms"].take();
    let since = check_rows(&server, "connect_four", &format!("since={newest}")).await;
    assert!(since.as_u64().is_some_and(|rounds| rounds < 6));
    assert_eq!(server.get("/api/ladders/connect_four/rounds").await.0, 400);
}

#[tokio::test]
async fn in_the_referee_game_a_round_is_won_or_lost_against_those_who_had_the_same_deal() {
    let server = Server::with(&["--no-house-bots", "--ladder-pace-ms", "0"]).await;
    play(&server, "clue_referee", [("detective", "ann", "1"), ("brute-force", "bob", "1")]).await;
    assert!(check_rows(&server, "clue_referee", "").await.as_u64() >= Some(6));
}
