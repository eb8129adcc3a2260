//! Glicko-2 ratings, changed in the transaction that ends a rated round.

use parlour_protocol::http::Rating;
use parlour_protocol::{Game, Seat};
use sqlx::SqliteConnection;

use super::{Store, StoreError};
use crate::now::Now;
use crate::player::PlayerKey;
use crate::ratings::glicko::{self, Glicko};

type Row = (f64, f64, f64, u64);

fn as_of(now_ms: u64, (rating, deviation, volatility, changed_ms): Row) -> Glicko {
    glicko::after_idling(
        Glicko { rating, deviation, volatility },
        now_ms.saturating_sub(changed_ms),
    )
}

impl Store {
    pub async fn ratings(&self, player: PlayerKey) -> Result<Vec<Rating>, StoreError> {
        let query = "SELECT game, rounds, rating, deviation, volatility, changed_ms FROM ratings WHERE player = ? ORDER BY game";
        let rows: Vec<(String, u64, f64, f64, f64, u64)> =
            sqlx::query_as(query).bind(player.0).fetch_all(&self.readers).await?;
        let describe =
            |(game, rounds, rating, deviation, volatility, changed_ms): (String, _, _, _, _, _)| {
                let Glicko { rating, deviation, .. } =
                    as_of(Now::read().unix_ms, (rating, deviation, volatility, changed_ms));
                let provisional = deviation > glicko::PROVISIONAL_ABOVE;
                Rating { game: Game::from_wire(&game), rating, deviation, provisional, rounds }
            };
        Ok(rows.into_iter().map(describe).collect())
    }
}

pub(super) async fn change(
    connection: &mut SqliteConnection,
    game: Game,
    players: &[PlayerKey],
    winners: &[Seat],
    now_ms: u64,
) -> sqlx::Result<()> {
    let mut before = Vec::new();
    for player in players {
        let query = "SELECT rating, deviation, volatility, changed_ms FROM ratings WHERE player = ? AND game = ?";
        let row = sqlx::query_as(query)
            .bind(player.0)
            .bind(game.as_str())
            .fetch_optional(&mut *connection)
            .await?;
        before.push(row.map_or_else(Glicko::new, |row| as_of(now_ms, row)));
    }
    for (player, after) in players.iter().zip(glicko::after_round(&before, winners)) {
        sqlx::query(
            "INSERT INTO ratings (player, game, rating, deviation, volatility, changed_ms, rounds)
             VALUES (?, ?, ?, ?, ?, ?, 1)
             ON CONFLICT DO UPDATE SET
                 rating = excluded.rating,
                 deviation = excluded.deviation,
                 volatility = excluded.volatility,
                 changed_ms = excluded.changed_ms,
                 rounds = rounds + 1",
        )
        .bind(player.0)
        .bind(game.as_str())
        .bind(after.rating)
        .bind(after.deviation)
        .bind(after.volatility)
        .bind(now_ms.cast_signed())
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}
