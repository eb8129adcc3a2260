//! A server from its opening to its shutdown.

use std::sync::Arc;
use std::time::Duration;

use tokio::io::DuplexStream;
use tokio::net::TcpListener;

use crate::accounts::Door;
use crate::hub::{Hub, restore_lobby};
use crate::lobby::Lobby;
use crate::now::Now;
use crate::store::Store;
use crate::{Config, OpenError, connection, http};

const SHUTDOWN_LIMIT: Duration = Duration::from_secs(5);
const HOUSE_PIPE_BYTES: usize = 64 * 1024;

/// A server whose database is open.
pub struct Server {
    pub(crate) hub: Arc<Hub>,
}

impl Server {
    /// Opens the database, and brings back every lobby that it holds.
    pub async fn open(config: Config) -> Result<Self, OpenError> {
        let store = Store::open(&config.database).await?;
        let mut stored = Vec::new();
        for code in store.lobby_codes().await.map_err(OpenError::sql)? {
            match store.lobby(code).await {
                Ok(lobby) => stored.extend(lobby),
                Err(cause) => tracing::error!(%code, %cause, "a stored lobby cannot be read"),
            }
        }
        let hub = Arc::new(Hub::new(store, config));
        for lobby in stored {
            let code = lobby.code;
            match Lobby::restore(lobby, hub.config.patience, Now::read()) {
                Ok(lobby) => restore_lobby(&hub, lobby),
                Err(cause) => tracing::error!(%code, %cause, "a stored lobby cannot be restored"),
            }
        }
        Ok(Self { hub })
    }

    /// The way in for the bots that this program runs itself.
    pub fn house_door(&self) -> HouseDoor {
        HouseDoor(Arc::clone(&self.hub))
    }

    /// Serves until `shutdown` is ready. Lobbies stay stored, for the next start.
    pub async fn run(self, listener: TcpListener, shutdown: impl Future<Output = ()>) {
        let hub = self.hub;
        tokio::select! {
            () = http::accept(Arc::clone(&hub), listener) => {}
            () = shutdown => {}
        }
        // Lobbies first, so that none takes the closing of sockets for players going away.
        hub.router.stop();
        hub.switchboard.stop();
        hub.tasks.close();
        if tokio::time::timeout(SHUTDOWN_LIMIT, hub.tasks.wait()).await.is_err() {
            tracing::warn!(tasks = hub.tasks.len(), "stopping without waiting longer");
        }
        hub.store.close().await;
    }
}

/// Connections that need no network. They may say `hello` with a name that starts with
/// `house-`, and no token; in all else they are ordinary clients.
#[derive(Clone)]
pub struct HouseDoor(Arc<Hub>);

impl HouseDoor {
    /// The client's end of a WebSocket whose handshake is taken as done.
    pub fn connect(&self) -> DuplexStream {
        let (client, server) = tokio::io::duplex(HOUSE_PIPE_BYTES);
        self.0.tasks.spawn(connection::serve(Arc::clone(&self.0), server, Door::House));
        client
    }
}
