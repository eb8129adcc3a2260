//! From a TCP connection to the routes, within the limits on connections and their time.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use parlour_protocol::Error;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;

use super::client::is_trusted;
use super::turning_away::Refuser;
use crate::hub::Hub;
use crate::limits::{Limit, Origin, Place};

/// Accepting fails when file descriptors run out, which passes.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);
const MOST_HEADER_BYTES: usize = 32 * 1024;

/// The other end of a socket. It is counted for as long as any copy is held.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    /// The port that it has reached.
    pub server_port: u16,
    _place: Place,
}

impl Peer {
    fn admit(hub: &Hub, address: IpAddr, server_port: u16) -> Result<Self, Error> {
        let origin = Origin::of(address).filter(|_| !is_trusted(&hub.config, address));
        let place =
            hub.guard.admit_shared(Limit::Connections, Limit::ConnectionsPerAddress, origin)?;
        Ok(Self { address, server_port, _place: place })
    }
}

/// Serves until it is dropped.
pub async fn accept(hub: Arc<Hub>, listener: TcpListener) {
    let (routes, mut is_failing) = (super::routes(Arc::clone(&hub)), false);
    let (refuser, port) = (Refuser::new(), listener.local_addr().map_or(0, |own| own.port()));
    loop {
        let (socket, address) = match listener.accept().await {
            Ok(accepted) => accepted,
            // That client has gone again, and the next may be waiting.
            Err(cause) if cause.kind() == std::io::ErrorKind::ConnectionAborted => continue,
            Err(cause) => {
                if !std::mem::replace(&mut is_failing, true) {
                    tracing::warn!(%cause, "cannot accept a connection; trying on");
                }
                tokio::time::sleep(ACCEPT_RETRY).await;
                continue;
            }
        };
        is_failing = false;
        match Peer::admit(&hub, address.ip().to_canonical(), port) {
            Ok(peer) => drop(tokio::spawn(open(Arc::clone(&hub), routes.clone(), socket, peer))),
            Err(refusal) if hub.config.tls.is_none() => refuser.turn_away(socket, refusal),
            // Saying why would take a handshake, which is what cannot be afforded.
            Err(_) => {}
        }
    }
}

async fn open(hub: Arc<Hub>, routes: Router, socket: TcpStream, peer: Peer) {
    // Without it a small frame can wait 40 ms for another. It fails only on a dead socket.
    let _ = socket.set_nodelay(true);
    let Some(tls) = &hub.config.tls else { return serve(&hub, routes, socket, peer).await };
    let secure = async {
        match timeout(
            hub.config.limits.seconds(Limit::HeaderSeconds),
            tls.acceptor().accept(socket),
        )
        .await
        {
            Ok(Ok(stream)) => serve(&hub, routes, stream, peer).await,
            Ok(Err(cause)) => {
                tracing::debug!(address = %peer.address, %cause, "a TLS handshake failed")
            }
            Err(_) => hub.guard.note(Limit::HeaderSeconds),
        }
    };
    Box::pin(secure).await;
}

/// Returns when the connection has ended, or has become a WebSocket.
async fn serve(
    hub: &Hub,
    routes: Router,
    io: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    peer: Peer,
) {
    let (routes, limits) = (TowerToHyperService::new(routes), &hub.config.limits);
    let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(peer.clone());
        routes.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits.seconds(Limit::HeaderSeconds))
        .max_buf_size(MOST_HEADER_BYTES)
        .serve_connection(TokioIo::new(io), service)
        .with_upgrades();
    // hyper would wait for ever on a client that does not read its answer.
    let (mut connection, half) =
        (std::pin::pin!(connection), limits.seconds(Limit::HttpSeconds) / 2);
    if timeout(half, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        if timeout(half, connection).await.is_err() {
            hub.guard.note(Limit::HttpSeconds);
        }
    }
}
