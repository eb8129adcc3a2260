//! HTTP: the routes, and the way from a TCP connection to them.

mod api;
mod auth;
mod client;
mod cookies;
mod error;
mod gate;
mod ladders;
mod listener;
mod monitoring;
mod operator;
mod page;
mod qr;
mod round_lists;
mod session;
mod tls;
mod turning_away;
mod upgrade;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};

pub use self::listener::accept;
pub use self::tls::{Tls, TlsError};
use crate::hub::Hub;
use crate::limits::Limit;

fn routes(hub: Arc<Hub>) -> Router {
    Router::new()
        .route("/api/rounds", get(round_lists::all))
        .route("/api/rounds/{id}", get(api::round))
        .route("/api/rounds/{id}/states", get(api::states))
        .route("/api/rounds/{id}/review", get(api::review))
        .route("/api/rounds/{id}/odds", get(api::odds))
        .route("/api/ladders/{game}", get(ladders::standings))
        .route("/api/ladders/{game}/history", get(ladders::history))
        .route("/api/ladders/{game}/rounds", get(round_lists::of_ladder_row))
        .route("/api/leaderboard/{game}", get(api::leaderboard))
        .route("/api/operator", post(operator::answer))
        .route("/api/players/{name}", get(api::profile))
        // Each layer covers the routes above it.
        .route_layer(from_fn_with_state(Arc::clone(&hub), gate::admit))
        .route("/ws", get(upgrade::to_websocket))
        .route("/api/session", post(session::answer))
        .route("/api/schema", get(api::schema))
        .route("/api/qr", get(qr::of_link))
        .route("/metrics", get(monitoring::metrics))
        .route_layer(DefaultBodyLimit::max(hub.config.limits.of(Limit::MessageBytes)))
        .route_layer(from_fn_with_state(Arc::clone(&hub), gate::throttle))
        .route("/healthz", get(monitoring::health))
        .merge(page::routes())
        .fallback(page::not_found)
        .method_not_allowed_fallback(error::wrong_method)
        .with_state(hub)
}
