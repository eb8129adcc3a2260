//! Lobbies: seats, the list, invitations, chat, rematches and quick matches.

use std::collections::BTreeMap;

use futures::future::join_all;

use crate::support::*;

#[tokio::test]
async fn a_round_goes_as_the_protocol_says() {
    let server = Server::start().await;
    let (mut otter, mut heron) = (server.player("otter").await, server.player("heron").await);
    otter.send(json!({"type": "create", "id": 7, "game": "connect_four"})).await;
    let created = otter.next().await;
    let lobby = &created["lobby"];
    let clock = json!({"bank_ms": 300_000, "increment_ms": 3000, "delay_ms": 0});
    let expected = json!({"type": "lobby", "re": 7, "lobby": lobby, "game": "connect_four",
        "rules": {}, "clock": clock, "private": false, "rated": false, "host": "otter",
        "watchers": 0, "round": null, "playing": false,
        "seats": [{"name": "otter", "bot": false, "online": true, "wins": 0, "rematch": false}, null]});
    assert_eq!(created, expected);

    heron.must_in(&json!(lobby.as_str().unwrap().to_lowercase()), "join").await;
    let state = otter.expect("state").await;
    let expected = json!({"type": "state", "lobby": lobby, "round": state["round"],
        "game": "connect_four", "players": ["otter", "heron"], "seat": 0, "to_move": 0, "step": 0,
        "clock": clock, "clocks_ms": [300_000, 300_000], "outcome": null,
        "view": {"moves": "", "board": vec!["......."; 6], "inarow": 4,
                 "legal": [1, 2, 3, 4, 5, 6, 7]}});
    assert_eq!(state, expected);

    let drop = json!({"type": "drop", "column": 4});
    otter.send(json!({"type": "act", "lobby": lobby, "step": 0, "action": drop})).await;
    let next = otter.next().await;
    assert_eq!(
        (&next["type"], &next["to_move"], &next["step"]),
        (&json!("state"), &json!(1), &json!(1))
    );
}

#[tokio::test]
async fn twenty_race_for_one_seat_and_one_gets_it() {
    let server = Server::start().await;
    let mut host = server.player("host").await;
    let lobby = host.create("connect_four", json!({})).await;
    let names: Vec<String> = (0..20).map(|number| format!("racer {number}")).collect();
    let mut racers = join_all(names.iter().map(|name| server.player(name))).await;
    let join = json!({"type": "join", "lobby": lobby});
    let answers = join_all(racers.iter_mut().map(|racer| racer.ask(join.clone()))).await;
    assert_eq!(answers.iter().filter(|answer| answer["type"] == "lobby").count(), 1);
    assert_eq!(answers.iter().filter(|answer| answer["code"] == "lobby_full").count(), 19);
}

#[tokio::test]
async fn a_move_that_is_sent_again_is_played_once() {
    let server = Server::start().await;
    let mut table = Table::connect_four(&server).await;
    let request = table.disc(4);
    table.play("4").await;
    table.seats[0].must(request.clone()).await;
    table.play("5").await;
    server.again(&table.seats[0]).await.must(request).await;
    table.play("3").await;
    assert_eq!(table.states[1]["view"]["moves"], "453");
}

async fn whole_list(client: &mut Client) -> BTreeMap<String, Value> {
    let (mut list, mut after) = (BTreeMap::new(), Value::Null);
    loop {
        let page = client.must(json!({"type": "list", "after": after})).await;
        let lobbies = page["lobbies"].as_array().unwrap();
        list.extend(lobbies.iter().map(|lobby| (lobby["lobby"].to_string(), lobby.clone())));
        after = page["next"].clone();
        if after.is_null() {
            return list;
        }
    }
}

#[tokio::test]
async fn a_list_that_is_followed_under_churn_ends_equal_to_a_fresh_one() {
    let server = Server::start().await;
    let churn = async |name: &str| {
        let mut host = server.player(name).await;
        for turn in 0..32 {
            let lobby = host.create("clue", json!({"private": turn % 4 == 0})).await;
            host.must(match turn % 4 {
                0 => json!({"type": "configure", "lobby": lobby, "private": false}),
                1 => json!({"type": "configure", "lobby": lobby, "private": true}),
                2 => json!({"type": "configure", "lobby": lobby, "seat_count": 6}),
                _ => json!({"type": "leave", "lobby": lobby}),
            })
            .await;
        }
        host
    };
    let follow = async {
        let mut follower = server.visitor().await;
        while whole_list(&mut follower).await.len() < 10 {}
        follower.send(json!({"type": "list", "follow": true})).await;
        follower
    };
    let (mut hosts, mut follower) = tokio::join!(join_all(["a", "b", "c"].map(churn)), follow);
    let last = hosts[0].create("clue", json!({})).await;

    let first = follower.next().await;
    let first = first["lobbies"].as_array().unwrap().iter();
    let mut list: BTreeMap<_, _> =
        first.map(|one| (one["lobby"].to_string(), one.clone())).collect();
    while !list.contains_key(&last.to_string()) {
        let mut news = follower.next().await;
        match news.as_object_mut().unwrap().remove("type").unwrap().as_str().unwrap() {
            "listed" => list.insert(news["lobby"].to_string(), news),
            _ => list.remove(&news["lobby"].to_string()),
        };
    }
    assert_eq!(list.len(), 3 * 16 + 1);
    assert_eq!(list, whole_list(&mut hosts[0]).await);
}

#[tokio::test]
async fn a_long_list_comes_in_pages() {
    let server = Server::start().await;
    let mut hosts = Vec::new();
    for number in 0..13 {
        let mut host = server.player(&format!("host {number}")).await;
        for _ in 0..10 {
            host.create("clue", json!({})).await;
        }
        hosts.push(host);
    }
    let page = hosts[0].must(json!({"type": "list"})).await;
    assert_eq!(page["lobbies"].as_array().unwrap().len(), 100);
    assert_eq!(whole_list(&mut hosts[0]).await.len(), 130);
    let other_game = hosts[0].must(json!({"type": "list", "game": "connect_four"})).await;
    assert_eq!(other_game["lobbies"], json!([]));
}

#[tokio::test]
async fn an_invitation_waits_for_its_guest_and_is_declined_or_accepted() {
    let server = Server::start().await;
    let (mut otter, heron) = (server.player("otter").await, server.player("heron").await);
    let lobby = otter.create("connect_four", json!({"private": true, "invite": ["HERON"]})).await;
    let mut heron = server.again(&heron).await;
    let invited = heron.expect("invited").await;
    assert_eq!((&invited["lobby"], &invited["from"]), (&lobby, &json!("otter")));
    heron.must_in(&lobby, "decline").await;
    assert_eq!(otter.expect("declined").await["player"], "heron");

    otter.refused(json!({"type": "invite", "lobby": lobby, "player": "nobody"}), "not_found").await;
    otter.must(json!({"type": "invite", "lobby": lobby, "player": "heron"})).await;
    heron.expect("invited").await;
    heron.must_in(&lobby, "join").await;
    assert_eq!(otter.expect("state").await["clock"], Value::Null);
}

#[tokio::test]
async fn chat_reaches_seats_and_watchers_unchanged() {
    let server = Server::start().await;
    let mut table = Table::connect_four(&server).await;
    let mut watcher = server.visitor().await;
    watcher.must_in(&table.lobby, "watch").await;
    let text = "<b>good</b> \"luck\" 🍀";
    table.seats[1].must(json!({"type": "chat", "lobby": table.lobby, "text": text})).await;
    let heard = table.seats[0].expect("chat").await;
    assert_eq!(
        json!([heard["lobby"], heard["from"], heard["text"]]),
        json!([table.lobby, table.name(1), text])
    );
    assert_eq!(watcher.expect("chat").await, heard);
}

#[tokio::test]
async fn a_rematch_swaps_the_seats_keeps_the_score_and_repeats_no_step() {
    let server = Server::start().await;
    let mut table = Table::connect_four(&server).await;
    table.play("1212121").await;
    let ended = table.states[0].clone();
    for client in &mut table.seats {
        client.must_in(&table.lobby, "rematch").await;
    }
    table.read_states().await;
    let next = &table.states[0];
    assert_eq!(next["players"], json!([table.name(1), table.name(0)]));
    assert!(next["step"].as_u64() > ended["step"].as_u64() && next["round"] != ended["round"]);
    let seats = &table.seats[0].must_in(&table.lobby, "join").await["seats"];
    assert_eq!([&seats[0]["wins"], &seats[1]["wins"]], [0, 1]);
}

#[tokio::test]
async fn leaving_resigns_and_passes_the_lobby_on() {
    let server = Server::start().await;
    let mut table = Table::connect_four(&server).await;
    table.play("4").await;
    table.seats[0].must_in(&table.lobby, "leave").await;
    assert_eq!(table.seats[0].expect("left").await["reason"], "left");
    let outcome = &table.seats[1].expect("state").await["outcome"];
    assert_eq!(outcome, &json!({"winners": [1], "reason": "resigned"}));
    assert_eq!(&table.seats[1].expect("lobby").await["host"], table.name(1));

    table.seats[1].must_in(&table.lobby, "leave").await;
    table.seats[1].refused(json!({"type": "join", "lobby": table.lobby}), "not_found").await;
}

#[tokio::test]
async fn a_host_who_watches_frees_a_seat_and_starts_without_the_empty_ones() {
    let server = Server::start().await;
    let mut host = server.player("host").await;
    let lobby = host.create("clue", json!({"seat": null, "seat_count": 6})).await;
    let mut guests = Vec::new();
    for name in ["a", "b", "c"] {
        guests.push(server.player(name).await);
        guests.last_mut().unwrap().must_in(&lobby, "join").await;
    }
    guests[0].refused(json!({"type": "start", "lobby": lobby}), "not_allowed").await;
    host.must(json!({"type": "unseat", "lobby": lobby, "seat": 1})).await;
    assert_eq!(guests[1].expect("left").await["reason"], "unseated");
    host.must_in(&lobby, "start").await;
    let state = host.expect("state").await;
    assert_eq!((&state["players"], &state["view"]["hand"]), (&json!(["a", "c"]), &json!([])));
}

#[tokio::test]
async fn a_quick_match_seats_those_who_still_wait() {
    let server = Server::start().await;
    let queue = json!({"type": "queue", "game": "connect_four"});
    let mut shy = server.player("shy").await;
    shy.must(queue.clone()).await;
    shy.must(queue.clone()).await;
    shy.must(json!({"type": "unqueue", "game": "connect_four"})).await;
    let (mut otter, mut heron) = (server.player("otter").await, server.player("heron").await);
    otter.must(queue.clone()).await;
    heron.must(queue).await;
    assert_eq!(otter.expect("state").await["round"], heron.expect("state").await["round"]);
}

#[tokio::test]
async fn a_clock_that_runs_out_ends_the_round() {
    let server = Server::start().await;
    let clock = json!({"clock": {"bank_ms": 2500}});
    let mut table = Table::open(&server, "connect_four", 2, clock).await;
    table.play("444").await;
    table.read_states().await;
    assert_eq!(table.states[0]["outcome"], json!({"winners": [0], "reason": "timeout"}));
    assert_eq!(table.states[0]["clocks_ms"][1], 0);
}
