//! The operator's commands, as they reach a server through its database.

use std::sync::Arc;
use std::time::Duration;

use futures::future::OptionFuture;
use parlour_protocol::http::{OperatorAnswer, OperatorRequest};
use parlour_protocol::{Error, PlayerName};
use serde::{Deserialize, Serialize};

use super::requests::{self, log, subject};
use crate::accounts::{self, check_claimable};
use crate::hub::{Dismissal, Hub};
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

/// Only a `Request` can also come from the page, so a stolen token makes no operator or password.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Order {
    Request(OperatorRequest),
    Reset { player: String, credentials: Credentials },
    Add { name: PlayerName, credentials: Credentials },
    SetOperator { player: String, is_operator: bool },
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
                Err(_) => Err(
                    "the running server is of another release than this program; restart it first"
                        .into(),
                ),
            };
            let _ = hub
                .store
                .answer_order(key, serde_json::to_string(&answer).expect("it is text"))
                .await;
        }
    }
}

impl Order {
    pub async fn carry_out(&self, hub: &Hub) -> Result<OperatorAnswer, Error> {
        match self {
            Self::Request(request) => return requests::answer(hub, request).await,
            Self::Reset { player: typed, credentials } => {
                let player = subject(hub, typed).await?;
                credentials.replace_those_of(hub, player).await?;
                hub.dismiss(player, None, Dismissal::Reset);
                log(typed, "reset");
            }
            Self::Add { name, credentials } => {
                check_claimable(name)?;
                let token = Some(credentials.token);
                let player = NewPlayer { name: name.clone(), kind: Kind::Person, token };
                hub.store.change([Change::Add(player)]).await?;
                let added = hub.store.account_with_token(&credentials.token).await?;
                let (account, _) = added.ok_or_else(|| accounts::name_taken(name))?;
                credentials.replace_those_of(hub, account.player.key).await?;
                log(name.as_str(), "added");
            }
            Self::SetOperator { player: typed, is_operator } => {
                let player = subject(hub, typed).await?;
                hub.store.change([Change::SetOperator(player, *is_operator)]).await?;
                hub.dismiss(player, None, Dismissal::Changed);
                log(typed, if *is_operator { "promoted" } else { "demoted" });
            }
        }
        Ok(OperatorAnswer::Ok)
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
