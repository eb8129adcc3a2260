//! The server's flags, each of which is also a `PARLOUR_*` variable.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::BoolishValueParser;
use parlour_bot::connect_four::openings;
use parlour_protocol::{Clock, Game, PlayerName};
use parlour_server::{Database, LadderConfig};
use url::Url;

use crate::input::opening;
use crate::program::Usage;

/// Hosts lobbies for Connect Four and Clue.
#[derive(clap::Parser)]
#[command(
    name = "parlour-server",
    version,
    after_help = "Example:\n  parlour-server --listen 127.0.0.1:5000 --database club.db"
)]
pub struct Flags {
    /// Where to listen. Port 0 takes any free one
    #[arg(
        long,
        env = "PARLOUR_LISTEN",
        value_name = "HOST:PORT",
        default_value = "127.0.0.1:4000",
        value_parser = host_and_port
    )]
    pub(super) listen: String,

    /// The SQLite file for players, lobbies and rounds, or :memory: to keep nothing
    #[arg(long, env = "PARLOUR_DATABASE", value_name = "FILE", default_value = "parlour.db")]
    pub(super) database: PathBuf,

    /// Start without the built-in opponents
    #[arg(long, env = "PARLOUR_NO_HOUSE_BOTS", value_parser = BoolishValueParser::new())]
    pub(super) no_house_bots: bool,

    /// Listen on the home network too, so that friends' phones can join
    #[arg(long, env = "PARLOUR_SHARE", value_parser = BoolishValueParser::new())]
    pub(super) share: bool,

    /// The address that links carry, where a proxy or a tunnel leads to this server
    #[arg(long, env = "PARLOUR_PUBLIC_URL", value_name = "URL", value_parser = home_page)]
    pub(super) public_url: Option<String>,

    /// The ladders' clock in seconds: 10+0.1 with an increment, 60~2 with free time for each decision
    #[arg(long, env = "PARLOUR_LADDER_CLOCK", value_name = "[GAME=]CLOCK,...", value_delimiter = ',', value_parser = ladder_clock)]
    ladder_clock: Vec<(Option<Game>, Option<Clock>)>,

    /// Admit only these players to the ladders
    #[arg(long, env = "PARLOUR_LADDER_ENTRANTS", value_name = "NAME,...", value_delimiter = ',')]
    ladder_entrants: Option<Vec<PlayerName>>,

    /// The least time between the starts of an entrant's rounds
    #[arg(long, env = "PARLOUR_LADDER_PACE_MS", value_name = "MS", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(..=86_400_000))]
    ladder_pace_ms: u64,

    /// How many rounds two versions play against each other
    #[arg(long, env = "PARLOUR_LADDER_CAP", value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(2..=20_000))]
    ladder_cap: u32,

    /// When a competition starts: from then on, earlier rounds do not count towards that cap
    #[arg(long, env = "PARLOUR_LADDER_SINCE", value_name = "TIME", value_parser = parlour_server::read_moment)]
    ladder_since: Option<u64>,
}

fn ladder_clock(typed: &str) -> Result<(Option<Game>, Option<Clock>), String> {
    let (game, clock) =
        typed.split_once('=').map_or((None, typed), |(game, clock)| (Some(game), clock));
    Ok((
        game.map(str::parse).transpose().map_err(|why| format!("{why}"))?,
        crate::clock::read(clock)?,
    ))
}

impl Flags {
    pub(super) fn ladders(&self) -> LadderConfig {
        let mut ladders = LadderConfig::default();
        for &(game, clock) in &self.ladder_clock {
            let games = Game::KNOWN.iter().filter(|&&other| game.is_none_or(|game| game == other));
            ladders.clocks.extend(games.map(|&game| (game, clock)));
        }
        let openings = openings(self.ladder_cap.div_ceil(2) as usize, 0);
        ladders.fresh_start_ms = self.ladder_since;
        ladders
            .openings
            .insert(Game::ConnectFour, openings.iter().map(|moves| opening(moves)).collect());
        (ladders.admitted, ladders.anchors) =
            (self.ladder_entrants.clone(), super::house::anchors());
        (ladders.pace, ladders.rounds_per_pair) =
            (Duration::from_millis(self.ladder_pace_ms), self.ladder_cap);
        ladders
    }

    pub(super) fn database(&self) -> Result<Database, Usage> {
        match self.database.to_str().map(str::trim) {
            Some(name) if name.eq_ignore_ascii_case(":memory:") => Ok(Database::Memory),
            Some(url) if url.contains("://") => {
                Err(Usage("--database takes a SQLite file or :memory:, not a URL".into()))
            }
            _ => Ok(Database::File(self.database.clone())),
        }
    }
}

/// A port alone is one on this machine only.
fn host_and_port(typed: &str) -> Result<String, &'static str> {
    let typed = typed.trim().trim_start_matches("http://").trim_end_matches('/');
    let (host, port) = typed.rsplit_once(':').unwrap_or(("", typed));
    let port = port.parse().map_err(|_| "write HOST:PORT, with a port from 0 to 65535")?;
    Ok(match host {
        "" => SocketAddr::from((Ipv4Addr::LOCALHOST, port)).to_string(),
        host => format!("{host}:{port}"),
    })
}

/// Ends in a slash, so that `l/CODE` can follow.
fn home_page(typed: &str) -> Result<String, &'static str> {
    let is_plain = |url: &Url| {
        matches!(url.scheme(), "http" | "https")
            && (url.username(), url.query(), url.fragment()) == ("", None, None)
    };
    let url = Url::parse(typed).ok().filter(is_plain);
    let url = url.ok_or("write the home page's address, like https://example.org/games")?;
    Ok(format!("{}/", url.as_str().trim_end_matches('/')))
}
