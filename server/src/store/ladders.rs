//! Ladders' results, each beside its round.

use parlour_protocol::{Clock, Game};

use super::statement::sql;
use super::{Store, StoreError};
use crate::ladder::LadderResult;

/// Small enough that reading a page keeps neither the database nor a thread for long.
pub(super) const PAGE: i64 = 500;

impl Store {
    /// The next page of results, with their rounds' keys.
    pub async fn ladder_results(
        &self,
        game: Game,
        after: i64,
    ) -> Result<Vec<(i64, LadderResult)>, StoreError> {
        let query = "SELECT round, result FROM ladder_results WHERE game = ? AND round > ? ORDER BY round LIMIT ?";
        let query = sql!(query, game, after, PAGE);
        self.readers.all(query, |row| Ok((row.get("round")?, row.json("result")?))).await
    }

    /// The clock of a ladder's newest round, if it has had one.
    pub async fn ladder_clock(&self, game: Game) -> Result<Option<Option<Clock>>, StoreError> {
        let query = "SELECT * FROM rounds WHERE key = (SELECT max(round) FROM ladder_results WHERE game = ?)";
        Ok(self.named_round(sql!(query, game)).await?.map(|round| round.facts.setup.clock))
    }
}
