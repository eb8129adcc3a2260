//! A database in SQLite: one file, one server, one writer, and a pool of readers.

mod backup;
mod checks;
mod desk;
mod erasure;
mod files;
mod journal;
mod log;
mod revocations;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use futures::TryStreamExt;
use parking_lot::Mutex;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

pub(super) use self::backup::open_copy;
pub use self::backup::{back_up, restore};
pub(super) use self::checks::classify;
use self::checks::failure;
use self::desk::SqliteDesk;
use self::erasure::Eraser;
pub use self::files::UNFINISHED;
pub(super) use self::journal::Journal;
pub(super) use self::log::try_truncate;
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

/// Which SQLite database to open.
#[derive(Clone, Copy)]
pub(super) enum Location<'a> {
    Memory,
    /// A server's file, which has a record of revocations beside it.
    Served(&'a Path),
    /// A file that is never restored: a contest's, or a working copy.
    Plain(&'a Path),
}

impl Store {
    pub(super) async fn open_sqlite(
        location: Location<'_>,
        metrics: Arc<Metrics>,
    ) -> Result<Self, OpenError> {
        let options =
            SqliteConnectOptions::new().create_if_missing(true).disable_statement_logging();
        let (options, lock) = match location {
            Location::Served(path) | Location::Plain(path) => {
                let lock = files::lock(path)?;
                if !path.try_exists()? {
                    files::create(&files::real_path(path)).await?;
                }
                checks::check_file(path)?;
                (options.filename(path), Some(lock))
            }
            // Unlike `:memory:`, a named memdb file is shared by the writer and the readers.
            Location::Memory => {
                (options.filename(format!("/{:x}", rand::random::<u128>())).vfs("memdb"), None)
            }
        };
        let mut connection = options.connect().await.map_err(failure)?;
        if checks::has_tables(&mut connection).await? {
            checks::check_pages(&mut connection, "main").await?;
        }

        // In WAL mode, only FULL syncs each commit, and so survives a power cut.
        let durable = options
            .clone()
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // On macOS a plain sync leaves the data in the drive's cache.
            .pragma("fullfsync", "ON")
            .pragma("secure_delete", "ON")
            .pragma("journal_size_limit", log::BYTES_KEPT.to_string());
        let mut writer = durable.connect().await.map_err(failure)?;
        connection.close().await.map_err(failure)?;
        migrate(&mut writer).await?;
        let eraser = Eraser::start(&mut writer).await.map_err(failure)?;
        if let Location::Served(path) = location {
            revocations::attach(&mut writer, path).await?;
            revocations::seed(&mut writer).await?;
            revocations::record(&mut writer).await?;
        }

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
        let log =
            durable.get_filename().canonicalize().ok().map(|file| files::beside(&file, "-wal"));
        let journal = Arc::new(Mutex::new(read_journal(&mut writer).await.map_err(failure)?));
        let desk =
            SqliteDesk { pen: writer, journal: Arc::clone(&journal), eraser, log, commits: 0 };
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

async fn migrate(connection: &mut SqliteConnection) -> Result<(), OpenError> {
    open::migrator(MIGRATIONS)
        .run_direct(None, connection, false)
        .await
        .map_err(OpenError::migration)
}

/// To a file that a server may be using.
async fn connect(path: &Path) -> Result<SqliteConnection, OpenError> {
    let options = SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(Duration::from_secs(30))
        .pragma("secure_delete", "ON");
    options.disable_statement_logging().connect().await.map_err(failure)
}

/// A connection to a database of this release or an earlier one, which a server may be using.
pub(super) async fn open_existing(path: &Path) -> Result<SqliteConnection, OpenError> {
    checks::check_file(path)?;
    let mut connection = connect(path).await?;
    if checks::has_tables(&mut connection).await? {
        Ok(connection)
    } else {
        Err(OpenError::Foreign)
    }
}
