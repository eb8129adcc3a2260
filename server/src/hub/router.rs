//! The way to a lobby on this node, by its code.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use parking_lot::{Mutex, RwLock};
use parlour_protocol::{Error, ErrorCode, LobbyCode};
use tokio::sync::mpsc;
use tokio::sync::mpsc::error::TrySendError;

use super::Mail;

/// Past this, what comes from other nodes for one lobby is refused.
const OVERFLOW_SIZE: usize = 4096;
/// When a lobby has this much waiting, those who write to it wait too.
const MAILBOX_SIZE: usize = 64;

/// Mail is boxed, since a channel sets aside room for 32 at a time.
pub type Mailbox = mpsc::Receiver<Box<Mail>>;

#[derive(Default)]
struct Routes {
    /// With the epoch of the task behind each.
    mailboxes: HashMap<LobbyCode, (mpsc::Sender<Box<Mail>>, u64)>,
    stopping: bool,
}

/// Mail that was posted to a full mailbox, by its lobby and epoch.
type Overflows = Mutex<HashMap<(LobbyCode, u64), VecDeque<Box<Mail>>>>;

#[derive(Default)]
pub struct Router {
    routes: RwLock<Routes>,
    overflows: Arc<Overflows>,
}

impl Router {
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

    /// Its task ends when it has emptied its mailbox.
    pub fn evict(&self, code: LobbyCode) {
        self.routes.write().mailboxes.remove(&code);
    }

    pub fn evict_all(&self) {
        self.routes.write().mailboxes.clear();
    }

    fn mailbox(&self, code: LobbyCode) -> Option<mpsc::Sender<Box<Mail>>> {
        self.routes.read().mailboxes.get(&code).map(|(mailbox, _)| mailbox.clone())
    }

    /// Gives the mail back if the lobby is not here.
    pub async fn send(&self, code: LobbyCode, mail: Mail) -> Result<(), Box<Mail>> {
        let mail = Box::new(mail);
        let Some(mailbox) = self.mailbox(code) else { return Err(mail) };
        mailbox.send(mail).await.map_err(|unsent| unsent.0)
    }

    /// The same without waiting. What finds no room follows in order, unless too much is waiting.
    pub fn post(&self, code: LobbyCode, mail: Mail) -> Result<(), Box<Mail>> {
        let mail = Box::new(mail);
        let Some((mailbox, epoch)) = self.routes.read().mailboxes.get(&code).cloned() else {
            return Err(mail);
        };
        match self.overflows.lock().entry((code, epoch)) {
            Entry::Occupied(waiting) if waiting.get().len() >= OVERFLOW_SIZE => return Err(mail),
            Entry::Occupied(mut waiting) => waiting.get_mut().push_back(mail),
            Entry::Vacant(none) => match mailbox.try_send(mail) {
                Ok(()) => {}
                Err(TrySendError::Closed(mail)) => return Err(mail),
                Err(TrySendError::Full(mail)) => {
                    none.insert([mail].into());
                    tokio::spawn(drain(Arc::clone(&self.overflows), (code, epoch), mailbox));
                }
            },
        }
        Ok(())
    }

    pub fn too_busy(&self) -> Error {
        Error::new(ErrorCode::Unavailable, "the lobby is behind in its work; try again")
    }

    pub fn no_lobby(&self, code: LobbyCode) -> Error {
        if self.routes.read().stopping {
            return Error::new(
                ErrorCode::Unavailable,
                "the server is stopping; try again when it is back",
            );
        }
        Error::new(
            ErrorCode::NotFound,
            format!(
                "there is no lobby {code}; it may have closed, so check the code or open another"
            ),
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

    pub fn mail_waiting(&self) -> usize {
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

/// If the lobby ends first the rest is dropped, and its senders learn of that from its node.
async fn drain(
    overflows: Arc<Overflows>,
    lobby: (LobbyCode, u64),
    mailbox: mpsc::Sender<Box<Mail>>,
) {
    loop {
        let room = mailbox.reserve().await.ok();
        let mut overflows = overflows.lock();
        match room.zip(overflows.get_mut(&lobby).and_then(VecDeque::pop_front)) {
            Some((room, mail)) => room.send(mail),
            None => return drop(overflows.remove(&lobby)),
        }
    }
}
