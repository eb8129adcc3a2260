//! The routes that list finished rounds.

use std::cmp::Reverse;
use std::sync::Arc;

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::HeaderMap;
use axum::http::header::CACHE_CONTROL;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use parlour_protocol::http::RoundPage;
use parlour_protocol::{Game, RoundId, Variant, text};
use serde::Deserialize;

use super::api::{Answer, Segment, given};
use super::client::Client;
use super::error::HttpError;
use super::state::Searches;
use super::{auth, ladders};
use crate::accounts::Accounts;
use crate::ladder::Ladders;
use crate::ladder::Row;
use crate::limits::Limit;
use crate::limits::Limiter;
use crate::store::Store;
use crate::store::{RoundFilter, SeatOutcome};

const DEFAULT_PAGE: u32 = 50;

#[derive(Deserialize)]
pub struct RoundsQuery {
    player: Option<String>,
    private: Option<String>,
    game: Option<String>,
    variant: Option<String>,
    result: Option<String>,
    ladder: Option<String>,
    after: Option<String>,
    limit: Option<String>,
}

type MaybeQuery = Result<Query<RoundsQuery>, QueryRejection>;

async fn read_filter(
    accounts: &Accounts,
    limiter: &Limiter,
    query: MaybeQuery,
) -> Result<RoundFilter, HttpError> {
    let Query(query) = query?;
    let is_set = |flag| given(flag).is_some_and(|flag| flag != "false");
    let largest = limiter.limits.of(Limit::RoundsPage) as u32;
    let limit =
        given(&query.limit).map_or(Some(DEFAULT_PAGE.min(largest)), |limit| limit.parse().ok());
    let limit = limit.filter(|limit| (1..=largest).contains(limit));
    let game = given(&query.game).map(str::parse::<Game>).transpose();
    let variant = given(&query.variant).map(str::parse::<Variant>).transpose();
    let after = given(&query.after).map(|id| id.parse().map(RoundId)).transpose();
    let result = given(&query.result).map(|typed| {
        let known =
            SeatOutcome::ALL.into_iter().find(|known| known.as_str().eq_ignore_ascii_case(typed));
        let why = text!("http.bad_result", "`result` is win, draw or loss, and needs a `player`");
        known.filter(|_| given(&query.player).is_some()).ok_or_else(|| HttpError::bad_request(why))
    });
    Ok(RoundFilter {
        result: result.transpose()?,
        is_ladder_only: is_set(&query.ladder),
        has_private: is_set(&query.private),
        among: None,
        limit: limit.ok_or_else(|| {
            limiter.refusal(Limit::RoundsPage, &format!("`limit` is 1 to {largest}"))
        })?,
        game: game.map_err(HttpError::bad_request)?,
        variant: variant.map_err(HttpError::bad_request)?,
        after: after.map_err(|_| {
            HttpError::bad_request(text!(
                "http.bad_after",
                "`after` is the `next` of the page before"
            ))
        })?,
        player: match given(&query.player) {
            Some(name) => Some(accounts.find(name).await?.player.key),
            None => None,
        },
    })
}

pub async fn all(
    State(accounts): State<Arc<Accounts>>,
    State(limiter): State<Arc<Limiter>>,
    State(store): State<Arc<Store>>,
    State(searches): State<Searches>,
    headers: HeaderMap,
    query: MaybeQuery,
) -> Result<impl IntoResponse, HttpError> {
    let filter = read_filter(&accounts, &limiter, query).await?;
    if filter.has_private {
        let asker = auth::account(&store, &headers).await?;
        if asker.is_none_or(|asker| Some(asker.player.key) != filter.player) {
            return Err(HttpError::not_allowed(text!(
                "http.private_needs_token",
                "`private` needs a `player`, and that player's own token"
            )));
        }
    }
    let caching = filter.has_private.then_some([(CACHE_CONTROL, "no-store")]);
    let _search = searches.acquire().await;
    Ok((caching, Json(store.round_page(&filter).await?)))
}

pub async fn of_ladder_row(
    (State(accounts), State(limiter)): (State<Arc<Accounts>>, State<Arc<Limiter>>),
    State(store): State<Arc<Store>>,
    State(ladders): State<Arc<Ladders>>,
    Extension(client): Extension<Client>,
    game: Segment,
    window: ladders::MaybeQuery,
    query: MaybeQuery,
) -> Answer<RoundPage> {
    let (variant, window) = ladders::read(game, window)?;
    let RoundFilter { player, result, after, limit, .. } =
        read_filter(&accounts, &limiter, query).await?;
    let player = player.ok_or_else(|| {
        HttpError::bad_request(text!("http.no_player", "name the row with `player`"))
    })?;
    let _turn = ladders.turn(client.origin()).await;
    let mut keys = ladders.keys_of_row(Row { variant, window, player, result }).await?;
    if let Some(after) = after {
        let before = store.round_keys(&[after]).await?.pop();
        keys.retain(|&key| Some(key) < before);
    }
    keys.sort_unstable_by_key(|&key| Reverse(key));
    keys.truncate(limit as usize + 1);
    let filter =
        RoundFilter { player: Some(player), among: Some(keys), limit, ..RoundFilter::default() };
    Ok(Json(store.round_page(&filter).await?))
}
