//! Opening the database, and bringing its tables up to date.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, SqlStr};

use super::Store;
use super::writer::Writer;
use crate::Database;

/// A released migration never changes: each database keeps its checksum.
const MIGRATIONS: &[(&str, &str)] =
    &[("first release", include_str!("../../migrations/0001_first_release.sql"))];

const READERS: u32 = 4;

/// Why a server cannot use its database.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// Another server has it open.
    #[error("another server is using it; stop that one, or give this one its own database")]
    InUse,
    /// A later release has changed it.
    #[error("it was written by a newer release of Parlour; upgrade this server")]
    FromNewerRelease,
    /// It holds some other program's tables.
    #[error("it is not a Parlour database; choose another file")]
    Foreign,
    /// Its file or folder cannot be used.
    #[error("{0}")]
    File(#[from] std::io::Error),
    /// Its ladder cannot be run as it was set up.
    #[error("{0}")]
    Ladder(String),
    /// SQLite refused, in these words.
    #[error("{0}")]
    Sql(String),
}

impl OpenError {
    pub(crate) fn sql(cause: impl ToString) -> Self {
        Self::Sql(cause.to_string())
    }
}

impl Store {
    pub async fn open(database: &Database) -> Result<Self, OpenError> {
        let options =
            SqliteConnectOptions::new().create_if_missing(true).disable_statement_logging();
        let (options, lock) = match database {
            Database::File(path) => (options.filename(path), Some(lock(path)?)),
            // Unlike `:memory:`, a named memdb file is shared by the writer and the readers.
            Database::Memory => {
                (options.filename(format!("/{:x}", rand::random::<u128>())).vfs("memdb"), None)
            }
        };
        let mut connection = options.connect().await.map_err(OpenError::sql)?;
        let is_foreign: bool = sqlx::query_scalar(
            "SELECT count(*) > 0 AND sum(name = '_sqlx_migrations') = 0 FROM sqlite_schema",
        )
        .fetch_one(&mut connection)
        .await
        .map_err(OpenError::sql)?;
        if is_foreign {
            return Err(OpenError::Foreign);
        }

        // In WAL mode, only FULL syncs each commit, and so survives a power cut.
        let durable = options
            .clone()
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full);
        let mut writer = durable.connect().await.map_err(OpenError::sql)?;
        sqlx::Connection::close(connection).await.map_err(OpenError::sql)?;
        migrator().run_direct(None, &mut writer, false).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => OpenError::FromNewerRelease,
            other => OpenError::sql(other),
        })?;

        let readers = SqlitePoolOptions::new()
            .max_connections(READERS)
            .test_before_acquire(false)
            .connect_lazy_with(options.pragma("query_only", "ON"));
        Ok(Self { writer: Writer::start(writer), readers, _lock: lock })
    }
}

fn migrator() -> Migrator {
    let migration = |(version, &(name, sql)): (i64, &(&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
}

/// Locks a file beside the database. The system frees it however the process ends.
fn lock(database: &Path) -> Result<File, OpenError> {
    if database.is_dir() {
        return Err(std::io::Error::other("it is a folder; name a file in it").into());
    }
    // Two names for one file must lead to one lock.
    let mut path = database.canonicalize().unwrap_or_else(|_| database.into()).into_os_string();
    path.push(".lock");
    let file = File::create(PathBuf::from(path))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}
