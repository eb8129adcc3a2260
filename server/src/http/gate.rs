//! What stands before the routes: whose request it is, how many, and the join key.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::header::ACCEPT;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use parlour_protocol::Error;

use super::error::{HttpError, for_person};
use super::listener::Peer;
use super::{auth, client};
use crate::accounts;
use crate::hub::Hub;
use crate::limits::{Limit, Origin};

/// The address of the client itself, as far as it can be believed.
#[derive(Clone, Copy)]
pub struct Client(pub IpAddr);

impl Client {
    pub fn origin(self) -> Option<Origin> {
        Origin::of(self.0)
    }
}

pub async fn throttle(
    State(hub): State<Arc<Hub>>,
    Extension(peer): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Response {
    let address = client::address(&hub.config, peer.address, request.headers());
    request.extensions_mut().insert(Client(address));
    let accepted = request.headers().get(ACCEPT).and_then(|types| types.to_str().ok());
    let is_person = accepted.is_some_and(|types| types.contains("text/html"));
    let response = match hub.guard.spend_from(1, Limit::HttpPerSecond, Origin::of(address)) {
        Ok(()) => next.run(request).await,
        Err(refusal) => HttpError::from(refusal).into_response(),
    };
    let Some(refusal) = response.extensions().get::<Error>() else { return response };
    hub.metrics.refused(refusal.code);
    if is_person { (response.status(), for_person(refusal)).into_response() } else { response }
}

/// For the routes that read the database. Behind a join key, a request carries that key or a
/// player's token.
pub async fn admit(
    State(hub): State<Arc<Hub>>,
    Extension(Client(address)): Extension<Client>,
    mut request: Request,
    next: Next,
) -> Result<Response, HttpError> {
    let place = hub.guard.admit_work(Origin::of(address))?;
    request.extensions_mut().insert(Arc::clone(&place));
    if hub.config.join_key.is_some()
        && auth::account(&hub.store, request.headers()).await?.is_none()
    {
        let secret = auth::secret(request.headers());
        // A token that no longer works is no guess at the key.
        let guesser =
            Origin::of(address).filter(|_| !secret.as_ref().is_some_and(accounts::is_like_a_token));
        accounts::check_join_key(&hub, secret.as_ref(), guesser)?;
    }
    Ok(next.run(request).await)
}
