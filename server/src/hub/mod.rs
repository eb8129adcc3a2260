//! What connects the sockets, the lobbies and the store.

mod backlog;
mod directory;
mod lobby_task;
mod matchmaker;
mod outbox;
mod router;
mod switchboard;

use std::sync::Arc;

use parlour_protocol::Error;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use backlog::Backlog;
pub use lobby_task::{Mail, open_lobby, restore_lobby};
pub use matchmaker::queue;
pub use outbox::{Frame, Outbox};
pub use switchboard::Arrival;

use self::directory::Directory;
use self::matchmaker::Matchmaker;
use self::router::Router;
use self::switchboard::Switchboard;
use crate::Config;
use crate::ladder::Ladders;
use crate::limits::{Guard, Limit};
use crate::metrics::Metrics;
use crate::reviews::ReviewQueue;
use crate::store::Store;

/// How many replays and passwords are worked on at once.
const WORKERS: usize = 2;

pub struct Hub {
    pub config: Config,
    pub store: Store,
    pub router: Router,
    pub switchboard: Switchboard,
    pub directory: Directory,
    pub matchmaker: Matchmaker,
    pub ladders: Ladders,
    pub stopping: CancellationToken,
    pub reviews: ReviewQueue,
    pub guard: Arc<Guard>,
    pub backlog: Arc<Backlog>,
    pub metrics: Arc<Metrics>,
    /// Lobbies and connections, which a shutdown waits for.
    pub tasks: TaskTracker,
    workers: Arc<Semaphore>,
}

impl Hub {
    pub fn new(store: Store, config: Config, ladders: Ladders, metrics: Arc<Metrics>) -> Self {
        let guard = Arc::new(Guard::new(config.limits.clone(), Arc::clone(&metrics)));
        Self {
            directory: Directory::new(config.limits.of(Limit::ListPage)),
            config,
            store,
            router: Router::default(),
            switchboard: Switchboard::default(),
            matchmaker: Matchmaker::default(),
            ladders,
            stopping: CancellationToken::new(),
            reviews: ReviewQueue::default(),
            backlog: Arc::new(Backlog::new(Arc::clone(&guard))),
            guard,
            metrics,
            tasks: TaskTracker::new(),
            workers: Arc::new(Semaphore::new(WORKERS)),
        }
    }

    /// Does what takes a while on another thread, so that it holds up no move.
    pub async fn work_out<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        let place = self.guard.admit(Limit::WorkWaiting, None)?;
        let worker = Arc::clone(&self.workers).acquire_owned().await;
        let working = tokio::task::spawn_blocking(move || (work(), place, worker).0);
        Ok(working.await.expect("the work does not panic"))
    }
}
