//! The one writer. It commits whatever is waiting as one group, so they share a sync.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use parlour_protocol::RoundId;
use sqlx::{Connection, SqliteConnection};
use tokio::sync::{mpsc, oneshot};

use super::account_changes::Change;
use super::lobbies::{self, LobbyWrite};
use super::{StoreError, orders, reviews};
use crate::metrics::Metrics;

const QUEUE_SIZE: usize = 4096;
const GROUP_SIZE: usize = 1024;
const COMMITS_BETWEEN_LOOKS_AT_LOG: u64 = 256;

pub(super) enum Write {
    Lobby(LobbyWrite),
    Accounts(Vec<Change>),
    AnswerOrder(i64, String),
    KeepReview(RoundId, String),
    /// Ends the writer after this group.
    Close,
}

struct Job {
    write: Write,
    done: oneshot::Sender<Result<(), StoreError>>,
}

pub(super) struct Writer(mpsc::Sender<Job>);

impl Writer {
    pub fn start(
        connection: SqliteConnection,
        log: Option<PathBuf>,
        metrics: Arc<Metrics>,
    ) -> Self {
        let (sender, jobs) = mpsc::channel(QUEUE_SIZE);
        tokio::spawn(run(connection, log, jobs, metrics));
        Self(sender)
    }

    pub fn waiting(&self) -> usize {
        QUEUE_SIZE - self.0.capacity()
    }

    /// Returns when the write is on disk.
    pub async fn write(&self, write: Write) -> Result<(), StoreError> {
        let (done, result) = oneshot::channel();
        self.0.send(Job { write, done }).await.map_err(|_| sqlx::Error::PoolClosed)?;
        result.await.map_err(|_| sqlx::Error::PoolClosed)?
    }

    pub async fn close(&self) {
        // It fails only if the writer has ended already.
        let _ = self.write(Write::Close).await;
        self.0.closed().await;
    }
}

async fn run(
    mut connection: SqliteConnection,
    log: Option<PathBuf>,
    mut jobs: mpsc::Receiver<Job>,
    metrics: Arc<Metrics>,
) {
    let mut group = Vec::new();
    let (mut is_closing, mut commits) = (false, 0_u64);
    while !is_closing && jobs.recv_many(&mut group, GROUP_SIZE).await > 0 {
        is_closing = group.iter().any(|job| matches!(job.write, Write::Close));
        let start = Instant::now();
        let result = commit(&mut connection, &group).await;
        metrics.commit_seconds.observe(start.elapsed().as_secs_f64());
        if result.is_err() {
            metrics.failed_commits.inc();
            // SQLite may have rolled back by itself, in which case this fails harmlessly.
            let _ = sqlx::query("ROLLBACK").execute(&mut connection).await;
        }
        let result = result.map_err(StoreError::from);
        for job in group.drain(..) {
            let _ = job.done.send(result.clone());
        }
        commits += 1;
        if let Some(log) =
            log.as_ref().filter(|_| commits.is_multiple_of(COMMITS_BETWEEN_LOOKS_AT_LOG))
        {
            super::log::cut_if_long(&mut connection, log).await;
        }
    }
    if let Err(cause) = connection.close().await {
        tracing::warn!(%cause, "the database did not close cleanly");
    }
}

/// Says BEGIN and COMMIT itself: after a full disk makes SQLite roll back, sqlx's own
/// transactions would still count one as open.
async fn commit(connection: &mut SqliteConnection, group: &[Job]) -> sqlx::Result<()> {
    sqlx::query("BEGIN IMMEDIATE").execute(&mut *connection).await?;
    let mut lobby_writes = Vec::new();
    for job in group {
        match &job.write {
            Write::Lobby(write) => lobby_writes.push(write),
            Write::Accounts(changes) => {
                for change in changes {
                    change.make(connection).await?;
                }
            }
            Write::AnswerOrder(key, answer) => orders::answer(connection, *key, answer).await?,
            Write::KeepReview(round, review) => reviews::insert(connection, *round, review).await?,
            Write::Close => {}
        }
    }
    lobbies::write_all(connection, &lobby_writes).await?;
    sqlx::query("COMMIT").execute(connection).await.map(drop)
}
