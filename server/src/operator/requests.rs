//! What the operator's page and commands both ask for.

use parlour_protocol::http::{OperatorAnswer, OperatorRequest};
use parlour_protocol::message::Announcement;
use parlour_protocol::{Error, ErrorCode, PlayerName};

use super::lists;
use crate::accounts;
use crate::cluster::Note;
use crate::hub::{Dismissal, Hub};
use crate::lobby::Order;
use crate::player::{Kind, PlayerKey};
use crate::store::Change;

const MAX_TEXT_CHARACTERS: usize = 500;
const LATEST_RESTART_MS: u64 = 7 * 24 * 60 * 60 * 1000;

fn bad_request(why: impl ToString) -> Error {
    Error::new(ErrorCode::BadMessage, why.to_string())
}

/// None for text that is blank.
fn checked_text(what: &str, text: Option<&str>) -> Result<Option<String>, Error> {
    let text = text.map(str::trim).filter(|text| !text.is_empty());
    match text.map_or(0, |text| text.chars().count()) {
        ..=MAX_TEXT_CHARACTERS => Ok(text.map(str::to_owned)),
        length => Err(bad_request(format!(
            "{what} has at most {MAX_TEXT_CHARACTERS} characters, not {length}"
        ))),
    }
}

pub(super) async fn subject(hub: &Hub, typed: &str) -> Result<PlayerKey, Error> {
    let player = accounts::find(&hub.store, typed).await?.player;
    if player.kind == Kind::House {
        let why = format!(
            "{} is a house bot; to be rid of those, start with --no-house-bots",
            player.name
        );
        return Err(Error::new(ErrorCode::NotAllowed, why));
    }
    Ok(player.key)
}

pub(super) fn log(player: &str, deed: &str) {
    tracing::info!(player, "the operator has {deed} a player");
}

pub async fn answer(hub: &Hub, request: &OperatorRequest) -> Result<OperatorAnswer, Error> {
    use OperatorRequest as Request;

    match request {
        Request::Players { search, banned } => return lists::players(hub, search, *banned).await,
        Request::Lobbies { search } => return lists::lobbies(hub, search).await,
        Request::Reports { resolved } => return lists::reports(hub, *resolved).await,
        Request::Resolve { report } => {
            if !hub.store.resolve_report(*report).await? {
                let why = format!("there is no report {report}; `reports` lists them");
                return Err(Error::new(ErrorCode::NotFound, why));
            }
        }
        Request::Ban { player, reason } => {
            set_banned(hub, player, true, checked_text("a ban's reason", reason.as_deref())?)
                .await?
        }
        Request::Unban { player } => set_banned(hub, player, false, None).await?,
        Request::Mute { player } => set_muted(hub, player, true).await?,
        Request::Unmute { player } => set_muted(hub, player, false).await?,
        Request::Rename { player, name } => rename(hub, player, name).await?,
        Request::Delete { player } => {
            let player = subject(hub, player).await?;
            hub.store.change([Change::Retire(player)]).await?;
            accounts::retire(hub, &[player]).await?;
            tracing::info!("the operator has deleted an account");
        }
        Request::End { lobby } => {
            hub.order(*lobby, Order::End).await?;
            tracing::info!(%lobby, "the operator has ended a lobby");
        }
        Request::Announce { text, restart_in_ms } => {
            announce(hub, text.as_deref(), *restart_in_ms)?
        }
        _ => return Err(bad_request("this server does not take that request")),
    }
    Ok(OperatorAnswer::Ok)
}

async fn set_banned(
    hub: &Hub,
    typed: &str,
    is_banned: bool,
    reason: Option<String>,
) -> Result<(), Error> {
    let player = subject(hub, typed).await?;
    let changes = [
        Change::SetBanned(player, is_banned),
        Change::SetBanReason(player, reason),
        Change::Seen(vec![player]),
    ];
    hub.store.change(changes).await?;
    if is_banned {
        accounts::expel(hub, &[player], Dismissal::Banned).await?;
    }
    log(typed, if is_banned { "banned" } else { "unbanned" });
    Ok(())
}

async fn set_muted(hub: &Hub, typed: &str, is_muted: bool) -> Result<(), Error> {
    let player = subject(hub, typed).await?;
    hub.store.change([Change::SetMuted(player, is_muted)]).await?;
    hub.dismiss(player, None, Dismissal::Changed);
    log(typed, if is_muted { "muted" } else { "unmuted" });
    Ok(())
}

async fn rename(hub: &Hub, typed: &str, name: &str) -> Result<(), Error> {
    let player = subject(hub, typed).await?;
    let name: PlayerName = name.parse().map_err(bad_request)?;
    accounts::check_claimable(&name)?;
    hub.store.change([Change::Rename(player, name.clone())]).await?;
    accounts::check_renamed(&hub.store, player, &name).await?;
    accounts::spread_rename(hub, player).await?;
    log(typed, "renamed");
    Ok(())
}

fn announce(hub: &Hub, text: Option<&str>, restart_in_ms: Option<u64>) -> Result<(), Error> {
    if restart_in_ms > Some(LATEST_RESTART_MS) {
        return Err(bad_request("a restart can be announced at most a week ahead"));
    }
    let announcement = Announcement::new(checked_text("an announcement", text)?, restart_in_ms);
    hub.tell_other_nodes(Note::Announce(announcement.clone()));
    hub.announce_here(announcement);
    Ok(())
}
