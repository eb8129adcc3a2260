//! Parlour's server: lobbies for Connect Four and Clue over WebSocket, kept in SQLite or PostgreSQL.
//!
//! ```no_run
//! # async fn serve() -> Result<(), Box<dyn std::error::Error>> {
//! use parlour_server::{Config, Database, Server};
//!
//! let server = Server::open(Config::new(Database::Memory)).await?;
//! let listener = tokio::net::TcpListener::bind("127.0.0.1:4000").await?;
//! server.run(listener, std::future::pending()).await?;
//! # Ok(()) }
//! ```

mod accounts;
mod backups;
mod chat;
mod cluster;
mod config;
mod connection;
mod http;
mod hub;
mod ladder;
mod limits;
mod lobby;
mod metrics;
mod moment;
mod now;
mod operator;
mod player;
mod ratings;
mod reviews;
mod round;
mod server;
mod stall;
mod store;

pub use backups::Backups;
pub use cluster::Nats;
pub use config::{Config, Database};
pub use http::{Tls, TlsError};
pub use ladder::LadderConfig;
pub use limits::{InvalidLimit, Limits};
pub use server::Server;
pub use store::OpenError;
// For Parlour's own programs and tests, and no part of what a release promises.
#[doc(hidden)]
pub use {
    backups::read_interval,
    config::Patience,
    ladder::contest::{
        Booking, Contest, ContestHandle, ContestRound, DatabaseError, Decision,
        FAILURES_TO_DROP_OUT, Progress,
    },
    moment::read_moment,
    operator::{Operator, OperatorError, Secrets},
    ratings::sprt::Sprt,
    reviews::Reviewer,
    server::HouseDoor,
    stall::suspensions,
    store::Imported,
};
