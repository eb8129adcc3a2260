//! Several nodes as one server. PostgreSQL says who owns what, and NATS only carries notes.
//!
//! Each node tells the others what it holds: its lobbies, and its players with their wishes. Requests
//! go to a lobby's owner, and what the lobby sends comes back. Whoever may have missed a note asks for
//! all of that again, and brings its clients up to date. One node alone does the same with nobody.

mod adoption;
mod duties;
mod hearing;
mod homes;
mod lease;
mod link;
mod nats;
mod note;
mod peers;
mod presence;
mod tickets;
mod watches;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use parlour_protocol::LobbyCode;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::homes::Home;
pub use self::lease::Lease;
use self::link::Link;
use self::nats::Bus;
pub use self::nats::Nats;
pub use self::note::{LobbyFacts, Note};
use self::presence::Presence;
use self::tickets::Tickets;
use crate::hub::Hub;
use crate::lobby::ConnectionId;
use crate::player::PlayerKey;
use crate::store::{Membership, NodeId};
use crate::{Config, OpenError};

/// How long handing over may take, before the lease is left to lapse.
const LEAVING: Duration = Duration::from_secs(2);

pub struct Cluster {
    me: NodeId,
    pub lease: Lease,
    bus: Option<Bus>,
    /// Notes are queued under the lock that changes what they tell, so a snapshot has a place among them.
    state: Mutex<State>,
    has_output: Notify,
    /// There may be lobbies to take over.
    has_orphans: Notify,
    should_look: Notify,
    /// A lobby may be this node's and not running.
    must_reconcile: AtomicBool,
    /// A ban or a rename may have been missed.
    must_recheck: AtomicBool,
    /// Whether it has asked the database who else there is.
    has_looked: AtomicBool,
    has_doubts: AtomicBool,
    /// Cut off, so that its clients are better served by another node.
    is_stranded: AtomicBool,
    /// A node that it cannot work with has taken its place.
    pub replaced: CancellationToken,
    /// Apart from the server's, since notes go on while lobbies finish.
    stopping: CancellationToken,
    tasks: TaskTracker,
}

struct State {
    links: HashMap<NodeId, Link>,
    /// When its own heartbeat last came back.
    echoed_at: Instant,
    homes: HashMap<LobbyCode, Home>,
    watches: HashMap<LobbyCode, HashMap<ConnectionId, Option<PlayerKey>>>,
    tickets: Tickets,
    presence: Presence,
}

impl Cluster {
    pub async fn connect(membership: &Membership, config: &Config) -> Result<Self, OpenError> {
        let bus = match &config.nats {
            Some(nats) => Some(Box::pin(Bus::connect(nats, membership)).await?),
            None => None,
        };
        let (links, homes, watches, tickets, presence) = Default::default();
        let state = State { links, echoed_at: Instant::now(), homes, watches, tickets, presence };
        Ok(Self {
            me: membership.node,
            lease: Lease::new(config.patience.lease),
            bus,
            state: Mutex::new(state),
            has_output: Notify::new(),
            has_orphans: Notify::new(),
            should_look: Notify::new(),
            must_reconcile: AtomicBool::new(false),
            must_recheck: AtomicBool::new(false),
            has_looked: AtomicBool::new(false),
            has_doubts: AtomicBool::new(false),
            is_stranded: AtomicBool::new(false),
            replaced: CancellationToken::new(),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        })
    }

    /// Returns when it knows every lobby, so that a `welcome` is whole, or has waited long enough.
    pub async fn start(&self, hub: &Arc<Hub>) {
        macro_rules! spawn {
            ($($job:ident),+) => {$({
                let hub = Arc::clone(hub);
                let job = async move { hub.cluster.as_ref().expect("this is it").$job(&hub).await };
                self.tasks.spawn(self.stopping.clone().run_until_cancelled_owned(job));
            })+};
        }
        spawn!(keep_lease, keep_time, adopt, keep_up, send_notes, hear_notes);
        if tokio::time::timeout(self.lease.length * 3 / 2, self.know_everything(hub)).await.is_err()
        {
            tracing::warn!("some nodes cannot be heard; check that all have the same NATS");
        }
    }

    /// Its lobbies have ended. The other nodes take them over at once.
    pub async fn leave(&self, hub: &Hub) {
        self.stopping.cancel();
        self.tasks.close();
        self.tasks.wait().await;
        if !matches!(tokio::time::timeout(LEAVING, membership(hub).leave()).await, Ok(Ok(()))) {
            tracing::warn!("its lobbies cannot be handed over, and wait for its lease to lapse");
        }
        self.tell_all(&Note::Leaving);
        let _ = tokio::time::timeout(LEAVING, self.flush()).await;
    }

    pub fn is_stranded(&self) -> bool {
        self.is_stranded.load(Ordering::Relaxed)
    }

    pub fn tell_all(&self, note: &Note) {
        self.broadcast(&mut self.state.lock(), note);
    }

    fn broadcast(&self, state: &mut State, note: &Note) {
        if !state.links.is_empty() {
            let mut bytes = Vec::new();
            note.write(&[], &mut bytes);
            state
                .links
                .values_mut()
                .for_each(|link| link.queue(|queue| queue.extend_from_slice(&bytes)));
            self.has_output.notify_one();
        }
    }

    /// To a node that is not known, it is lost like any other note.
    fn tell(&self, state: &mut State, node: NodeId, note: &Note, payload: &[&[u8]]) {
        if let Some(link) = state.links.get_mut(&node) {
            link.queue(|queue| note.write(payload, queue));
            self.has_output.notify_one();
        }
    }
}

fn membership(hub: &Hub) -> &Membership {
    hub.store.membership().expect("a cluster is on PostgreSQL")
}
