//! Committing a group to SQLite.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use parking_lot::Mutex;
use parlour_protocol::LobbyCode;
use sqlx::{Connection, SqliteConnection};

use super::erasure::Eraser;
use super::journal::{Journal, Page};
use crate::store::access::Pen;
use crate::store::folding;
use crate::store::statement::sql;
use crate::store::writer::{Desk, Write};

const COMMITS_BETWEEN_LOOKS_AT_LOG: u64 = 256;

pub(super) struct SqliteDesk {
    pub pen: SqliteConnection,
    pub journal: Arc<Mutex<Journal>>,
    pub eraser: Eraser,
    pub log: Option<PathBuf>,
    pub commits: u64,
}

impl Desk for SqliteDesk {
    async fn commit(&mut self, writes: Vec<Write>) -> sqlx::Result<Vec<LobbyCode>> {
        let (mut entries, mut rest) = (Vec::with_capacity(writes.len()), Vec::new());
        for write in writes {
            match write {
                Write::Lobby(entry, _) => entries.push(entry),
                other => rest.push(other),
            }
        }
        self.commits += 1;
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
        Ok(Vec::new())
    }

    async fn tidy(&mut self, has_committed: bool) -> Option<Instant> {
        if has_committed {
            self.eraser.note_commit();
        }
        if let Some(log) = &self.log
            && self.commits.is_multiple_of(COMMITS_BETWEEN_LOOKS_AT_LOG)
        {
            super::log::cut_if_long(&mut self.pen, log).await;
        }
        self.eraser.work(&mut self.pen).await
    }

    async fn close(mut self) {
        self.eraser.rewrite_if_pending(&mut self.pen).await;
        if let Err(cause) = self.pen.close().await {
            tracing::warn!(%cause, "the database did not close cleanly");
        }
    }
}

impl SqliteDesk {
    /// Says BEGIN and COMMIT itself: after a full disk makes SQLite roll back, sqlx's own
    /// transactions would still count one as open.
    async fn commit_together(
        &mut self,
        page: &mut Page,
        to_fold: &[Arc<folding::RoundRow>],
        rest: Vec<Write>,
    ) -> sqlx::Result<()> {
        self.pen.run(sql!("BEGIN IMMEDIATE")).await?;
        folding::fold(&mut self.pen, &to_fold.iter().map(Arc::as_ref).collect::<Vec<_>>()).await?;
        let changes_accounts = rest.iter().any(|write| matches!(write, Write::Accounts(_)));
        for write in rest {
            write.make_if_plain(&mut self.pen).await?;
        }
        if changes_accounts {
            self.eraser.note_deletions(&mut self.pen).await?;
        }
        if let Some(cut) = page.trim_before {
            self.trim_journal(cut).await?;
        }
        self.append(page).await?;
        self.pen.run(sql!("COMMIT")).await.map(drop)
    }

    /// The journal holds no names, and zeroing its pages would write every move twice.
    async fn trim_journal(&mut self, cut: u64) -> sqlx::Result<()> {
        // SQLite sets this when it compiles the statement, so it must not come from the cache.
        sqlx::raw_sql("PRAGMA main.secure_delete = FAST").execute(&mut self.pen).await?;
        let trimmed = self.pen.run(sql!("DELETE FROM journal WHERE start < ?", cut)).await;
        sqlx::raw_sql("PRAGMA main.secure_delete = ON").execute(&mut self.pen).await?;
        trimmed.map(drop)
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
