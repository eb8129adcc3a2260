//! Copying a database while it is in use, and putting a copy back.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use sqlx::{Connection, SqliteConnection};
use tempfile::TempPath;

use super::{beside, lock, open_existing};
use crate::OpenError;
use crate::now::Now;

/// Writes one consistent file, which appears whole or not at all.
pub async fn back_up(database: &Path, copy: &Path) -> Result<(), OpenError> {
    if copy.exists() {
        return Err(io::Error::other(format!(
            "{} exists already; name a new file",
            copy.display()
        ))
        .into());
    }
    let snapshot = snapshot(open_existing(database).await?, copy).await?;
    snapshot.persist_noclobber(copy).map_err(|failure| failure.error)?;
    Ok(sync_folder_of(copy)?)
}

/// Gives where the database that was there has been moved to.
pub async fn restore(copy: &Path, database: &Path) -> Result<Option<PathBuf>, OpenError> {
    let _lock = lock(database)?;
    let database = &database.canonicalize().unwrap_or_else(|_| database.into());
    let mut source = open_existing(copy).await?;
    let verdict: String = sqlx::query_scalar("PRAGMA integrity_check(1)")
        .fetch_one(&mut source)
        .await
        .map_err(OpenError::sql)?;
    if verdict != "ok" {
        return Err(OpenError::Sql(format!("the copy is damaged: {verdict}; use another")));
    }
    let snapshot = snapshot(source, database).await?;

    // Linked where the system can, so that a crash never leaves the name without a database.
    let aside = beside(database, &format!(".replaced-{}", Now::read().unix_ms));
    let is_linked = std::fs::hard_link(database, &aside).is_ok();
    // A log that stayed behind would be played into the restored file, and ruin it.
    for end in ["", "-wal", "-shm"].into_iter().skip(is_linked.into()) {
        match std::fs::rename(beside(database, end), beside(&aside, end)) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => return Err(cause.into()),
            _ => {}
        }
    }
    snapshot.persist(database).map_err(|failure| failure.error)?;
    sync_folder_of(database)?;
    Ok(aside.exists().then_some(aside))
}

/// A synced copy beside `goal`, which only its owner can read. It is one read of the source, so
/// a writer there neither waits for it nor makes it start again.
async fn snapshot(mut source: SqliteConnection, goal: &Path) -> Result<TempPath, OpenError> {
    let path = tempfile::NamedTempFile::new_in(folder_of(goal))?.into_temp_path();
    let name = path
        .to_str()
        .ok_or_else(|| io::Error::other("the path is not valid Unicode; choose a plainer one"))?;
    sqlx::query("VACUUM INTO ?").bind(name).execute(&mut source).await.map_err(OpenError::sql)?;
    source.close().await.map_err(OpenError::sql)?;
    File::options().write(true).open(&path)?.sync_all()?;
    Ok(path)
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a new name survive a power cut. Windows cannot open a folder, and does not need to.
fn sync_folder_of(file: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder_of(file))?.sync_all() } else { Ok(()) }
}
