//! Changing accounts. No change can fail on its own, or it would take its whole group with it.

use parlour_protocol::{PlayerId, PlayerName};
use sqlx::{SqliteConnection, query};

use super::players::{TokenHash, stored_kind};
use super::writer::Write;
use super::{Store, StoreError, to_json};
use crate::accounts::Looks;
use crate::now::Now;
use crate::player::{ANONYMOUS, Kind, PlayerKey};

pub struct NewPlayer {
    pub name: PlayerName,
    pub kind: Kind,
    /// None for one who needs none, and never expires.
    pub token: Option<TokenHash>,
}

pub enum Change {
    /// Does nothing if the name, or one that looks like it, is taken.
    Add(NewPlayer),
    /// Likewise.
    Rename(PlayerKey, PlayerName),
    MarkAsBot(PlayerKey),
    SetPassword(PlayerKey, String),
    SetBanned(PlayerKey, bool),
    SetMuted(PlayerKey, bool),
    /// If the password is still this one. Past so many tokens, those unused for longest go.
    AddToken {
        player: PlayerKey,
        token: TokenHash,
        password: String,
        most: usize,
    },
    Revoke(TokenHash),
    RevokeAll(PlayerKey),
    TokenUsed(TokenHash),
    Seen(Vec<PlayerKey>),
    Mute {
        player: PlayerKey,
        other: PlayerKey,
        is_muted: bool,
    },
    /// Leaves nothing but a row for the player's rounds to point to.
    Retire(PlayerKey),
    /// Apart from that, since the rounds that a player then resigns are still rated.
    ForgetRatings(PlayerKey),
    /// Only if this token still lets its player in, as it may not after a wait.
    Asked(TokenHash, Box<Change>),
}

impl Store {
    /// Makes all of them or none.
    pub async fn change(
        &self,
        changes: impl IntoIterator<Item = Change>,
    ) -> Result<(), StoreError> {
        self.writer.write(Write::Accounts(changes.into_iter().collect())).await
    }
}

impl Change {
    pub(super) async fn make(&self, connection: &mut SqliteConnection) -> sqlx::Result<()> {
        let now_ms = Now::read().unix_ms;
        let (now, new_id) = (now_ms.cast_signed(), || PlayerId::new(now_ms, &mut rand::rng()).0);
        let statements = match self {
            Self::Add(NewPlayer { name, kind, token }) => {
                let (id, looks) = (new_id(), Looks::of(name));
                let add = query(
                    "INSERT INTO players (id, name, folded_name, look_folded, look_as_typed, kind, created_ms, seen_ms)
                     VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                );
                let add = add
                    .bind(id)
                    .bind(name.as_str())
                    .bind(name.folded())
                    .bind(looks.folded)
                    .bind(looks.as_typed);
                let add = add.bind(stored_kind(*kind)).bind(now).bind(token.map(|_| now));
                let add_token = token.as_ref().map(|token| {
                    let statement = "INSERT OR IGNORE INTO tokens SELECT ?1, key, ?2, ?2 FROM players WHERE id = ?3";
                    query(statement).bind(&token[..]).bind(now).bind(id)
                });
                [add].into_iter().chain(add_token).collect()
            }
            Self::Rename(player, name) => {
                let Looks { folded, as_typed } = Looks::of(name);
                let statement = "UPDATE OR IGNORE players SET name = ?, folded_name = ?, look_folded = ?, look_as_typed = ?
                                 WHERE key = ? AND folded_name IS NOT NULL";
                vec![
                    query(statement)
                        .bind(name.as_str())
                        .bind(name.folded())
                        .bind(folded)
                        .bind(as_typed)
                        .bind(player.0),
                ]
            }
            Self::MarkAsBot(player) => {
                vec![
                    query("UPDATE players SET kind = ? WHERE key = ?")
                        .bind(stored_kind(Kind::Bot))
                        .bind(player.0),
                ]
            }
            Self::SetPassword(player, hash) => {
                let statement =
                    "UPDATE players SET password = ? WHERE key = ? AND folded_name IS NOT NULL";
                vec![query(statement).bind(hash).bind(player.0)]
            }
            Self::SetBanned(player, is_banned) => {
                vec![
                    query("UPDATE players SET is_banned = ? WHERE key = ?")
                        .bind(is_banned)
                        .bind(player.0),
                ]
            }
            Self::SetMuted(player, is_muted) => {
                vec![
                    query("UPDATE players SET is_muted = ? WHERE key = ?")
                        .bind(is_muted)
                        .bind(player.0),
                ]
            }
            Self::AddToken { player, token, password, most } => {
                let add = "INSERT OR IGNORE INTO tokens SELECT ?1, key, ?2, ?2 FROM players WHERE key = ?3 AND password = ?4";
                let trim = "DELETE FROM tokens WHERE hash IN
                            (SELECT hash FROM tokens WHERE player = ? ORDER BY used_ms DESC LIMIT -1 OFFSET ?)";
                vec![
                    query(add).bind(&token[..]).bind(now).bind(player.0).bind(password),
                    query(trim).bind(player.0).bind(*most as i64),
                ]
            }
            Self::Revoke(token) => {
                vec![query("DELETE FROM tokens WHERE hash = ?").bind(&token[..])]
            }
            Self::RevokeAll(player) => {
                vec![query("DELETE FROM tokens WHERE player = ?").bind(player.0)]
            }
            Self::TokenUsed(token) => {
                vec![
                    query("UPDATE tokens SET used_ms = ? WHERE hash = ?")
                        .bind(now)
                        .bind(&token[..]),
                ]
            }
            Self::Seen(players) => {
                let statement = "UPDATE players SET seen_ms = ? WHERE seen_ms IS NOT NULL AND key IN (SELECT value FROM json_each(?))";
                vec![query(statement).bind(now).bind(to_json(players))]
            }
            Self::Mute { player, other, is_muted } => {
                let statement = match is_muted {
                    true => "INSERT OR IGNORE INTO mutes (player, muted) VALUES (?, ?)",
                    false => "DELETE FROM mutes WHERE player = ? AND muted = ?",
                };
                vec![query(statement).bind(player.0).bind(other.0)]
            }
            Self::ForgetRatings(player) => {
                vec![query("DELETE FROM ratings WHERE player = ?").bind(player.0)]
            }
            Self::Asked(token, change) => {
                let holder = query(
                    "SELECT 1 FROM tokens JOIN players ON key = player WHERE hash = ? AND NOT is_banned",
                );
                if holder.bind(&token[..]).fetch_optional(&mut *connection).await?.is_some() {
                    Box::pin(change.make(connection)).await?;
                }
                return Ok(());
            }
            Self::Retire(player) => {
                let blank =
                    "UPDATE players SET id = ?, name = ?, folded_name = NULL, look_folded = NULL,
                             look_as_typed = NULL, password = NULL WHERE key = ?";
                let deletions =
                    ["DELETE FROM tokens WHERE player = ?", "DELETE FROM mutes WHERE player = ?"];
                let deletions = deletions.map(|statement| query(statement).bind(player.0));
                deletions
                    .into_iter()
                    .chain([query(blank).bind(new_id()).bind(ANONYMOUS).bind(player.0)])
                    .collect()
            }
        };
        for statement in statements {
            statement.execute(&mut *connection).await?;
        }
        Ok(())
    }
}
