//! Taking a player out of the running server, and out of the record.

use std::sync::Arc;
use std::time::Duration;

use parlour_protocol::{Error, ErrorCode};
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;

use crate::hub::Hub;
use crate::limits::Limit;
use crate::lobby::Order;
use crate::player::PlayerKey;
use crate::store::Change;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;
/// A dismissed connection finishes the request in hand, which might take a seat.
const LEAVING: (Duration, usize) = (Duration::from_millis(20), 100);

/// Closes these players' connections, and gives up their seats.
pub async fn expel(hub: &Hub, players: &[PlayerKey], reason: &'static str) -> Result<(), Error> {
    players
        .iter()
        .for_each(|&player| hub.switchboard.dismiss(player, None, CloseCode::Policy, reason));
    for _ in (0..LEAVING.1)
        .take_while(|_| players.iter().any(|&player| hub.switchboard.is_online(player)))
    {
        tokio::time::sleep(LEAVING.0).await;
    }
    // This passes through every mailbox, so a `join` that was waiting in one has been seen to.
    spread_names(hub, players).await?;
    for &player in players {
        for lobby in hub.switchboard.ties(player).into_keys() {
            match hub.router.order(lobby, Order::Expel(player)).await {
                Err(error) if error.code != ErrorCode::NotFound => return Err(error),
                _ => {}
            }
        }
    }
    Ok(())
}

/// A crash may have come between a ban or a deletion and what follows from it. If the database
/// fails now, that is logged, and the seats wait for their clocks.
pub async fn finish_expulsions(hub: &Hub) {
    let found = hub.store.shut_out(&hub.switchboard.tied()).await.map_err(Error::from);
    if let Some(players) = found.ok().filter(|players| !players.is_empty()) {
        let _ = expel(hub, &players, "banned from this server").await;
    }
}

/// Has all that holds these players' names read them again.
pub async fn spread_names(hub: &Hub, players: &[PlayerKey]) -> Result<(), Error> {
    let names = Arc::new(hub.store.names(players).await?);
    // A round may name someone who has left its lobby, so every lobby is asked.
    for lobby in hub.router.codes() {
        let _ = hub.router.order(lobby, Order::Rename(Arc::clone(&names))).await;
    }
    hub.ladders.rename(&names);
    Ok(())
}

/// What follows when accounts have been deleted.
pub async fn retire(hub: &Hub, players: &[PlayerKey]) -> Result<(), Error> {
    expel(hub, players, "the account is deleted").await?;
    hub.store.fold().await?;
    Ok(hub.store.change(players.iter().copied().map(Change::ForgetRatings)).await?)
}

/// Frees the names that have gone unused for too long.
pub async fn expire(hub: &Hub, now_ms: u64) -> Result<(), Error> {
    hub.store.change([Change::Seen(hub.switchboard.online())]).await?;
    let before = |limit| now_ms.saturating_sub(DAY_MS * hub.config.limits.of(limit) as u64);
    let mut players =
        hub.store.expired(before(Limit::UnusedNameDays), before(Limit::PlayedNameDays)).await?;
    players.retain(|&player| !hub.switchboard.is_online(player));
    if players.is_empty() {
        return Ok(());
    }
    tracing::info!(count = players.len(), "unused names expire");
    hub.store.change(players.iter().copied().map(Change::Retire)).await?;
    retire(hub, &players).await
}

#[cfg(test)]
mod tests {
    use parlour_protocol::request::Hello;

    use super::*;
    use crate::accounts::{Door, find, sign_in};
    use crate::lobby::{Arrangement, Order};
    use crate::now::Now;
    use crate::{Config, Database, Server};

    #[tokio::test]
    async fn only_unused_names_without_a_password_expire() {
        let server = Server::open(Config::new(Database::Memory)).await.unwrap();
        let (hub, names) = (&server.hub, ["idle", "played", "guarded", "banned"]);
        let mut players = Vec::new();
        for name in names {
            let hello = Hello { name: Some(name.into()), ..Hello::default() };
            players.push(
                sign_in(hub, &hello, Door::Network(None)).await.unwrap().unwrap().account.player,
            );
        }
        let changes = [
            Change::SetPassword(players[2].key, "hash".into()),
            Change::SetBanned(players[3].key, true),
        ];
        hub.store.change(changes).await.unwrap();
        let host = &players[1];
        let options = serde_json::from_str(r#"{"private":true}"#).unwrap();
        let alone = Arrangement::created(
            parlour_protocol::Game::ClueReferee,
            host,
            &options,
            vec![],
            &mut rand::rng(),
        );
        crate::hub::open_lobby(hub, alone.unwrap(), None).await.unwrap();
        hub.router.order(hub.router.codes()[0], Order::End).await.unwrap();

        for (days, kept) in
            [(29, &names[..]), (31, &names[1..]), (364, &names[1..]), (366, &names[2..])]
        {
            expire(hub, Now::read().unix_ms + days * DAY_MS).await.unwrap();
            for name in names {
                assert_eq!(
                    find(&hub.store, name).await.is_ok(),
                    kept.contains(&name),
                    "{name} after {days} days"
                );
            }
        }
    }
}
