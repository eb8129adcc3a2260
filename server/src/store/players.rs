//! Players and their tokens.

use parlour_protocol::{PlayerId, PlayerName, message};
use sqlx::sqlite::SqliteRow;
use sqlx::{Row, SqliteConnection};

use super::writer::Write;
use super::{Store, StoreError};
use crate::player::{Kind, Player, PlayerKey};

pub type TokenHash = [u8; 32];

pub struct NewPlayer {
    pub id: PlayerId,
    pub name: PlayerName,
    pub kind: Kind,
    pub created_ms: u64,
    pub token_hash: Option<TokenHash>,
}

pub struct Account {
    pub player: Player,
    pub id: PlayerId,
    pub created_ms: u64,
}

impl Account {
    pub fn describe(&self) -> message::Player {
        message::Player { id: self.id, name: self.player.name.clone(), bot: self.player.is_bot() }
    }
}

impl Store {
    /// Does nothing if the name is taken.
    pub async fn add_player(&self, player: NewPlayer) -> Result<(), StoreError> {
        self.writer.write(Write::AddPlayer(Box::new(player))).await
    }

    pub async fn mark_as_bot(&self, player: PlayerKey) -> Result<(), StoreError> {
        self.writer.write(Write::MarkAsBot(player)).await
    }

    pub async fn account_with_token(
        &self,
        hash: &TokenHash,
    ) -> Result<Option<Account>, StoreError> {
        let query = "SELECT players.* FROM tokens JOIN players ON key = player WHERE hash = ?";
        Ok(sqlx::query(query)
            .bind(&hash[..])
            .try_map(account)
            .fetch_optional(&self.readers)
            .await?)
    }

    pub async fn player(&self, key: PlayerKey) -> Result<Player, StoreError> {
        let query = sqlx::query("SELECT * FROM players WHERE key = ?").bind(key.0);
        Ok(query.try_map(|row| player(&row)).fetch_one(&self.readers).await?)
    }

    pub async fn account_named(&self, name: &PlayerName) -> Result<Option<Account>, StoreError> {
        let query = sqlx::query("SELECT * FROM players WHERE folded_name = ?").bind(name.folded());
        Ok(query.try_map(account).fetch_optional(&self.readers).await?)
    }
}

/// A name as it was stored, whatever today's rules for new names are.
pub(super) fn stored_name(name: String) -> sqlx::Result<PlayerName> {
    serde_json::from_value(name.into()).map_err(|error| sqlx::Error::Decode(error.into()))
}

fn stored_kind(kind: Kind) -> &'static str {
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

fn account(row: SqliteRow) -> sqlx::Result<Account> {
    Ok(Account {
        player: player(&row)?,
        id: PlayerId(row.try_get("id")?),
        created_ms: row.try_get("created_ms")?,
    })
}

pub(super) async fn insert(
    connection: &mut SqliteConnection,
    player: &NewPlayer,
) -> sqlx::Result<()> {
    let created_ms = player.created_ms.cast_signed();
    let key: Option<i64> = sqlx::query_scalar(
        "INSERT INTO players (id, name, folded_name, kind, created_ms) VALUES (?, ?, ?, ?, ?)
         ON CONFLICT DO NOTHING RETURNING key",
    )
    .bind(player.id.0)
    .bind(player.name.as_str())
    .bind(player.name.folded())
    .bind(stored_kind(player.kind))
    .bind(created_ms)
    .fetch_optional(&mut *connection)
    .await?;
    if let (Some(key), Some(hash)) = (key, &player.token_hash) {
        let query = sqlx::query("INSERT INTO tokens (hash, player, created_ms) VALUES (?, ?, ?)");
        query.bind(&hash[..]).bind(key).bind(created_ms).execute(connection).await?;
    }
    Ok(())
}

pub(super) async fn mark_as_bot(
    connection: &mut SqliteConnection,
    player: PlayerKey,
) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE players SET kind = ? WHERE key = ?");
    query.bind(stored_kind(Kind::Bot)).bind(player.0).execute(connection).await.map(drop)
}
