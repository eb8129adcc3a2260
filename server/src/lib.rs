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
mod store;

pub use cluster::Nats;
pub use config::{Config, Database, Patience};
pub use http::{Tls, TlsError};
pub use ladder::{Contest, ContestHandle, Decision, LadderConfig, Progress};
pub use limits::{InvalidLimit, Limits};
pub use moment::read_moment;
pub use operator::{Operator, OperatorError, Secrets};
pub use ratings::sprt::Sprt;
pub use reviews::Reviewer;
pub use server::{HouseDoor, Server};
pub use store::{Imported, OpenError};
