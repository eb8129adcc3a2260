//! Open lobbies, each with its running round or else its last one.

use parlour_protocol::LobbyCode;

use super::entry::Entry;
use super::writer::Write;
use super::{Store, StoreError};
use crate::lobby::{Event, Stored};

impl Store {
    /// Stores a lobby's events whole or not at all. Repeating a commit is harmless.
    pub async fn commit(
        &self,
        code: LobbyCode,
        sequence: u64,
        events: &[Event],
    ) -> Result<(), StoreError> {
        self.writer.write(Write::Lobby(Entry::new(code, sequence, events))).await
    }

    /// All that can be read. One that cannot is logged, and stays stored.
    pub async fn lobbies(&self) -> Result<Vec<Stored>, StoreError> {
        let entries = self.journal.lock().lobbies();
        let read = |whole: Entry| {
            let log = |cause: &_| tracing::error!(code = %whole.lobby, %cause, "a stored lobby cannot be read");
            whole.read().inspect_err(log).ok()
        };
        let mut lobbies: Vec<Stored> = entries.into_iter().filter_map(read).collect();
        self.name(lobbies.iter_mut().flat_map(Stored::players_mut).collect()).await?;
        Ok(lobbies)
    }

    /// A lobby as of its last commit.
    pub async fn lobby(&self, code: LobbyCode) -> Result<Option<Stored>, StoreError> {
        let Some(whole) = self.journal.lock().lobby(code) else { return Ok(None) };
        let mut stored = whole.read()?;
        self.name(stored.players_mut().collect()).await?;
        Ok(Some(stored))
    }
}
