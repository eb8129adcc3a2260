//! A database in PostgreSQL, which nodes share. It alone says who owns a lobby.
//!
//! All runs at READ COMMITTED, where an UPDATE that had to wait for a row judges it anew. So a
//! commit and a takeover of one lobby are in one order for everyone, and the later sees the earlier.

mod claims;
mod connector;
mod desk;
mod import;
mod line;
mod membership;
mod parameters;
mod tls;
#[cfg(unix)]
mod tls_relay;

use std::sync::Arc;

use parlour_protocol::Token;
use sqlx::{Connection, PgConnection};

use self::desk::PostgresDesk;
pub use self::import::{Imported, import};
pub(super) use self::line::{Line, Lines};
pub use self::membership::{Membership, NodeId, Renewal, is_served};
use super::access::Readers;
use super::open::{self, Migrations, OpenError};
use super::writer::Writer;
use super::{Backend, Store};
use crate::Config;
use crate::metrics::Metrics;

const MIGRATIONS: Migrations = &[
    ("first release", include_str!("../../../migrations/postgres/0001_first_release.sql")),
    ("chat and reports", include_str!("../../../migrations/postgres/0002_chat_and_reports.sql")),
];

/// The keys of advisory locks. One that is above zero is a player's, for its ratings.
mod locks {
    pub const NODES: i64 = -1;
    pub const ACCOUNTS: i64 = -2;
    pub const LADDERS: i64 = -3;
    pub const SCHEMA: i64 = -4;
}

impl Store {
    pub(super) async fn open_postgres(
        url: &Token,
        config: &Config,
        metrics: Arc<Metrics>,
    ) -> Result<Self, OpenError> {
        let line = Line::to(url)?;
        migrated(&line).await?;
        let membership = Membership::join(line.another(), config).await?;
        let desk = |line| PostgresDesk { line, node: membership.node };
        Ok(Self {
            writer: Writer::start(desk(line.for_commits()), Arc::clone(&metrics)),
            backend: Backend::Postgres {
                accounts: Writer::start(desk(line.another()), metrics),
                membership: Box::new(membership),
            },
            readers: Readers::Postgres(Lines::like(line)),
        })
    }
}

/// A connection without time limits. sqlx migrates under a lock, so nodes may start together.
async fn migrated(line: &Line) -> Result<PgConnection, OpenError> {
    let mut connection = line.patient().await.map_err(OpenError::sql)?;
    let is_foreign = sqlx::query_scalar(
        "SELECT coalesce(NOT bool_or(tablename = '_sqlx_migrations'), FALSE)
         FROM pg_tables WHERE schemaname = current_schema()",
    );
    if is_foreign.fetch_one(&mut connection).await.map_err(OpenError::sql)? {
        return Err(OpenError::Foreign);
    }
    make_room(&mut connection).await?;
    let migrator = open::migrator(MIGRATIONS);
    migrator.run_direct(None, &mut connection, false).await.map_err(OpenError::migration)?;
    Ok(connection)
}

/// Since PostgreSQL 15 only a database's owner may make tables in `public`. Any other user gets a
/// schema of its own name, which the default `search_path` puts first.
async fn make_room(connection: &mut PgConnection) -> Result<(), OpenError> {
    let has_room = || {
        sqlx::query_scalar::<_, bool>(
            "SELECT coalesce(has_schema_privilege(current_schema(), 'CREATE'), FALSE)
             OR EXISTS (SELECT FROM pg_tables WHERE schemaname = current_schema())",
        )
    };
    let making = async {
        let mut transaction = connection.begin().await?;
        desk::lock(vec![locks::SCHEMA]).for_postgres().execute(&mut *transaction).await?;
        let may_make = "SELECT has_database_privilege(current_database(), 'CREATE')";
        if !has_room().fetch_one(&mut *transaction).await?
            && sqlx::query_scalar(may_make).fetch_one(&mut *transaction).await?
        {
            let make = "CREATE SCHEMA IF NOT EXISTS AUTHORIZATION CURRENT_USER";
            sqlx::raw_sql(make).execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        has_room().fetch_one(&mut *connection).await
    };
    let why =
        "its user may not make tables there; as a superuser, run ALTER DATABASE name OWNER TO user";
    making.await.map_err(OpenError::sql)?.then_some(()).ok_or_else(|| OpenError::sql(why))
}
