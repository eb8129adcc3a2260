//! What a lobby's task is sent.

use parlour_protocol::Error;
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

use crate::lobby::{Caller, Command, ConnectionId, Order};
use crate::now::Now;
use crate::player::PlayerKey;
use crate::store::NodeId;

pub enum Mail {
    /// `arrived` is when its clock stopped, however long it then waits here.
    Request {
        caller: Caller,
        command: Command,
        arrived: Now,
    },
    /// A player's new connection. `done` is dropped when it has been brought up to date.
    Greet {
        connection: ConnectionId,
        player: PlayerKey,
        done: oneshot::Sender<()>,
    },
    /// A player's last connection closed, though there may be a new one by now.
    Gone(PlayerKey),
    Unwatch(ConnectionId),
    Order(Order, oneshot::Sender<Result<(), Error>>),
    /// What was known of that node no longer holds. It has gone, or will send a `Refresh`.
    Recall(NodeId),
    /// Connections that may have missed something.
    Refresh(Vec<Guest>),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Guest {
    Tied(ConnectionId, PlayerKey),
    Watching(ConnectionId, Option<PlayerKey>),
}
