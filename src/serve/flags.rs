//! The server's flags, each of which is also a `PARLOUR_*` variable.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use parlour_server::Database;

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
