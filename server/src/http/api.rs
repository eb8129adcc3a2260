//! The routes that give JSON.

use std::sync::{Arc, LazyLock};

use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use parlour_protocol::http::{FinishedRound, Leaderboard, Profile, Review, RoundOdds};
use parlour_protocol::message::Message;
use parlour_protocol::{Game, RoundId, Seat};
use serde::Deserialize;
use serde_json::Value;

use super::error::HttpError;
use super::gate::Client;
use crate::hub::Hub;
use crate::limits::Place;
use crate::round::{Facts, Finished};
use crate::{accounts, reviews};

const LEADERBOARD_ROWS: u64 = 100;

pub type Answer<T> = Result<Json<T>, HttpError>;
pub type Segment = Result<Path<String>, PathRejection>;

pub async fn schema() -> Json<&'static Value> {
    static SCHEMA: LazyLock<Value> = LazyLock::new(parlour_protocol::schema);
    Json(&SCHEMA)
}

/// An empty parameter, as a form sends it, is an absent one.
pub fn given(parameter: &Option<String>) -> Option<&str> {
    parameter.as_deref().map(str::trim).filter(|value| !value.is_empty())
}

pub fn game_in(path: Segment) -> Result<Game, HttpError> {
    path?.parse().map_err(|why| HttpError::not_found(format!("{why}")))
}

async fn finished_round(hub: &Hub, id: Segment) -> Result<Finished, HttpError> {
    let found = match id?.trim().parse() {
        Ok(id) => hub.store.round(RoundId(id)).await?,
        Err(_) => None,
    };
    found.ok_or_else(|| {
        HttpError::not_found("no finished round has that id; a running one is not shown, so check the id or wait for its end")
    })
}

/// A long round's JSON runs to megabytes, and its reader may stall.
fn large_json(
    hub: &Hub,
    client: Client,
    text: String,
) -> Result<impl IntoResponse + use<>, HttpError> {
    Ok(([(CONTENT_TYPE, "application/json")], hub.backlog.share(client.origin()).hold(text)?))
}

pub async fn round(State(hub): State<Arc<Hub>>, id: Segment) -> Answer<FinishedRound> {
    let round = finished_round(&hub, id).await?;
    Ok(Json(hub.replays.run(|| round.publish()).await?))
}

pub async fn review(
    State(hub): State<Arc<Hub>>,
    Extension(place): Extension<Place>,
    Extension(client): Extension<Client>,
    id: Segment,
) -> Answer<Review> {
    let Json(round) = round(State(Arc::clone(&hub)), id).await?;
    Ok(Json(reviews::of(&hub, round, client.origin(), place).await?))
}

#[derive(Deserialize)]
pub struct SeatQuery {
    seat: Option<String>,
}

type SeatAsked = Result<Query<SeatQuery>, QueryRejection>;

async fn seen_by(
    hub: &Hub,
    id: Segment,
    query: SeatAsked,
) -> Result<(Facts, Option<Seat>), HttpError> {
    let facts = finished_round(hub, id).await?.facts;
    let seats = facts.players.len();
    let viewer = given(&query?.seat).map(|typed| {
        Seat::all(seats).find(|seat| typed.parse() == Ok(seat.0)).ok_or_else(|| {
            HttpError::bad_request(format!("`seat` is 0 to {}, or absent for a watcher", seats - 1))
        })
    });
    Ok((facts, viewer.transpose()?))
}

pub async fn odds(
    State(hub): State<Arc<Hub>>,
    Extension(client): Extension<Client>,
    id: Segment,
    query: SeatAsked,
) -> Result<impl IntoResponse, HttpError> {
    let (facts, viewer) = seen_by(&hub, id, query).await?;
    let none = HttpError::not_found(format!(
        "{} has no odds here; ask about another game's round",
        facts.setup.game
    ));
    let Some(reviewer) = hub.config.reviewer.clone() else { return Err(none) };
    let steps = hub.replays.run(move || {
        let mut steps = Vec::new();
        let replayed = facts
            .replay(|round, reading| steps.extend(reviewer.odds(&round.state(viewer, reading))));
        replayed.map(|_| steps)
    });
    let steps = Some(steps.await?).filter(|steps| !steps.is_empty()).ok_or(none)?;
    let sure_from = steps.iter().position(|step| step.solutions == 1);
    let odds = RoundOdds::new(steps, sure_from);
    large_json(&hub, client, serde_json::to_string(&odds).expect("odds are plain data"))
}

pub async fn states(
    State(hub): State<Arc<Hub>>,
    Extension(client): Extension<Client>,
    id: Segment,
    query: SeatAsked,
) -> Result<impl IntoResponse, HttpError> {
    let (facts, viewer) = seen_by(&hub, id, query).await?;
    let list = hub.replays.run(move || {
        let mut list = String::new();
        let replayed = facts.replay(|round, reading| {
            list.push(if list.is_empty() { '[' } else { ',' });
            list += &Message::State(round.state(viewer, reading)).to_json(None);
        });
        replayed.map(|_| list + "]")
    });
    large_json(&hub, client, list.await?)
}

pub async fn profile(State(hub): State<Arc<Hub>>, name: Segment) -> Answer<Profile> {
    let account = accounts::find(&hub.store, &name?).await?;
    let _search = hub.searches.acquire().await;
    Ok(Json(
        Profile::builder()
            .player(account.describe())
            .online(hub.switchboard.is_online(account.player.key))
            .created_ms(account.created_ms)
            .ratings(hub.store.ratings(account.player.key).await?)
            .records(hub.store.records(account.player.key).await?)
            .build(),
    ))
}

pub async fn leaderboard(State(hub): State<Arc<Hub>>, game: Segment) -> Answer<Leaderboard> {
    let game = game_in(game)?;
    let _search = hub.searches.acquire().await;
    Ok(Json(Leaderboard::new(hub.store.leaderboard(game, LEADERBOARD_ROWS).await?)))
}
