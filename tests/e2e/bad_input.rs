//! Each wrong request gets its code and a message that helps, and changes nothing.

use futures::{SinkExt, StreamExt};
use tokio_tungstenite::tungstenite::Message;

use crate::support::*;

#[tokio::test]
async fn frames_that_are_no_request_leave_the_connection_open() {
    let server = Server::start().await;
    let mut client = server.player("otter").await;
    for (frame, hint) in [
        (Message::text(r#"{"type":"list""#), "one object per frame"),
        (Message::text("[]"), "one object per frame"),
        (Message::text("[".repeat(5000)), "one object per frame"),
        (Message::binary(&br#"{"type":"list"}"#[..]), "text frames"),
        (Message::text(r#"{"type":"dance"}"#), "the types are hello, list"),
        (Message::text(r#"{"type":"join"}"#), "`lobby`"),
    ] {
        client.socket.send(frame).await.unwrap();
        let error = client.next().await;
        assert_eq!(error["code"], "bad_message");
        assert!(error["message"].as_str().unwrap().contains(hint), "{error}");
    }
    client.must(json!({"type": "list", "a_later_field": 1})).await;
}

#[tokio::test]
async fn a_message_over_16_kib_closes_with_1009() {
    let server = Server::start().await;
    let mut client = server.visitor().await;
    let padded = |size: usize| format!("{:size$}", r#"{"type":"list"}"#);
    client.send_text(padded(16 * 1024)).await;
    client.expect("lobbies").await;
    client.send_text(padded(16 * 1024 + 1)).await;
    let Some(Ok(Message::Close(Some(close)))) = client.socket.next().await else { panic!("open") };
    assert_eq!(u16::from(close.code), 1009);
}

#[tokio::test]
async fn wrong_acts_are_refused_in_the_order_of_the_checks_and_change_nothing() {
    let server = Server::start().await;
    let mut table = Table::connect_four(&server).await;
    let late = table.disc(9);
    table.play("44").await;
    server.player("stranger").await.refused(late.clone(), "not_allowed").await;
    for (seat, request, code, hint) in [
        (1, late, "stale", "the round is at step 2"),
        (1, table.disc(9), "not_your_turn", "in seat 0"),
        (0, table.disc(0), "illegal_action", "columns count from 1"),
        (0, table.disc(8), "illegal_action", "the columns are 1 to 7"),
        (0, table.request(json!({"type": "pass"})), "illegal_action", r#"{"type":"drop""#),
        (0, table.request(json!(4)), "illegal_action", r#"{"type":"drop""#),
        (0, json!({"type": "resign", "lobby": "K7M2QX4D"}), "not_found", "no lobby K7M2QX4D"),
        (0, json!({"type": "join", "lobby": "nonsense!"}), "not_found", "no lobby"),
    ] {
        let message = table.seats[seat].refused(request, code).await;
        assert!(message.contains(hint), "{message}");
    }
    assert_eq!(table.seats[1].drain(&table.lobby).await, [] as [Value; 0]);
    table.play("3").await;
    assert_eq!(table.states[0]["view"]["moves"], "443");
}

#[tokio::test]
async fn wrong_options_are_named_and_open_no_lobby() {
    let server = Server::start().await;
    let mut client = server.player("otter").await;
    for (options, hint) in [
        (json!({"game": "chess"}), "the games are connect_four"),
        (json!({"game": "clue", "seat_count": 7}), "2 to 6 seats"),
        (json!({"game": "clue", "seat_count": "four"}), "seat_count"),
        (json!({"game": "clue", "seat": 4}), "the seats are 0 to 3"),
        (json!({"game": "clue", "rules": {"celler": true}}), "`cellar`"),
        (json!({"game": "clue", "clock": {"bank_ms": -1}}), "clock.bank_ms"),
        (json!({"game": "clue", "clock": {}}), "needs a `bank_ms`"),
        (json!({"game": "connect_four", "rules": {"opening": "1212121"}}), "4 in a row"),
    ] {
        let mut request = options;
        request["type"] = json!("create");
        let message = client.refused(request, "bad_message").await;
        assert!(message.contains(hint), "{message}");
    }
    assert_eq!(server.get("/healthz").await.1["lobbies"], 0);
}

#[tokio::test]
async fn another_protocol_is_refused_and_the_right_one_then_taken() {
    let server = Server::start().await;
    let mut client = Client::connect(&server.address).await;
    client.refused(json!({"type": "hello", "protocol": 2}), "unsupported_protocol").await;
    let reshaped = json!({"type": "hello", "protocol": 2, "name": {"first": "otter"}});
    client.refused(reshaped, "unsupported_protocol").await;
    client.must(json!({"type": "hello", "protocol": 1})).await;
}
