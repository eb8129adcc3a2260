//! The mailboxes of the lobbies that run on this node.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use parking_lot::{Mutex, RwLock};
use parlour_protocol::{Error, LobbyCode, refusal};
use tokio::sync::mpsc;
use tokio::sync::mpsc::error::TrySendError;

use super::LobbyMessage;

/// Past this, what comes from other nodes for one lobby is refused.
const OVERFLOW_SIZE: usize = 4096;
/// When a lobby has this much waiting, those who write to it wait too.
const MAILBOX_SIZE: usize = 64;

/// Messages are boxed, since a channel sets aside room for 32 at a time.
pub type Mailbox = mpsc::Receiver<Box<LobbyMessage>>;

#[derive(Default)]
struct Routes {
    /// With the epoch of the task behind each.
    mailboxes: HashMap<LobbyCode, (mpsc::Sender<Box<LobbyMessage>>, u64)>,
    stopping: bool,
}

/// Messages that were posted to a full mailbox, by lobby and epoch.
type Overflows = Mutex<HashMap<(LobbyCode, u64), VecDeque<Box<LobbyMessage>>>>;

#[derive(Default)]
pub struct Mailboxes {
    routes: RwLock<Routes>,
    overflows: Arc<Overflows>,
}

impl Mailboxes {
    /// Makes a mailbox, unless the code is in use.
    pub fn add(&self, code: LobbyCode, epoch: u64) -> Option<Mailbox> {
        let (sender, mailbox) = mpsc::channel(MAILBOX_SIZE);
        let mut routes = self.routes.write();
        if !routes.stopping {
            let Entry::Vacant(entry) = routes.mailboxes.entry(code) else { return None };
            entry.insert((sender, epoch));
        }
        Some(mailbox)
    }

    pub fn remove(&self, code: LobbyCode, epoch: u64) {
        if let Entry::Occupied(route) = self.routes.write().mailboxes.entry(code)
            && route.get().1 == epoch
        {
            route.remove();
        }
    }

    /// The lobby's task ends when it has emptied its mailbox.
    pub fn evict(&self, code: LobbyCode) {
        self.routes.write().mailboxes.remove(&code);
    }

    pub fn evict_all(&self) {
        self.routes.write().mailboxes.clear();
    }

    fn mailbox(&self, code: LobbyCode) -> Option<mpsc::Sender<Box<LobbyMessage>>> {
        self.routes.read().mailboxes.get(&code).map(|(mailbox, _)| mailbox.clone())
    }

    /// Returns the message if the lobby is not here, or has no room for it now.
    pub fn try_send(
        &self,
        code: LobbyCode,
        message: Box<LobbyMessage>,
    ) -> Result<(), Box<LobbyMessage>> {
        match self.routes.read().mailboxes.get(&code) {
            Some((mailbox, _)) => mailbox.try_send(message).map_err(TrySendError::into_inner),
            None => Err(message),
        }
    }

    /// Returns the message if the lobby is not here.
    pub async fn send(
        &self,
        code: LobbyCode,
        message: Box<LobbyMessage>,
    ) -> Result<(), Box<LobbyMessage>> {
        let Some(mailbox) = self.mailbox(code) else { return Err(message) };
        mailbox.send(message).await.map_err(|unsent| unsent.0)
    }

    /// Sends without waiting. If the mailbox is full the message follows later, in order, unless too
    /// many are waiting.
    pub fn post(&self, code: LobbyCode, message: LobbyMessage) -> Result<(), Box<LobbyMessage>> {
        let message = Box::new(message);
        let Some((mailbox, epoch)) = self.routes.read().mailboxes.get(&code).cloned() else {
            return Err(message);
        };
        match self.overflows.lock().entry((code, epoch)) {
            Entry::Occupied(waiting) if waiting.get().len() >= OVERFLOW_SIZE => {
                return Err(message);
            }
            Entry::Occupied(mut waiting) => waiting.get_mut().push_back(message),
            Entry::Vacant(none) => match mailbox.try_send(message) {
                Ok(()) => {}
                Err(TrySendError::Closed(message)) => return Err(message),
                Err(TrySendError::Full(message)) => {
                    none.insert([message].into());
                    tokio::spawn(drain(Arc::clone(&self.overflows), (code, epoch), mailbox));
                }
            },
        }
        Ok(())
    }

    pub fn is_stopping(&self) -> bool {
        self.routes.read().stopping
    }

    /// The refusal for a lobby that cannot be found.
    pub fn no_lobby(&self, code: LobbyCode) -> Error {
        if self.is_stopping() {
            return refusal!(
                Unavailable,
                "server.stopping",
                "the server is stopping; try again when it is back"
            );
        }
        refusal!(
            NotFound,
            "lobby.not_found",
            "there is no lobby {code}; it may have closed, so check the code or open another",
            code = code,
        )
    }

    /// Lets each lobby finish what is in its mailbox, and end.
    pub fn stop(&self) {
        *self.routes.write() = Routes { mailboxes: HashMap::new(), stopping: true };
    }

    pub fn has(&self, code: LobbyCode) -> bool {
        self.routes.read().mailboxes.contains_key(&code)
    }

    pub fn codes(&self) -> Vec<LobbyCode> {
        self.routes.read().mailboxes.keys().copied().collect()
    }

    pub fn messages_waiting(&self) -> usize {
        self.routes
            .read()
            .mailboxes
            .values()
            .map(|(mailbox, _)| MAILBOX_SIZE - mailbox.capacity())
            .sum()
    }

    pub fn lobby_count(&self) -> usize {
        self.routes.read().mailboxes.len()
    }
}

pub fn too_busy() -> Error {
    refusal!(Unavailable, "lobby.busy", "the lobby is behind in its work; try again")
}

/// If the lobby ends first the rest is dropped, and its senders learn of that from its node.
async fn drain(
    overflows: Arc<Overflows>,
    lobby: (LobbyCode, u64),
    mailbox: mpsc::Sender<Box<LobbyMessage>>,
) {
    loop {
        let permit = mailbox.reserve().await.ok();
        let mut overflows = overflows.lock();
        match permit.zip(overflows.get_mut(&lobby).and_then(VecDeque::pop_front)) {
            Some((permit, message)) => permit.send(message),
            None => return drop(overflows.remove(&lobby)),
        }
    }
}
