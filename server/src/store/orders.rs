//! The operator's orders. They pass through the database, so whoever may write to the file may
//! give them, and there is no port or key to guard.

use std::path::Path;

use sqlx::{Connection, SqliteConnection};

use super::open::{OpenError, open_existing};
use super::writer::Write;
use super::{Store, StoreError};
use crate::now::Now;

impl Store {
    /// The unanswered ones that were given since then, with their keys.
    pub async fn open_orders(&self, since_ms: u64) -> Result<Vec<(i64, String)>, StoreError> {
        let query = sqlx::query_as(
            "SELECT key, text FROM orders WHERE answer IS NULL AND given_ms >= ? ORDER BY key",
        );
        Ok(query.bind(since_ms.cast_signed()).fetch_all(&self.readers).await?)
    }

    pub async fn answer_order(&self, key: i64, answer: String) -> Result<(), StoreError> {
        self.writer.write(Write::AnswerOrder(key, answer)).await
    }
}

pub(super) async fn answer(
    connection: &mut SqliteConnection,
    key: i64,
    answer: &str,
) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE orders SET answer = ? WHERE key = ?");
    query.bind(answer).bind(key).execute(connection).await.map(drop)
}

/// An order as the process that gave it holds it.
pub struct OrderSlip {
    connection: SqliteConnection,
    key: i64,
}

impl OrderSlip {
    pub async fn give(database: &Path, text: &str) -> Result<Self, OpenError> {
        let mut connection = open_existing(database).await?;
        let query = sqlx::query("INSERT INTO orders (given_ms, text) VALUES (?, ?)");
        let given =
            query.bind(Now::read().unix_ms.cast_signed()).bind(text).execute(&mut connection).await;
        Ok(Self { key: given.map_err(OpenError::sql)?.last_insert_rowid(), connection })
    }

    pub async fn answer(&mut self) -> Result<Option<String>, OpenError> {
        let query = sqlx::query_scalar("SELECT answer FROM orders WHERE key = ?").bind(self.key);
        query.fetch_one(&mut self.connection).await.map_err(OpenError::sql)
    }

    /// One that cannot be removed is too old to be obeyed soon after.
    pub async fn tear_up(mut self) {
        let query = sqlx::query("DELETE FROM orders WHERE key = ?").bind(self.key);
        let _ = query.execute(&mut self.connection).await;
        let _ = self.connection.close().await;
    }
}
