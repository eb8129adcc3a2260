//! Changing accounts. No change can fail on its own, or it would take its whole group with it.

use parlour_protocol::{PlayerId, PlayerName};

use super::access::Pen;
use super::players::{TokenHash, stored_kind};
use super::statement::{Statement, key_list, sql};
use super::writer::Write;
use super::{Store, StoreError};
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
    /// A contest's entrant, whose name may look like another's. Does nothing if it is taken.
    AddLookAlike(PlayerName),
    /// Does nothing if the name, or one that looks like it, is taken.
    Rename(PlayerKey, PlayerName),
    MarkAsBot(PlayerKey),
    SetPassword(PlayerKey, String),
    SetBanned(PlayerKey, bool),
    SetBanReason(PlayerKey, Option<String>),
    SetMuted(PlayerKey, bool),
    SetOperator(PlayerKey, bool),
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
        self.write(Write::Accounts(changes.into_iter().collect())).await
    }
}

impl Change {
    pub(super) async fn make(mut self, pen: &mut impl Pen) -> sqlx::Result<()> {
        while let Self::Asked(token, change) = self {
            let holder = "SELECT 1 FROM tokens JOIN players ON key = player WHERE hash = ? AND NOT is_banned";
            if pen.run(sql!(holder, &token)).await?.is_empty() {
                return Ok(());
            }
            self = *change;
        }
        for statement in self.statements() {
            pen.run(statement).await?;
        }
        Ok(())
    }

    fn statements(self) -> Vec<Statement> {
        let now = Now::read().unix_ms;
        let new_id = PlayerId::new(now, &mut rand::rng()).0;
        let revoke_all = |player| sql!("DELETE FROM tokens WHERE player = ?", player);
        let one = match self {
            Self::Add(NewPlayer { name, kind, token }) => {
                let Looks { folded, as_typed } = Looks::of(&name);
                let add = sql!(
                    "INSERT INTO players (id, name, folded_name, look_folded, look_as_typed, kind, created_ms, seen_ms)
                     VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                    new_id, name.as_str(), name.folded(), folded, as_typed, stored_kind(kind), now,
                    token.map(|_| now.cast_signed()),
                );
                let add_token = "INSERT INTO tokens SELECT ?, key, ?, ? FROM players WHERE id = ? ON CONFLICT DO NOTHING";
                let add_token = token.map(|token| sql!(add_token, &token, now, now, new_id));
                return [add].into_iter().chain(add_token).collect();
            }
            Self::AddLookAlike(name) => sql!(
                "INSERT INTO players (id, name, folded_name, kind, created_ms) VALUES (?, ?, ?, ?, ?)
                 ON CONFLICT DO NOTHING",
                new_id, name.as_str(), name.folded(), stored_kind(Kind::Bot), now,
            ),
            Self::AddToken { player, token, password, most } => {
                let add = "INSERT INTO tokens SELECT ?, key, ?, ? FROM players WHERE key = ? AND password = ?
                           ON CONFLICT DO NOTHING";
                let trim = "DELETE FROM tokens WHERE player = ? AND hash NOT IN
                            (SELECT hash FROM tokens WHERE player = ? ORDER BY used_ms DESC LIMIT ?)";
                return vec![
                    sql!(add, &token, now, now, player, password),
                    sql!(trim, player, player, most as u64),
                ];
            }
            Self::Retire(player) => {
                let blank =
                    "UPDATE players SET id = ?, name = ?, folded_name = NULL, look_folded = NULL,
                             look_as_typed = NULL, password = NULL, ban_reason = NULL, is_operator = FALSE
                             WHERE key = ?";
                return vec![
                    sql!(blank, new_id, ANONYMOUS, player),
                    revoke_all(player),
                    sql!("DELETE FROM mutes WHERE player = ?", player),
                    sql!("DELETE FROM chat_lines WHERE player = ?", player),
                    sql!("DELETE FROM report_lines WHERE player = ?", player),
                    sql!("DELETE FROM reports WHERE player = ? OR reporter = ?", player, player),
                ];
            }
            Self::Rename(player, name) => {
                let Looks { folded, as_typed } = Looks::of(&name);
                sql!(
                    "UPDATE players SET name = ?, folded_name = ?, look_folded = ?, look_as_typed = ?
                     WHERE key = ? AND folded_name IS NOT NULL AND NOT EXISTS (SELECT 1 FROM players AS other
                     WHERE other.key <> players.key AND (other.folded_name = ? OR other.look_folded = ? OR other.look_as_typed = ?))",
                    name.as_str(), name.folded(), &*folded, &*as_typed, player, name.folded(), &*folded, &*as_typed,
                )
            }
            Self::MarkAsBot(player) => {
                sql!("UPDATE players SET kind = ? WHERE key = ?", stored_kind(Kind::Bot), player)
            }
            Self::SetPassword(player, hash) => {
                let set =
                    "UPDATE players SET password = ? WHERE key = ? AND folded_name IS NOT NULL";
                sql!(set, hash, player)
            }
            Self::SetBanned(player, is_banned) => {
                sql!("UPDATE players SET is_banned = ? WHERE key = ?", is_banned, player)
            }
            Self::SetBanReason(player, reason) => {
                sql!("UPDATE players SET ban_reason = ? WHERE key = ?", reason, player)
            }
            Self::SetOperator(player, is_operator) => {
                sql!("UPDATE players SET is_operator = ? WHERE key = ?", is_operator, player)
            }
            Self::SetMuted(player, is_muted) => {
                sql!("UPDATE players SET is_muted = ? WHERE key = ?", is_muted, player)
            }
            Self::Revoke(token) => sql!("DELETE FROM tokens WHERE hash = ?", &token),
            Self::RevokeAll(player) => revoke_all(player),
            Self::TokenUsed(token) => {
                sql!("UPDATE tokens SET used_ms = ? WHERE hash = ?", now, &token)
            }
            Self::Seen(players) => {
                let set = "UPDATE players SET seen_ms = ? WHERE seen_ms IS NOT NULL AND key IN";
                sql!(format!("{set} {}", key_list(players)), now)
            }
            Self::Mute { player, other, is_muted: true } => {
                sql!("INSERT INTO mutes VALUES (?, ?) ON CONFLICT DO NOTHING", player, other)
            }
            Self::Mute { player, other, is_muted: false } => {
                sql!("DELETE FROM mutes WHERE player = ? AND muted = ?", player, other)
            }
            Self::ForgetRatings(player) => sql!("DELETE FROM ratings WHERE player = ?", player),
            Self::Asked(_, change) => return change.statements(),
        };
        vec![one]
    }
}
