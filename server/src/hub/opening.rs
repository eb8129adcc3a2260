//! Giving a lobby its task.

use std::sync::Arc;

use parlour_protocol::{Error, ErrorCode, LobbyCode};
use tokio::sync::oneshot;
use tracing::Instrument;

use super::Hub;
use super::lobby_task::LobbyTask;
use crate::lobby::{Arrangement, Caller, Lobby, Output, Stored};
use crate::now::Now;
use crate::round::Finished;

/// By what right a node runs a lobby. On SQLite that never changes.
#[derive(Clone, Copy, Default)]
pub struct Tenure {
    /// The lobby's, which the database checks at every commit.
    pub epoch: u64,
    /// That of the node's lease.
    pub term: u64,
}

fn spawn(hub: &Hub, code: LobbyCode, life: impl Future<Output = ()> + Send + 'static) {
    hub.lobby_tasks
        .spawn(life.instrument(tracing::info_span!(parent: None, "lobby", lobby = %code)));
}

/// Opens a lobby, whose task answers the caller. If this fails, nobody has heard of it.
pub async fn open_lobby(
    hub: &Arc<Hub>,
    arrangement: Arrangement,
    caller: Option<Caller>,
) -> Result<(), Error> {
    let term =
        hub.cluster.as_ref().map_or(Some(0), |cluster| cluster.lease.term()).ok_or_else(|| {
            Error::new(ErrorCode::Unavailable, "the server cannot reach its database; try again")
        })?;
    let tenure = Tenure { epoch: 0, term };
    let (code, mailbox) = loop {
        let code = LobbyCode::random(&mut rand::rng());
        if let Some(mailbox) = hub.router.add(code, tenure.epoch) {
            break (code, mailbox);
        }
    };
    let (lobby, opening) = Lobby::open(code, arrangement, hub.config.patience, Now::read());
    let mut task = LobbyTask::new(hub, lobby, mailbox, tenure);
    // Boxed, or the task would keep room for them all its life.
    let (opening, caller) = (Box::new(opening), caller.map(Box::new));
    let (report, opened) = oneshot::channel();
    // The commit is the task's own, so that it goes on if the caller hangs up.
    spawn(hub, code, async move {
        let result = Box::pin(task.carry_out(*opening, caller.as_deref())).await;
        let is_open = result.is_ok();
        let _ = report.send(result);
        if is_open { task.supervise().await } else { task.give_up_route() }
    });
    opened.await.unwrap_or_else(|_| Err(hub.router.no_lobby(code)))
}

/// Opens a contest's lobby under this code. The receiver gets its round when it has closed.
pub async fn open_booked_lobby(
    hub: &Arc<Hub>,
    code: LobbyCode,
    arrangement: Arrangement,
) -> Result<oneshot::Receiver<Option<Finished>>, Error> {
    let tenure = Tenure::default();
    let mailbox = hub.router.add(code, tenure.epoch).ok_or_else(|| hub.router.too_busy())?;
    let (lobby, opening) = Lobby::open(code, arrangement, hub.config.patience, Now::read());
    let mut task = LobbyTask::new(hub, lobby, mailbox, tenure);
    task.carry_out(opening, None).await.inspect_err(|_| task.give_up_route())?;
    let (report, closed) = oneshot::channel();
    spawn(hub, code, async move {
        task.supervise().await;
        let _ = report.send(task.finished_round());
    });
    Ok(closed)
}

/// It is listed and tied to its players when this returns. One that cannot be restored is logged.
pub fn restore_lobby(hub: &Arc<Hub>, stored: Stored, tenure: Tenure) {
    let code = stored.code;
    let lobby = match Lobby::restore(stored, hub.config.patience, Now::read()) {
        Ok(lobby) => lobby,
        Err(cause) => return tracing::error!(%code, %cause, "a stored lobby cannot be restored"),
    };
    // A task from an earlier epoch may not have noticed yet that its time is over.
    hub.router.evict(code);
    let Some(mailbox) = hub.router.add(code, tenure.epoch) else { return };
    // A ladder's lobby whose round has ended closes before anyone can ask how.
    let output = match lobby.fixture().is_some() && lobby.running_id().is_none() {
        true => lobby.retell(Now::read()),
        false => Output { letters: Vec::new(), lobby_changed: true },
    };
    let mut task = LobbyTask::new(hub, lobby, mailbox, tenure);
    task.publish(output);
    spawn(hub, code, async move { task.supervise().await });
}
