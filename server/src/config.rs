//! What an operator chooses.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use ipnet::IpNet;
use parlour_protocol::Token;

use crate::{Backups, LadderConfig, Limits, Nats, Reviewer, Tls};

/// How a server is set up.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// Where players, lobbies and rounds are kept.
    pub database: Database,
    /// When and where it copies a SQLite database.
    pub backups: Option<Backups>,
    /// What lets it share a PostgreSQL database with other nodes.
    pub nats: Option<Nats>,
    /// How long it waits for people.
    #[doc(hidden)]
    pub patience: Patience,
    /// Where other people reach it, ending in a slash. Without one, the page makes its links from
    /// the address by which it was loaded.
    pub public_url: Option<String>,
    /// How it runs its ladders.
    pub ladders: LadderConfig,
    /// What reviews finished rounds. Without one there are no reviews.
    #[doc(hidden)]
    pub reviewer: Option<Arc<dyn Reviewer>>,
    /// How much a client may ask of it.
    pub limits: Limits,
    /// Whether a free name may be claimed.
    pub takes_sign_ups: bool,
    /// What anyone without a token or a password must give, even to look.
    pub join_key: Option<Token>,
    /// What a reader of `/metrics` must give. Without one, only this machine may read them.
    pub metrics_key: Option<Token>,
    /// With this it speaks only HTTPS.
    pub tls: Option<Tls>,
    /// Those whose `X-Forwarded-For` it believes, besides this machine.
    pub trusted_proxies: Vec<IpNet>,
    /// Other sites whose pages may connect, like `https://example.org`, or `*` for any.
    pub other_origins: Vec<String>,
}

impl Config {
    /// The defaults, on this database.
    pub fn new(database: Database) -> Self {
        Self {
            database,
            backups: None,
            nats: None,
            patience: Patience::default(),
            public_url: None,
            ladders: LadderConfig::default(),
            reviewer: None,
            limits: Limits::default(),
            takes_sign_ups: true,
            join_key: None,
            metrics_key: None,
            tls: None,
            trusted_proxies: Vec::new(),
            other_origins: Vec::new(),
        }
    }
}

/// Where players, lobbies and rounds are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Database {
    /// A SQLite file, which is made if it is missing.
    File(PathBuf),
    /// Nowhere: all is lost when the server stops.
    Memory,
    /// A `postgres://` URL, which may hold a password. The database has to exist.
    Postgres(Token),
}

/// How long a server waits for people.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Patience {
    /// In a public lobby, a player who is away for this long forfeits if it is their turn, and
    /// loses their seat if no round is running.
    pub away: Duration,
    /// After a restart, or a failure of the database, a clock waits this long for its player.
    pub restart: Duration,
    /// A public lobby closes after this long without a round or a change.
    pub idle_public: Duration,
    /// A private lobby, or a round without a clock, lasts this long after its last action.
    pub idle_private: Duration,
    /// A connection is pinged this often, and dropped after three such spells of silence.
    pub ping: Duration,
    /// On PostgreSQL, a node that is silent for this long loses its lobbies to the others.
    pub lease: Duration,
}

impl Default for Patience {
    fn default() -> Self {
        Self {
            away: Duration::from_secs(60),
            restart: Duration::from_secs(60),
            idle_public: Duration::from_hours(1),
            idle_private: Duration::from_hours(24),
            ping: Duration::from_secs(15),
            lease: Duration::from_secs(8),
        }
    }
}
