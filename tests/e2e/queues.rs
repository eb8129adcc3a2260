//! What every connection of a player is told, and who may connect beside whom.

use crate::support::*;

#[tokio::test]
async fn every_tab_knows_of_the_queue_and_any_can_leave_it() {
    let server = Server::start().await;
    let queue = |kind| json!({"type": kind, "game": "connect_four"});
    let mut first = server.player("otter").await;
    first.must(queue("queue")).await;
    let mut second = server.again(&first).await;
    for games in [json!(["connect_four"]), json!([])] {
        for tab in [&mut first, &mut second] {
            assert_eq!(tab.expect("queued").await["games"], games);
        }
        second.must(queue("unqueue")).await;
    }
    first.must(queue("queue")).await;
    server.player("heron").await.must(queue("queue")).await;
    assert_eq!(second.expect("lobby").await["matched"], true);
    assert_eq!(second.expect("queued").await["games"], json!([]));
}

#[tokio::test]
async fn a_round_that_one_player_never_saw_changes_no_rating() {
    let server = Server::start().await;
    let mut table = Table::open(&server, "connect_four", 2, json!({"rated": true})).await;
    table.play("1212121").await;
    let rating = async || {
        server.get(&format!("/api/players/{}", table.seats[0].id())).await.1["ratings"].take()
    };
    let before = rating().await;
    let (mut leaver, mut stranger) =
        (server.again(&table.seats[1]).await, server.player("stranger").await);
    leaver.must_in(&table.lobby, "leave").await;
    assert_eq!(stranger.must_in(&table.lobby, "join").await["playing"], false);
    stranger.refused(json!({"type": "resign", "lobby": table.lobby}), "not_allowed").await;
    assert_eq!(rating().await, before);
}

#[tokio::test]
async fn of_two_processes_under_one_name_one_plays_and_the_other_is_told() {
    let server = Server::start().await;
    let mut first = server.bot(&["random", "--name", "twin"]);
    first.logs("online at").await;
    server
        .bot(&["random", "--name", "twin"])
        .finish()
        .await
        .failed(1, "another process is playing as twin");
    let mut otter = server.player("otter").await;
    otter.create("connect_four", json!({"invite": ["twin"]})).await;
    play_until(&mut otter, has_ended).await;

    first.child.kill().await.unwrap();
    let mut restarted = server.bot(&["random", "--name", "twin"]);
    otter.create("connect_four", json!({"invite": ["twin"]})).await;
    otter.until("state", |state| !has_ended(state)).await;
    assert!(restarted.child.try_wait().unwrap().is_none());
}

#[tokio::test]
async fn instances_that_keep_to_different_lobbies_may_share_a_name() {
    let server = Server::start().await;
    let first = json!({"name": "twin", "bot": {"instance": "a", "only_in": "one"}});
    let first = Client::hello(&server.address, first).await;
    for (bot, answer) in [
        (json!({"instance": "b", "only_in": "two"}), "welcome"),
        (json!({"instance": "a", "only_in": "one"}), "welcome"),
        (json!({}), "welcome"),
        (json!({"instance": "c", "only_in": "one"}), "error"),
        (json!({"instance": "c"}), "error"),
    ] {
        let again = hello(json!({"token": first.welcome["token"], "bot": bot}));
        assert_eq!(
            Client::connect(&server.address).await.ask(again).await["type"],
            answer,
            "{bot}"
        );
    }
}

#[tokio::test]
async fn no_list_is_given_for_a_game_that_does_not_exist() {
    let server = Server::start().await;
    let mut visitor = server.visitor().await;
    for kind in ["list", "bots"] {
        assert!(
            visitor
                .refused(json!({"type": kind, "game": "chess"}), "bad_message")
                .await
                .contains("chess")
        );
    }
}

#[tokio::test]
async fn a_bot_gives_up_on_rounds_that_are_all_called_off() {
    let server = Server::start().await;
    let mut idle = server.player("idle").await;
    let lobby = idle.create("connect_four", json!({"clock": {"bank_ms": 200}})).await;
    let bot = server.bot(&["random", "--lobby", lobby.as_str().unwrap(), "--rounds", "2"]);
    for _ in 0..4 {
        idle.until("state", has_ended).await;
        idle.must_in(&lobby, "rematch").await;
    }
    bot.finish().await.failed(1, "5 rounds in a row were called off");
}

#[tokio::test]
async fn a_person_at_a_terminal_is_told_new_terms_and_says_ready() {
    let server = Server::start().await;
    let mut host = server.player("host").await;
    let lobby = host.create("clue", json!({"private": true, "seat_count": 3})).await;
    let mut person = server.bot(&["human", "--name", "guest", "--lobby", lobby.as_str().unwrap()]);
    person.logs("private, unrated, no clock").await;
    host.must(json!({"type": "configure", "lobby": lobby, "rated": true, "seat_count": 2})).await;
    person.logs("the terms are now: private, rated, 10 min").await;
    person.logs("guest must say ready").await;
    person.type_in("ready\n").await;
    host.expect("state").await;
}
