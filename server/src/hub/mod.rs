//! What connects the sockets, the lobbies and the store.

mod directory;
mod lobby_task;
mod matchmaker;
mod outbox;
mod router;
mod switchboard;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use lobby_task::{Mail, open_lobby, restore_lobby};
pub use matchmaker::queue;
pub use outbox::{Frame, Outbox};

use self::directory::Directory;
use self::matchmaker::Matchmaker;
use self::router::Router;
use self::switchboard::Switchboard;
use crate::Config;
use crate::ladder::Ladders;
use crate::reviews::ReviewQueue;
use crate::store::Store;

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
    /// Lobbies and connections, which a shutdown waits for.
    pub tasks: TaskTracker,
}

impl Hub {
    pub fn new(store: Store, config: Config, ladders: Ladders) -> Self {
        Self {
            config,
            store,
            router: Router::default(),
            switchboard: Switchboard::default(),
            directory: Directory::default(),
            matchmaker: Matchmaker::default(),
            ladders,
            stopping: CancellationToken::new(),
            reviews: ReviewQueue::default(),
            tasks: TaskTracker::new(),
        }
    }
}
