//! Who is connected, here or at another node, and which lobbies each player has to do with.

mod bots;
mod elsewhere;
mod instances;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::RwLock;
use parlour_protocol::LobbyCode;
use parlour_protocol::request::BotProfile;

pub use self::instances::Instance;

use self::bots::ListedBot;
use super::{Dismissal, Frame, Outbox};
use crate::lobby::{ConnectionId, Recipient, Tie};
use crate::player::{Kind, Player, PlayerKey};
use crate::store::{NodeId, TokenId};

pub type Ties = BTreeMap<LobbyCode, Tie>;

struct Line {
    connection: ConnectionId,
    outbox: Arc<Outbox>,
    credentials: Credentials,
    instance: Option<Box<Instance>>,
}

/// What a connection read of its account when it came.
#[derive(Clone)]
pub struct Credentials {
    pub player: Player,
    pub token: Option<TokenId>,
    pub is_muted: bool,
}

/// A connection that has shown who it is.
pub struct Arrival {
    pub connection: ConnectionId,
    pub credentials: Credentials,
    pub bot: Option<BotProfile>,
    pub muted: Vec<PlayerKey>,
}

#[derive(Default)]
struct Board {
    connections: HashMap<ConnectionId, (Arc<Outbox>, Option<PlayerKey>)>,
    /// For those who are online and have muted anyone.
    muted: HashMap<PlayerKey, Vec<PlayerKey>>,
    online: HashMap<PlayerKey, Vec<Line>>,
    elsewhere: HashMap<PlayerKey, Vec<NodeId>>,
    bots: HashMap<PlayerKey, ListedBot>,
    ties: HashMap<PlayerKey, Ties>,
    stopping: bool,
}

pub struct Switchboard {
    node: NodeId,
    /// One lock for all, so that a connection and a tie made at the same moment see each other.
    board: RwLock<Board>,
    connections_made: AtomicU64,
    dismissals: AtomicU64,
}

impl Board {
    fn is_online(&self, player: PlayerKey) -> bool {
        self.online.contains_key(&player) || self.elsewhere.contains_key(&player)
    }
}

impl Switchboard {
    pub fn new(node: NodeId) -> Self {
        let (board, connections_made, dismissals) = Default::default();
        Self { node, board, connections_made, dismissals }
    }

    pub fn connect(&self, outbox: Arc<Outbox>) -> ConnectionId {
        let connection =
            ConnectionId::new(self.node, self.connections_made.fetch_add(1, Ordering::Relaxed));
        let mut board = self.board.write();
        if board.stopping {
            Dismissal::Stopping.send(&outbox);
        }
        board.connections.insert(connection, (outbox, None));
        connection
    }

    /// Lets a connection hear all that its player does, starting with the welcome. None if another
    /// instance of the same bot is in its way.
    pub fn sign_in(&self, arrival: Arrival, welcome: impl FnOnce(&Ties) -> Frame) -> Option<Ties> {
        let Arrival { connection, credentials, bot, muted } = arrival;
        let player = credentials.player.clone();
        let instance = bot.as_ref().and_then(Instance::of).map(Box::new);
        let mut board = self.board.write();
        if instance.as_ref().is_some_and(|instance| board.has_rival(player.key, instance)) {
            return None;
        }
        let ties = board.ties.get(&player.key).cloned().unwrap_or_default();
        let outbox = Arc::clone(&board.connections[&connection].0);
        outbox.push(welcome(&ties));
        board.connections.insert(connection, (Arc::clone(&outbox), Some(player.key)));
        board.online.entry(player.key).or_default().push(Line {
            connection,
            outbox,
            credentials,
            instance,
        });
        board.muted.extend((!muted.is_empty()).then_some((player.key, muted)));
        board.list_if_bot(&player, bot);
        Some(ties)
    }

    /// If that was its player's last connection here, gives the player's ties.
    pub fn disconnect(&self, connection: ConnectionId, player: Option<PlayerKey>) -> Option<Ties> {
        let mut board = self.board.write();
        board.connections.remove(&connection);
        let player = player?;
        let lines = board.online.get_mut(&player)?;
        lines.retain(|line| line.connection != connection);
        if !lines.is_empty() {
            return None;
        }
        board.online.remove(&player);
        board.unlist_if_gone(player);
        board.muted.remove(&player);
        Some(board.ties.get(&player).cloned().unwrap_or_default())
    }

    pub fn is_online(&self, player: PlayerKey) -> bool {
        self.board.read().is_online(player)
    }

    pub fn connections_of(&self, player: PlayerKey) -> Vec<ConnectionId> {
        self.board
            .read()
            .online
            .get(&player)
            .into_iter()
            .flatten()
            .map(|line| line.connection)
            .collect()
    }

    pub fn is_house(&self, player: PlayerKey) -> bool {
        let board = self.board.read();
        board
            .online
            .get(&player)
            .into_iter()
            .flatten()
            .any(|line| line.credentials.player.kind == Kind::House)
    }

    pub fn credentials(&self) -> Vec<Credentials> {
        self.board.read().online.values().flatten().map(|line| line.credentials.clone()).collect()
    }

    /// At this node.
    pub fn online(&self) -> Vec<PlayerKey> {
        self.board.read().online.keys().copied().collect()
    }

    /// Everyone who has to do with any lobby.
    pub fn tied(&self) -> Vec<PlayerKey> {
        self.board.read().ties.keys().copied().collect()
    }

    /// Connections, and the players that they belong to.
    pub fn counts(&self) -> (usize, usize) {
        let board = self.board.read();
        (board.connections.len(), board.online.len())
    }

    pub fn connection_count(&self, player: PlayerKey) -> usize {
        self.board.read().online.get(&player).map_or(0, Vec::len)
    }

    pub fn ties(&self, player: PlayerKey) -> Ties {
        self.board.read().ties.get(&player).cloned().unwrap_or_default()
    }

    /// How many lobbies a player is a member of.
    pub fn memberships(&self, player: PlayerKey) -> usize {
        let board = self.board.read();
        board
            .ties
            .get(&player)
            .into_iter()
            .flat_map(Ties::values)
            .filter(|&&tie| tie != Tie::Invited)
            .count()
    }

    pub fn is_member(&self, player: PlayerKey, lobby: LobbyCode) -> bool {
        let board = self.board.read();
        board
            .ties
            .get(&player)
            .and_then(|ties| ties.get(&lobby))
            .is_some_and(|&tie| tie != Tie::Invited)
    }

    pub fn set_muted(&self, player: PlayerKey, muted: Vec<PlayerKey>) {
        let mut board = self.board.write();
        if board.online.contains_key(&player) && !muted.is_empty() {
            board.muted.insert(player, muted);
        } else {
            board.muted.remove(&player);
        }
    }

    /// Closes a player's connections here: all, or those that came in by one token.
    pub fn dismiss(&self, player: PlayerKey, token: Option<TokenId>, why: Dismissal) {
        self.dismissals.fetch_add(1, Ordering::SeqCst);
        let board = self.board.read();
        let lines = board.online.get(&player).into_iter().flatten();
        lines
            .filter(|line| token.is_none() || line.credentials.token == token)
            .for_each(|line| why.send(&line.outbox));
    }

    pub fn dismiss_all_but_house(&self, why: Dismissal) {
        let all: Vec<_> = self.board.read().connections.values().cloned().collect();
        let others = all.iter().filter(|(_, player)| !player.is_some_and(|one| self.is_house(one)));
        others.for_each(|(outbox, _)| why.send(outbox));
    }

    /// If this has changed during a `hello`, a dismissal may have missed that connection.
    pub fn dismissals(&self) -> u64 {
        self.dismissals.load(Ordering::SeqCst)
    }

    pub fn note_idle_act(&self, connection: ConnectionId) {
        self.board
            .read()
            .connections
            .get(&connection)
            .inspect(|(outbox, _)| outbox.note_idle_act());
    }

    /// Replaces a lobby's ties.
    pub fn retie(&self, lobby: LobbyCode, old: &[(PlayerKey, Tie)], new: &[(PlayerKey, Tie)]) {
        let mut board = self.board.write();
        for (player, _) in old {
            if let Some(ties) = board.ties.get_mut(player) {
                ties.remove(&lobby);
                if ties.is_empty() {
                    board.ties.remove(player);
                }
            }
        }
        for &(player, tie) in new {
            board.ties.entry(player).or_default().insert(lobby, tie);
        }
    }

    pub fn has(&self, connection: ConnectionId) -> bool {
        self.board.read().connections.contains_key(&connection)
    }

    pub fn send_to(&self, connection: ConnectionId, frame: Frame) {
        if let Some((outbox, _)) = self.board.read().connections.get(&connection) {
            outbox.push(frame);
        }
    }

    /// Gives the recipients who are at other nodes, too or instead.
    pub fn deliver(
        &self,
        to: &[Recipient],
        except: Option<ConnectionId>,
        from: Option<PlayerKey>,
        frame: &Frame,
    ) -> Vec<(NodeId, Recipient)> {
        let (board, mut elsewhere) = (self.board.read(), Vec::new());
        let hears = |player: Option<PlayerKey>| {
            let is_muted = || Some(board.muted.get(&player?)?.contains(&from?));
            from.is_none() || is_muted() != Some(true)
        };
        let push = |connection: ConnectionId, outbox: &Outbox, player| {
            if except != Some(connection) && hears(player) {
                outbox.push(frame.clone());
            }
        };
        for &recipient in to {
            match recipient {
                Recipient::Player(player) => {
                    let lines = board.online.get(&player).into_iter().flatten();
                    lines.for_each(|line| push(line.connection, &line.outbox, Some(player)));
                    let nodes = board.elsewhere.get(&player).into_iter().flatten();
                    elsewhere.extend(nodes.map(|&node| (node, recipient)));
                }
                Recipient::Connection(connection) if connection.node() != self.node => {
                    elsewhere.push((connection.node(), recipient));
                }
                Recipient::Connection(connection) => {
                    if let Some((outbox, player)) = board.connections.get(&connection) {
                        push(connection, outbox, *player);
                    }
                }
            }
        }
        elsewhere
    }

    pub fn announce(&self, frame: &Frame) {
        let board = self.board.read();
        let outboxes = board.connections.values().map(|(outbox, _)| outbox);
        outboxes.filter(|one| one.hears_announcements()).for_each(|one| one.push(frame.clone()));
    }

    /// Closes every connection, and any that comes later.
    pub fn stop(&self) {
        let mut board = self.board.write();
        board.stopping = true;
        board.connections.values().for_each(|(outbox, _)| Dismissal::Stopping.send(outbox));
    }
}
