//! What nodes tell each other. A deal is never among it: only requests, and what clients are sent.

use parlour_protocol::message::Announcement;
use parlour_protocol::request::BotProfile;
use parlour_protocol::{Game, Lobby, LobbyCode, PlayerName, RoundId};
use serde::{Deserialize, Serialize};

use crate::hub::{Dismissal, Guest, Subject, Wish};
use crate::lobby::{Command, ConnectionId, Recipient, Tie};
use crate::player::{Player, PlayerKey};
use crate::store::TokenId;

/// What other nodes need to know of a lobby.
#[derive(Clone, Serialize, Deserialize)]
pub struct LobbyFacts {
    pub lobby: LobbyCode,
    pub epoch: u64,
    pub game: Game,
    pub ties: Vec<(PlayerKey, Tie)>,
    pub listing: Option<Lobby>,
    /// If a ladder opened it.
    pub fixture: Option<u64>,
    pub running: Option<RoundId>,
}

/// A player with its name, which a stored one goes without.
#[derive(Clone, Serialize, Deserialize)]
pub struct Named(Player, PlayerName);

impl From<&Player> for Named {
    fn from(player: &Player) -> Self {
        Self(player.clone(), player.name.clone())
    }
}

impl From<Named> for Player {
    fn from(Named(player, name): Named) -> Self {
        Self { name, ..player }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Present {
    pub player: Named,
    pub bot: Option<BotProfile>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SharedWish {
    pub id: u64,
    pub player: Named,
    pub game: Game,
    pub wish: Wish,
}

/// All that a node holds.
#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    /// Whether it wants one in return.
    pub asks: bool,
    pub lobbies: Vec<LobbyFacts>,
    pub players: Vec<Present>,
    pub wishes: Vec<SharedWish>,
}

/// Mail for a lobby on another node. Each gets one answer.
#[derive(Serialize, Deserialize)]
pub enum Errand {
    /// With the names of the players whom the command holds.
    Request(ConnectionId, Option<Named>, Command, Vec<PlayerName>),
    Greet(ConnectionId, PlayerKey),
    End,
}

#[derive(Serialize, Deserialize)]
pub struct Address {
    /// If a lobby sends it. Only what comes from its owner is passed on.
    pub lobby: Option<LobbyCode>,
    pub to: Vec<Recipient>,
    pub except: Option<ConnectionId>,
    pub from: Option<PlayerKey>,
    pub subject: Option<Subject>,
}

/// Nodes of different releases run side by side during an upgrade, so a note that cannot be read
/// is skipped. A later release may add notes and fields, and change none.
#[derive(Serialize, Deserialize)]
pub enum Note {
    Snapshot(Snapshot),
    Lobby(LobbyFacts),
    /// A lobby has sent all that follows from a change.
    Told(LobbyCode),
    /// The same for its last.
    Closed(LobbyCode),
    /// With a new connection, and the lobbies that are being asked to greet that.
    Online(Present, ConnectionId, Vec<LobbyCode>),
    Offline(PlayerKey),
    Wish(SharedWish),
    Unwish(PlayerKey, Game),
    /// One wish is over: its player has been seated, or has withdrawn it.
    Granted(PlayerKey, u64),
    Errand(i64, LobbyCode, Errand),
    /// Its payload is the message, or nothing for `ok`.
    Answer(i64),
    /// Its payload is the `error`.
    Refusal(i64),
    /// The lobby is not there, and has not seen the errand.
    Bounced(i64),
    /// Its payload is the message.
    Deliver(Address),
    Refresh(LobbyCode, Vec<Guest>),
    Unwatch(LobbyCode, ConnectionId),
    IdleAct(ConnectionId),
    Dismiss(PlayerKey, Option<TokenId>, Dismissal),
    Expel(Vec<PlayerKey>, Dismissal),
    Renamed(Vec<PlayerKey>),
    Muted(PlayerKey, Vec<PlayerKey>),
    Announce(Announcement),
    Leaving,
}

const LENGTH_BYTES: usize = size_of::<u32>();

fn with_length(wire: &mut Vec<u8>, write: impl FnOnce(&mut Vec<u8>)) {
    let start = wire.len();
    wire.extend([0; LENGTH_BYTES]);
    write(wire);
    let length = (wire.len() - start - LENGTH_BYTES) as u32;
    wire[start..start + LENGTH_BYTES].copy_from_slice(&length.to_le_bytes());
}

fn take<'a>(wire: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (length, rest) = wire.split_first_chunk()?;
    *wire = rest;
    wire.split_off(..u32::from_le_bytes(*length) as usize)
}

impl Note {
    /// Its JSON, and then its payload as that is, each after its length.
    pub fn write(&self, payload: &[&[u8]], wire: &mut Vec<u8>) {
        with_length(wire, |wire| serde_json::to_writer(wire, self).expect("a note is plain data"));
        with_length(wire, |wire| payload.iter().for_each(|part| wire.extend_from_slice(part)));
    }

    pub fn read_all(mut wire: &[u8]) -> impl Iterator<Item = (Self, &[u8])> {
        let parts = std::iter::from_fn(move || Some((take(&mut wire)?, take(&mut wire)?)));
        parts.filter_map(|(json, payload)| {
            Some((serde_json::from_str(str::from_utf8(json).ok()?).ok()?, payload))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_from_a_later_release_is_skipped() {
        let mut wire = Vec::new();
        with_length(&mut wire, |wire| wire.extend(br#"{"Later":[1]}"#));
        with_length(&mut wire, |wire| wire.extend(b"its payload"));
        Note::Answer(7).write(&[b"a", b"b"], &mut wire);
        let notes: Vec<_> = Note::read_all(&wire).collect();
        assert!(matches!(notes[..], [(Note::Answer(7), b"ab")]));
    }
}
