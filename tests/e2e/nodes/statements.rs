//! Chat, names and the operator's lists, which SQLite's tests check too, on PostgreSQL.

use super::*;
use crate::{chat, identity, moderation};

async fn on_postgres(flags: &[&str]) -> (Postgres, Server) {
    let postgres = Postgres::start().await;
    let database = ["--database", &Postgres::url_at(&postgres.address)];
    let server = Server::with(&[&database, flags].concat()).await;
    (postgres, server)
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn chat_is_kept() {
    let (_postgres, mut server) = on_postgres(&chat::THREE_LINES).await;
    chat::check_history(&mut server).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn rounds_follow_a_rename() {
    let (_postgres, server) = on_postgres(&["--no-house-bots"]).await;
    identity::check_rename_and_lists(&server).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn reports_are_read_and_acted_on() {
    let (_postgres, server) = on_postgres(&["--no-house-bots"]).await;
    moderation::check_reports_and_lists(&server).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn announcements_the_queue_and_a_bots_instance_span_the_nodes() {
    let cluster = Cluster::start(&["--no-house-bots"]).await;
    let mut tabs = vec![cluster.servers()[0].player("otter").await];
    for server in &cluster.servers()[1..] {
        tabs.push(server.again(&tabs[0]).await);
    }
    cluster.operate(&["announce", "Soon"]).await;
    tabs[1].must(json!({"type": "queue", "game": "clue"})).await;
    for tab in &mut tabs {
        tab.expect("announcement").await;
        assert_eq!(tab.expect("queued").await["games"], json!(["clue"]));
    }

    let [first, second, _] = cluster.servers();
    let bot =
        Client::hello(&first.address, json!({"name": "twin", "bot": {"instance": "a"}})).await;
    within("presence", async {
        while second.get("/api/players/twin").await.1["online"] != true {}
    })
    .await;
    let rival = hello(json!({"token": bot.welcome["token"], "bot": {"instance": "b"}}));
    second.visitor().await.refused(rival, "not_allowed").await;
}
