//! Opening a database, and bringing its tables up to date.

use std::sync::Arc;

use sqlx::SqlStr;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};

use super::sqlite::{self, Location};
use super::{Store, StoreError};
use crate::metrics::Metrics;
use crate::{Config, Database};

/// Names and SQL, in order. A released one never changes: each database keeps its checksum.
pub(super) type Migrations = &'static [(&'static str, &'static str)];

/// Why a server cannot use its database.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// Another server has it open.
    #[error("another server is using it; stop that one, or give this one its own database")]
    InUse,
    /// Another node is on it, and one of the two has no NATS.
    #[error(
        "another node is using it, and nodes can share it only if each has --nats; give them all that, or stop the other"
    )]
    NeedsNats,
    /// NATS cannot be used.
    #[error("{0}")]
    Nats(String),
    /// A later release has changed it.
    #[error("it was written by a newer release of Parlour; upgrade this server")]
    FromNewerRelease,
    /// It holds some other program's tables.
    #[error("it is not a Parlour database; choose another")]
    Foreign,
    /// Its file is cut short or garbled, in this way.
    #[error(
        "it is damaged, or is not a Parlour database ({0}); put a backup in its place with `parlour-server restore BACKUP`, or move it away to start anew"
    )]
    Damaged(&'static str),
    /// Its file or folder cannot be used.
    #[error(transparent)]
    File(#[from] std::io::Error),
    /// Its ladder cannot be run as it was set up.
    #[error("{0}")]
    Ladder(String),
    /// The database refused, in these words.
    #[error("{0}")]
    Sql(String),
}

impl OpenError {
    pub(crate) fn sql(cause: impl ToString) -> Self {
        Self::Sql(cause.to_string())
    }

    /// For a failure to read what the database holds.
    pub(crate) fn reading(cause: StoreError, database: &Database) -> Self {
        match (&cause, database) {
            (StoreError::Failed(cause), Database::File(_)) => sqlite::classify(cause),
            _ => Self::sql(cause),
        }
    }

    pub(super) fn migration(cause: MigrateError) -> Self {
        match cause {
            MigrateError::VersionMissing(_) => Self::FromNewerRelease,
            other => Self::sql(other),
        }
    }
}

impl Store {
    pub async fn open(config: &Config, metrics: Arc<Metrics>) -> Result<Self, OpenError> {
        match &config.database {
            Database::Postgres(url) => Box::pin(Self::open_postgres(url, config, metrics)).await,
            _ if config.nats.is_some() => Err(OpenError::Nats(
                "only nodes on PostgreSQL can share their work; leave --nats out, or give a postgres:// database".into(),
            )),
            Database::File(path) if config.ladders.contest.is_some() => Self::open_sqlite(Location::Plain(path), metrics).await,
            Database::File(path) => Self::open_sqlite(Location::Served(path), metrics).await,
            Database::Memory => Self::open_sqlite(Location::Memory, metrics).await,
        }
    }
}

pub(super) fn migrator(migrations: Migrations) -> Migrator {
    let migration = |(version, &(name, sql)): (i64, &(&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    };
    Migrator::with_migrations((1..).zip(migrations).map(migration).collect())
}
