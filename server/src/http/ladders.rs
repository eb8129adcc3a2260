//! The routes of the standings.

use std::sync::Arc;

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::{Extension, Json};
use parlour_protocol::http::{History, LadderList, Standings};
use parlour_protocol::{Variant, text};
use serde::Deserialize;

use super::api::{Answer, Segment, given, variant_in};
use super::client::Client;
use super::error::HttpError;
use crate::ladder::Ladders;
use crate::ladder::Window;
use crate::typed_time::read_moment;

#[derive(Deserialize)]
pub struct WindowQuery {
    since: Option<String>,
    until: Option<String>,
}

pub type MaybeQuery = Result<Query<WindowQuery>, QueryRejection>;

fn unix_ms(typed: &str) -> Result<u64, HttpError> {
    read_moment(typed)
        .map_err(|why| HttpError::bad_request(text!("http.bad_time", "{cause}", cause = why)))
}

pub fn read(game: Segment, query: MaybeQuery) -> Result<(Variant, Window), HttpError> {
    let (variant, Query(query)) = (variant_in(game)?, query?);
    let since_ms = given(&query.since).map(unix_ms).transpose()?;
    Ok((variant, Window { since_ms, until_ms: given(&query.until).map(unix_ms).transpose()? }))
}

pub async fn list(State(ladders): State<Arc<Ladders>>) -> Json<LadderList> {
    Json(LadderList::new(ladders.listed().into_iter().map(Into::into).collect()))
}

pub async fn standings(
    State(ladders): State<Arc<Ladders>>,
    Extension(client): Extension<Client>,
    game: Segment,
    query: MaybeQuery,
) -> Answer<Standings> {
    let (variant, window) = read(game, query)?;
    let _turn = ladders.turn(client.origin()).await;
    Ok(Json(ladders.standings(variant, window).await?))
}

pub async fn history(
    State(ladders): State<Arc<Ladders>>,
    Extension(client): Extension<Client>,
    game: Segment,
    query: MaybeQuery,
) -> Answer<History> {
    let (variant, window) = read(game, query)?;
    let _turn = ladders.turn(client.origin()).await;
    Ok(Json(ladders.history(variant, window).await?))
}
