//! The operator's orders. They pass through the database, so whoever may write to that may
//! give them, and there is no port or key to guard.

use std::time::Duration;

use sqlx::{Connection, SqliteConnection};

use super::access::Pen;
use super::postgres::Line;
use super::sqlite::{open_existing, try_truncate};
use super::statement::{Row, Statement, sql};
use super::writer::Write;
use super::{OpenError, Store, StoreError};
use crate::Database;
use crate::now::Now;

const TRUNCATION_TRIES: usize = 40;

impl Store {
    /// The unanswered ones that were given since then, with their keys.
    pub async fn open_orders(&self, since_ms: u64) -> Result<Vec<(i64, String)>, StoreError> {
        let query =
            "SELECT key, text FROM orders WHERE answer IS NULL AND given_ms >= ? ORDER BY key";
        self.readers.all(sql!(query, since_ms), |row| Ok((row.get("key")?, row.get("text")?))).await
    }

    pub async fn answer_order(&self, key: i64, answer: String) -> Result<(), StoreError> {
        let update = sql!("UPDATE orders SET answer = ? WHERE key = ?", answer, key);
        self.write(Write::Plain(update)).await
    }
}

enum Counter {
    Sqlite(SqliteConnection),
    Postgres(Line),
}

/// An order as the process that gave it holds it.
pub struct OrderSlip {
    counter: Counter,
    key: i64,
}

impl OrderSlip {
    pub async fn give(database: &Database, text: &str) -> Result<Self, OpenError> {
        let counter = match database {
            Database::File(path) => Counter::Sqlite(open_existing(path).await?),
            Database::Postgres(url) => Counter::Postgres(Line::to(url)?),
            Database::Memory => {
                return Err(OpenError::sql("nobody else can reach a database in memory"));
            }
        };
        let mut slip = Self { counter, key: 0 };
        let insert = "INSERT INTO orders (given_ms, text) VALUES (?, ?) RETURNING key";
        let given = slip.run(sql!(insert, Now::read().unix_ms, text)).await?;
        slip.key = given[0].get("key").map_err(OpenError::sql)?;
        Ok(slip)
    }

    pub async fn answer(&mut self) -> Result<Option<String>, OpenError> {
        let rows = self.run(sql!("SELECT answer FROM orders WHERE key = ?", self.key)).await?;
        rows.first().map_or(Ok(None), |row| row.get("answer")).map_err(OpenError::sql)
    }

    /// One that cannot be removed is too old to be obeyed soon after.
    pub async fn tear_up(mut self) {
        let _ = self.run(sql!("DELETE FROM orders WHERE key = ?", self.key)).await;
        if let Counter::Sqlite(mut connection) = self.counter {
            // The order may name a player whom it has deleted.
            for _ in 0..TRUNCATION_TRIES {
                if try_truncate(&mut connection).await {
                    break;
                }
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
            let _ = connection.close().await;
        }
    }

    async fn run(&mut self, statement: Statement) -> Result<Vec<Row>, OpenError> {
        let rows = match &mut self.counter {
            Counter::Sqlite(pen) => pen.run(statement).await,
            Counter::Postgres(pen) => pen.run(statement).await,
        };
        rows.map_err(OpenError::sql)
    }
}
