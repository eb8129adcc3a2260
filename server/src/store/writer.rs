//! The one writer. It commits whatever is waiting as one group, so they share a sync.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use parking_lot::Mutex;
use sqlx::Connection;
use tokio::sync::{mpsc, oneshot};

use super::account_changes::Change;
use super::entry::Entry;
use super::journal::{Journal, Page};
use super::statement::{Pen, Statement, sql};
use super::{StoreError, folding};
use crate::metrics::Metrics;

const QUEUE_SIZE: usize = 4096;
const GROUP_SIZE: usize = 1024;
/// A group is closed after so many turns that brought nothing, or after so many in all.
const QUIET_TURNS: usize = 2;
const MOST_TURNS_GIVEN: usize = 16;
const COMMITS_BETWEEN_LOOKS_AT_LOG: u64 = 256;

pub(super) enum Write {
    Lobby(Entry),
    Accounts(Vec<Change>),
    Plain(Statement),
    /// Puts every finished round into its tables.
    Fold,
    /// Ends the writer after this group.
    Close,
}

type Done = oneshot::Sender<Result<(), StoreError>>;

pub(super) struct Writer(mpsc::Sender<(Write, Done)>);

pub(super) struct Desk {
    pub pen: Pen,
    pub journal: Arc<Mutex<Journal>>,
    pub log: Option<PathBuf>,
    pub metrics: Arc<Metrics>,
}

impl Writer {
    pub fn start(desk: Desk) -> Self {
        let (sender, jobs) = mpsc::channel(QUEUE_SIZE);
        tokio::spawn(desk.run(jobs));
        Self(sender)
    }

    pub fn waiting(&self) -> usize {
        QUEUE_SIZE - self.0.capacity()
    }

    /// Returns when the write is on disk.
    pub async fn write(&self, write: Write) -> Result<(), StoreError> {
        let (done, result) = oneshot::channel();
        self.0.send((write, done)).await.map_err(|_| sqlx::Error::PoolClosed)?;
        result.await.map_err(|_| sqlx::Error::PoolClosed)?
    }

    pub async fn close(&self) {
        // It fails only if the writer has ended already.
        let _ = self.write(Write::Close).await;
        self.0.closed().await;
    }
}

/// Lets the tasks that are ready to run add their writes. It waits for nothing else.
async fn gather<T>(jobs: &mut mpsc::Receiver<T>, group: &mut Vec<T>) {
    let mut quiet = 0;
    for _ in 0..MOST_TURNS_GIVEN {
        tokio::task::yield_now().await;
        let before = group.len();
        group.extend(std::iter::from_fn(|| jobs.try_recv().ok()).take(GROUP_SIZE - before));
        quiet = if group.len() == before { quiet + 1 } else { 0 };
        if quiet >= QUIET_TURNS {
            return;
        }
    }
}

impl Desk {
    async fn run(mut self, mut jobs: mpsc::Receiver<(Write, Done)>) {
        let (mut group, mut is_closing, mut commits) = (Vec::new(), false, 0_u64);
        while !is_closing && jobs.recv_many(&mut group, GROUP_SIZE).await > 0 {
            gather(&mut jobs, &mut group).await;
            is_closing = group.iter().any(|(write, _)| matches!(write, Write::Close));
            let ((writes, waiting), start): ((_, Vec<Done>), _) =
                (group.drain(..).unzip(), Instant::now());
            let result = self.commit(writes).await.map_err(StoreError::from);
            self.metrics.commit_seconds.observe(start.elapsed().as_secs_f64());
            self.metrics.failed_commits.inc_by(result.is_err().into());
            waiting.into_iter().for_each(|done| drop(done.send(result.clone())));
            commits += 1;
            if let Some(log) = &self.log
                && commits.is_multiple_of(COMMITS_BETWEEN_LOOKS_AT_LOG)
            {
                super::log::cut_if_long(&mut self.pen.0, log).await;
            }
        }
        if let Err(cause) = self.pen.0.close().await {
            tracing::warn!(%cause, "the database did not close cleanly");
        }
    }

    async fn commit(&mut self, writes: Vec<Write>) -> sqlx::Result<()> {
        let (mut entries, mut rest) = (Vec::with_capacity(writes.len()), Vec::new());
        for write in writes {
            match write {
                Write::Lobby(entry) => entries.push(entry),
                other => rest.push(other),
            }
        }
        let (mut page, to_fold) = {
            let mut journal = self.journal.lock();
            let page = journal.next_page(entries);
            let folds = journal.has_enough_to_fold()
                || page.trim_before.is_some()
                || rest.iter().any(|write| matches!(write, Write::Fold | Write::Close));
            // They stay listed until they are stored, so that a reader knows to wait.
            (page, if folds { journal.unfolded.clone() } else { Vec::new() })
        };
        if rest.is_empty() && to_fold.is_empty() && page.trim_before.is_none() {
            self.append(&mut page).await?;
        } else if let Err(cause) = self.commit_together(&mut page, &to_fold, rest).await {
            // SQLite may have rolled back by itself, in which case this fails harmlessly.
            let _ = self.pen.run(sql!("ROLLBACK")).await;
            return Err(cause);
        }
        let mut journal = self.journal.lock();
        journal.unfolded.drain(..to_fold.len());
        journal.note_stored(page);
        Ok(())
    }

    /// Says BEGIN and COMMIT itself: after a full disk makes SQLite roll back, sqlx's own
    /// transactions would still count one as open.
    async fn commit_together(
        &mut self,
        page: &mut Page,
        to_fold: &[folding::RoundRow],
        rest: Vec<Write>,
    ) -> sqlx::Result<()> {
        self.pen.run(sql!("BEGIN IMMEDIATE")).await?;
        folding::fold(&mut self.pen, to_fold).await?;
        for write in rest {
            match write {
                Write::Accounts(changes) => {
                    for change in changes {
                        change.make(&mut self.pen).await?;
                    }
                }
                Write::Plain(statement) => drop(self.pen.run(statement).await?),
                Write::Lobby(_) | Write::Fold | Write::Close => {}
            }
        }
        if let Some(cut) = page.trim_before {
            self.pen.run(sql!("DELETE FROM journal WHERE start < ?", cut)).await?;
        }
        self.append(page).await?;
        self.pen.run(sql!("COMMIT")).await.map(drop)
    }

    /// If a row that was reported as failed is there after all, the next one takes its place.
    async fn append(&mut self, page: &mut Page) -> sqlx::Result<()> {
        if page.text.is_empty() {
            return Ok(());
        }
        let text = std::mem::take(&mut page.text);
        self.pen.run(sql!("REPLACE INTO journal VALUES (?, ?)", page.start, text)).await.map(drop)
    }
}
