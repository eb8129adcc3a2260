//! One store, on SQLite or on PostgreSQL. They differ only in how they keep open lobbies.

mod access;
mod account_changes;
mod chat;
mod contests;
mod entry;
mod folding;
mod ladders;
mod lobbies;
mod open;
mod orders;
mod players;
mod postgres;
mod ratings;
mod reports;
mod reviews;
mod rounds;
mod sqlite;
mod statement;
#[cfg(test)]
mod tests;
mod writer;

use std::sync::Arc;

use parking_lot::Mutex;
use parlour_protocol::{Error, ErrorCode};

pub use account_changes::{Change, NewPlayer};
pub use contests::is_servers_database;
pub use folding::SeatEnd;
pub use lobbies::Stamp;
pub use open::OpenError;
pub use orders::OrderSlip;
pub use players::{Account, TokenHash, TokenId};
pub use postgres::{Imported, Membership, NodeId, Renewal, import, is_served};
pub use reports::{NewReport, StoredReport};
pub use rounds::RoundFilter;
pub use sqlite::{UNFINISHED, back_up, restore};

use self::access::Readers;
use self::writer::{Write, Writer};

pub struct Store {
    writer: Writer,
    readers: Readers,
    backend: Backend,
}

enum Backend {
    Sqlite {
        journal: Arc<Mutex<sqlite::Journal>>,
        /// Keeps a second server off the same file.
        _lock: Option<std::fs::File>,
    },
    Postgres {
        membership: Box<Membership>,
        /// For all but lobbies. Those writes wait for other nodes', which moves must not.
        accounts: Writer,
    },
}

impl Store {
    /// Where the database is one that nodes can share.
    pub fn membership(&self) -> Option<&Membership> {
        match &self.backend {
            Backend::Postgres { membership, .. } => Some(membership),
            Backend::Sqlite { .. } => None,
        }
    }

    pub fn writes_waiting(&self) -> usize {
        self.writer.waiting()
    }

    /// Ready once every commit has failed for some seconds.
    pub async fn lasting_failure(&self) -> StoreError {
        self.writer.lasting_failure().await
    }

    /// Of anything but a lobby.
    async fn write(&self, write: Write) -> Result<(), StoreError> {
        match &self.backend {
            Backend::Postgres { accounts, .. } => accounts.write(write).await,
            Backend::Sqlite { .. } => self.writer.write(write).await,
        }
    }

    /// Returns when every round that has finished is in its tables.
    pub async fn fold(&self) -> Result<(), StoreError> {
        match &self.backend {
            Backend::Sqlite { journal, .. } if !journal.lock().unfolded.is_empty() => {
                self.write(Write::Fold).await
            }
            _ => Ok(()),
        }
    }

    /// On a full disk, a list that lacks the newest rounds is better than none.
    async fn fold_if_able(&self) {
        let _ = self.fold().await;
    }

    /// Commits what is waiting, and leaves SQLite as one tidy file.
    pub async fn close(&self) {
        if let Readers::Sqlite(pool) = &self.readers {
            pool.close().await;
        }
        if let Backend::Postgres { accounts, .. } = &self.backend {
            accounts.close().await;
        }
        self.writer.close().await;
    }
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// Shared, because one failure fails a whole group of writes.
    #[error(transparent)]
    Failed(Arc<sqlx::Error>),
    #[error("the lobby is no longer this node's")]
    Fenced,
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Failed(Arc::new(error))
    }
}

impl From<StoreError> for Error {
    /// The cause goes to the operator's log, not to the client.
    fn from(cause: StoreError) -> Self {
        let advice = match &cause {
            StoreError::Failed(cause) if matches!(**cause, sqlx::Error::Database(_)) => {
                Some(sqlite::classify(cause)).filter(|why| matches!(why, OpenError::Damaged(_)))
            }
            _ => None,
        };
        tracing::error!(%cause, advice = advice.map(tracing::field::display), "the database failed");
        Self::new(ErrorCode::Unavailable, "the server's database failed; try again in a moment")
    }
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}

fn from_json<T: serde::de::DeserializeOwned>(text: &str) -> sqlx::Result<T> {
    serde_json::from_str(text).map_err(|error| sqlx::Error::Decode(error.into()))
}
