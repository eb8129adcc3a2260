//! Reviews, once they have been worked out.

use parlour_protocol::RoundId;
use parlour_protocol::http::Review;

use super::statement::sql;
use super::writer::Write;
use super::{Store, StoreError, to_json};

impl Store {
    pub async fn review(&self, round: RoundId) -> Result<Option<Review>, StoreError> {
        let query = "SELECT review FROM reviews JOIN rounds ON key = round WHERE id = ?";
        self.readers.first(sql!(query, round.0), |row| row.json("review")).await
    }

    pub async fn keep_review(&self, round: RoundId, review: &Review) -> Result<(), StoreError> {
        let keep =
            "INSERT INTO reviews SELECT key, ? FROM rounds WHERE id = ? ON CONFLICT DO NOTHING";
        self.write(Write::Plain(sql!(keep, to_json(review), round.0))).await
    }
}
