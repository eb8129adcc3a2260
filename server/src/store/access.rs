//! Running statements, on either database.

use itertools::Itertools;
use sqlx::{SqliteConnection, SqlitePool};

use super::StoreError;
use super::postgres::{Line, Lines};
use super::statement::{Row, Statement};

pub(super) enum Readers {
    Sqlite(SqlitePool),
    Postgres(Lines),
}

impl Readers {
    pub async fn all<T>(
        &self,
        statement: Statement,
        read: impl Fn(&Row) -> sqlx::Result<T>,
    ) -> Result<Vec<T>, StoreError> {
        let rows = match self {
            Self::Sqlite(pool) => {
                statement.for_sqlite().fetch_all(pool).await?.into_iter().map(Row::Sqlite).collect()
            }
            Self::Postgres(lines) => Box::pin(lines.run(statement)).await?,
        };
        Ok(rows.iter().map(read).try_collect()?)
    }

    pub async fn first<T>(
        &self,
        statement: Statement,
        read: impl Fn(&Row) -> sqlx::Result<T>,
    ) -> Result<Option<T>, StoreError> {
        Ok(self.all(statement, read).await?.into_iter().next())
    }
}

/// A connection that writes.
pub(super) trait Pen: Send {
    fn run(&mut self, statement: Statement) -> impl Future<Output = sqlx::Result<Vec<Row>>> + Send;
}

impl Pen for SqliteConnection {
    async fn run(&mut self, statement: Statement) -> sqlx::Result<Vec<Row>> {
        Ok(statement.for_sqlite().fetch_all(self).await?.into_iter().map(Row::Sqlite).collect())
    }
}

impl Pen for Line {
    async fn run(&mut self, statement: Statement) -> sqlx::Result<Vec<Row>> {
        self.run_once(&statement).await
    }
}
