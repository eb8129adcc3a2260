//! What stands before the routes: whose request it is, how many, and the join key.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::HeaderMap;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use parlour_protocol::ErrorCode;

use super::auth;
use super::error::HttpError;
use super::listener::Peer;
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

pub fn is_trusted(hub: &Hub, address: IpAddr) -> bool {
    hub.config.trusted_proxies.iter().any(|proxies| proxies.contains(&address))
}

/// Each proxy adds its own peer at the end, and all before that is whatever the client wrote.
fn client(hub: &Hub, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").into_iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let read = |hop: &[u8]| {
        let hop = str::from_utf8(hop).ok()?.trim();
        hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
    };
    let mut address = peer;
    while is_trusted(hub, address)
        && let Some(before) = hops.next().and_then(read)
    {
        address = before.to_canonical();
    }
    address
}

pub async fn throttle(
    State(hub): State<Arc<Hub>>,
    Extension(peer): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Response {
    let address = client(&hub, peer.address, request.headers());
    request.extensions_mut().insert(Client(address));
    let response = match hub.guard.spend_from(1, Limit::HttpPerSecond, Origin::of(address)) {
        Ok(()) => next.run(request).await,
        Err(refusal) => HttpError::from(refusal).into_response(),
    };
    response.extensions().get::<ErrorCode>().inspect(|&&code| hub.metrics.refused(code));
    response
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
