//! SQLite: one writer that commits in groups, and a pool of readers.

mod account_changes;
mod backup;
mod entry;
mod folding;
mod journal;
mod ladders;
mod lobbies;
mod log;
mod open;
mod orders;
mod players;
mod ratings;
mod reviews;
mod rounds;
mod statement;
mod writer;

use std::sync::Arc;

use parking_lot::Mutex;
use parlour_protocol::{Error, ErrorCode};

pub use account_changes::{Change, NewPlayer};
pub use backup::{back_up, restore};
pub use folding::SeatEnd;
pub use open::OpenError;
pub use orders::OrderSlip;
pub use players::{Account, TokenHash, TokenId};
pub use rounds::RoundFilter;

use self::journal::Journal;
use self::statement::Readers;
use self::writer::{Write, Writer};

pub struct Store {
    writer: Writer,
    readers: Readers,
    journal: Arc<Mutex<Journal>>,
    /// Keeps a second server off the same file.
    _lock: Option<std::fs::File>,
}

impl Store {
    pub fn writes_waiting(&self) -> usize {
        self.writer.waiting()
    }

    /// Returns when every round that has finished is in its tables.
    pub async fn fold(&self) -> Result<(), StoreError> {
        let is_folded = self.journal.lock().unfolded.is_empty();
        if is_folded { Ok(()) } else { self.writer.write(Write::Fold).await }
    }

    /// On a full disk, a list that lacks the newest rounds is better than none.
    async fn fold_if_able(&self) {
        let _ = self.fold().await;
    }

    /// Commits what is waiting, and leaves the database as one tidy file.
    pub async fn close(&self) {
        self.readers.0.close().await;
        self.writer.close().await;
    }
}

/// Shared, because one failure fails a whole group of writes.
#[derive(Clone, Debug, thiserror::Error)]
#[error(transparent)]
pub struct StoreError(Arc<sqlx::Error>);

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self(Arc::new(error))
    }
}

impl From<StoreError> for Error {
    /// The cause goes to the operator's log, not to the client.
    fn from(cause: StoreError) -> Self {
        tracing::error!(%cause, "the database failed");
        Self::new(ErrorCode::Unavailable, "the server's database failed; try again in a moment")
    }
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}

fn from_json<T: serde::de::DeserializeOwned>(text: &str) -> sqlx::Result<T> {
    serde_json::from_str(text).map_err(|error| sqlx::Error::Decode(error.into()))
}
