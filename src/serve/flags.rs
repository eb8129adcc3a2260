//! The server's flags, each of which is also a `PARLOUR_*` variable.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use parlour_server::Database;
use url::Url;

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
}

impl Flags {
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
