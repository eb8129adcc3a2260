//! Taking lobbies over. Each takeover starts a new epoch, after which no earlier owner can write.
//!
//! A claim whose answer is lost leaves a lobby owned and not running, which its owner looks for.

use std::collections::HashMap;

use itertools::Itertools;
use parlour_protocol::LobbyCode;

use super::NodeId;
use crate::store::entry::Entry;
use crate::store::statement::{Row, sql};
use crate::store::{Store, StoreError};

/// Few enough to be read in time, and for other nodes to get their share.
const AT_A_TIME: i64 = 200;

fn texts(codes: &[LobbyCode]) -> Vec<String> {
    codes.iter().map(LobbyCode::to_string).collect()
}

fn code_in(row: &Row) -> sqlx::Result<LobbyCode> {
    row.get::<&str>("code")?.parse().map_err(|cause| sqlx::Error::Decode(Box::new(cause)))
}

fn claim_in(row: &Row) -> sqlx::Result<(LobbyCode, u64)> {
    Ok((code_in(row)?, row.unsigned("epoch")?))
}

impl Store {
    /// Takes some lobbies that have no owner, and gives their new epochs.
    pub async fn claim_ownerless(&self, node: NodeId) -> Result<Vec<(LobbyCode, u64)>, StoreError> {
        let claim = "UPDATE lobbies SET owner = ?, epoch = epoch + 1 WHERE code = ANY (ARRAY
                     (SELECT code FROM lobbies WHERE owner IS NULL LIMIT ? FOR UPDATE SKIP LOCKED))
                     RETURNING code, epoch";
        self.readers.all(sql!(claim, node, AT_A_TIME), claim_in).await
    }

    /// The same for some of its own. A commit that is under way is waited for, and one that is
    /// still on its way will be turned down.
    pub async fn claim_again(
        &self,
        node: NodeId,
        codes: &mut Vec<LobbyCode>,
    ) -> Result<Vec<(LobbyCode, u64)>, StoreError> {
        let some = codes.split_off(codes.len().saturating_sub(AT_A_TIME as usize));
        let claim = "UPDATE lobbies SET epoch = epoch + 1 WHERE owner = ? AND code = ANY (?) RETURNING code, epoch";
        self.readers.all(sql!(claim, node, texts(&some)), claim_in).await
    }

    /// One node's lobbies, or everyone's.
    pub async fn open_codes(&self, owner: Option<NodeId>) -> Result<Vec<LobbyCode>, StoreError> {
        let query = match owner {
            Some(node) => sql!("SELECT code FROM lobbies WHERE owner = ?", node),
            None => sql!("SELECT code FROM lobbies"),
        };
        self.readers.all(query, code_in).await
    }

    pub async fn open_among(&self, codes: &[LobbyCode]) -> Result<Vec<LobbyCode>, StoreError> {
        self.readers
            .all(sql!("SELECT code FROM lobbies WHERE code = ANY (?)", texts(codes)), code_in)
            .await
    }

    /// The lobbies in whose entries this text stands.
    pub(in crate::store) async fn codes_with(
        &self,
        text: &str,
    ) -> Result<Vec<LobbyCode>, StoreError> {
        let query = "SELECT DISTINCT lobby AS code FROM entries WHERE strpos(line, ?) > 0";
        self.readers.all(sql!(query, text), code_in).await
    }

    /// After a claim this is a statement of its own, so that it sees the commit that the claim waited for.
    pub(in crate::store) async fn whole_entries(
        &self,
        codes: &[LobbyCode],
    ) -> Result<Vec<Entry>, StoreError> {
        let query = "SELECT line FROM entries WHERE lobby = ANY (?) ORDER BY lobby, sequence";
        let entries =
            self.readers.all(sql!(query, texts(codes)), |row| Entry::from_line(row.get("line")?));
        let mut wholes = HashMap::new();
        for entry in entries.await? {
            wholes.entry(entry.lobby).or_insert_with(|| Entry::empty(entry.lobby, 0, 0)).add(entry);
        }
        Ok(wholes.into_values().collect_vec())
    }
}
