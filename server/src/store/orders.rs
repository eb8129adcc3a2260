//! The operator's orders. They pass through the database, so whoever may write to the file may
//! give them, and there is no port or key to guard.

use std::path::Path;

use sqlx::Connection;

use super::open::{OpenError, open_existing};
use super::statement::{Pen, sql};
use super::writer::Write;
use super::{Store, StoreError};
use crate::now::Now;

impl Store {
    /// The unanswered ones that were given since then, with their keys.
    pub async fn open_orders(&self, since_ms: u64) -> Result<Vec<(i64, String)>, StoreError> {
        let query =
            "SELECT key, text FROM orders WHERE answer IS NULL AND given_ms >= ? ORDER BY key";
        self.readers.all(sql!(query, since_ms), |row| Ok((row.get("key")?, row.get("text")?))).await
    }

    pub async fn answer_order(&self, key: i64, answer: String) -> Result<(), StoreError> {
        let update = sql!("UPDATE orders SET answer = ? WHERE key = ?", answer, key);
        self.writer.write(Write::Plain(update)).await
    }
}

/// An order as the process that gave it holds it.
pub struct OrderSlip {
    pen: Pen,
    key: i64,
}

impl OrderSlip {
    pub async fn give(database: &Path, text: &str) -> Result<Self, OpenError> {
        let mut pen = Pen(open_existing(database).await?);
        let insert = "INSERT INTO orders (given_ms, text) VALUES (?, ?) RETURNING key";
        let given = pen.run(sql!(insert, Now::read().unix_ms, text)).await;
        Ok(Self { key: given.and_then(|rows| rows[0].get("key")).map_err(OpenError::sql)?, pen })
    }

    pub async fn answer(&mut self) -> Result<Option<String>, OpenError> {
        let rows = self.pen.run(sql!("SELECT answer FROM orders WHERE key = ?", self.key)).await;
        let answer = rows.and_then(|rows| rows.first().map_or(Ok(None), |row| row.get("answer")));
        answer.map_err(OpenError::sql)
    }

    /// One that cannot be removed is too old to be obeyed soon after.
    pub async fn tear_up(mut self) {
        let _ = self.pen.run(sql!("DELETE FROM orders WHERE key = ?", self.key)).await;
        let _ = self.pen.0.close().await;
    }
}
