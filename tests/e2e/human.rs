//! `parlour-bot play human`.

use crate::support::*;

#[tokio::test]
async fn a_person_plays_a_house_bot_to_the_end() {
    let server = Server::with(&[]).await;
    let mut human = server.bot(&["human", "--against", "House-Heron"]);
    human
        .type_in(format!(
            "\u{FEFF}8\r\nhelp\r\nresign if you like\r\n{}",
            "1\r\n7\r\n2\r\n6\r\n".repeat(6)
        ))
        .await;
    human.prints(" 1 2 3 4 5 6 7").await;
    human.prints("there is no column 8").await;
    human.prints("type resign alone").await;
    human.prints("lost to house-heron (four_in_a_row)").await;
    human.finish().await.succeeded();
}

#[tokio::test]
async fn cards_are_read_as_people_type_them() {
    let server = Server::start().await;
    let mut human = server.bot(&["human", "--queue", "clue_referee", "--rounds", "1"]);
    human.type_in("plum rope kitchn\nMr. Green, LEAD PIPING, dining room\n").await;
    human.prints("the nearest is Kitchen").await;
    human.prints("1. The Reverend Green with the Lead Pipe in the Dining Room").await;
}

#[tokio::test]
async fn a_person_suggests_passes_and_chats_in_clue_and_chat_cannot_steer_the_terminal() {
    let server = Server::start().await;
    let mut otter = server.player("otter").await;
    let lobby = otter.create("clue", json!({"seat_count": 2, "seat": 1})).await;
    let mut human = server.bot(&["human", "--lobby", lobby.as_str().unwrap()]);
    human.prints("Your hand:").await;
    otter.must(json!({"type": "chat", "lobby": lobby, "text": "hi\u{1b}[2J\nthere"})).await;
    assert!(human.prints("<otter>").await.ends_with("<otter> hi\u{FFFD}[2J\u{FFFD}there"));

    human.type_in("say good luck\nMiss Scarlet with the wrench in the Hall\n\n").await;
    otter.until("chat", |chat| chat["text"] == "good luck").await;
    let mut state = otter.until("state", |state| state["to_move"] == 1).await;
    if let Some(card) = state["view"]["showable"].get(0) {
        let show = json!({"type": "show", "card": card});
        otter
            .must(json!({"type": "act", "lobby": lobby, "step": state["step"], "action": show}))
            .await;
        state = otter.until("state", |state| state["to_move"] == 1).await;
    }
    assert_eq!(state["view"]["legal"], json!(["suggest", "accuse"]));
    human.prints("you suggested Miss Scarlett with the Spanner in the Hall").await;
}

#[tokio::test]
async fn a_person_who_quit_comes_back_to_the_same_round() {
    let server = Server::with(&[]).await;
    let arguments = ["human", "--name", "pat", "--against", "house-rabbit"];
    let mut first = server.bot(&arguments);
    let lobby = first.logs("in http").await;
    first.type_in("1\nquit\n").await;
    first.finish().await.succeeded();

    let mut second = server.bot(&arguments);
    assert_eq!(second.logs("in http").await, lobby);
    second.type_in("quit\n").await;
    assert_eq!(second.finish().await.succeeded().matches("Connect Four:").count(), 1);
    assert_eq!(server.get("/healthz").await.1["lobbies"], 1);
}

#[tokio::test]
async fn a_person_is_asked_before_a_rematch() {
    let server = Server::start().await;
    let mut otter = server.player("otter").await;
    let lobby = otter.create("connect_four", json!({})).await;
    let mut human = server.bot(&["human", "--lobby", lobby.as_str().unwrap()]);
    otter.expect("state").await;
    otter.must_in(&lobby, "resign").await;
    otter.must_in(&lobby, "rematch").await;
    human.logs("otter wants a rematch").await;
    human.type_in("say not yet\n").await;
    otter.expect("chat").await;
    assert_eq!(otter.must_in(&lobby, "join").await["playing"], false);
    human.type_in("rematch\n").await;
    otter.until("state", |state| state["outcome"].is_null()).await;
}
