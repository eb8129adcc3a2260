//! Glicko-2 ratings, changed in the transaction that folds a rated round.

use std::collections::HashMap;

use itertools::Itertools;
use parlour_protocol::Game;
use parlour_protocol::http::{RatedPlayer, Rating};

use super::access::Pen;
use super::folding::RoundRow;
use super::players::{account, stored_kind};
use super::statement::{Row, Statement, key_list, sql, values};
use super::{Store, StoreError};
use crate::now::Now;
use crate::player::{Kind, PlayerKey};
use crate::ratings::glicko::{self, Glicko};

#[derive(Clone, Copy)]
struct Kept {
    rating: Glicko,
    rounds: u64,
    changed_ms: u64,
}

impl Kept {
    fn read(row: &Row) -> sqlx::Result<Self> {
        let rating = Glicko {
            rating: row.get("rating")?,
            deviation: row.get("deviation")?,
            volatility: row.get("volatility")?,
        };
        Ok(Self {
            rating,
            rounds: row.unsigned("rounds")?,
            changed_ms: row.unsigned("changed_ms")?,
        })
    }

    fn as_of(&self, now_ms: u64) -> Glicko {
        glicko::after_idling(self.rating, now_ms.saturating_sub(self.changed_ms))
    }
}

fn rating(row: &Row) -> sqlx::Result<Rating> {
    let kept = Kept::read(row)?;
    let Glicko { rating, deviation, .. } = kept.as_of(Now::read().unix_ms);
    Ok(Rating::builder()
        .game(Game::from_wire(row.get("game")?))
        .rating(rating)
        .deviation(deviation)
        .provisional(deviation > glicko::PROVISIONAL_ABOVE)
        .rounds(kept.rounds)
        .build())
}

impl Store {
    pub async fn ratings(&self, player: PlayerKey) -> Result<Vec<Rating>, StoreError> {
        self.fold_if_able().await;
        let query = sql!("SELECT * FROM ratings WHERE player = ? ORDER BY game", player);
        self.readers.all(query, rating).await
    }

    /// The people with the highest ratings who are not banned, provisional ones last.
    pub async fn leaderboard(&self, game: Game, most: u64) -> Result<Vec<RatedPlayer>, StoreError> {
        // The first key repeats `glicko::after_idling`, which adds to the variance for each period.
        let query = "SELECT * FROM ratings JOIN players ON key = player
                     WHERE game = ? AND kind = ? AND folded_name IS NOT NULL AND NOT is_banned
                     ORDER BY deviation * deviation + (? - changed_ms) / ? * volatility * volatility * ? > ?,
                     rating DESC, key LIMIT ?";
        let query = sql!(
            query,
            game,
            stored_kind(Kind::Person),
            Now::read().unix_ms,
            glicko::PERIOD_MS,
            glicko::SCALE.powi(2),
            glicko::PROVISIONAL_ABOVE.powi(2),
            most,
        );
        self.fold_if_able().await;
        self.readers
            .all(query, |row| Ok(RatedPlayer::new(account(row)?.describe(), rating(row)?)))
            .await
    }
}

pub(super) async fn change(pen: &mut impl Pen, rounds: &[&RoundRow]) -> sqlx::Result<()> {
    if rounds.is_empty() {
        return Ok(());
    }
    let players = key_list(rounds.iter().flat_map(|round| round.players()));
    let (mut kept, mut changed) = (HashMap::new(), Vec::new());
    for row in pen.run(sql!(format!("SELECT * FROM ratings WHERE player IN {players}"))).await? {
        let whose = (PlayerKey(row.get("player")?), Game::from_wire(row.get("game")?));
        kept.insert(whose, Kept::read(&row)?);
    }
    for round in rounds {
        let holders = round.players().map(|player| (player, round.game));
        let before = holders.clone().map(|whose| {
            kept.get(&whose).map_or_else(Glicko::new, |old: &Kept| old.as_of(round.ended_ms))
        });
        let after = glicko::after_round(&before.collect_vec(), &round.outcome.winners);
        for (whose, rating) in holders.zip(after) {
            let rounds = kept.get(&whose).map_or(0, |old| old.rounds) + 1;
            kept.insert(whose, Kept { rating, rounds, changed_ms: round.ended_ms });
            changed.push(whose);
        }
    }
    let rows = changed.into_iter().unique().map(|whose @ (player, game)| {
        let Kept { rating: Glicko { rating, deviation, volatility }, rounds, changed_ms } =
            kept[&whose];
        values![player, game, rating, deviation, volatility, rounds, changed_ms]
    });
    let upsert = Statement::of_rows(
        "INSERT INTO ratings (player, game, rating, deviation, volatility, rounds, changed_ms)",
        rows,
        "ON CONFLICT (player, game) DO UPDATE SET
         rating = excluded.rating, deviation = excluded.deviation, volatility = excluded.volatility,
         rounds = excluded.rounds, changed_ms = excluded.changed_ms",
    );
    pen.run(upsert.expect("a round has players")).await.map(drop)
}
