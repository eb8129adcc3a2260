//! Ladders' results, each beside its round.

use parlour_protocol::{Clock, Game};
use sqlx::SqliteConnection;

use super::{Store, StoreError, from_json};
use crate::ladder::LadderResult;
use crate::round::Setup;

/// Small enough that reading a page keeps neither the database nor a thread for long.
const PAGE: u32 = 500;

impl Store {
    /// The next page of results, with their rounds' keys.
    pub async fn ladder_results(
        &self,
        game: Game,
        after: i64,
    ) -> Result<Vec<(i64, LadderResult)>, StoreError> {
        let query = "SELECT round, result FROM ladder_results WHERE game = ? AND round > ? ORDER BY round LIMIT ?";
        let rows: Vec<(i64, String)> = sqlx::query_as(query)
            .bind(game.as_str())
            .bind(after)
            .bind(PAGE)
            .fetch_all(&self.readers)
            .await?;
        rows.into_iter().map(|(round, result)| Ok((round, from_json(&result)?))).collect()
    }

    /// The clock of a ladder's newest round, if it has had one.
    pub async fn ladder_clock(&self, game: Game) -> Result<Option<Option<Clock>>, StoreError> {
        let query = "SELECT setup FROM rounds WHERE key = (SELECT max(round) FROM ladder_results WHERE game = ?)";
        let setup: Option<String> =
            sqlx::query_scalar(query).bind(game.as_str()).fetch_optional(&self.readers).await?;
        Ok(setup.as_deref().map(from_json::<Setup>).transpose()?.map(|setup| setup.clock))
    }
}

pub(super) async fn insert(
    connection: &mut SqliteConnection,
    game: Game,
    round: i64,
    result: &str,
) -> sqlx::Result<()> {
    let query = sqlx::query("INSERT INTO ladder_results (game, round, result) VALUES (?, ?, ?)");
    query.bind(game.as_str()).bind(round).bind(result).execute(connection).await.map(drop)
}
