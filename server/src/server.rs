//! A server from its opening to its shutdown.

use std::sync::Arc;
use std::time::Duration;

use futures::future::OptionFuture;
use tokio::io::DuplexStream;
use tokio::net::TcpListener;
use tokio_util::task::TaskTracker;

use crate::accounts::{self, Door};
use crate::cluster::Cluster;
use crate::hub::{Hub, Tenure, restore_lobby};
use crate::ladder::contest::ContestHandle;
use crate::ladder::{self, Ladders};
use crate::lobby::Event;
use crate::now::{Now, millis};
use crate::store::{Stamp, Store, is_servers_database};
use crate::{Config, Database, OpenError, backups, connection, http, operator};

const SHUTDOWN_LIMIT: Duration = Duration::from_secs(5);
/// A player may leave first, and report later.
const CLOSED_CHAT_KEPT: Duration = Duration::from_hours(24);
const RESOLVED_REPORTS_KEPT: Duration = Duration::from_hours(90 * 24);

/// A server whose database is open.
pub struct Server {
    pub(crate) hub: Arc<Hub>,
}

impl Server {
    /// Opens the database, and brings back every lobby that it holds.
    pub async fn open(config: Config) -> Result<Self, OpenError> {
        config.ladders.check()?;
        if let (Some(_), Database::File(file)) = (config.ladders.contest, &config.database)
            && is_servers_database(file).await
        {
            let why = "it is a server's database, and its players are not this ladder's entrants; name a new file";
            return Err(OpenError::Ladder(why.into()));
        }
        if let Some(backups) = &config.backups {
            backups.prepare(&config.database)?;
        }
        let metrics = Arc::default();
        let store = Store::open(&config, Arc::clone(&metrics)).await?;
        let mut stored =
            store.lobbies().await.map_err(|cause| OpenError::reading(cause, &config.database))?;
        if let Some(game) = config.ladders.contest {
            let clock = store.ladder_clock(game).await.map_err(OpenError::sql)?;
            if clock.is_some_and(|clock| clock != config.ladders.clock(game)) {
                store.close().await;
                let why = "its rounds were played with another clock; give the same, or a new file";
                return Err(OpenError::Ladder(why.into()));
            }
        }
        if !stored.is_empty() && store.is_contests().await.map_err(OpenError::sql)? {
            // The bots of a contest's unfinished rounds are gone, and would lose them on time.
            for lobby in stored.extract_if(.., |lobby| lobby.arrangement.is_booked()) {
                let stamp = Stamp { lobby: lobby.code, epoch: 0, sequence: lobby.sequence + 1 };
                store.commit(stamp, &[Event::Closed]).await.map_err(OpenError::sql)?;
            }
        }
        let (ladders, mailboxes) = Ladders::new(&config.ladders);
        let cluster = store.membership().map(|membership| Cluster::connect(membership, &config));
        let cluster = OptionFuture::from(cluster).await.transpose()?;
        let hub = Arc::new(Hub::new(store, cluster, config, ladders, metrics));
        ladder::start(&hub, mailboxes);
        hub.tasks
            .spawn(hub.stopping.clone().run_until_cancelled_owned(spread_news(Arc::clone(&hub))));
        stored.into_iter().for_each(|lobby| restore_lobby(&hub, lobby, Tenure::default()));
        OptionFuture::from(hub.cluster.as_ref().map(|cluster| cluster.start(&hub))).await;
        // A failure has been logged, and those seats wait for their clocks.
        let _ = accounts::finish_expulsions(&hub).await;
        Ok(Self { hub })
    }

    /// The way in for the bots that this program runs itself.
    #[doc(hidden)]
    pub fn house_door(&self) -> HouseDoor {
        HouseDoor(Arc::clone(&self.hub))
    }

    /// Reads the stored results of the contest that it was opened for.
    #[doc(hidden)]
    pub async fn contest(&self) -> Result<ContestHandle, OpenError> {
        let game = self.hub.config.ladders.contest;
        let game =
            game.ok_or_else(|| OpenError::Ladder("it was not opened for a contest".into()))?;
        ContestHandle::open(Arc::clone(&self.hub), game).await.map_err(OpenError::sql)
    }

    /// Serves until `shutdown` is ready. Lobbies stay stored, for another node or the next start.
    ///
    /// It fails if its lease has lapsed and a node that it cannot work with has come meanwhile.
    pub async fn run(
        self,
        listener: TcpListener,
        shutdown: impl Future<Output = ()>,
    ) -> Result<(), OpenError> {
        let replaced = OptionFuture::from(
            self.hub.cluster.as_ref().map(|cluster| cluster.replaced.cancelled()),
        );
        let result = tokio::select! {
            () = http::accept(Arc::clone(&self.hub), listener) => Ok(()),
            () = operator::follow_orders(Arc::clone(&self.hub)) => Ok(()),
            () = tidy(&self.hub) => Ok(()),
            () = backups::follow_schedule(&self.hub) => Ok(()),
            () = shutdown => Ok(()),
            Some(()) = replaced => Err(OpenError::NeedsNats),
        };
        self.close().await;
        result
    }

    pub(crate) async fn close(self) {
        let (hub, deadline) = (self.hub, tokio::time::Instant::now() + SHUTDOWN_LIMIT);
        let wait_for = async |tasks: &TaskTracker| {
            tasks.close();
            if tokio::time::timeout_at(deadline, tasks.wait()).await.is_err() {
                tracing::warn!(tasks = tasks.len(), "stopping without waiting longer");
            }
        };
        // Lobbies first, so that none takes the closing of sockets for players going away.
        hub.stopping.cancel();
        hub.router.stop();
        hub.switchboard.stop();
        wait_for(&hub.lobby_tasks).await;
        OptionFuture::from(hub.cluster.as_ref().map(|cluster| cluster.leave(&hub))).await;
        wait_for(&hub.tasks).await;
        hub.store.close().await;
    }
}

async fn spread_news(hub: Arc<Hub>) {
    hub.directory.tell_followers().await;
}

/// Runs until it is dropped.
async fn tidy(hub: &Hub) {
    for minute in 1_u64.. {
        tokio::time::sleep(Duration::from_mins(1)).await;
        hub.guard.sweep();
        hub.padding.sweep(Now::read().instant);
        if minute.is_multiple_of(60) {
            // A failure of the database has been logged, and the next hour will do as well.
            let now_ms = Now::read().unix_ms;
            let _ = accounts::expire(hub, now_ms).await;
            if hub.is_steward() {
                let _ = hub.store.prune_chat(now_ms - millis(CLOSED_CHAT_KEPT)).await;
                let _ = hub.store.prune_reports(now_ms - millis(RESOLVED_REPORTS_KEPT)).await;
            }
        }
    }
}

/// Connections that need no network. They may say `hello` with a name that starts with
/// `house-`, and no token; in all else they are ordinary clients.
#[derive(Clone)]
pub struct HouseDoor(Arc<Hub>);

impl HouseDoor {
    /// The client's end of a WebSocket whose handshake is taken as done.
    pub fn connect(&self) -> DuplexStream {
        connection::in_memory(&self.0, Door::House)
    }
}
