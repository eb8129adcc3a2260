//! What connects the sockets, the lobbies and the store.

mod announcer;
mod backlog;
mod directory;
mod dismissal;
mod frame;
mod lobby_task;
mod mail;
mod matchmaker;
mod opening;
mod outbox;
mod padding;
mod reach;
mod router;
mod switchboard;

use std::sync::Arc;

use tokio::sync::{Semaphore, watch};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use backlog::Backlog;
pub use directory::News;
pub use dismissal::Dismissal;
pub use frame::{Frame, Subject};
pub use mail::{Guest, Mail};
pub use opening::{Tenure, open_booked_lobby, open_lobby, restore_lobby};
pub use outbox::Outbox;
pub use reach::Wish;
pub use switchboard::{Arrival, Credentials, Instance};

use self::announcer::Announcer;
use self::directory::Directory;
use self::matchmaker::Matchmaker;
use self::padding::Padding;
use self::router::Router;
use self::switchboard::Switchboard;
use crate::Config;
use crate::cluster::Cluster;
use crate::ladder::Ladders;
use crate::limits::{Guard, Limit};
use crate::metrics::Metrics;
use crate::reviews::ReviewQueue;
use crate::store::Store;

pub struct Hub {
    pub config: Config,
    pub store: Store,
    /// On PostgreSQL.
    pub cluster: Option<Cluster>,
    /// The term of the lease in which this node runs the ladders, the queues and the orders, if it does.
    pub stewardship: watch::Sender<Option<u64>>,
    pub router: Router,
    pub switchboard: Switchboard,
    pub directory: Directory,
    pub matchmaker: Matchmaker,
    pub announcer: Announcer,
    pub ladders: Ladders,
    pub padding: Padding,
    pub stopping: CancellationToken,
    pub reviews: ReviewQueue,
    pub guard: Arc<Guard>,
    pub backlog: Arc<Backlog>,
    pub metrics: Arc<Metrics>,
    /// A shutdown waits for these, and then for all else that is in `tasks`.
    pub lobby_tasks: TaskTracker,
    pub tasks: TaskTracker,
    pub replays: Workers,
    /// Apart from replays, so that nobody waits behind those to sign in.
    pub passwords: Workers,
    /// For searches among rounds. The other readers are left for `hello` and for lobbies.
    pub searches: Semaphore,
}

impl Hub {
    pub fn new(
        store: Store,
        cluster: Option<Cluster>,
        config: Config,
        ladders: Ladders,
        metrics: Arc<Metrics>,
    ) -> Self {
        let guard = Arc::new(Guard::new(config.limits.clone(), Arc::clone(&metrics)));
        Self {
            directory: Directory::new(config.limits.of(Limit::ListPage)),
            switchboard: Switchboard::new(
                store.membership().map(|one| one.node).unwrap_or_default(),
            ),
            stewardship: watch::Sender::new(cluster.is_none().then_some(0)),
            config,
            store,
            cluster,
            router: Router::default(),
            matchmaker: Matchmaker::default(),
            announcer: Announcer::default(),
            ladders,
            padding: Padding::default(),
            stopping: CancellationToken::new(),
            reviews: ReviewQueue::default(),
            backlog: Arc::new(Backlog::new(Arc::clone(&guard))),
            guard,
            metrics,
            lobby_tasks: TaskTracker::new(),
            tasks: TaskTracker::new(),
            replays: Workers::new(2),
            passwords: Workers::new(1),
            searches: Semaphore::new(2),
        }
    }
}

/// Threads for what takes a while, so that it holds up no move.
pub struct Workers(Arc<Semaphore>);

impl Workers {
    fn new(count: usize) -> Self {
        Self(Arc::new(Semaphore::new(count)))
    }

    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        let worker = Arc::clone(&self.0).acquire_owned().await;
        tokio::task::spawn_blocking(move || (work(), worker).0)
            .await
            .expect("the work does not panic")
    }
}
