//! Finished rounds, each folded into one row.

use parlour_protocol::http::{Record, RoundPage, RoundSummary};
use parlour_protocol::{Game, Reason, RoundId, Seat};
use sqlx::sqlite::SqliteRow;
use sqlx::{QueryBuilder, Row, SqliteConnection};
use uuid::Uuid;

use super::{Store, StoreError, from_json, ladders, players, ratings, to_json};
use crate::ladder::LadderResult;
use crate::player::PlayerKey;
use crate::round::{Facts, Finished};

pub(super) struct RoundRow {
    pub id: Uuid,
    game: Game,
    listed: bool,
    ended_ms: i64,
    outcome: String,
    setup: String,
    plays: String,
    seats: Vec<(PlayerKey, &'static str)>,
    ladder_result: Option<String>,
    /// If it changes ratings.
    rated_winners: Option<Vec<Seat>>,
}

impl RoundRow {
    pub fn new(Finished { facts, outcome, ended_ms }: &Finished) -> Self {
        let result = |seat: Seat| match &outcome.winners[..] {
            winners if winners.contains(&seat) => "win",
            [] if !facts.has_withdrawn(seat) => "draw",
            _ => "loss",
        };
        let seats = facts.players.iter().zip(Seat::all(facts.players.len()));
        let is_rated =
            facts.setup.rated && facts.players.len() > 1 && outcome.reason != Reason::Aborted;
        Self {
            id: facts.setup.id.0,
            game: facts.setup.game,
            listed: !facts.setup.private && outcome.reason != Reason::Aborted,
            ended_ms: ended_ms.cast_signed(),
            outcome: to_json(outcome),
            setup: to_json(&facts.setup),
            plays: to_json(&facts.plays),
            seats: seats.map(|(player, seat)| (player.key, result(seat))).collect(),
            ladder_result: (facts.setup.ladder.as_ref())
                .and_then(|tag| LadderResult::of(facts, tag, outcome, *ended_ms))
                .map(|result| to_json(&result)),
            rated_winners: is_rated.then(|| outcome.winners.clone()),
        }
    }
}

/// Which listed rounds to give.
pub struct RoundFilter {
    pub player: Option<PlayerKey>,
    pub game: Option<Game>,
    /// Only those that the player ended so: `win`, `draw` or `loss`.
    pub result: Option<&'static str>,
    pub is_ladder_only: bool,
    /// Only those that ended before this one.
    pub after: Option<RoundId>,
    pub limit: u32,
}

impl Store {
    pub async fn round(&self, id: RoundId) -> Result<Option<Finished>, StoreError> {
        let query = sqlx::query("SELECT * FROM rounds WHERE id = ?").bind(id.0);
        let Some(row) = query.fetch_optional(&self.readers).await? else { return Ok(None) };
        self.with_players(row).await.map(Some)
    }

    pub async fn round_by_key(&self, key: i64) -> Result<Finished, StoreError> {
        let query = sqlx::query("SELECT * FROM rounds WHERE key = ?").bind(key);
        self.with_players(query.fetch_one(&self.readers).await?).await
    }

    async fn with_players(&self, row: SqliteRow) -> Result<Finished, StoreError> {
        let players = sqlx::query(
            "SELECT players.* FROM round_seats JOIN players ON key = player WHERE round = ? ORDER BY seat",
        )
        .bind(row.try_get::<i64, _>("key")?)
        .try_map(|row| players::player(&row))
        .fetch_all(&self.readers)
        .await?;
        Ok(Finished {
            facts: Facts {
                setup: from_json(row.try_get("setup")?)?,
                players,
                plays: from_json(row.try_get("plays")?)?,
            },
            outcome: from_json(row.try_get("outcome")?)?,
            ended_ms: row.try_get("ended_ms")?,
        })
    }

    pub async fn round_page(&self, filter: &RoundFilter) -> Result<RoundPage, StoreError> {
        let mut query = QueryBuilder::new(
            "SELECT id, game, outcome, ended_ms,
                 (SELECT json_group_array(name ORDER BY seat)
                  FROM round_seats JOIN players ON players.key = player
                  WHERE round = rounds.key) AS names
             FROM rounds ",
        );
        // Sorting by the column of the index that is walked spares a sort of all that match.
        let newest = match filter.player {
            Some(player) => {
                query
                    .push("JOIN round_seats AS own ON own.round = key AND own.player = ")
                    .push_bind(player.0);
                if let Some(result) = filter.result {
                    query.push(" AND own.result = ").push_bind(result);
                }
                "own.round"
            }
            None => "key",
        };
        query.push(" WHERE listed");
        if let Some(game) = filter.game {
            query.push(" AND game = ").push_bind(game.as_str());
        }
        if filter.is_ladder_only {
            query.push(" AND EXISTS (SELECT 1 FROM ladder_results AS l WHERE l.game = rounds.game AND l.round = key)");
        }
        if let Some(after) = filter.after {
            query.push(format!(" AND {newest} < (SELECT key FROM rounds WHERE id = "));
            query.push_bind(after.0).push(")");
        }
        query.push(format!(" ORDER BY {newest} DESC LIMIT ")).push_bind(filter.limit + 1);
        let mut rounds = query.build().try_map(summary).fetch_all(&self.readers).await?;
        let has_more = rounds.len() > filter.limit as usize;
        rounds.truncate(filter.limit as usize);
        let next = rounds.last().filter(|_| has_more).map(|last| last.round);
        Ok(RoundPage { rounds, next })
    }

    pub async fn records(&self, player: PlayerKey) -> Result<Vec<Record>, StoreError> {
        let rows: Vec<(String, u64, u64, u64)> = sqlx::query_as(
            "SELECT game, sum(result = 'win'), sum(result = 'draw'), sum(result = 'loss')
             FROM round_seats CROSS JOIN rounds ON key = round
             WHERE player = ? AND listed GROUP BY game ORDER BY game",
        )
        .bind(player.0)
        .fetch_all(&self.readers)
        .await?;
        let record = |(game, wins, draws, losses): (String, _, _, _)| Record {
            game: Game::from_wire(&game),
            wins,
            draws,
            losses,
        };
        Ok(rows.into_iter().map(record).collect())
    }
}

fn summary(row: SqliteRow) -> sqlx::Result<RoundSummary> {
    Ok(RoundSummary {
        round: RoundId(row.try_get("id")?),
        game: Game::from_wire(row.try_get("game")?),
        players: from_json(row.try_get("names")?)?,
        outcome: from_json(row.try_get("outcome")?)?,
        ended_ms: row.try_get("ended_ms")?,
    })
}

pub(super) async fn insert(
    connection: &mut SqliteConnection,
    round: &RoundRow,
) -> sqlx::Result<()> {
    let key: Option<i64> = sqlx::query_scalar(
        "INSERT INTO rounds (id, game, listed, ended_ms, outcome, setup, plays)
         VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING key",
    )
    .bind(round.id)
    .bind(round.game.as_str())
    .bind(round.listed)
    .bind(round.ended_ms)
    .bind(&round.outcome)
    .bind(&round.setup)
    .bind(&round.plays)
    .fetch_optional(&mut *connection)
    .await?;
    let Some(key) = key else { return Ok(()) };
    if let Some(result) = &round.ladder_result {
        ladders::insert(connection, round.game, key, result).await?;
    }
    if let Some(winners) = &round.rated_winners {
        let players: Vec<PlayerKey> = round.seats.iter().map(|&(player, _)| player).collect();
        ratings::change(connection, round.game, &players, winners, round.ended_ms.cast_unsigned())
            .await?;
    }
    let mut insert = QueryBuilder::new("INSERT INTO round_seats (round, seat, player, result) ");
    insert.push_values((0..).zip(&round.seats), |mut row, (seat, &(player, result))| {
        row.push_bind(key).push_bind::<u8>(seat).push_bind(player.0).push_bind(result);
    });
    insert.build().execute(connection).await.map(drop)
}
