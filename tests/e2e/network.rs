//! TLS and origins.

use crate::support::certificates::issue;
use crate::support::*;

async fn play_alone(url: &str, flags: &[&str]) -> Ran {
    let alone = ["play", "detective", "--queue", "clue_referee", "--rounds", "1", "--server", url];
    Ran::bot(&[&alone, flags].concat(), "").await
}

#[tokio::test]
async fn a_bot_plays_over_tls_with_a_private_authority_and_a_renewal_is_picked_up() {
    let folder = tempfile::tempdir().unwrap();
    let first = issue(folder.path(), "first.pem");
    let [cert, key] =
        ["cert.pem", "key.pem"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    let server = Server::with(&["--no-house-bots", "--tls-cert", &cert, "--tls-key", &key]).await;
    let url = format!("wss://{}", server.address);
    play_alone(&url, &["--ca", &first]).await.succeeded();
    play_alone(&url, &["--ca", &key]).await.failed(1, "holds no certificate");

    let second = issue(folder.path(), "second.pem");
    play_alone(&url, &["--ca", &second]).await.succeeded();
    play_alone(&url, &["--ca", &first]).await.failed(1, "--ca");
    for (cert, key, cause) in [
        (&key, &key, "holds no certificate"),
        (&cert, &cert, "holds no unencrypted private key"),
        (&first, &key, "is no key for"),
    ] {
        server
            .operate(&["--listen", "0", "--tls-cert", cert, "--tls-key", key])
            .await
            .failed(1, cause);
    }
}

#[tokio::test]
async fn a_bot_that_asks_a_plain_server_for_tls_is_told_what_to_write() {
    let folder = tempfile::tempdir().unwrap();
    let authority = issue(folder.path(), "authority.pem");
    let server = Server::start().await;
    let ran = play_alone(&format!("https://{}", server.address), &["--ca", &authority]).await;
    ran.failed(1, "it does not speak TLS; write http://");
}

#[tokio::test]
async fn only_our_own_pages_and_those_named_may_connect() {
    let flags = [
        "--no-house-bots",
        "--public-url",
        "https://example.org/games",
        "--allow-origin",
        "HTTP://Club.example:8080",
    ];
    let server = Server::with(&flags).await;
    let own = format!("http://{}", server.address);
    for (origin, is_allowed) in [
        (&*own, true),
        ("https://example.org", true),
        ("http://club.example:8080", true),
        ("http://club.example", false),
        ("https://example.org.evil.example", false),
        ("http://example.org", false),
        ("null", false),
    ] {
        let refusal = Client::connect_with(&server.address, &[("origin", origin)]).await.err();
        assert_eq!(refusal.map(|(status, _)| status), (!is_allowed).then_some(403), "{origin}");
    }
}
