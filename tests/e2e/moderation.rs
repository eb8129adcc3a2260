//! What the operator can see, by command and through the page's route.

use crate::chat::{say, spoken};
use crate::support::*;

fn names(answer: &Value) -> Vec<&str> {
    answer["players"].as_array().unwrap().iter().map(|one| one["name"].as_str().unwrap()).collect()
}

pub async fn check_reports_and_lists(server: &Server) {
    let (mut otter, mut rude) = (server.player("otter").await, server.player("100% Rude").await);
    let host = server.player("host").await;
    let lobby = otter.create("connect_four", json!({"private": true})).await;
    rude.must_in(&lobby, "join").await;
    say(&mut otter, &lobby, "hello").await;
    say(&mut rude, &lobby, "go\u{1b}[2J away").await;
    let report = |player, reason| json!({"type": "report", "player": player, "reason": reason, "lobby": lobby});
    otter.refused(report("100% rude", " "), "bad_message").await;
    otter.refused(report("otter", "me"), "not_allowed").await;
    otter.must(report("100% rude", "insults")).await;
    say(&mut rude, &lobby, "later").await;

    let post = async |client: &Client, request| {
        server.post("/api/operator", &client.token_header(), &request).await.1
    };
    assert_eq!(post(&host, json!({"type": "reports"})).await["code"], "not_allowed");
    server.operate(&["promote", "HOST"]).await.succeeded();
    let host = server.again(&host).await;
    assert_eq!(host.welcome["operator"], true);
    let ask = async |request| post(&host, request).await;

    assert_eq!(names(&ask(json!({"type": "players", "search": "%"})).await), ["100% Rude"]);
    assert_eq!(names(&ask(json!({"type": "players", "search": otter.id()})).await), ["otter"]);
    assert_eq!(names(&ask(json!({"type": "players"})).await).len(), 3);
    for (search, found) in
        [("", true), ("Otter", true), (lobby.as_str().unwrap(), true), ("host", false)]
    {
        let listed = ask(json!({"type": "lobbies", "search": search})).await;
        assert_eq!(listed["lobbies"][0]["lobby"] == lobby, found, "{search}");
    }
    let printed = server.operate(&["lobbies"]).await.succeeded();
    assert!(
        printed.contains("playing, private") && printed.contains("otter, 100% Rude"),
        "{printed}"
    );

    ask(json!({"type": "end", "lobby": lobby})).await;
    let report = ask(json!({"type": "reports"})).await["reports"][0].take();
    assert_eq!(
        (&report["from"]["name"], &report["about"]["name"]),
        (&json!("otter"), &json!("100% Rude"))
    );
    assert_eq!(spoken(&report["chat"]), ["otter: hello", "100% Rude: go\u{1b}[2J away"]);
    let printed = server.operate(&["reports"]).await.succeeded();
    assert!(
        printed.contains("otter reports 100% Rude") && !printed.contains('\u{1b}'),
        "{printed}"
    );

    ask(json!({"type": "ban", "player": rude.id(), "reason": "insults in chat"})).await;
    let again = hello(json!({"token": rude.welcome["token"]}));
    assert!(
        server.visitor().await.refused(again, "not_allowed").await.ends_with(": insults in chat")
    );
    let printed = server.operate(&["players", "--banned"]).await.succeeded();
    assert!(printed.contains("banned: insults in chat") && !printed.contains("otter"), "{printed}");

    server.operate(&["resolve", report["id"].as_str().unwrap()]).await.succeeded();
    server.operate(&["resolve", otter.id()]).await.failed(1, "there is no report");
    assert_eq!(server.operate(&["reports"]).await.succeeded(), "no reports found\n");
    let resolved = json!({"type": "reports", "resolved": true});
    assert_eq!(ask(resolved.clone()).await["reports"][0]["id"], report["id"]);
    ask(json!({"type": "delete", "player": rude.id()})).await;
    assert_eq!(ask(resolved.clone()).await["reports"], json!([]));

    server.operate(&["demote", "host"]).await.succeeded();
    assert_eq!(ask(resolved).await["code"], "not_allowed");
}

#[tokio::test]
async fn a_report_is_read_with_its_chat_and_acted_on() {
    check_reports_and_lists(&Server::start().await).await;
}

#[tokio::test]
async fn an_announcement_reaches_those_who_are_there_and_those_who_come() {
    let mut server = Server::start().await;
    let mut visitor = server.visitor().await;
    let announce = ["announce", "An upgrade", "--restart-in", "5m"];
    server.operate(&announce).await.succeeded();
    let heard = visitor.expect("announcement").await;
    assert_eq!((&heard["text"], &heard["restart_in_ms"]), (&json!("An upgrade"), &json!(300_000)));
    let left_ms =
        server.player("late").await.expect("announcement").await["restart_in_ms"].as_u64();
    assert!(left_ms.is_some_and(|ms| ms <= 300_000));

    server.operate(&["announce", "--clear"]).await.succeeded();
    assert_eq!(visitor.expect("announcement").await["text"], Value::Null);
    let mut later = server.player("later").await;
    let lobby = later.create("clue", json!({})).await;
    assert_eq!(later.drain(&lobby).await, [] as [Value; 0]);
    server.operate(&["announce", "--restart-in", "5"]).await.failed(2, "with its unit");
    server.kill().await;
    server.operate(&announce).await.failed(1, "no server is running");
}
