//! Reading finished rounds.

use itertools::Itertools;
use parlour_protocol::http::{Record, RoundPage, RoundSummary};
use parlour_protocol::{Game, RoundId, Seat};

use super::statement::{Row, Statement, Value, sql};
use super::{Backend, SeatEnd, Store, StoreError, from_json};
use crate::player::PlayerKey;
use crate::round::{Facts, Finished};

/// A statement may have only so many values.
const IDS_IN_A_STATEMENT: usize = 512;

/// Which rounds to list.
#[derive(Default)]
pub struct RoundFilter {
    pub player: Option<PlayerKey>,
    /// Whether the player's private rounds are among them.
    pub has_private: bool,
    pub game: Option<Game>,
    /// Only those that the player ended so.
    pub result: Option<SeatEnd>,
    pub is_ladder_only: bool,
    /// Only those with these keys.
    pub among: Option<Vec<i64>>,
    /// Only those that ended before this one.
    pub after: Option<RoundId>,
    pub limit: u32,
}

impl RoundFilter {
    /// One more than a page, to tell whether there is another.
    fn statement(&self) -> Statement {
        let (table, key) =
            if self.player.is_some() { ("round_seats", "round") } else { ("rounds", "key") };
        let counts = match self.has_private && self.player.is_some() {
            true => {
                "(listed OR (SELECT outcome FROM rounds WHERE key = round) NOT LIKE '%\"aborted\"%')"
            }
            false => "listed",
        };
        let mut statement = sql!(format!(
            "SELECT id, game, players, outcome, ended_ms, listed FROM rounds
             WHERE key IN (SELECT {key} FROM {table} WHERE {counts}"
        ));
        let before = format!(" AND {key} < (SELECT key FROM rounds WHERE id = ?)");
        let among = |keys: &Vec<i64>| {
            let keys = keys.iter().format_with("", |key, add| add(&format_args!(",{key}")));
            sql!(format!(" AND {key} IN (NULL{keys})"))
        };
        let conditions = [
            self.player.map(|player| sql!(" AND player = ?", player)),
            self.result.map(|result| sql!(" AND result = ?", result.as_str())),
            self.game.map(|game| sql!(" AND game = ?", game)),
            self.is_ladder_only.then(|| sql!(" AND ladder")),
            self.among.as_ref().map(among),
            self.after.map(|after| sql!(before, after.0)),
        ];
        conditions.into_iter().flatten().for_each(|condition| statement.push(condition));
        let end = format!(" ORDER BY {key} DESC LIMIT ?) ORDER BY key DESC");
        statement.push(sql!(end, i64::from(self.limit) + 1));
        statement
    }
}

fn finished(row: &Row) -> sqlx::Result<Finished> {
    let damaged = |cause: Box<dyn std::error::Error + Send + Sync>| sqlx::Error::Decode(cause);
    let json = lz4_flex::decompress_size_prepended(row.get("facts")?);
    let facts = serde_json::from_slice(&json.map_err(|cause| damaged(cause.into()))?);
    Ok(Finished {
        facts: facts.map_err(|cause| damaged(cause.into()))?,
        outcome: row.json("outcome")?,
        ended_ms: row.unsigned("ended_ms")?,
    })
}

impl Store {
    pub async fn round(&self, id: RoundId) -> Result<Option<Finished>, StoreError> {
        let read = || self.named_round(sql!("SELECT * FROM rounds WHERE id = ?", id.0));
        if let Some(round) = read().await? {
            return Ok(Some(round));
        }
        match self.fold().await {
            Ok(()) => read().await,
            Err(cause) => self.unfolded_round(id).await?.map(Some).ok_or(cause),
        }
    }

    /// On a full disk, the newest rounds are only in the journal.
    async fn unfolded_round(&self, id: RoundId) -> Result<Option<Finished>, StoreError> {
        let Backend::Sqlite { journal, .. } = &self.backend else { return Ok(None) };
        let row = journal.lock().unfolded.iter().find(|row| row.id == id.0).cloned();
        let Some(row) = row else { return Ok(None) };
        let mut facts: Facts = from_json(&row.facts)?;
        self.name(facts.players.iter_mut().collect()).await?;
        Ok(Some(Finished { facts, outcome: row.outcome.clone(), ended_ms: row.ended_ms }))
    }

    pub(super) async fn named_round(
        &self,
        query: Statement,
    ) -> Result<Option<Finished>, StoreError> {
        let mut round = self.readers.first(query, finished).await?;
        self.name(round.iter_mut().flat_map(|round| &mut round.facts.players).collect()).await?;
        Ok(round)
    }

    pub async fn round_page(&self, filter: &RoundFilter) -> Result<RoundPage, StoreError> {
        let summary = |row: &Row| {
            let summary = RoundSummary::builder()
                .round(RoundId(row.get("id")?))
                .game(Game::from_wire(row.get("game")?))
                .players(Vec::new())
                .outcome(row.json("outcome")?)
                .ended_ms(row.unsigned("ended_ms")?)
                .unlisted(!row.get::<bool>("listed")?)
                .build();
            Ok((summary, row.json::<Vec<PlayerKey>>("players")?))
        };
        self.fold_if_able().await;
        let mut found = self.readers.all(filter.statement(), summary).await?;
        let has_more = found.len() > filter.limit as usize;
        found.truncate(filter.limit as usize);
        let players: Vec<_> = found.iter().flat_map(|(_, players)| players).copied().collect();
        let names = self.names(&players).await?;
        let named = |(mut summary, players): (RoundSummary, Vec<PlayerKey>)| {
            let mut seats = Seat::all(players.len());
            summary.seat = seats.find(|seat| Some(players[seat.index()]) == filter.player);
            summary.players =
                players.iter().filter_map(|player| names.get(player)).cloned().collect();
            summary
        };
        let rounds: Vec<_> = found.into_iter().map(named).collect();
        let next = rounds.last().filter(|_| has_more).map(|last| last.round);
        Ok(RoundPage::new(rounds, next))
    }

    /// The keys of those of these rounds that have finished. A later round has a higher key.
    pub async fn round_keys(&self, ids: &[RoundId]) -> Result<Vec<i64>, StoreError> {
        self.fold_if_able().await;
        let mut keys = Vec::new();
        for some in ids.chunks(IDS_IN_A_STATEMENT) {
            let text =
                format!("SELECT key FROM rounds WHERE id IN ({})", vec!["?"; some.len()].join(","));
            let query = Statement::new(text, some.iter().map(|id| Value::from(id.0)).collect());
            keys.extend(self.readers.all(query, |row| row.get::<i64>("key")).await?);
        }
        Ok(keys)
    }

    pub async fn records(&self, player: PlayerKey) -> Result<Vec<Record>, StoreError> {
        let record = |row: &Row| {
            Ok(Record::builder()
                .game(Game::from_wire(row.get("game")?))
                .wins(row.unsigned("wins")?)
                .draws(row.unsigned("draws")?)
                .losses(row.unsigned("losses")?)
                .build())
        };
        self.fold_if_able().await;
        self.readers
            .all(sql!("SELECT * FROM records WHERE player = ? ORDER BY game", player), record)
            .await
    }
}
