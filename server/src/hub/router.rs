//! The way to a lobby, by its code. Nothing else knows where a lobby lives.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use parking_lot::RwLock;
use parlour_protocol::{Error, ErrorCode, LobbyCode};
use tokio::sync::{mpsc, oneshot};

use super::Mail;
use crate::lobby::Order;

/// When a lobby has this much waiting, those who write to it wait too.
const MAILBOX_SIZE: usize = 64;

/// Mail is boxed, since a channel sets aside room for 32 at a time.
pub type Mailbox = mpsc::Receiver<Box<Mail>>;

#[derive(Default)]
struct Routes {
    mailboxes: HashMap<LobbyCode, mpsc::Sender<Box<Mail>>>,
    stopping: bool,
}

#[derive(Default)]
pub struct Router(RwLock<Routes>);

impl Router {
    /// Makes a mailbox, unless the code is in use.
    pub fn add(&self, code: LobbyCode) -> Option<Mailbox> {
        let (sender, mailbox) = mpsc::channel(MAILBOX_SIZE);
        let mut routes = self.0.write();
        if !routes.stopping {
            let Entry::Vacant(entry) = routes.mailboxes.entry(code) else { return None };
            entry.insert(sender);
        }
        Some(mailbox)
    }

    pub fn remove(&self, code: LobbyCode) {
        self.0.write().mailboxes.remove(&code);
    }

    pub async fn send(&self, code: LobbyCode, mail: Mail) -> Result<(), Error> {
        let mailbox = self.0.read().mailboxes.get(&code).cloned();
        match mailbox {
            Some(mailbox) if mailbox.send(Box::new(mail)).await.is_ok() => Ok(()),
            _ => Err(self.no_lobby(code)),
        }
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

    /// Returns when the lobby has done it.
    pub async fn order(&self, code: LobbyCode, order: Order) -> Result<(), Error> {
        let (done, result) = oneshot::channel();
        self.send(code, Mail::Order(order, done)).await?;
        result.await.unwrap_or_else(|_| Err(self.no_lobby(code)))
    }

    pub fn has(&self, code: LobbyCode) -> bool {
        self.0.read().mailboxes.contains_key(&code)
    }

    pub fn codes(&self) -> Vec<LobbyCode> {
        self.0.read().mailboxes.keys().copied().collect()
    }

    pub fn mail_waiting(&self) -> usize {
        self.0.read().mailboxes.values().map(|mailbox| MAILBOX_SIZE - mailbox.capacity()).sum()
    }

    pub fn lobby_count(&self) -> usize {
        self.0.read().mailboxes.len()
    }
}
