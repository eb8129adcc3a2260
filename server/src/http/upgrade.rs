//! The WebSocket handshake. axum's own would bring a second, older tungstenite.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::response::Response;
use hyper_util::rt::TokioIo;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::error::HttpError;
use crate::accounts::Door;
use crate::connection;
use crate::hub::Hub;

pub async fn to_websocket(
    State(hub): State<Arc<Hub>>,
    mut request: Request,
) -> Result<Response, HttpError> {
    let response = create_response_with_body(&request, Body::empty)
        .map_err(|why| HttpError::bad_request(format!("/ws is for WebSocket clients ({why})")))?;
    let upgrade = hyper::upgrade::on(&mut request);
    hub.tasks.clone().spawn(async move {
        if let Ok(socket) = upgrade.await {
            connection::serve(hub, TokioIo::new(socket), Door::Network).await;
        }
    });
    Ok(response)
}
