//! The way to a lobby on this node, by its code.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::time::Duration;

use parking_lot::RwLock;
use parlour_protocol::{Error, ErrorCode, LobbyCode};
use tokio::sync::mpsc;
use tokio::sync::mpsc::error::TrySendError;

use super::Mail;

/// How long one full mailbox may hold up all that comes from other nodes.
const PATIENCE: Duration = Duration::from_millis(100);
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

#[derive(Default)]
pub struct Router(RwLock<Routes>);

impl Router {
    /// Makes a mailbox, unless the code is in use.
    pub fn add(&self, code: LobbyCode, epoch: u64) -> Option<Mailbox> {
        let (sender, mailbox) = mpsc::channel(MAILBOX_SIZE);
        let mut routes = self.0.write();
        if !routes.stopping {
            let Entry::Vacant(entry) = routes.mailboxes.entry(code) else { return None };
            entry.insert((sender, epoch));
        }
        Some(mailbox)
    }

    pub fn remove(&self, code: LobbyCode, epoch: u64) {
        if let Entry::Occupied(route) = self.0.write().mailboxes.entry(code)
            && route.get().1 == epoch
        {
            route.remove();
        }
    }

    /// Its task ends when it has emptied its mailbox.
    pub fn evict(&self, code: LobbyCode) {
        self.0.write().mailboxes.remove(&code);
    }

    pub fn evict_all(&self) {
        self.0.write().mailboxes.clear();
    }

    fn mailbox(&self, code: LobbyCode) -> Option<mpsc::Sender<Box<Mail>>> {
        self.0.read().mailboxes.get(&code).map(|(mailbox, _)| mailbox.clone())
    }

    /// Gives the mail back if the lobby is not here.
    pub async fn send(&self, code: LobbyCode, mail: Mail) -> Result<(), Box<Mail>> {
        let mail = Box::new(mail);
        let Some(mailbox) = self.mailbox(code) else { return Err(mail) };
        mailbox.send(mail).await.map_err(|unsent| unsent.0)
    }

    /// The same, or if it has no room soon.
    pub async fn send_in_time(&self, code: LobbyCode, mail: Mail) -> Result<(), Box<Mail>> {
        let mail = Box::new(mail);
        let Some(mailbox) = self.mailbox(code) else { return Err(mail) };
        mailbox.send_timeout(mail, PATIENCE).await.map_err(|unsent| unsent.into_inner())
    }

    /// The same without waiting. What finds no room follows when there is some.
    pub fn post(&self, code: LobbyCode, mail: Mail) -> Result<(), Box<Mail>> {
        let mail = Box::new(mail);
        let Some(mailbox) = self.mailbox(code) else { return Err(mail) };
        match mailbox.try_send(mail) {
            Err(TrySendError::Closed(mail)) => return Err(mail),
            Err(TrySendError::Full(mail)) => {
                drop(tokio::spawn(async move { mailbox.send(mail).await.is_ok() }))
            }
            Ok(()) => {}
        }
        Ok(())
    }

    pub fn too_busy(&self) -> Error {
        Error::new(ErrorCode::Unavailable, "the lobby is behind in its work; try again")
    }

    pub fn no_lobby(&self, code: LobbyCode) -> Error {
        if self.0.read().stopping {
            return Error::new(
                ErrorCode::Unavailable,
                "the server is stopping; try again when it is back",
            );
        }
        Error::new(ErrorCode::NotFound, format!("there is no lobby {code}; it may have closed"))
    }

    /// Lets each lobby finish what is in its mailbox, and end.
    pub fn stop(&self) {
        *self.0.write() = Routes { mailboxes: HashMap::new(), stopping: true };
    }

    pub fn has(&self, code: LobbyCode) -> bool {
        self.0.read().mailboxes.contains_key(&code)
    }

    pub fn codes(&self) -> Vec<LobbyCode> {
        self.0.read().mailboxes.keys().copied().collect()
    }

    pub fn mail_waiting(&self) -> usize {
        self.0.read().mailboxes.values().map(|(mailbox, _)| MAILBOX_SIZE - mailbox.capacity()).sum()
    }

    pub fn lobby_count(&self) -> usize {
        self.0.read().mailboxes.len()
    }
}
