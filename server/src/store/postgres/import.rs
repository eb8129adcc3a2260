//! Moving a SQLite database into PostgreSQL, whole or not at all.

use std::path::Path;
use std::sync::Arc;

use futures::TryStreamExt;
use itertools::Itertools;
use parlour_protocol::Token;
use sqlx::{AssertSqlSafe, Connection, PgConnection, SqlitePool};
use uuid::Uuid;

use super::{Line, desk, locks, migrated};
use crate::OpenError;
use crate::store::access::Readers;
use crate::store::entry::Entry;
use crate::store::sqlite::{Location, open_copy};
use crate::store::statement::{Row, Statement, Value, sql};
use crate::store::{Backend, Store};

const VALUES_IN_A_STATEMENT: usize = 10_000;

/// How much has been moved.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Imported {
    /// Those who are gone and have left rounds are among them.
    pub players: u64,
    /// Finished ones.
    pub rounds: u64,
    /// Open ones, with their running rounds.
    pub lobbies: u64,
}

/// The file must not be in use, and stays as it is.
pub async fn import(file: &Path, url: &Token) -> Result<Imported, OpenError> {
    let line = Line::to(url)?;
    let (copy, connection) = open_copy(file, &std::env::temp_dir()).await?;
    connection.close().await.map_err(OpenError::sql)?;
    let source = Store::open_sqlite(Location::Plain(&copy.path), Arc::default()).await?;
    let moving = async {
        source.fold().await.map_err(OpenError::sql)?;
        let mut goal = migrated(&line).await?;
        let imported = copy_all(&source, &mut goal).await.map_err(OpenError::sql)?;
        imported.ok_or_else(|| {
            OpenError::sql("a server has used that database already; name a new, empty one")
        })
    };
    let imported = moving.await;
    source.close().await;
    imported
}

/// Gives none if the goal is not empty.
async fn copy_all(source: &Store, goal: &mut PgConnection) -> sqlx::Result<Option<Imported>> {
    let (Readers::Sqlite(file), Backend::Sqlite { journal, .. }) =
        (&source.readers, &source.backend)
    else {
        unreachable!("it was opened as SQLite")
    };
    let mut goal = goal.begin().await?;
    desk::lock(vec![locks::NODES]).for_postgres().execute(&mut *goal).await?;
    let in_use = "SELECT EXISTS (SELECT FROM players) OR EXISTS (SELECT FROM nodes WHERE lease_until > now())";
    if sqlx::query_scalar(in_use).fetch_one(&mut *goal).await? {
        return Ok(None);
    }
    // In the order of their making, which has each after those that it refers to.
    let tables = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'
                  AND name NOT IN ('_sqlx_migrations', 'journal', 'orders', 'contest_notes', 'saved_revocations')
                  ORDER BY rowid";
    let mut imported = Imported::default();
    for table in sqlx::query_scalar::<_, String>(tables).fetch_all(file).await? {
        let rows = copy_table(&table, file, &mut goal).await?;
        match &*table {
            "players" => imported.players = rows,
            "rounds" => imported.rounds = rows,
            _ => {}
        }
    }
    let numbered = "SELECT table_name::text FROM information_schema.columns
                    WHERE table_schema = current_schema() AND column_name = 'key' AND is_identity = 'YES'";
    for table in sqlx::query_scalar::<_, String>(numbered).fetch_all(&mut *goal).await? {
        let go_on = format!(
            "SELECT setval(pg_get_serial_sequence('{table}', 'key'), max(key)) FROM {table}"
        );
        sqlx::query(AssertSqlSafe(go_on)).execute(&mut *goal).await?;
    }
    let lobbies = journal.lock().lobbies();
    imported.lobbies = lobbies.len() as u64;
    for whole in lobbies {
        insert_lobby(&whole).for_postgres().execute(&mut *goal).await?;
    }
    goal.commit().await?;
    Ok(Some(imported))
}

fn insert_lobby(whole: &Entry) -> Statement {
    let mut line = String::new();
    whole.write_line(&mut line);
    let insert = "WITH lobby AS (INSERT INTO lobbies VALUES (?, NULL, 0, ?) RETURNING *)
                  INSERT INTO entries SELECT code, sequence, ?, ? FROM lobby";
    sql!(insert, whole.lobby.as_str(), whole.sequence, desk::ALL, line)
}

async fn copy_table(table: &str, file: &SqlitePool, goal: &mut PgConnection) -> sqlx::Result<u64> {
    let columns = "SELECT column_name::text, data_type::text FROM information_schema.columns
                   WHERE table_schema = current_schema() AND table_name = $1";
    let columns: Vec<(String, String)> =
        sqlx::query_as(columns).bind(table).fetch_all(&mut *goal).await?;
    if columns.is_empty() {
        return Err(sqlx::Error::Protocol(format!(
            "the file has a table {table}, which is not Parlour's; drop it from a copy, and import that"
        )));
    }
    let head = format!("INSERT INTO {table} ({})", columns.iter().map(|(name, _)| name).join(", "));
    let mut rows = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(file);
    let (mut values, mut count, mut has_more) = (Vec::new(), 0, true);
    while has_more {
        let row = rows.try_next().await?.map(Row::Sqlite);
        has_more = row.is_some();
        for (row, (name, kind)) in row.iter().cartesian_product(&columns) {
            values.push(value(row, name, kind)?);
        }
        if (!has_more || values.len() >= VALUES_IN_A_STATEMENT)
            && let Some(insert) =
                Statement::of_values(&head, columns.len(), std::mem::take(&mut values), "")
        {
            count += insert.for_postgres().execute(&mut *goal).await?.rows_affected();
        }
    }
    Ok(count)
}

fn value(row: &Row, column: &str, kind: &str) -> sqlx::Result<Value> {
    match kind {
        "boolean" => row.get::<bool>(column).map(Value::from),
        "bigint" => row.get::<Option<i64>>(column).map(Value::from),
        "double precision" => row.get::<f64>(column).map(Value::from),
        "bytea" => row.get::<Vec<u8>>(column).map(Value::from),
        "uuid" => row.get::<Uuid>(column).map(Value::from),
        _ => row.get::<Option<String>>(column).map(Value::from),
    }
}
