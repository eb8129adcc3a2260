//! Reading players, their tokens and their mutes.

use parlour_protocol::{PlayerId, PlayerName, message};
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::{Store, StoreError, to_json};
use crate::accounts::Looks;
use crate::player::{Kind, Names, Player, PlayerKey};

pub type TokenHash = [u8; 32];

/// The start of a token's hash: enough to tell a player's tokens apart, and no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TokenId([u8; 8]);

impl TokenId {
    pub fn of(hash: &TokenHash) -> Self {
        Self(std::array::from_fn(|index| hash[index]))
    }

    pub fn text(self) -> String {
        hex::encode(self.0)
    }
}

#[derive(PartialEq, Eq)]
pub struct Account {
    pub player: Player,
    pub id: PlayerId,
    pub created_ms: u64,
    /// An argon2 hash.
    pub password: Option<String>,
    pub is_banned: bool,
    /// By the operator, for everyone.
    pub is_muted: bool,
}

pub struct StoredToken {
    pub hash: TokenHash,
    pub created_ms: u64,
    pub used_ms: u64,
}

impl Account {
    pub fn describe(&self) -> message::Player {
        message::Player { id: self.id, name: self.player.name.clone(), bot: self.player.is_bot() }
    }
}

impl Store {
    /// With the time at which that token was last used.
    pub async fn account_with_token(
        &self,
        hash: &TokenHash,
    ) -> Result<Option<(Account, u64)>, StoreError> {
        let query =
            "SELECT players.*, used_ms FROM tokens JOIN players ON key = player WHERE hash = ?";
        let query = sqlx::query(query)
            .bind(&hash[..])
            .try_map(|row| Ok((account(&row)?, row.try_get("used_ms")?)));
        Ok(query.fetch_optional(&self.readers).await?)
    }

    pub async fn account(&self, key: PlayerKey) -> Result<Account, StoreError> {
        let query = sqlx::query("SELECT * FROM players WHERE key = ?").bind(key.0);
        Ok(query.try_map(|row| account(&row)).fetch_one(&self.readers).await?)
    }

    pub async fn account_named(&self, name: &PlayerName) -> Result<Option<Account>, StoreError> {
        let query = sqlx::query("SELECT * FROM players WHERE folded_name = ?").bind(name.folded());
        Ok(query.try_map(|row| account(&row)).fetch_optional(&self.readers).await?)
    }

    /// The one of that name, or else one whose name looks like it.
    pub async fn account_like(&self, name: &PlayerName) -> Result<Option<Account>, StoreError> {
        let Looks { folded, as_typed } = Looks::of(name);
        let query =
            "SELECT * FROM players WHERE folded_name = ?1 OR look_folded = ?2 OR look_as_typed = ?3
                     ORDER BY folded_name = ?1 DESC LIMIT 1";
        let query = sqlx::query(query).bind(name.folded()).bind(folded).bind(as_typed);
        Ok(query.try_map(|row| account(&row)).fetch_optional(&self.readers).await?)
    }

    pub async fn names(&self, players: &[PlayerKey]) -> Result<Names, StoreError> {
        let query =
            sqlx::query("SELECT * FROM players WHERE key IN (SELECT value FROM json_each(?))");
        let found = query
            .bind(to_json(&players))
            .try_map(|row| player(&row))
            .fetch_all(&self.readers)
            .await?;
        Ok(found.into_iter().map(|player| (player.key, player.name)).collect())
    }

    /// Oldest first.
    pub async fn tokens(&self, player: PlayerKey) -> Result<Vec<StoredToken>, StoreError> {
        let token = |row: SqliteRow| {
            let hash = row.try_get::<&[u8], _>("hash")?.try_into();
            Ok(StoredToken {
                hash: hash.map_err(|error| sqlx::Error::Decode(Box::new(error)))?,
                created_ms: row.try_get("created_ms")?,
                used_ms: row.try_get("used_ms")?,
            })
        };
        let query = sqlx::query("SELECT * FROM tokens WHERE player = ? ORDER BY created_ms");
        Ok(query.bind(player.0).try_map(token).fetch_all(&self.readers).await?)
    }

    pub async fn muted_by(&self, key: PlayerKey) -> Result<Vec<Player>, StoreError> {
        let query = "SELECT players.* FROM mutes JOIN players ON key = muted
                     WHERE player = ? AND folded_name IS NOT NULL ORDER BY folded_name";
        Ok(sqlx::query(query)
            .bind(key.0)
            .try_map(|row| player(&row))
            .fetch_all(&self.readers)
            .await?)
    }

    /// Some of those without a password who were last seen before the first time, or before the
    /// second if they have played. A banned name stays taken.
    pub async fn expired(
        &self,
        unused_ms: u64,
        played_ms: u64,
    ) -> Result<Vec<PlayerKey>, StoreError> {
        let query = "SELECT key FROM players
             WHERE password IS NULL AND folded_name IS NOT NULL AND NOT is_banned AND seen_ms < max(?1, ?2)
             AND seen_ms < iif(EXISTS (SELECT 1 FROM round_seats WHERE player = key), ?2, ?1) LIMIT 5000";
        let query =
            sqlx::query_scalar(query).bind(unused_ms.cast_signed()).bind(played_ms.cast_signed());
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(PlayerKey).collect())
    }
}

/// A name as it was stored, whatever today's rules for new names are.
pub(super) fn stored_name(name: String) -> sqlx::Result<PlayerName> {
    serde_json::from_value(name.into()).map_err(|error| sqlx::Error::Decode(error.into()))
}

pub(super) fn stored_kind(kind: Kind) -> &'static str {
    match kind {
        Kind::Person => "person",
        Kind::Bot => "bot",
        Kind::House => "house",
    }
}

pub(super) fn player(row: &SqliteRow) -> sqlx::Result<Player> {
    let kind = match row.try_get("kind")? {
        "house" => Kind::House,
        "bot" => Kind::Bot,
        _ => Kind::Person,
    };
    Ok(Player {
        key: PlayerKey(row.try_get("key")?),
        name: stored_name(row.try_get("name")?)?,
        kind,
    })
}

fn account(row: &SqliteRow) -> sqlx::Result<Account> {
    Ok(Account {
        player: player(row)?,
        id: PlayerId(row.try_get("id")?),
        created_ms: row.try_get("created_ms")?,
        password: row.try_get("password")?,
        is_banned: row.try_get("is_banned")?,
        is_muted: row.try_get("is_muted")?,
    })
}
