//! A node's row, and the lease that keeps it there. All times are the database's.

use std::time::Duration;

use parlour_protocol::Token;
use serde::{Deserialize, Serialize};
use tokio::sync::Mutex;
use uuid::Uuid;

use super::desk::lock;
use super::{Line, locks};
use crate::store::StoreError;
use crate::store::access::Pen;
use crate::store::statement::{Row, Value, sql};
use crate::{Config, OpenError};

const LOOK_AGAIN: Duration = Duration::from_millis(200);

/// New at every start. A server on SQLite is node 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NodeId(pub u32);

impl From<NodeId> for Value {
    fn from(node: NodeId) -> Self {
        i64::from(node.0).into()
    }
}

fn node_in(row: &Row) -> sqlx::Result<NodeId> {
    row.get::<i64>("key").map(|key| NodeId(key as u32))
}

pub struct Membership {
    pub node: NodeId,
    /// The same for all nodes on this database.
    pub service: Uuid,
    has_nats: bool,
    lease: Duration,
    /// Its own, so that no other work can hold up a renewal.
    line: Mutex<Line>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Renewal {
    Kept,
    /// It had been given up for dead, and holds nothing any more.
    Rejoined,
    /// A node that it cannot work with has come since.
    Replaced,
}

pub struct Fellow {
    pub node: NodeId,
    /// And alive.
    pub is_linked: bool,
    pub is_steward: bool,
}

/// Whether any node's lease is running.
pub async fn is_served(url: &Token) -> Result<bool, OpenError> {
    match Line::to(url)?.run(sql!("SELECT FROM nodes WHERE lease_until > now()")).await {
        Ok(nodes) => Ok(!nodes.is_empty()),
        Err(sqlx::Error::Database(cause)) if cause.code().as_deref() == Some("42P01") => {
            Err(OpenError::Foreign)
        }
        Err(cause) => Err(OpenError::sql(cause)),
    }
}

impl Membership {
    /// A node in its way may be one that has just been killed: then it waits for that lease to lapse.
    pub(super) async fn join(mut line: Line, config: &Config) -> Result<Self, OpenError> {
        let start = line.run(sql!("SELECT id, nextval('node_keys') AS key FROM service")).await;
        let read = |rows: Vec<Row>| Ok((node_in(&rows[0])?, rows[0].get("id")?));
        let (node, service) = start.and_then(read).map_err(OpenError::sql)?;
        let (has_nats, lease) = (config.nats.is_some(), config.patience.lease);
        let joined = Self { node, service, has_nats, lease, line: Mutex::new(line) };
        let mut first_seen = None;
        while let Some(rival_lease) = joined.enter().await.map_err(OpenError::sql)? {
            if *first_seen.get_or_insert(rival_lease) < rival_lease {
                return Err(OpenError::NeedsNats);
            }
            tokio::time::sleep(LOOK_AGAIN).await;
        }
        Ok(joined)
    }

    /// Gives the end of the longest lease that stands in its way, if any does.
    async fn enter(&self) -> sqlx::Result<Option<f64>> {
        let line = &mut *self.line.lock().await;
        line.run_afresh(&sql!("BEGIN")).await?;
        line.run(lock(vec![locks::NODES])).await?;
        let bury_rivals = "DELETE FROM nodes WHERE lease_until < now() AND NOT (has_nats AND ?)";
        line.run(sql!(bury_rivals, self.has_nats)).await?;
        let rivals = "SELECT extract(epoch FROM max(lease_until))::float8 AS until FROM nodes
                      WHERE NOT (has_nats AND ?) AND key <> ?";
        let rival_lease: Option<f64> =
            line.run(sql!(rivals, self.has_nats, self.node)).await?[0].get("until")?;
        if rival_lease.is_none() {
            let add = "INSERT INTO nodes VALUES (?, now() + make_interval(secs => ?), ?, TRUE) ON CONFLICT DO NOTHING";
            line.run(sql!(add, self.node, self.lease.as_secs_f64(), self.has_nats)).await?;
        }
        line.run(sql!("COMMIT")).await?;
        Ok(rival_lease)
    }

    pub async fn renew(&self, is_linked: bool) -> Result<Renewal, StoreError> {
        let renew = "UPDATE nodes SET lease_until = now() + make_interval(secs => ?), is_linked = ?
                     WHERE key = ? RETURNING key";
        let renew = sql!(renew, self.lease.as_secs_f64(), is_linked, self.node);
        if !self.line.lock().await.run_afresh(&renew).await?.is_empty() {
            return Ok(Renewal::Kept);
        }
        Ok(if self.enter().await?.is_none() { Renewal::Rejoined } else { Renewal::Replaced })
    }

    /// Gives up for dead every node whose lease has lapsed.
    pub async fn bury(&self) -> Result<(), StoreError> {
        Ok(self
            .line
            .lock()
            .await
            .run(sql!("DELETE FROM nodes WHERE lease_until < now()"))
            .await
            .map(drop)?)
    }

    /// Becomes the steward, if there is none.
    pub async fn volunteer(&self) -> Result<(), StoreError> {
        let insert =
            sql!("INSERT INTO steward (node) VALUES (?) ON CONFLICT DO NOTHING", self.node);
        Ok(self.line.lock().await.run(insert).await.map(drop)?)
    }

    /// All nodes, this one included.
    pub async fn fellows(&self) -> Result<Vec<Fellow>, StoreError> {
        let query = "SELECT key, is_linked AND lease_until > now() AS is_linked, node IS NOT NULL AS is_steward
                     FROM nodes LEFT JOIN steward ON node = key";
        let fellow = |row: &Row| {
            Ok(Fellow {
                node: node_in(row)?,
                is_linked: row.get("is_linked")?,
                is_steward: row.get("is_steward")?,
            })
        };
        let rows = self.line.lock().await.run(sql!(query)).await?;
        Ok(rows.iter().map(fellow).collect::<sqlx::Result<_>>()?)
    }

    /// Lets others have all that it holds, and stays a member.
    pub async fn release(&self) -> Result<(), StoreError> {
        let release = "WITH resigned AS (DELETE FROM steward WHERE node = ?) UPDATE lobbies SET owner = NULL WHERE owner = ?";
        Ok(self.line.lock().await.run(sql!(release, self.node, self.node)).await.map(drop)?)
    }

    /// On a new connection: a renewal may have been cut short in mid-transaction.
    pub async fn leave(&self) -> Result<(), StoreError> {
        let line = &mut *self.line.lock().await;
        *line = line.another();
        Ok(line.run(sql!("DELETE FROM nodes WHERE key = ?", self.node)).await.map(drop)?)
    }
}
