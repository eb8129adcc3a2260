//! Committing a group to PostgreSQL. Each lobby's epoch is checked in the transaction that writes it.

use std::collections::HashSet;

use itertools::Itertools;
use parlour_protocol::LobbyCode;

use super::{Line, NodeId, locks};
use crate::store::access::Pen;
use crate::store::entry::Entry;
use crate::store::folding::{self, RoundRow};
use crate::store::statement::{Row, Statement, sql};
use crate::store::writer::{Desk, Write};

/// What an entry makes needless, by the weights of the table `entries`.
const NOTHING: i64 = 0;
const AN_ARRANGEMENT: i64 = 1;
pub(super) const ALL: i64 = 2;

/// A lobby that closes has no line. `owner + 0` keeps the planner to the index of codes.
const APPEND: &str = "
    WITH own AS (SELECT ?::bigint AS node),
    incoming AS (
        SELECT * FROM unnest(?::text[], ?::bigint[], ?::bigint[], ?::bigint[], ?::bigint[], ?::text[])
        AS incoming (code, epoch, sequence, weight, outweighs, line)),
    opened AS (
        INSERT INTO lobbies SELECT code, node, epoch, sequence FROM incoming, own
        WHERE sequence = 1 AND EXISTS (SELECT FROM nodes WHERE key = node)
        ON CONFLICT DO NOTHING RETURNING code),
    moved AS (
        UPDATE lobbies SET sequence = incoming.sequence FROM incoming
        WHERE lobbies.code = incoming.code AND line <> '' AND lobbies.epoch = incoming.epoch
        AND owner + 0 = (SELECT node FROM own) AND lobbies.sequence = incoming.sequence - 1
        RETURNING incoming.*),
    closed AS (
        DELETE FROM lobbies USING incoming
        WHERE lobbies.code = incoming.code AND line = '' AND lobbies.epoch = incoming.epoch
        AND owner + 0 = (SELECT node FROM own) AND lobbies.sequence = incoming.sequence - 1
        RETURNING incoming.*),
    accepted AS (
        SELECT * FROM incoming WHERE sequence = 1 AND code = ANY (ARRAY (SELECT code FROM opened))
        UNION ALL SELECT * FROM moved UNION ALL SELECT * FROM closed),
    dropped AS (
        DELETE FROM entries USING accepted
        WHERE outweighs > 0 AND lobby = code AND entries.weight <= outweighs),
    added AS (INSERT INTO entries SELECT code, sequence, weight, line FROM accepted WHERE line <> '')
    SELECT code FROM accepted";

pub(super) struct PostgresDesk {
    pub line: Line,
    pub node: NodeId,
}

impl Desk for PostgresDesk {
    async fn commit(&mut self, writes: Vec<Write>) -> sqlx::Result<Vec<LobbyCode>> {
        let (mut entries, mut rest) = (Vec::new(), Vec::new());
        for write in writes {
            match write {
                Write::Lobby(entry, epoch) => entries.push((entry, epoch)),
                Write::Fold | Write::Close => {}
                other => rest.push(other),
            }
        }
        if !rest.is_empty() {
            // Accounts change one node at a time, and so as they do under SQLite's one writer.
            self.line.run_afresh(&sql!("BEGIN")).await?;
            self.line.run(lock(vec![locks::ACCOUNTS])).await?;
            for write in rest {
                write.make_if_plain(&mut self.line).await?;
            }
            self.line.run(sql!("COMMIT")).await?;
        }
        if entries.is_empty() { Ok(Vec::new()) } else { self.commit_lobbies(entries).await }
    }

    async fn close(self) {}
}

impl PostgresDesk {
    async fn commit_lobbies(
        &mut self,
        mut entries: Vec<(Entry, u64)>,
    ) -> sqlx::Result<Vec<LobbyCode>> {
        let ended = |(entry, _): &mut (Entry, u64)| Some((entry.lobby, *entry.finished.take()?));
        let finished = entries.iter_mut().filter_map(ended).collect_vec();
        let append = self.append(&entries);
        let refused_in = |accepted: Vec<Row>| {
            let accepted: HashSet<&str> =
                accepted.iter().map(|row| row.get("code")).try_collect()?;
            let lobbies = entries.iter().map(|(entry, _)| entry.lobby);
            sqlx::Result::Ok(lobbies.filter(|code| !accepted.contains(code.as_str())).collect_vec())
        };
        if finished.is_empty() {
            return refused_in(self.line.run_afresh(&append).await?);
        }
        self.line.run_afresh(&sql!("BEGIN")).await?;
        let refused = refused_in(self.line.run(append).await?)?;
        let rounds = finished.into_iter().filter(|(lobby, _)| !refused.contains(lobby));
        let rounds = rounds.map(|(_, round)| round).collect_vec();
        let keys = locks_for(&rounds);
        if !keys.is_empty() {
            self.line.run(lock(keys)).await?;
        }
        folding::fold(&mut self.line, &rounds.iter().collect_vec()).await?;
        self.line.run(sql!("COMMIT")).await?;
        Ok(refused)
    }

    fn append(&self, entries: &[(Entry, u64)]) -> Statement {
        let columns = |(entry, epoch): &(Entry, u64)| {
            let mut line = String::new();
            if !entry.closed {
                entry.write_line(&mut line);
            }
            let outweighs = match entry.closed || !entry.round.is_empty() {
                true => ALL,
                false if entry.arrangement.is_empty() => NOTHING,
                false => AN_ARRANGEMENT,
            };
            let weight =
                if entry.round.is_empty() && entry.plays.is_empty() { AN_ARRANGEMENT } else { ALL };
            (
                entry.lobby.to_string(),
                epoch.cast_signed(),
                entry.sequence.cast_signed(),
                weight,
                outweighs,
                line,
            )
        };
        let (codes, epochs, sequences, weights, outweighs, lines): (
            Vec<_>,
            Vec<_>,
            Vec<_>,
            Vec<_>,
            Vec<_>,
            Vec<_>,
        ) = entries.iter().map(columns).collect();
        sql!(APPEND, self.node, codes, epochs, sequences, weights, outweighs, lines)
    }
}

/// A rating is read and then written. And a ladder is read on from the last key that was seen, so
/// its rounds have to be committed in the order of their keys.
fn locks_for(rounds: &[RoundRow]) -> Vec<i64> {
    let rated = rounds.iter().filter(|round| round.rated).flat_map(RoundRow::players);
    let ladders =
        rounds.iter().any(|round| round.ladder_result.is_some()).then_some(locks::LADDERS);
    rated.map(|player| player.0).chain(ladders).collect()
}

/// Until the transaction ends. Everyone takes them in one order, so that none waits in a ring.
pub(super) fn lock(keys: Vec<i64>) -> Statement {
    let keys = keys.into_iter().sorted().dedup().collect_vec();
    sql!("SELECT pg_advisory_xact_lock(key) FROM unnest(?::bigint[]) AS key", keys)
}
