//! The operator's orders, as the server carries them out.

use std::sync::Arc;
use std::time::Duration;

use futures::future::OptionFuture;
use parlour_protocol::{Error, ErrorCode, LobbyCode, PlayerName};
use serde::{Deserialize, Serialize};

use crate::accounts::{self, check_claimable};
use crate::hub::{Dismissal, Hub};
use crate::lobby;
use crate::now::{Now, millis};
use crate::player::{Kind, PlayerKey};
use crate::store::{Change, NewPlayer, TokenHash};

const POLL: Duration = Duration::from_millis(250);
/// An older one is not obeyed: whoever gave it has gone, or it has come back with a backup.
pub(super) const ORDER_LIFE: Duration = Duration::from_secs(10);

/// Hashes only.
#[derive(Serialize, Deserialize)]
pub(super) struct Credentials {
    pub password: String,
    pub token: TokenHash,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Order {
    Ban(PlayerName, bool),
    Mute(PlayerName, bool),
    Rename(PlayerName, PlayerName),
    Reset(PlayerName, Credentials),
    Add(PlayerName, Credentials),
    End(LobbyCode),
}

/// Runs until it is dropped.
pub async fn follow_orders(hub: Arc<Hub>) {
    let mut obeyed = Vec::new();
    loop {
        tokio::time::sleep(POLL).await;
        let since_ms = Now::read().unix_ms.saturating_sub(millis(ORDER_LIFE));
        let orders = OptionFuture::from(hub.is_steward().then(|| hub.store.open_orders(since_ms)));
        let Some(Ok(orders)) = orders.await else { continue };
        // One whose answer could not be stored is still open.
        let earlier = std::mem::replace(&mut obeyed, orders.iter().map(|&(key, _)| key).collect());
        for (key, text) in orders.into_iter().filter(|(key, _)| !earlier.contains(key)) {
            let answer = match serde_json::from_str::<Order>(&text) {
                Ok(order) => order.carry_out(&hub).await.map_err(|error| error.message),
                Err(_) => {
                    Err("the running server is older than this program; restart it first".into())
                }
            };
            let _ = hub
                .store
                .answer_order(key, serde_json::to_string(&answer).expect("it is text"))
                .await;
        }
    }
}

impl Order {
    pub async fn carry_out(&self, hub: &Hub) -> Result<(), Error> {
        let recall = |player| hub.dismiss(player, None, Dismissal::Changed);
        let (name, deed) = match self {
            Self::End(lobby) => {
                hub.order(*lobby, lobby::Order::End).await?;
                tracing::info!(%lobby, "the operator has ended a lobby");
                return Ok(());
            }
            Self::Ban(name, is_banned) => {
                let player = subject(hub, name).await?;
                hub.store
                    .change([Change::SetBanned(player, *is_banned), Change::Seen(vec![player])])
                    .await?;
                if *is_banned {
                    accounts::expel(hub, &[player], Dismissal::Banned).await?;
                }
                (name, if *is_banned { "banned" } else { "unbanned" })
            }
            Self::Mute(name, is_muted) => {
                let player = subject(hub, name).await?;
                hub.store.change([Change::SetMuted(player, *is_muted)]).await?;
                recall(player);
                (name, if *is_muted { "muted" } else { "unmuted" })
            }
            Self::Rename(name, to) => {
                let player = subject(hub, name).await?;
                check_claimable(to)?;
                hub.store.change([Change::Rename(player, to.clone())]).await?;
                if hub.store.account(player).await?.player.name != *to {
                    return Err(taken(to));
                }
                recall(player);
                accounts::spread_names(hub, &[player]).await?;
                (name, "renamed")
            }
            Self::Reset(name, credentials) => {
                let player = subject(hub, name).await?;
                credentials.replace_those_of(hub, player).await?;
                hub.dismiss(player, None, Dismissal::Reset);
                (name, "reset")
            }
            Self::Add(name, credentials) => {
                check_claimable(name)?;
                let player = NewPlayer {
                    name: name.clone(),
                    kind: Kind::Person,
                    token: Some(credentials.token),
                };
                hub.store.change([Change::Add(player)]).await?;
                let (account, _) = hub
                    .store
                    .account_with_token(&credentials.token)
                    .await?
                    .ok_or_else(|| taken(name))?;
                credentials.replace_those_of(hub, account.player.key).await?;
                (name, "added")
            }
        };
        tracing::info!(player = name.as_str(), "the operator has {deed} a player");
        Ok(())
    }
}

impl Credentials {
    async fn replace_those_of(&self, hub: &Hub, player: PlayerKey) -> Result<(), Error> {
        let Self { password, token } = self;
        let changes = [
            Change::RevokeAll(player),
            Change::SetPassword(player, password.clone()),
            Change::AddToken { player, token: *token, password: password.clone(), most: 1 },
        ];
        Ok(hub.store.change(changes).await?)
    }
}

async fn subject(hub: &Hub, name: &PlayerName) -> Result<PlayerKey, Error> {
    let player = accounts::find(&hub.store, name.as_str()).await?.player;
    if player.kind == Kind::House {
        let why = format!(
            "{} is a house bot; to be rid of those, start with --no-house-bots",
            player.name
        );
        return Err(Error::new(ErrorCode::NotAllowed, why));
    }
    Ok(player.key)
}

fn taken(name: &PlayerName) -> Error {
    Error::new(
        ErrorCode::NameTaken,
        format!("the name {:?} is taken, or looks like one that is; choose another", name.as_str()),
    )
}
