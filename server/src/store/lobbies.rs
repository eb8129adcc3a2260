//! Open lobbies, each with its running round or else its last one.

use parlour_protocol::{Game, LobbyCode};

use super::entry::{BOOKED, Entry};
use super::writer::Write;
use super::{Backend, Store, StoreError};
use crate::ladder::Underway;
use crate::lobby::{Event, Stored};

/// Which commit this is, and by what right it is made.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub lobby: LobbyCode,
    /// How often the lobby had been taken over when its present owner got it.
    pub epoch: u64,
    pub sequence: u64,
}

impl Store {
    /// Stores a lobby's events whole or not at all. Repeating a commit changes nothing.
    pub async fn commit(&self, stamp: Stamp, events: &[Event]) -> Result<(), StoreError> {
        let entry = Entry::new(stamp.lobby, stamp.sequence, events);
        self.writer.write(Write::Lobby(entry, stamp.epoch)).await
    }

    /// Those that a server has from its start. On PostgreSQL it has none: it takes them over.
    pub async fn lobbies(&self) -> Result<Vec<Stored>, StoreError> {
        let Backend::Sqlite { journal, .. } = &self.backend else { return Ok(Vec::new()) };
        let wholes = journal.lock().lobbies();
        self.read_lobbies(wholes).await
    }

    /// As of their last commits. One that cannot be read is logged, and stays stored.
    pub async fn these_lobbies(&self, codes: &[LobbyCode]) -> Result<Vec<Stored>, StoreError> {
        let wholes = match &self.backend {
            Backend::Sqlite { journal, .. } => {
                codes.iter().filter_map(|&code| journal.lock().lobby(code)).collect()
            }
            Backend::Postgres { .. } => self.whole_entries(codes).await?,
        };
        self.read_lobbies(wholes).await
    }

    /// On whatever node.
    pub async fn all_open_codes(&self) -> Result<Vec<LobbyCode>, StoreError> {
        match &self.backend {
            Backend::Sqlite { journal, .. } => Ok(journal.lock().codes_with("")),
            Backend::Postgres { .. } => self.open_codes(None).await,
        }
    }

    /// On whatever node.
    pub async fn ladder_rounds_underway(&self, game: Game) -> Result<Vec<Underway>, StoreError> {
        let codes = match &self.backend {
            Backend::Sqlite { journal, .. } => journal.lock().codes_with(BOOKED),
            Backend::Postgres { .. } => self.codes_with(BOOKED).await?,
        };
        let lobbies = self.these_lobbies(&codes).await?.into_iter();
        Ok(lobbies.filter_map(Stored::into_underway).filter(|round| round.game == game).collect())
    }

    async fn read_lobbies(&self, wholes: Vec<Entry>) -> Result<Vec<Stored>, StoreError> {
        let read = |whole: Entry| {
            let log = |cause: &_| tracing::error!(code = %whole.lobby, %cause, "a stored lobby cannot be read");
            whole.read().inspect_err(log).ok()
        };
        let mut lobbies: Vec<Stored> = wholes.into_iter().filter_map(read).collect();
        self.name(lobbies.iter_mut().flat_map(Stored::players_mut).collect()).await?;
        Ok(lobbies)
    }
}
