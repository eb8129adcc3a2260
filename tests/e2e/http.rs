//! The routes that give JSON.

use crate::support::*;

#[tokio::test]
async fn a_finished_round_is_served_with_every_state_as_it_was_sent() {
    let server = Server::start().await;
    let options = json!({"rules": {"opening": "12"}});
    let mut table = Table::open(&server, "connect_four", 2, options).await;
    let (id, mut sent) = (table.states[1]["round"].clone(), vec![table.states[1].clone()]);
    assert_eq!(server.round(&id, "").await.0, 404);
    for column in ["1", "2", "1", "2", "1"] {
        table.play(column).await;
        sent.push(table.states[1].clone());
    }

    let (status, round) = server.round(&id, "").await;
    assert_eq!((status, &round["rules"]), (200, &json!({"opening": "12"})));
    assert_eq!(round["actions"][1], json!({"seat": 1, "action": {"type": "drop", "column": 2}}));
    for field in ["game", "players", "clock", "outcome", "view"] {
        assert_eq!(round[field], table.states[1][field], "{field}");
    }
    assert_eq!(server.round(&id, "/states?seat=1").await.1, json!(sent));
    assert_eq!(server.round(&id, "/states").await.1[0]["seat"], Value::Null);
    assert_eq!(server.round(&id, "/states?seat=2").await.0, 400);
}

#[tokio::test]
async fn public_rounds_are_listed_newest_first_in_pages() {
    let server = Server::start().await;
    let mut tables = Vec::new();
    for private in [false, true, false, false] {
        let mut table = Table::open(&server, "connect_four", 2, json!({"private": private})).await;
        table.play("1212121").await;
        tables.push(table);
    }
    let mut aborted = Table::connect_four(&server).await;
    aborted.seats[0].must_in(&aborted.lobby, "resign").await;

    let ids = |page: &Value| -> Vec<Value> {
        page["rounds"].as_array().unwrap().iter().map(|round| round["round"].clone()).collect()
    };
    let id = |index: usize| tables[index].states[0]["round"].clone();
    let (_, first) = server.get("/api/rounds?limit=2&player=&game=").await;
    assert_eq!(ids(&first), [id(3), id(2)]);
    let (_, last) =
        server.get(&format!("/api/rounds?after={}", first["next"].as_str().unwrap())).await;
    assert_eq!((ids(&last), &last["next"]), (vec![id(0)], &Value::Null));

    let name = tables[2].name(1).as_str().unwrap().to_uppercase();
    assert_eq!(ids(&server.get(&format!("/api/rounds?player={name}")).await.1), [id(2)]);
    assert_eq!(server.get("/api/rounds?game=clue").await.1["rounds"], json!([]));
    assert_eq!(server.round(&id(1), "").await.0, 200, "a private round is there for its link");
}

#[tokio::test]
async fn errors_have_the_shape_of_the_wires() {
    let server = Server::start().await;
    for (path, status, code) in [
        ("/api/rounds/nonsense", 404, "not_found"),
        ("/api/players/nobody", 404, "not_found"),
        ("/api/players/%FF", 400, "bad_message"),
        ("/api/rounds?game=chess", 400, "bad_message"),
        ("/api/rounds?limit=9999", 400, "bad_message"),
        ("/api/elsewhere", 404, "not_found"),
        ("/ws", 400, "bad_message"),
    ] {
        let (got, body) = server.get(path).await;
        assert_eq!(
            (got, &body["type"], &body["code"]),
            (status, &json!("error"), &json!(code)),
            "{path}"
        );
    }
}

#[tokio::test]
async fn the_schema_is_served() {
    assert_eq!(Server::start().await.get("/api/schema").await, (200, parlour_protocol::schema()));
}

#[tokio::test]
async fn a_finished_round_is_reviewed_once_and_a_running_one_never() {
    let mut server = Server::start().await;
    let options = json!({"rules": {"opening": "44"}});
    let mut table = Table::open(&server, "connect_four", 2, options).await;
    let id = table.states[0]["round"].clone();
    table.play("5536").await;
    assert_eq!(server.round(&id, "/review").await.0, 404);
    table.play("2").await;

    let answers = futures::future::join_all((0..30).map(|_| server.round(&id, "/review"))).await;
    assert!(answers.iter().all(|answer| *answer == answers[0]));
    let (status, review) = &answers[0];
    let first =
        json!({"seat": 0, "scores": [-3, -3, -2, 1, -2, -3, -3], "played": 5, "threw_away": "win"});
    assert_eq!((*status, &review["steps"][0]), (200, &first));
    let thrown: Vec<&Value> =
        review["steps"].as_array().unwrap().iter().map(|step| &step["threw_away"]).collect();
    assert_eq!(json!(thrown), json!(["win", "win", null, null, null]));
    assert_eq!(review["accuracy"][1], 0.0);

    server.kill().await;
    let url = format!("sqlite://{}", server.database().display());
    let database = sqlx::SqlitePool::connect(&url).await.unwrap();
    let kept: Vec<Value> =
        sqlx::query_scalar("SELECT review FROM reviews").fetch_all(&database).await.unwrap();
    assert_eq!(kept, std::slice::from_ref(review));
}

#[tokio::test]
async fn clue_has_no_review() {
    let server = Server::start().await;
    let mut table = Table::open(&server, "clue", 2, json!({})).await;
    table.act(table.naming_card_of(0, "accuse")).await;
    let (status, error) = server.round(&table.states[0]["round"], "/review").await;
    assert_eq!(
        (status, &error["message"]),
        (404, &json!("clue has no reviews here; ask about another game's round"))
    );
}
