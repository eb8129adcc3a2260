//! What only a contest stores and reads. Its database is always SQLite.

use std::path::Path;

use parlour_protocol::{Game, RoundId};
use sqlx::Connection;

use super::ladders::PAGE;
use super::sqlite::open_existing;
use super::statement::{Row, sql};
use super::writer::Write;
use super::{Store, StoreError};
use crate::ladder::LadderResult;

/// Whether the first player is a contest's entrant: a bot that never expires.
const IS_CONTESTS: &str =
    "SELECT kind = 'bot' AND seen_ms IS NULL AS is_contests FROM players ORDER BY key LIMIT 1";

/// Whether a server made this file. It is only read, so that a refusal leaves it as it was.
pub async fn is_servers_database(file: &Path) -> bool {
    // Opening the store says what else is wrong with a file.
    let Ok(mut connection) = open_existing(file).await else { return false };
    let is_contests = sqlx::query_scalar(IS_CONTESTS).fetch_optional(&mut connection).await;
    let _ = connection.close().await;
    matches!(is_contests, Ok(Some(false)))
}

impl Store {
    pub async fn is_contests(&self) -> Result<bool, StoreError> {
        let found = self.readers.first(sql!(IS_CONTESTS), |row| row.get("is_contests")).await?;
        Ok(found.unwrap_or(false))
    }

    pub async fn contest_note(&self, key: &str) -> Result<Option<String>, StoreError> {
        let query = sql!("SELECT value FROM contest_notes WHERE key = ?", key);
        self.readers.first(query, |row| row.get("value")).await
    }

    pub async fn set_contest_note(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.write(Write::Plain(sql!("REPLACE INTO contest_notes VALUES (?, ?)", key, value))).await
    }

    /// The next page of results, with their rounds' keys and ids.
    pub async fn ladder_results_with_ids(
        &self,
        game: Game,
        after: i64,
    ) -> Result<Vec<(i64, RoundId, LadderResult)>, StoreError> {
        let query = "SELECT round, id, result FROM ladder_results JOIN rounds ON key = round
                     WHERE ladder_results.game = ? AND round > ? ORDER BY round LIMIT ?";
        let read =
            |row: &Row| Ok((row.get("round")?, RoundId(row.get("id")?), row.json("result")?));
        self.fold().await?;
        self.readers.all(sql!(query, game, after, PAGE), read).await
    }

    pub async fn delete_ladder_result(&self, game: Game, round: RoundId) -> Result<(), StoreError> {
        let delete = "DELETE FROM ladder_results WHERE game = ? AND round = (SELECT key FROM rounds WHERE id = ?)";
        self.fold().await?;
        self.write(Write::Plain(sql!(delete, game, round.0))).await
    }

    /// Of all games, aborted rounds included.
    pub async fn round_count(&self) -> Result<u64, StoreError> {
        self.fold_if_able().await;
        let query = sql!("SELECT coalesce(max(key), 0) AS count FROM rounds");
        Ok(self.readers.first(query, |row| row.unsigned("count")).await?.unwrap_or(0))
    }
}
