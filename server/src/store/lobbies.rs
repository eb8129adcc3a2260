//! Open lobbies and their running rounds.

use parlour_protocol::{LobbyCode, RoundId};
use sqlx::{QueryBuilder, Row, SqliteConnection};
use uuid::Uuid;

use super::rounds::{self, RoundRow};
use super::writer::Write;
use super::{Store, StoreError, from_json, to_json};
use crate::lobby::{Event, Stored};
use crate::now::Now;
use crate::round::Facts;

/// One commit of a lobby, serialised on the lobby's task so that the writer only writes.
pub(super) struct LobbyWrite {
    code: LobbyCode,
    sequence: i64,
    at_ms: i64,
    arrangement: Option<String>,
    round: Option<RoundWrite>,
    closed: bool,
}

enum RoundWrite {
    Started(String),
    Played(String),
    /// Holds the last play too.
    Finished(Box<RoundRow>),
}

impl Store {
    /// Stores a lobby's events whole or not at all. Repeating a commit is harmless.
    pub async fn commit(
        &self,
        code: LobbyCode,
        sequence: u64,
        events: &[Event],
    ) -> Result<(), StoreError> {
        let mut write = LobbyWrite {
            code,
            sequence: sequence.cast_signed(),
            at_ms: Now::read().unix_ms.cast_signed(),
            arrangement: None,
            round: None,
            closed: false,
        };
        for event in events {
            match event {
                Event::Arranged(arrangement) => write.arrangement = Some(to_json(arrangement)),
                Event::Started(round) => {
                    write.round = Some(RoundWrite::Started(to_json(round.facts())))
                }
                Event::Played(play) => write.round = Some(RoundWrite::Played(to_json(play))),
                Event::Finished(round) => {
                    write.round = Some(RoundWrite::Finished(Box::new(RoundRow::new(round))));
                }
                Event::Closed => write.closed = true,
            }
        }
        self.writer.write(Write::Lobby(write)).await
    }

    pub async fn lobby_codes(&self) -> Result<Vec<LobbyCode>, StoreError> {
        let codes: Vec<String> =
            sqlx::query_scalar("SELECT code FROM lobbies").fetch_all(&self.readers).await?;
        Ok(codes.iter().filter_map(|code| code.parse().ok()).collect())
    }

    /// A lobby as of its last commit. Only its own task writes it, so the reads agree.
    pub async fn lobby(&self, code: LobbyCode) -> Result<Option<Stored>, StoreError> {
        let query = sqlx::query("SELECT * FROM lobbies WHERE code = ?").bind(code.as_str());
        let Some(row) = query.fetch_optional(&self.readers).await? else { return Ok(None) };
        let mut stored = Stored {
            code,
            sequence: row.try_get("sequence")?,
            changed_ms: row.try_get("changed_ms")?,
            arrangement: from_json(row.try_get("arrangement")?)?,
            round: None,
        };
        if let Some(running) = row.try_get::<Option<&str>, _>("running_round")? {
            let mut facts: Facts = from_json(running)?;
            let query = "SELECT sequence, at_ms, play FROM plays WHERE lobby = ? ORDER BY sequence";
            let plays: Vec<(u64, u64, String)> =
                sqlx::query_as(query).bind(code.as_str()).fetch_all(&self.readers).await?;
            for (sequence, at_ms, play) in plays {
                stored.sequence = stored.sequence.max(sequence);
                stored.changed_ms = stored.changed_ms.max(at_ms);
                facts.plays.push(from_json(&play)?);
            }
            stored.round = Some(facts);
        } else if let Some(id) = row.try_get::<Option<Uuid>, _>("finished_round")? {
            stored.round = self.round(RoundId(id)).await?.map(|finished| finished.facts);
        }
        let players: Vec<_> = stored.players_mut().map(|player| player.key).collect();
        let names = self.names(&players).await?;
        for player in stored.players_mut() {
            player.rename(&names);
        }
        Ok(Some(stored))
    }
}

/// A lobby has one commit under way at a time, so the order within a group does not matter.
pub(super) async fn write_all(
    connection: &mut SqliteConnection,
    writes: &[&LobbyWrite],
) -> sqlx::Result<()> {
    let mut plays = Vec::new();
    for &write in writes {
        if let Some(arrangement) = &write.arrangement {
            arrange(connection, write, arrangement).await?;
        }
        match &write.round {
            Some(RoundWrite::Played(play)) => plays.push((write, play)),
            Some(RoundWrite::Started(facts)) => {
                set_round(connection, write.code, Some(facts), None).await?
            }
            Some(RoundWrite::Finished(row)) => {
                rounds::insert(connection, row).await?;
                set_round(connection, write.code, None, Some(row.id)).await?;
                let query = sqlx::query("DELETE FROM plays WHERE lobby = ?");
                query.bind(write.code.as_str()).execute(&mut *connection).await?;
            }
            None => {}
        }
        if write.closed {
            let query = sqlx::query("DELETE FROM lobbies WHERE code = ?");
            query.bind(write.code.as_str()).execute(&mut *connection).await?;
            if write.round.is_none() {
                // A lobby that is discarded in mid-round leaves plays behind.
                let query = sqlx::query("DELETE FROM plays WHERE lobby = ?");
                query.bind(write.code.as_str()).execute(&mut *connection).await?;
            }
        }
    }
    if plays.is_empty() {
        return Ok(());
    }
    // Each statement crosses a thread, so all the group's plays go in one.
    let mut insert = QueryBuilder::new("INSERT INTO plays (lobby, sequence, at_ms, play) ");
    insert.push_values(plays, |mut row, (write, play)| {
        row.push_bind(write.code.as_str())
            .push_bind(write.sequence)
            .push_bind(write.at_ms)
            .push_bind(play);
    });
    insert.push(" ON CONFLICT DO NOTHING").build().execute(connection).await.map(drop)
}

async fn arrange(
    connection: &mut SqliteConnection,
    write: &LobbyWrite,
    arrangement: &str,
) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO lobbies (code, sequence, changed_ms, arrangement) VALUES (?, ?, ?, ?)
         ON CONFLICT (code) DO UPDATE SET
             sequence = excluded.sequence,
             changed_ms = excluded.changed_ms,
             arrangement = excluded.arrangement
         WHERE excluded.sequence > lobbies.sequence",
    )
    .bind(write.code.as_str())
    .bind(write.sequence)
    .bind(write.at_ms)
    .bind(arrangement)
    .execute(connection)
    .await
    .map(drop)
}

async fn set_round(
    connection: &mut SqliteConnection,
    code: LobbyCode,
    running: Option<&str>,
    finished: Option<Uuid>,
) -> sqlx::Result<()> {
    let query =
        sqlx::query("UPDATE lobbies SET running_round = ?, finished_round = ? WHERE code = ?");
    query.bind(running).bind(finished).bind(code.as_str()).execute(connection).await.map(drop)
}
