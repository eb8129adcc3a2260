//! A database in SQLite: one file, one server, one writer, and a pool of readers.

mod backup;
mod desk;
mod journal;
mod log;

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use futures::TryStreamExt;
use parking_lot::Mutex;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, SqliteConnection};

pub use self::backup::{back_up, restore};
use self::desk::SqliteDesk;
pub(super) use self::journal::Journal;
use super::access::Readers;
use super::open::{self, Migrations, OpenError};
use super::writer::Writer;
use super::{Backend, Store};
use crate::metrics::Metrics;

const MIGRATIONS: Migrations = &[
    ("first release", include_str!("../../../migrations/sqlite/0001_first_release.sql")),
    ("contest notes", include_str!("../../../migrations/sqlite/0002_contest_notes.sql")),
    ("chat and reports", include_str!("../../../migrations/sqlite/0003_chat_and_reports.sql")),
];

const READERS: u32 = 4;
/// SQLite's result code for a file that is no database.
const SQLITE_NOTADB: &str = "26";

impl Store {
    /// Without a file, it is kept in memory.
    pub(super) async fn open_sqlite(
        file: Option<&Path>,
        metrics: Arc<Metrics>,
    ) -> Result<Self, OpenError> {
        let options =
            SqliteConnectOptions::new().create_if_missing(true).disable_statement_logging();
        let (options, lock) = match file {
            Some(path) => {
                let lock = lock(path)?;
                create_private(path)?;
                (options.filename(path), Some(lock))
            }
            // Unlike `:memory:`, a named memdb file is shared by the writer and the readers.
            None => (options.filename(format!("/{:x}", rand::random::<u128>())).vfs("memdb"), None),
        };
        let mut connection = options.connect().await.map_err(OpenError::sql)?;
        if let Contents::Foreign = contents(&mut connection).await? {
            return Err(OpenError::Foreign);
        }

        // In WAL mode, only FULL syncs each commit, and so survives a power cut.
        let durable = options
            .clone()
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // On macOS a plain sync leaves the data in the drive's cache.
            .pragma("fullfsync", "ON")
            .pragma("journal_size_limit", log::BYTES_KEPT.to_string());
        let mut writer = durable.connect().await.map_err(OpenError::sql)?;
        sqlx::Connection::close(connection).await.map_err(OpenError::sql)?;
        open::migrator(MIGRATIONS)
            .run_direct(None, &mut writer, false)
            .await
            .map_err(OpenError::migration)?;

        let readers = SqlitePoolOptions::new()
            .max_connections(READERS)
            .test_before_acquire(false)
            // Opened now and kept, since file descriptors may run out later.
            .min_connections(READERS)
            .max_lifetime(None)
            .idle_timeout(None)
            .connect_with(options.pragma("query_only", "ON"))
            .await
            .map_err(OpenError::sql)?;
        // SQLite keeps its log beside the real file.
        let log = durable.get_filename().canonicalize().ok().map(|file| beside(&file, "-wal"));
        let journal =
            Arc::new(Mutex::new(read_journal(&mut writer).await.map_err(OpenError::sql)?));
        let desk = SqliteDesk { pen: writer, journal: Arc::clone(&journal), log, commits: 0 };
        let store = Self {
            writer: Writer::start(desk, metrics),
            readers: Readers::Sqlite(readers),
            backend: Backend::Sqlite { journal, _lock: lock },
        };
        store.fold_if_able().await;
        Ok(store)
    }
}

async fn read_journal(connection: &mut SqliteConnection) -> sqlx::Result<Journal> {
    let mut journal = Journal::default();
    let query = sqlx::query_as::<_, (u64, String)>("SELECT * FROM journal ORDER BY start");
    let mut rows = query.fetch(connection);
    while let Some((start, entries)) = rows.try_next().await? {
        journal.read(start, &entries)?;
    }
    Ok(journal)
}

/// A connection to a database of this release or an earlier one, which a server may be using.
pub(super) async fn open_existing(path: &Path) -> Result<SqliteConnection, OpenError> {
    if !path.is_file() {
        return Err(std::io::Error::other(format!(
            "there is no file {}; check the path",
            path.display()
        ))
        .into());
    }
    let options = SqliteConnectOptions::new().filename(path).busy_timeout(Duration::from_secs(30));
    let mut connection =
        options.disable_statement_logging().connect().await.map_err(OpenError::sql)?;
    let Contents::Migrated = contents(&mut connection).await? else {
        return Err(OpenError::Foreign);
    };
    let version = sqlx::query_scalar::<_, i64>("SELECT max(version) FROM _sqlx_migrations");
    if version.fetch_one(&mut connection).await.map_err(OpenError::sql)? > MIGRATIONS.len() as i64 {
        return Err(OpenError::FromNewerRelease);
    }
    Ok(connection)
}

enum Contents {
    Empty,
    Migrated,
    /// Another program's tables, or no database at all.
    Foreign,
}

async fn contents(connection: &mut SqliteConnection) -> Result<Contents, OpenError> {
    let names = sqlx::query_scalar::<_, String>("SELECT name FROM sqlite_schema");
    match names.fetch_all(connection).await {
        Ok(names) if names.is_empty() => Ok(Contents::Empty),
        Ok(names) if names.iter().any(|name| name == "_sqlx_migrations") => Ok(Contents::Migrated),
        Ok(_) => Ok(Contents::Foreign),
        Err(sqlx::Error::Database(cause)) if cause.code().as_deref() == Some(SQLITE_NOTADB) => {
            Ok(Contents::Foreign)
        }
        Err(cause) => Err(OpenError::sql(cause)),
    }
}

/// It holds the cards of running rounds. SQLite gives its log the same permissions.
fn create_private(path: &Path) -> std::io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(cause) if cause.kind() != std::io::ErrorKind::AlreadyExists => Err(cause),
        _ => Ok(()),
    }
}

/// The file's name with something added.
pub(super) fn beside(file: &Path, end: &str) -> PathBuf {
    let mut path = file.as_os_str().to_owned();
    path.push(end);
    path.into()
}

/// Locks a file beside the database. The system frees it however the process ends.
pub(super) fn lock(database: &Path) -> Result<File, OpenError> {
    if database.is_dir() {
        return Err(std::io::Error::other("it is a folder; name a file in it").into());
    }
    // Two names for one file must lead to one lock.
    let path = database.canonicalize().unwrap_or_else(|_| database.into());
    let file = File::create(beside(&path, ".lock")).map_err(|cause| {
        std::io::Error::new(
            cause.kind(),
            format!("{cause}; choose a folder that exists, and that you can write to"),
        )
    })?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}
