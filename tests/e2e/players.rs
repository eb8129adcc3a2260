//! Names, tokens and connections.

use crate::support::*;

fn hello(mut fields: Value) -> Value {
    (fields["type"], fields["protocol"]) = (json!("hello"), json!(1));
    fields
}

#[tokio::test]
async fn a_name_is_claimed_once_and_its_token_brings_the_player_back() {
    let server = Server::start().await;
    let otter = server.player("Otter").await;
    let mut other = Client::connect(&server.address).await;
    for name in ["Otter", " oTTER\r\n", "house-fox"] {
        other.refused(hello(json!({"name": name})), "name_taken").await;
    }
    let back = other.must(hello(json!({"name": "heron", "token": otter.welcome["token"]}))).await;
    assert_eq!(back["player"], otter.welcome["player"]);
}

#[tokio::test]
async fn a_public_id_or_an_empty_secret_opens_nothing() {
    let server = Server::start().await;
    let otter = server.player("otter").await;
    let mut thief = Client::connect(&server.address).await;
    for secret in [&otter.welcome["player"]["id"], &json!("otter"), &json!("")] {
        for field in ["token", "password"] {
            thief.refused(hello(json!({"name": "otter", field: secret})), "bad_credentials").await;
        }
    }
    thief.refused(json!({"type": "list"}), "hello_first").await;
}

#[tokio::test]
async fn of_twenty_who_claim_a_name_at_once_one_gets_it() {
    let server = Server::start().await;
    let claim = || async {
        Client::connect(&server.address).await.ask(hello(json!({"name": "otter"}))).await
    };
    let answers = futures::future::join_all((0..20).map(|_| claim())).await;
    assert_eq!(answers.iter().filter(|answer| answer["type"] == "welcome").count(), 1);
    assert_eq!(answers.iter().filter(|answer| answer["code"] == "name_taken").count(), 19);
}

#[tokio::test]
async fn tokens_are_not_stored() {
    let mut server = Server::start().await;
    let otter = server.player("a-name-to-find").await;
    server.kill().await;
    let files = std::fs::read_dir(server.home.path()).unwrap();
    let bytes: Vec<u8> =
        files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
    let text = String::from_utf8_lossy(&bytes);
    assert!(text.contains("a-name-to-find"));
    assert!(!text.contains(otter.welcome["token"].as_str().unwrap()));
}

#[tokio::test]
async fn a_visitor_lists_and_watches_and_may_then_take_a_name() {
    let server = Server::start().await;
    let table = Table::connect_four(&server).await;
    let mut visitor = server.visitor().await;
    assert_eq!(visitor.welcome["player"], Value::Null);
    assert_eq!(visitor.must(json!({"type": "list"})).await["lobbies"][0]["lobby"], table.lobby);
    assert_eq!(visitor.must_in(&table.lobby, "watch").await["watchers"], 1);
    let state = visitor.expect("state").await;
    assert_eq!((&state["seat"], &state["view"]["legal"]), (&Value::Null, &json!([])));

    let chat = json!({"type": "chat", "lobby": table.lobby, "text": "hello"});
    visitor.refused(chat.clone(), "not_allowed").await;
    visitor.refused(json!({"type": "create", "game": "clue"}), "not_allowed").await;
    visitor.must(hello(json!({"name": "newt"}))).await;
    visitor.must(chat).await;
}

#[tokio::test]
async fn two_tabs_hold_one_seat_and_one_may_close() {
    let server = Server::start().await;
    let mut first = server.player("otter").await;
    let lobby = first.create("connect_four", json!({})).await;
    let mut second = server.again(&first).await;
    assert_eq!(second.welcome["lobbies"], json!([lobby]));
    assert_eq!(second.must_in(&lobby, "join").await["seats"][1], Value::Null);

    let mut heron = server.player("heron").await;
    heron.must_in(&lobby, "join").await;
    assert_eq!(first.expect("state").await, second.expect("state").await);
    hang_up(first).await;
    let drop = json!({"type": "drop", "column": 4});
    second.must(json!({"type": "act", "lobby": lobby, "step": 0, "action": drop})).await;
    assert_eq!(heron.must_in(&lobby, "join").await["seats"][0]["online"], true);

    hang_up(second).await;
    heron.until("lobby", |lobby| lobby["seats"][0]["online"] == false).await;
}

/// Returns when the server has dealt with it.
async fn hang_up(mut client: Client) {
    client.socket.close(None).await.unwrap();
    within("the end", futures::StreamExt::count(client.socket)).await;
}

#[tokio::test]
async fn a_player_comes_back_while_the_old_socket_still_looks_alive() {
    let server = Server::start().await;
    let mut table = Table::connect_four(&server).await;
    table.play("44").await;
    let fresh = server.again(&table.seats[0]).await;
    let stalled = std::mem::replace(&mut table.seats[0], fresh);
    assert_eq!(table.seats[0].expect("state").await["view"], table.states[0]["view"]);
    table.play("33").await;

    hang_up(stalled).await;
    assert_eq!(table.seats[1].drain(&table.lobby).await, [] as [Value; 0]);
    table.play("221").await;
    assert_eq!(table.states[0]["outcome"], json!({"winners": [0], "reason": "four_in_a_row"}));
}
