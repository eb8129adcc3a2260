//! Reviews, once they have been worked out.

use parlour_protocol::RoundId;
use parlour_protocol::http::Review;
use sqlx::SqliteConnection;

use super::writer::Write;
use super::{Store, StoreError, from_json, to_json};

impl Store {
    pub async fn review(&self, round: RoundId) -> Result<Option<Review>, StoreError> {
        let query = "SELECT review FROM reviews JOIN rounds ON key = round WHERE id = ?";
        let text: Option<String> =
            sqlx::query_scalar(query).bind(round.0).fetch_optional(&self.readers).await?;
        Ok(text.as_deref().map(from_json).transpose()?)
    }

    pub async fn keep_review(&self, round: RoundId, review: &Review) -> Result<(), StoreError> {
        self.writer.write(Write::KeepReview(round, to_json(review))).await
    }
}

pub(super) async fn insert(
    connection: &mut SqliteConnection,
    round: RoundId,
    review: &str,
) -> sqlx::Result<()> {
    let query = "INSERT INTO reviews SELECT key, ? FROM rounds WHERE id = ? ON CONFLICT DO NOTHING";
    sqlx::query(query).bind(review).bind(round.0).execute(connection).await.map(drop)
}
