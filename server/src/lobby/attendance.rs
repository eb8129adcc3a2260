//! Who is connected to a lobby. None of it is stored.

use std::collections::BTreeMap;
use std::time::Instant;

use super::{Arrangement, ConnectionId};
use crate::player::PlayerKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Watcher {
    pub connection: ConnectionId,
    pub player: Option<PlayerKey>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Absence {
    player: PlayerKey,
    /// When it starts to count.
    pub since: Instant,
    /// Whether the server itself went away, so that no clock runs before `since`.
    pub excused: bool,
    /// Whether it has outlasted the table's patience.
    is_long: bool,
}

#[derive(Debug, Default)]
pub(super) struct Attendance {
    absences: Vec<Absence>,
    watchers: BTreeMap<ConnectionId, Option<PlayerKey>>,
}

impl Attendance {
    pub fn absence(&self, member: PlayerKey) -> Option<Absence> {
        self.absences.iter().find(|absence| absence.player == member).copied()
    }

    pub fn absences_since(&mut self) -> impl Iterator<Item = &mut Instant> {
        self.absences.iter_mut().map(|absence| &mut absence.since)
    }

    pub fn is_online(&self, member: PlayerKey) -> bool {
        self.absence(member).is_none()
    }

    pub fn is_long_away(&self, member: PlayerKey) -> bool {
        self.absence(member).is_some_and(|absence| absence.is_long)
    }

    /// Those that are not long yet, with their starts.
    pub fn short_absences(&self) -> impl Iterator<Item = (PlayerKey, Instant)> {
        self.absences.iter().filter(|one| !one.is_long).map(|one| (one.player, one.since))
    }

    pub fn note_long_away(&mut self, member: PlayerKey) {
        self.absences.iter_mut().for_each(|one| one.is_long |= one.player == member);
    }

    pub fn note_gone(&mut self, player: PlayerKey, since: Instant) {
        self.absences.push(Absence { player, since, excused: false, is_long: false });
    }

    pub fn excuse(&mut self, player: PlayerKey, until: Instant) {
        self.absences.push(Absence { player, since: until, excused: true, is_long: false });
    }

    pub fn note_back(&mut self, member: PlayerKey) {
        self.absences.retain(|absence| absence.player != member);
    }

    pub fn watchers(&self) -> impl ExactSizeIterator<Item = ConnectionId> {
        self.watchers.keys().copied()
    }

    pub fn is_watched_on(&self, connection: ConnectionId) -> bool {
        self.watchers.contains_key(&connection)
    }

    pub fn is_watched_by(&self, player: PlayerKey) -> bool {
        self.watchers.values().any(|&watcher| watcher == Some(player))
    }

    /// Gives whether it is a new one.
    pub fn add_watcher(&mut self, Watcher { connection, player }: Watcher) -> bool {
        self.watchers.insert(connection, player).is_none()
    }

    /// Gives whether it was there.
    pub fn remove_watcher(&mut self, connection: ConnectionId) -> bool {
        self.watchers.remove(&connection).is_some()
    }

    /// Keeps absences to members, and watchers to those who are not.
    pub fn follow(&mut self, arrangement: &Arrangement) {
        self.absences.retain(|absence| arrangement.is_member(absence.player));
        self.watchers.retain(|_, player| !player.is_some_and(|key| arrangement.is_member(key)));
    }
}
