//! The routes that list finished rounds.

use std::cmp::Reverse;
use std::sync::Arc;

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::HeaderMap;
use axum::http::header::CACHE_CONTROL;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use parlour_protocol::RoundId;
use parlour_protocol::http::RoundPage;
use serde::Deserialize;

use super::api::{Answer, Segment, given};
use super::error::HttpError;
use super::gate::Client;
use super::{auth, ladders};
use crate::hub::Hub;
use crate::limits::Limit;
use crate::store::{RoundFilter, SeatEnd};
use crate::{accounts, ladder};

const DEFAULT_PAGE: u32 = 50;

#[derive(Deserialize)]
pub struct RoundsQuery {
    player: Option<String>,
    private: Option<String>,
    game: Option<String>,
    result: Option<String>,
    ladder: Option<String>,
    after: Option<String>,
    limit: Option<String>,
}

type Asked = Result<Query<RoundsQuery>, QueryRejection>;

async fn read_filter(hub: &Hub, query: Asked) -> Result<RoundFilter, HttpError> {
    let Query(query) = query?;
    let is_set = |flag| given(flag).is_some_and(|flag| flag != "false");
    let largest = hub.config.limits.of(Limit::RoundsPage) as u32;
    let limit =
        given(&query.limit).map_or(Some(DEFAULT_PAGE.min(largest)), |limit| limit.parse().ok());
    let limit = limit.filter(|limit| (1..=largest).contains(limit));
    let game = given(&query.game).map(str::parse).transpose();
    let after = given(&query.after).map(|id| id.parse().map(RoundId)).transpose();
    let result = given(&query.result).map(|typed| {
        let known =
            SeatEnd::ALL.into_iter().find(|known| known.as_str().eq_ignore_ascii_case(typed));
        let why = "`result` is win, draw or loss, and needs a `player`";
        known.filter(|_| given(&query.player).is_some()).ok_or_else(|| HttpError::bad_request(why))
    });
    Ok(RoundFilter {
        result: result.transpose()?,
        is_ladder_only: is_set(&query.ladder),
        has_private: is_set(&query.private),
        among: None,
        limit: limit.ok_or_else(|| {
            hub.guard.refusal(Limit::RoundsPage, &format!("`limit` is 1 to {largest}"))
        })?,
        game: game.map_err(|why| HttpError::bad_request(format!("{why}")))?,
        after: after
            .map_err(|_| HttpError::bad_request("`after` is the `next` of the page before"))?,
        player: match given(&query.player) {
            Some(name) => Some(accounts::find(&hub.store, name).await?.player.key),
            None => None,
        },
    })
}

pub async fn all(
    State(hub): State<Arc<Hub>>,
    headers: HeaderMap,
    query: Asked,
) -> Result<impl IntoResponse, HttpError> {
    let filter = read_filter(&hub, query).await?;
    if filter.has_private {
        let asker = auth::account(&hub.store, &headers).await?;
        if asker.is_none_or(|asker| Some(asker.player.key) != filter.player) {
            return Err(HttpError::not_allowed(
                "`private` needs a `player`, and that player's own token",
            ));
        }
    }
    let caching = filter.has_private.then_some([(CACHE_CONTROL, "no-store")]);
    let _search = hub.searches.acquire().await;
    Ok((caching, Json(hub.store.round_page(&filter).await?)))
}

pub async fn of_ladder_row(
    State(hub): State<Arc<Hub>>,
    Extension(client): Extension<Client>,
    game: Segment,
    window: ladders::Asked,
    query: Asked,
) -> Answer<RoundPage> {
    let (game, window) = ladders::read(game, window)?;
    let RoundFilter { player, result, after, limit, .. } = read_filter(&hub, query).await?;
    let player = player.ok_or_else(|| HttpError::bad_request("name the row with `player`"))?;
    let _turn = hub.ladders.turns.of(client.origin()).await;
    let mut keys = ladder::keys_of_row(&hub, ladder::Row { game, window, player, result }).await?;
    if let Some(after) = after {
        let before = hub.store.round_keys(&[after]).await?.pop();
        keys.retain(|&key| Some(key) < before);
    }
    keys.sort_unstable_by_key(|&key| Reverse(key));
    keys.truncate(limit as usize + 1);
    let filter =
        RoundFilter { player: Some(player), among: Some(keys), limit, ..RoundFilter::default() };
    Ok(Json(hub.store.round_page(&filter).await?))
}
