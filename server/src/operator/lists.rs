//! What the operator can look up: players, lobbies and reports.

use parlour_protocol::http::{OperatorAnswer, PlayerRecord, Report};
use parlour_protocol::{Error, ErrorCode, LobbyCode, PlayerId, PlayerName};

use crate::accounts;
use crate::hub::Hub;
use crate::lobby::Lobby;
use crate::now::Now;
use crate::store::{Account, StoredReport};

const PAGE: usize = 100;

/// Cuts a list to a page, and returns whether it was longer.
fn cut<T>(list: &mut Vec<T>) -> bool {
    let is_longer = list.len() > PAGE;
    list.truncate(PAGE);
    is_longer
}

fn record(hub: &Hub, account: Account) -> PlayerRecord {
    PlayerRecord::builder()
        .player(account.describe())
        .online(hub.switchboard.is_online(account.player.key))
        .created_ms(account.created_ms)
        .seen_ms(account.seen_ms)
        .banned(account.is_banned)
        .ban_reason(account.ban_reason)
        .muted(account.is_muted)
        .operator(account.is_operator)
        .build()
}

pub async fn players(hub: &Hub, search: &str, only_banned: bool) -> Result<OperatorAnswer, Error> {
    let folded = match search.trim() {
        "" => String::new(),
        typed => PlayerName::of_any_length(typed)
            .map_err(|why| Error::new(ErrorCode::BadMessage, why.to_string()))?
            .folded(),
    };
    let mut found = hub.store.search_accounts(&folded, only_banned, PAGE + 1).await?;
    if let Ok(id) = search.trim().parse() {
        found.splice(..0, hub.store.account_with_id(PlayerId(id)).await?);
    }
    let more = cut(&mut found);
    Ok(OperatorAnswer::Players {
        players: found.into_iter().map(|one| record(hub, one)).collect(),
        more,
    })
}

async fn matching_lobbies(hub: &Hub, search: &str) -> Result<Vec<LobbyCode>, Error> {
    let mut codes = hub.store.all_open_codes().await?;
    if search.is_empty() {
        return Ok(codes);
    }
    let ties = match accounts::find(&hub.store, search).await {
        Ok(account) => hub.switchboard.ties(account.player.key),
        Err(error) if error.code == ErrorCode::NotFound => Default::default(),
        Err(error) => return Err(error),
    };
    let typed: Option<LobbyCode> = search.parse().ok();
    codes.retain(|code| typed == Some(*code) || ties.contains_key(code));
    Ok(codes)
}

/// They are read from the store, which has every node's. It knows no watchers.
pub async fn lobbies(hub: &Hub, search: &str) -> Result<OperatorAnswer, Error> {
    let mut codes = matching_lobbies(hub, search.trim()).await?;
    codes.sort_unstable();
    let more = cut(&mut codes);
    let (now, mut lobbies) = (Now::read(), Vec::new());
    for stored in hub.store.these_lobbies(&codes).await? {
        let Ok(mut lobby) = Lobby::restore(stored, hub.config.patience, now) else { continue };
        for (player, _) in lobby.ties() {
            lobby.set_online(player, hub.switchboard.is_online(player), now);
        }
        lobbies.push(lobby.describe());
    }
    lobbies.sort_unstable_by_key(|lobby| lobby.lobby);
    Ok(OperatorAnswer::Lobbies { lobbies, more })
}

pub async fn reports(hub: &Hub, resolved: bool) -> Result<OperatorAnswer, Error> {
    let (store, mut reports) = (&hub.store, Vec::new());
    let mut found = store.reports(resolved, PAGE + 1).await?;
    let more = cut(&mut found);
    for StoredReport { id, at_ms, report } in found {
        reports.push(
            Report::builder()
                .id(id)
                .at_ms(at_ms)
                .from(store.account(report.reporter).await?.describe())
                .about(record(hub, store.account(report.player).await?))
                .reason(report.reason)
                .lobby(report.lobby)
                .chat(store.reported_chat(id).await?.into_iter().map(Into::into).collect())
                .build(),
        );
    }
    Ok(OperatorAnswer::Reports { reports, more })
}
