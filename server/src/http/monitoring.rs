//! The routes for a load balancer and for Prometheus.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use parlour_protocol::{Error, ErrorCode};
use serde_json::{Value, json};

use super::api::Answer;
use crate::cluster::Cluster;
use crate::hub::Hub;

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

pub async fn metrics(State(hub): State<Arc<Hub>>) -> impl IntoResponse {
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(CONTENT_TYPE, format)], crate::metrics::report(&hub))
}
