//! The server seats a bot only on a board that it has named.

use super::*;

const NOT_SAID: &str = "has not said that it plays on 9x7";

fn only_nine_by_seven() -> Value {
    json!([{"columns": 9, "rows": 7, "inarow": 4}])
}

#[tokio::test]
async fn the_list_of_bots_shows_their_boards_and_wrong_ones_are_explained() {
    let server = Server::start().await;
    let _any = raw_bot(&server, "any", json!("any")).await;
    let _nine = raw_bot(&server, "nine", only_nine_by_seven()).await;
    let mut old = raw_bot(&server, "old", json!(null)).await;
    let listed = old.must(json!({"type": "bots"})).await;
    let boards: Vec<_> =
        listed["bots"].as_array().unwrap().iter().map(|bot| bot.get("boards")).collect();
    assert_eq!(boards, [Some(&json!("any")), Some(&only_nine_by_seven()), None]);

    let too_many = parlour_protocol::games::connect_four::Variant::all().take(101);
    for (boards, cause) in [
        (json!("all"), r#""any", or a list like"#),
        (json!([{"columns": 13, "rows": 7, "inarow": 4}]), "4 to 12 columns"),
        (json!([{"columns": 9, "rows": 7}]), "inarow"),
        (json!(too_many.collect::<Vec<_>>()), "at most 100 entries, not 101"),
    ] {
        let request = hello(json!({"name": "wrong", "bot": {"boards": boards}}));
        let refusal = Client::connect(&server.address).await.refused(request, "bad_message").await;
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[tokio::test]
async fn a_bot_is_not_invited_to_another_board_and_can_neither_join_nor_open_one() {
    let server = Server::start().await;
    let (mut host, mut old) =
        (server.player("host").await, raw_bot(&server, "old", json!([])).await);
    let create = json!({"type": "create", "game": "connect_four", "rules": nine_by_seven()});
    let mut inviting = create.clone();
    inviting["invite"] = json!(["old"]);
    let lobby = host.must(create.clone()).await["lobby"].take();
    for refusal in [
        host.refused(inviting, "not_allowed").await,
        host.refused(json!({"type": "invite", "lobby": lobby, "player": "old"}), "not_allowed")
            .await,
        old.refused(json!({"type": "join", "lobby": lobby}), "not_allowed").await,
        old.refused(create, "not_allowed").await,
    ] {
        assert!(refusal.starts_with(&format!("old {NOT_SAID}")), "{refusal}");
    }
    // A host who only watches has no seat, until it asks for one.
    let own = old.create("connect_four", json!({"rules": nine_by_seven(), "seat": null})).await;
    old.refused(json!({"type": "configure", "lobby": own, "seat": 0}), "not_allowed").await;

    let mut nine = raw_bot(&server, "nine", only_nine_by_seven()).await;
    host.must(json!({"type": "invite", "lobby": lobby, "player": "nine"})).await;
    assert_eq!(nine.expect("invited").await["rules"], nine_by_seven());
    nine.must_in(&lobby, "join").await;
    assert_eq!(shape(&nine.expect("state").await), (9, 7, 4));
}

#[tokio::test]
async fn a_quick_match_is_on_the_standard_board_and_only_for_bots_that_play_there() {
    let server = Server::start().await;
    let mut nine = raw_bot(&server, "nine", only_nine_by_seven()).await;
    let mut queue = json!({"type": "queue", "game": "connect_four"});
    assert!(nine.refused(queue.clone(), "not_allowed").await.contains("plays on 7x6"));
    queue["rules"] = nine_by_seven();
    assert!(nine.refused(queue, "bad_message").await.contains("create a lobby"));
    nine.must(json!({"type": "queue", "game": "clue"})).await;
}

#[tokio::test]
async fn the_board_cannot_change_under_a_bot_even_after_a_restart() {
    let mut server = Server::start().await;
    let mut host = server.player("host").await;
    let mut bots =
        [raw_bot(&server, "old", json!(null)).await, raw_bot(&server, "any", json!("any")).await];
    let mut lobbies = Vec::new();
    for bot in &mut bots {
        let lobby = host.create("connect_four", json!({"private": true})).await;
        bot.must_in(&lobby, "join").await;
        bot.expect("state").await;
        bot.must_in(&lobby, "resign").await;
        lobbies.push(lobby);
    }
    let change =
        |lobby: &Value| json!({"type": "configure", "lobby": lobby, "rules": nine_by_seven()});
    let inviting = host.create("connect_four", json!({"invite": ["old", "any"]})).await;
    host.must(change(&inviting)).await;
    assert_eq!(bots[0].expect("uninvited").await["lobby"], inviting);
    assert_eq!(host.must_in(&inviting, "watch").await["invited"], json!(["any"]));

    server.kill().await;
    server.restart().await;
    let mut host = server.again(&host).await;
    let refusal = host.refused(change(&lobbies[0]), "not_allowed").await;
    assert_eq!(refusal, format!("old {NOT_SAID}; free its seat first"));
    host.must(change(&lobbies[1])).await;
    let hello = json!({"token": bots[1].welcome["token"], "bot": {"boards": "any"}});
    let mut any = Client::hello(&server.address, hello).await;
    any.must_in(&lobbies[1], "rematch").await;
    host.must_in(&lobbies[1], "rematch").await;
    assert_eq!(shape(&any.until("state", |state| !has_ended(state)).await), (9, 7, 4));
}

#[tokio::test]
async fn a_bot_that_comes_back_as_an_older_program_loses_its_seat_before_the_next_round() {
    let server = Server::start().await;
    let (mut host, mut bot) =
        (server.player("host").await, raw_bot(&server, "bot", json!("any")).await);
    let lobby = host.create("connect_four", json!({"rules": nine_by_seven()})).await;
    bot.must_in(&lobby, "join").await;
    bot.expect("state").await;

    let mut older = as_older_program(&server, &bot).await;
    assert!(!has_ended(&older.expect("state").await));
    host.must_in(&lobby, "resign").await;
    assert_eq!(older.expect("left").await["reason"], "unseated");
    assert_eq!(host.must_in(&lobby, "watch").await["seats"][1], Value::Null);
}

#[tokio::test]
async fn a_person_who_comes_back_as_a_bot_keeps_no_seat_at_another_board() {
    let server = Server::start().await;
    let (mut host, mut person) = (server.player("host").await, server.player("person").await);
    let lobby = host.create("connect_four", json!({"rules": nine_by_seven()})).await;
    person.must_in(&lobby, "join").await;

    let mut bot = as_older_program(&server, &person).await;
    bot.expect("state").await;
    host.must_in(&lobby, "resign").await;
    assert_eq!(bot.expect("left").await["reason"], "unseated");
}

#[tokio::test]
async fn house_bots_play_on_any_board() {
    let server = Server::with(&[]).await;
    let mut host = server.player("host").await;
    let listed = host.must(json!({"type": "bots", "game": "connect_four"})).await;
    assert!(
        listed["bots"].as_array().unwrap().iter().all(|bot| bot["boards"] == "any"),
        "{listed}"
    );
    let rules = json!({"columns": 12, "rows": 4, "inarow": 3});
    host.create("connect_four", json!({"rules": rules, "invite": ["house-rabbit"]})).await;
    let end = play_until(&mut host, has_ended).await;
    assert_eq!((shape(&end), &end["outcome"]["reason"]), ((12, 4, 3), &json!("three_in_a_row")));
}
