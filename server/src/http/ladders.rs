//! The routes of the standings.

use std::sync::Arc;

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::{Extension, Json};
use parlour_protocol::Game;
use parlour_protocol::http::{History, Standings};
use serde::Deserialize;

use super::api::{Answer, Segment, game_in, given};
use super::error::HttpError;
use super::gate::Client;
use crate::hub::Hub;
use crate::ladder::{self, Window};

#[derive(Deserialize)]
pub struct WindowQuery {
    since: Option<String>,
    until: Option<String>,
}

pub type Asked = Result<Query<WindowQuery>, QueryRejection>;

fn unix_ms(typed: &str) -> Result<u64, HttpError> {
    crate::read_moment(typed).map_err(HttpError::bad_request)
}

pub fn read(game: Segment, query: Asked) -> Result<(Game, Window), HttpError> {
    let (game, Query(query)) = (game_in(game)?, query?);
    let since_ms = given(&query.since).map(unix_ms).transpose()?;
    Ok((game, Window { since_ms, until_ms: given(&query.until).map(unix_ms).transpose()? }))
}

pub async fn standings(
    State(hub): State<Arc<Hub>>,
    Extension(client): Extension<Client>,
    game: Segment,
    query: Asked,
) -> Answer<Standings> {
    let (game, window) = read(game, query)?;
    let _turn = hub.ladders.turns.of(client.origin()).await;
    Ok(Json(ladder::standings(&hub, game, window).await?))
}

pub async fn history(
    State(hub): State<Arc<Hub>>,
    Extension(client): Extension<Client>,
    game: Segment,
    query: Asked,
) -> Answer<History> {
    let (game, window) = read(game, query)?;
    let _turn = hub.ladders.turns.of(client.origin()).await;
    Ok(Json(ladder::history(&hub, game, window).await?))
}
