//! The routes of the standings.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use parlour_protocol::Game;
use parlour_protocol::http::{History, Standings};
use serde::Deserialize;

use super::api::{Answer, Segment, given};
use super::error::HttpError;
use crate::hub::Hub;
use crate::ladder::{self, Window};

/// A smaller number would be a time in 1973 or before, so it is taken as seconds.
const LEAST_MILLISECONDS: u64 = 100_000_000_000;

#[derive(Deserialize)]
pub struct WindowQuery {
    since: Option<String>,
    until: Option<String>,
}

type Asked = Result<Query<WindowQuery>, QueryRejection>;

fn unix_ms(typed: &str) -> Result<u64, HttpError> {
    if let Ok(number) = typed.parse::<u64>() {
        return Ok(if number < LEAST_MILLISECONDS { number * 1000 } else { number });
    }
    // The + of an offset reaches us as a space, unless it was escaped.
    let with_offset = || {
        typed.rsplit_once(' ').and_then(|(time, offset)| format!("{time}+{offset}").parse().ok())
    };
    let in_utc = || TimeZone::UTC.to_timestamp(typed.parse::<DateTime>().ok()?).ok();
    let time: Option<Timestamp> = typed.parse().ok().or_else(with_offset).or_else(in_utc);
    let why =
        "`since` and `until` are like 2027-01-31 or 2027-01-31T18:00Z, or milliseconds since 1970";
    Ok(time.ok_or_else(|| HttpError::bad_request(why))?.as_millisecond().try_into().unwrap_or(0))
}

fn read(game: Segment, query: Asked) -> Result<(Game, Window), HttpError> {
    let (game, Query(query)) =
        (game?.parse().map_err(|why| HttpError::not_found(format!("{why}")))?, query?);
    let since_ms = given(&query.since).map(unix_ms).transpose()?;
    Ok((game, Window { since_ms, until_ms: given(&query.until).map(unix_ms).transpose()? }))
}

pub async fn standings(
    State(hub): State<Arc<Hub>>,
    game: Segment,
    query: Asked,
) -> Answer<Standings> {
    let (game, window) = read(game, query)?;
    Ok(Json(ladder::standings(&hub, game, window).await?))
}

pub async fn history(State(hub): State<Arc<Hub>>, game: Segment, query: Asked) -> Answer<History> {
    let (game, window) = read(game, query)?;
    Ok(Json(ladder::history(&hub, game, window).await?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_however_it_is_written() {
        for typed in [
            "1798761600000",
            "1798761600",
            "2027-01-01",
            "2027-01-01 00:00",
            "2027-01-01T00:00Z",
            "2027-01-01T02:00:00 02:00",
        ] {
            assert_eq!(unix_ms(typed).ok(), Some(1_798_761_600_000), "{typed}");
        }
        assert!(unix_ms("01/02/2027").is_err());
    }
}
