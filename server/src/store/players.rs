//! Reading players, their tokens and their mutes.

use parlour_protocol::{PlayerId, PlayerName, message};

use super::statement::{Row, key_list, sql};
use super::{Store, StoreError};
use crate::accounts::Looks;
use crate::player::{Kind, Names, Player, PlayerKey};

pub type TokenHash = [u8; 32];

/// The start of a token's hash: enough to tell a player's tokens apart, and no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct TokenId([u8; 8]);

impl TokenId {
    pub fn of(hash: &TokenHash) -> Self {
        Self(std::array::from_fn(|index| hash[index]))
    }

    pub fn text(self) -> String {
        hex::encode(self.0)
    }
}

pub struct Account {
    pub player: Player,
    pub id: PlayerId,
    pub created_ms: u64,
    /// An argon2 hash.
    pub password: Option<String>,
    pub is_banned: bool,
    pub ban_reason: Option<String>,
    /// By the operator, for everyone.
    pub is_muted: bool,
    pub is_operator: bool,
    pub seen_ms: Option<u64>,
}

pub struct StoredToken {
    pub hash: TokenHash,
    pub created_ms: u64,
    pub used_ms: u64,
}

impl Account {
    pub fn describe(&self) -> message::Player {
        message::Player::new(self.id, self.player.name.clone(), self.player.is_bot())
    }

    /// Whether all that a connection holds of its account is the same in both.
    pub fn has_rights_of(&self, other: &Self) -> bool {
        let rights = |one: &Self| (one.is_banned, one.is_muted, one.is_operator);
        self.player == other.player && rights(self) == rights(other)
    }

    /// What a banned player is told.
    pub fn ban_notice(&self) -> Option<String> {
        let why = self
            .ban_reason
            .as_ref()
            .map_or("; ask whoever runs it".into(), |why| format!(": {why}"));
        self.is_banned.then(|| format!("{} is banned from this server{why}", self.player.name))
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
        let read = |row: &Row| Ok((account(row)?, row.unsigned("used_ms")?));
        self.readers.first(sql!(query, hash), read).await
    }

    pub async fn account(&self, key: PlayerKey) -> Result<Account, StoreError> {
        let found = self.readers.first(sql!("SELECT * FROM players WHERE key = ?", key), account);
        Ok(found.await?.ok_or(sqlx::Error::RowNotFound)?)
    }

    /// None for one that is deleted.
    pub async fn account_with_id(&self, id: PlayerId) -> Result<Option<Account>, StoreError> {
        let query = sql!("SELECT * FROM players WHERE id = ? AND folded_name IS NOT NULL", id.0);
        self.readers.first(query, account).await
    }

    /// Those whose folded names hold this text, without house bots. One whose whole name it is comes
    /// first, and then those seen last.
    pub async fn search_accounts(
        &self,
        folded: &str,
        only_banned: bool,
        most: usize,
    ) -> Result<Vec<Account>, StoreError> {
        let query = "SELECT * FROM players WHERE folded_name LIKE ? ESCAPE '!' AND kind <> ?
                     AND (is_banned OR NOT ?)
                     ORDER BY folded_name = ? DESC, seen_ms DESC NULLS LAST, key DESC LIMIT ?";
        let escaped = folded.replace('!', "!!").replace('%', "!%").replace('_', "!_");
        let (pattern, house) = (format!("%{escaped}%"), stored_kind(Kind::House));
        self.readers
            .all(sql!(query, pattern, house, only_banned, folded, most as u64), account)
            .await
    }

    pub async fn account_named(&self, name: &PlayerName) -> Result<Option<Account>, StoreError> {
        let query = sql!("SELECT * FROM players WHERE folded_name = ?", name.folded());
        self.readers.first(query, account).await
    }

    /// The one of that name, or else one whose name looks like it.
    pub async fn account_like(&self, name: &PlayerName) -> Result<Option<Account>, StoreError> {
        let Looks { folded, as_typed } = Looks::of(name);
        let query =
            "SELECT * FROM players WHERE folded_name = ? OR look_folded = ? OR look_as_typed = ?
                     ORDER BY folded_name = ? DESC LIMIT 1";
        self.readers
            .first(sql!(query, name.folded(), folded, as_typed, name.folded()), account)
            .await
    }

    pub async fn names(&self, players: &[PlayerKey]) -> Result<Names, StoreError> {
        if players.is_empty() {
            return Ok(Names::new());
        }
        let players = key_list(players.iter().copied());
        let query = sql!(format!("SELECT key, name, kind FROM players WHERE key IN {players}"));
        let found = self.readers.all(query, player).await?;
        Ok(found.into_iter().map(|player| (player.key, player.name)).collect())
    }

    /// Lobbies and rounds are stored without names, so a rename or a deletion need not change them.
    pub(super) async fn name(&self, mut players: Vec<&mut Player>) -> Result<(), StoreError> {
        let names =
            self.names(&players.iter().map(|player| player.key).collect::<Vec<_>>()).await?;
        players.iter_mut().for_each(|player| _ = player.rename(&names));
        Ok(())
    }

    /// Those of these who are banned or deleted.
    pub async fn shut_out(&self, players: &[PlayerKey]) -> Result<Vec<PlayerKey>, StoreError> {
        let query = format!(
            "SELECT key FROM players WHERE key IN {} AND (is_banned OR folded_name IS NULL)",
            key_list(players.iter().copied())
        );
        self.readers.all(sql!(query), |row| row.get("key").map(PlayerKey)).await
    }

    /// Every token that lets one of these players in, with its account.
    pub async fn holders(
        &self,
        players: &[PlayerKey],
    ) -> Result<Vec<(TokenId, Account)>, StoreError> {
        let query = format!(
            "SELECT players.*, hash FROM tokens JOIN players ON key = player WHERE player IN {} AND NOT is_banned",
            key_list(players.iter().copied())
        );
        self.readers
            .all(sql!(query), |row| Ok((TokenId::of(&token_hash(row)?), account(row)?)))
            .await
    }

    /// Oldest first.
    pub async fn tokens(&self, player: PlayerKey) -> Result<Vec<StoredToken>, StoreError> {
        let token = |row: &Row| {
            Ok(StoredToken {
                hash: token_hash(row)?,
                created_ms: row.unsigned("created_ms")?,
                used_ms: row.unsigned("used_ms")?,
            })
        };
        let query = sql!("SELECT * FROM tokens WHERE player = ? ORDER BY created_ms", player);
        self.readers.all(query, token).await
    }

    pub async fn muted_by(&self, key: PlayerKey) -> Result<Vec<Player>, StoreError> {
        let query = "SELECT players.* FROM mutes JOIN players ON key = muted
                     WHERE player = ? AND folded_name IS NOT NULL ORDER BY folded_name";
        self.readers.all(sql!(query, key), player).await
    }

    /// Each of these players with each whom it has muted.
    pub async fn mutes_of(
        &self,
        players: &[PlayerKey],
    ) -> Result<Vec<(PlayerKey, PlayerKey)>, StoreError> {
        let query =
            format!("SELECT * FROM mutes WHERE player IN {}", key_list(players.iter().copied()));
        self.readers
            .all(sql!(query), |row| {
                Ok((PlayerKey(row.get("player")?), PlayerKey(row.get("muted")?)))
            })
            .await
    }

    /// Some of those without a password who were last seen before the first time, or before the
    /// second if they have played. A banned name stays taken.
    pub async fn expired(
        &self,
        unused_ms: u64,
        played_ms: u64,
    ) -> Result<Vec<PlayerKey>, StoreError> {
        let query = "SELECT key FROM players
             WHERE password IS NULL AND folded_name IS NOT NULL AND NOT is_banned AND seen_ms < ?
             AND seen_ms < CASE WHEN EXISTS (SELECT 1 FROM round_seats WHERE player = key) THEN ? ELSE ? END
             LIMIT 5000";
        self.fold().await?;
        let query = sql!(query, unused_ms.max(played_ms), played_ms, unused_ms);
        self.readers.all(query, |row| row.get("key").map(PlayerKey)).await
    }
}

/// A name as it was stored, whatever today's rules for new names are.
fn stored_name(name: String) -> sqlx::Result<PlayerName> {
    serde_json::from_value(name.into()).map_err(|error| sqlx::Error::Decode(error.into()))
}

pub(super) fn stored_kind(kind: Kind) -> &'static str {
    match kind {
        Kind::Person => "person",
        Kind::Bot => "bot",
        Kind::House => "house",
    }
}

pub(super) fn player(row: &Row) -> sqlx::Result<Player> {
    let kind = match row.get("kind")? {
        "house" => Kind::House,
        "bot" => Kind::Bot,
        _ => Kind::Person,
    };
    Ok(Player { key: PlayerKey(row.get("key")?), name: stored_name(row.get("name")?)?, kind })
}

pub(super) fn account(row: &Row) -> sqlx::Result<Account> {
    Ok(Account {
        player: player(row)?,
        id: PlayerId(row.get("id")?),
        created_ms: row.unsigned("created_ms")?,
        password: row.get("password")?,
        is_banned: row.get("is_banned")?,
        ban_reason: row.get("ban_reason")?,
        is_muted: row.get("is_muted")?,
        is_operator: row.get("is_operator")?,
        seen_ms: row.get::<Option<i64>>("seen_ms")?.map(i64::cast_unsigned),
    })
}

fn token_hash(row: &Row) -> sqlx::Result<TokenHash> {
    row.get::<&[u8]>("hash")?.try_into().map_err(|error| sqlx::Error::Decode(Box::new(error)))
}
