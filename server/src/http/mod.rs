//! HTTP: the routes, and the way from a TCP connection to them.

mod api;
mod error;
mod ladders;
mod page;
mod qr;
mod upgrade;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::routing::get;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

use crate::hub::Hub;

/// How long a client may take over a request's headers, or idle between requests.
const HEADER_TIMEOUT: Duration = Duration::from_secs(20);
/// Accepting fails when file descriptors run out, which passes.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);

fn routes(hub: Arc<Hub>) -> Router {
    Router::new()
        .merge(page::routes())
        .route("/ws", get(upgrade::to_websocket))
        .route("/healthz", get(api::health))
        .route("/api/schema", get(api::schema))
        .route("/api/rounds", get(api::rounds))
        .route("/api/rounds/{id}", get(api::round))
        .route("/api/rounds/{id}/states", get(api::states))
        .route("/api/rounds/{id}/review", get(api::review))
        .route("/api/rounds/{id}/odds", get(api::odds))
        .route("/api/ladders/{game}", get(ladders::standings))
        .route("/api/ladders/{game}/history", get(ladders::history))
        .route("/api/players/{name}", get(api::profile))
        .route("/api/qr", get(qr::of_link))
        .fallback(error::no_route)
        .method_not_allowed_fallback(error::wrong_method)
        .with_state(hub)
}

/// Serves until it is dropped.
pub async fn accept(hub: Arc<Hub>, listener: TcpListener) {
    let service = TowerToHyperService::new(routes(hub));
    loop {
        let socket = match listener.accept().await {
            Ok((socket, _)) => socket,
            Err(cause) => {
                tracing::warn!(%cause, "cannot accept a connection");
                tokio::time::sleep(ACCEPT_RETRY).await;
                continue;
            }
        };
        // Without it a small frame can wait 40 ms for another. It fails only on a dead socket.
        let _ = socket.set_nodelay(true);
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIMEOUT)
            .serve_connection(TokioIo::new(socket), service.clone())
            .with_upgrades();
        tokio::spawn(connection);
    }
}
