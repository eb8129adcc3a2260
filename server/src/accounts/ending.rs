//! Taking a player out of the running server, and out of the record.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;
use parlour_protocol::{Error, ErrorCode};

use crate::cluster::Note;
use crate::hub::{Credentials, Dismissal, Hub};
use crate::limits::Limit;
use crate::lobby::Order;
use crate::player::PlayerKey;
use crate::store::Change;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;
const LOOK_AGAIN: Duration = Duration::from_millis(20);
const MOST_LOOKS: usize = 100;

async fn wait_a_while_for_all(players: &[PlayerKey], is_done: impl Fn(PlayerKey) -> bool) {
    for _ in (0..MOST_LOOKS).take_while(|_| !players.iter().all(|&player| is_done(player))) {
        tokio::time::sleep(LOOK_AGAIN).await;
    }
}

/// Closes these players' connections, and gives up their seats, on every node.
pub async fn expel(hub: &Hub, players: &[PlayerKey], why: Dismissal) -> Result<(), Error> {
    hub.tell_other_nodes(Note::Expel(players.to_vec(), why));
    expel_here(hub, players, why).await?;
    wait_a_while_for_all(players, |player| hub.switchboard.ties(player).is_empty()).await;
    Ok(())
}

pub async fn expel_here(hub: &Hub, players: &[PlayerKey], why: Dismissal) -> Result<(), Error> {
    players.iter().for_each(|&player| hub.switchboard.dismiss(player, None, why));
    // A dismissed connection finishes the request in hand, which might take a seat.
    wait_a_while_for_all(players, |player| !hub.switchboard.is_online(player)).await;
    // This passes through every mailbox, so a `join` that was waiting in one has been seen to.
    read_names_again(hub, players).await?;
    for &player in players {
        for lobby in hub.switchboard.ties(player).into_keys() {
            match hub.order(lobby, Order::Expel(player)).await {
                Err(error) if error.code != ErrorCode::NotFound => return Err(error),
                _ => {}
            }
        }
    }
    Ok(())
}

/// A crash may have come between a ban or a deletion and what follows from it.
pub async fn finish_expulsions(hub: &Hub) -> Result<(), Error> {
    let players = hub.store.shut_out(&hub.switchboard.tied()).await?;
    if players.is_empty() { Ok(()) } else { expel_here(hub, &players, Dismissal::Banned).await }
}

/// Makes up for whatever another node has done to accounts, and this one has not heard of.
pub async fn recheck(hub: &Hub) -> Result<(), Error> {
    let held = hub.switchboard.credentials();
    let players: Vec<PlayerKey> = held.iter().map(|one| one.player.key).collect();
    let holders: HashMap<_, _> = hub.store.holders(&players).await?.into_iter().collect();
    for Credentials { player, token, is_muted } in held {
        let holds = |token| {
            holders
                .get(&token)
                .is_some_and(|now| (&now.player.name, now.is_muted) == (&player.name, is_muted))
        };
        if !token.is_none_or(holds) {
            hub.switchboard.dismiss(player.key, token, Dismissal::Changed);
        }
    }
    let mut mutes = hub.store.mutes_of(&players).await?.into_iter().into_group_map();
    for player in players.into_iter().unique() {
        hub.switchboard.set_muted(player, mutes.remove(&player).unwrap_or_default());
    }
    read_names_again(hub, &hub.switchboard.tied()).await?;
    finish_expulsions(hub).await
}

pub async fn read_names_again(hub: &Hub, players: &[PlayerKey]) -> Result<(), Error> {
    let names = Arc::new(hub.store.names(players).await?);
    hub.matchmaker.rename(&names);
    // A round may name someone who has left its lobby, so every lobby is asked.
    for lobby in hub.router.codes() {
        let _ = hub.order(lobby, Order::Rename(Arc::clone(&names))).await;
    }
    Ok(())
}

/// What follows when accounts have been deleted.
pub async fn retire(hub: &Hub, players: &[PlayerKey]) -> Result<(), Error> {
    expel(hub, players, Dismissal::Deleted).await?;
    hub.store.fold().await?;
    Ok(hub.store.change(players.iter().copied().map(Change::ForgetRatings)).await?)
}

/// Frees the names that have gone unused for too long.
pub async fn expire(hub: &Hub, now_ms: u64) -> Result<(), Error> {
    hub.store.change([Change::Seen(hub.switchboard.online())]).await?;
    if !hub.is_steward() {
        return Ok(());
    }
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
            let mut hello = Hello::default();
            hello.name = Some(name.into());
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
        hub.order(hub.router.codes()[0], Order::End).await.unwrap();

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
