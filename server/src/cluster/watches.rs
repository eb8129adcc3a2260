//! This node's watchers. A lobby forgets them when it moves, and has to be told of them again.

use parlour_protocol::LobbyCode;

use super::homes::is_member;
use super::{Cluster, State};
use crate::hub::{Hub, Mail};
use crate::lobby::{Caller, ConnectionId};

impl State {
    /// A lobby has taken a `watch` or a `leave`.
    pub(super) fn note_watch(
        &mut self,
        hub: &Hub,
        lobby: LobbyCode,
        caller: &Caller,
        watches: bool,
    ) {
        let player = caller.player.as_ref().map(|player| player.key);
        let facts = self.homes.get(&lobby).and_then(|home| home.facts.as_ref());
        let is_outside =
            facts.is_some_and(|facts| !player.is_some_and(|player| is_member(&facts.ties, player)));
        if watches && is_outside && hub.switchboard.has(caller.connection) {
            self.watches.entry(lobby).or_default().insert(caller.connection, player);
        } else {
            self.end_watch(lobby, caller.connection);
        }
    }

    fn end_watch(&mut self, lobby: LobbyCode, connection: ConnectionId) {
        let Some(watchers) = self.watches.get_mut(&lobby) else { return };
        watchers.remove(&connection);
        if watchers.is_empty() {
            self.watches.remove(&lobby);
        }
    }
}

impl Cluster {
    /// The same for a lobby on this node.
    pub fn note_watch(&self, hub: &Hub, lobby: LobbyCode, caller: &Caller, watches: bool) {
        self.state.lock().note_watch(hub, lobby, caller, watches);
    }

    /// A watcher may hang up, or say `hello` again with a name.
    pub fn note_mail(&self, lobby: LobbyCode, mail: &Mail) {
        match *mail {
            Mail::Unwatch(connection) => self.state.lock().end_watch(lobby, connection),
            Mail::Greet { connection, player, .. } => {
                let mut state = self.state.lock();
                if let Some(who) =
                    state.watches.get_mut(&lobby).and_then(|all| all.get_mut(&connection))
                {
                    *who = Some(player);
                }
            }
            _ => {}
        }
    }
}
