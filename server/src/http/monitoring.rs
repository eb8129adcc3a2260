//! The routes for a load balancer and for Prometheus.

use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::{CONTENT_TYPE, HOST};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use parlour_protocol::{Error, ErrorCode};
use serde_json::{Value, json};

use super::api::Answer;
use super::auth;
use super::client::is_forwarded;
use super::error::HttpError;
use super::gate::Client;
use super::listener::Peer;
use crate::accounts;
use crate::cluster::Cluster;
use crate::hub::Hub;
use crate::limits::{Limit, Origin};

/// A load balancer sends no clients to a node that fails this.
pub async fn health(State(hub): State<Arc<Hub>>) -> Answer<Value> {
    check_in_reach(&hub)?;
    if hub.cluster.as_ref().is_some_and(|cluster| cluster.lease.term().is_none()) {
        return Err(Error::new(
            ErrorCode::Unavailable,
            "this node cannot reach its database; try again",
        )
        .into());
    }
    Ok(Json(json!({"status": "ok", "lobbies": hub.router.lobby_count()})))
}

pub fn check_in_reach(hub: &Hub) -> Result<(), Error> {
    match hub.cluster.as_ref().is_some_and(Cluster::is_stranded) {
        true => Err(Error::new(
            ErrorCode::Unavailable,
            "this node is cut off from the others; try again",
        )),
        false => Ok(()),
    }
}

pub async fn metrics(
    State(hub): State<Arc<Hub>>,
    Extension(peer): Extension<Peer>,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, HttpError> {
    check_reader(&hub, &peer, client, &headers)?;
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(([(CONTENT_TYPE, format)], crate::metrics::report(&hub)))
}

fn check_reader(hub: &Hub, peer: &Peer, client: Client, headers: &HeaderMap) -> Result<(), Error> {
    let given = auth::secret(headers);
    let refusal = |why| Err(Error::new(ErrorCode::NotAllowed, why));
    let Some(key) = &hub.config.metrics_key else {
        if !is_direct(peer, headers) {
            return refusal(
                "metrics are only for the server's own machine; to read them from elsewhere, start it with --metrics-key",
            );
        }
        // A tunnel that adds no header lets its visitors write all that `is_direct` looks for.
        return accounts::check_join_key(hub, given.as_ref(), client.origin());
    };
    // Comparing hashes takes a time that says nothing of the key.
    let is_right = given.as_ref().map(accounts::hash) == Some(accounts::hash(key));
    let guesses = u32::from(given.is_some() && !is_right);
    hub.guard.spend_from(guesses, Limit::TriesPerAddressHour, client.origin())?;
    if is_right { Ok(()) } else { refusal("send the metrics key as Authorization: Bearer") }
}

/// From this machine, and not passed on by a proxy or a tunnel that ends here.
fn is_direct(peer: &Peer, headers: &HeaderMap) -> bool {
    let is_own = |host: &str| {
        let port = format!(":{}", peer.server_port);
        let is_usual_port = matches!(peer.server_port, 80 | 443);
        let name = host.strip_suffix(&port).or(is_usual_port.then_some(host));
        name.is_some_and(|name| ["localhost", "127.0.0.1", "[::1]"].contains(&name))
    };
    Origin::of(peer.address).is_none()
        && !is_forwarded(headers)
        && headers.get(HOST).and_then(|host| host.to_str().ok()).is_some_and(is_own)
}
