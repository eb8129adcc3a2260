//! TLS, origins, and the proxy that the manual recommends.

use std::path::Path;

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};

use crate::support::*;

/// Writes `cert.pem` and `key.pem` for this machine, and gives their new authority's file.
fn issue(folder: &Path, authority: &str) -> String {
    let mut about = CertificateParams::default();
    about.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    about.distinguished_name.push(rcgen::DnType::CommonName, authority);
    let issuer = CertifiedIssuer::self_signed(about, KeyPair::generate().unwrap()).unwrap();
    let key = KeyPair::generate().unwrap();
    let certificate =
        CertificateParams::new(["127.0.0.1".into()]).unwrap().signed_by(&key, &issuer).unwrap();
    for (name, pem) in [
        (authority, issuer.pem()),
        ("cert.pem", certificate.pem()),
        ("key.pem", key.serialize_pem()),
    ] {
        std::fs::write(folder.join(name), pem).unwrap();
    }
    folder.join(authority).to_str().unwrap().into()
}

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

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs nginx and curl"]
#[allow(deprecated, reason = "ring, as in the bot")]
async fn the_nginx_example_serves_under_a_sub_path_and_keeps_idle_sockets() {
    let server =
        Server::with(&[&nuisance::BEHIND_PROXY[..], &["--limit", "http_per_second=1"]].concat())
            .await;
    let (folder, port) = (
        server.home.path(),
        std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap(),
    );
    let (authority, here) = (issue(folder, "authority.pem"), folder.display());
    let mut site = include_str!("../../deploy/nginx.conf").to_owned();
    for (example, ours) in [
        ("listen 443 ssl;", format!("listen {port} ssl;")),
        ("listen [::]:443 ssl;", String::new()),
        ("127.0.0.1:4000", server.address.clone()),
        ("/etc/letsencrypt/live/example.org/fullchain.pem", format!("{here}/cert.pem")),
        ("/etc/letsencrypt/live/example.org/privkey.pem", format!("{here}/key.pem")),
        // Just over the server's pings, so that the test need not wait for a minute.
        ("proxy_read_timeout 60s;", "proxy_read_timeout 18s;".into()),
    ] {
        assert!(site.contains(example), "{example}");
        site = site.replace(example, &ours);
    }
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {here};"));
    let whole = format!(
        "daemon off; master_process off; pid {here}/nginx.pid; events {{}} http {{ access_log off; {} {site} }}",
        temporary.concat()
    );
    std::fs::write(folder.join("nginx.conf"), whole).unwrap();
    let mut nginx = tokio::process::Command::new("nginx");
    let _nginx =
        Running::start(piped(nginx.args(["-e", "stderr", "-c", &format!("{here}/nginx.conf")])));

    let url = format!("https://{port}/games");
    play_alone(&url, &["--ca", &authority]).await.succeeded();
    let curl = async |path: &str, more: &[&str]| {
        let mut curl = tokio::process::Command::new("curl");
        curl.args([
            "-sL",
            "--noproxy",
            "*",
            "--cacert",
            &authority,
            "-w",
            "%{http_code}",
            &format!("{url}{path}"),
        ])
        .args(more);
        Running::start(piped(&mut curl)).finish().await.succeeded()
    };
    for (path, status) in
        [("", "200"), ("/l/K7M2QX4D", "200"), ("/web/main.js", "200"), ("/metrics", "404")]
    {
        assert!(curl(path, &[]).await.ends_with(status), "{path}");
    }
    if cfg!(target_os = "linux") {
        let mut answers = String::new();
        for forged in 0..20 {
            answers += &curl(
                "/api/rounds",
                &["--interface", "127.0.0.2", "-H", &format!("X-Forwarded-For: 192.0.2.{forged}")],
            )
            .await;
        }
        assert!(answers.contains("http_per_second"), "the client's own address counts: {answers}");
    }

    // Like a browser, this client sends no pings of its own.
    let mut roots = rustls::RootCertStore::empty();
    roots.add(rustls::pki_types::pem::PemObject::from_pem_file(&authority).unwrap()).unwrap();
    let tls = rustls::ClientConfig::builder_with_provider(
        rustls::crypto::ring::default_provider().into(),
    );
    let tls = tls
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_root_certificates(roots)
        .with_no_client_auth();
    let mut request =
        tokio_tungstenite::tungstenite::client::IntoClientRequest::into_client_request(format!(
            "wss://{port}/games/ws"
        ))
        .unwrap();
    request.headers_mut().insert("origin", format!("https://{port}").parse().unwrap());
    let connector = Some(tokio_tungstenite::Connector::Rustls(tls.into()));
    let mut idle = server.visitor().await;
    idle.socket = tokio_tungstenite::connect_async_tls_with_config(request, None, true, connector)
        .await
        .unwrap()
        .0;
    idle.must(hello(json!({"name": "idle"}))).await;
    assert!(tokio::time::timeout(std::time::Duration::from_secs(22), idle.next()).await.is_err());
    idle.must(json!({"type": "list"})).await;
}
