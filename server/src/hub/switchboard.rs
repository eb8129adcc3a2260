//! Who is connected, and which lobbies each player has to do with.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::RwLock;
use parlour_protocol::message::Bot;
use parlour_protocol::request::BotProfile;
use parlour_protocol::{Game, LobbyCode};
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;

use super::{Frame, Outbox};
use crate::lobby::{ConnectionId, Letter, Recipient, Tie};
use crate::player::{Kind, Player, PlayerKey};
use crate::store::TokenId;

pub type Ties = BTreeMap<LobbyCode, Tie>;

struct Line {
    connection: ConnectionId,
    outbox: Arc<Outbox>,
    token: Option<TokenId>,
}

/// A connection that has shown who it is.
pub struct Arrival<'a> {
    pub connection: ConnectionId,
    pub player: &'a Player,
    pub token: Option<TokenId>,
    pub bot: Option<BotProfile>,
    pub muted: Vec<PlayerKey>,
}

struct ListedBot {
    player: Player,
    profile: BotProfile,
}

#[derive(Default)]
struct Board {
    connections: HashMap<ConnectionId, (Arc<Outbox>, Option<PlayerKey>)>,
    /// For those who are online and have muted anyone.
    muted: HashMap<PlayerKey, Vec<PlayerKey>>,
    online: HashMap<PlayerKey, Vec<Line>>,
    bots: HashMap<PlayerKey, ListedBot>,
    ties: HashMap<PlayerKey, Ties>,
    stopping: bool,
}

#[derive(Default)]
pub struct Switchboard {
    /// One lock for all, so that a connection and a tie made at the same moment see each other.
    board: RwLock<Board>,
    next_connection: AtomicU64,
    dismissals: AtomicU64,
}

fn send_away(outbox: &Outbox) {
    outbox.close(CloseCode::Away, "the server is stopping");
}

impl Switchboard {
    pub fn connect(&self, outbox: Arc<Outbox>) -> ConnectionId {
        let connection = ConnectionId(self.next_connection.fetch_add(1, Ordering::Relaxed));
        let mut board = self.board.write();
        if board.stopping {
            send_away(&outbox);
        }
        board.connections.insert(connection, (outbox, None));
        connection
    }

    /// Lets a connection hear all that its player does, starting with the welcome.
    pub fn sign_in(&self, arrival: Arrival<'_>, welcome: impl FnOnce(&Ties) -> Frame) -> Ties {
        let Arrival { connection, player, token, bot, muted } = arrival;
        let mut board = self.board.write();
        let ties = board.ties.get(&player.key).cloned().unwrap_or_default();
        let outbox = Arc::clone(&board.connections[&connection].0);
        outbox.push(welcome(&ties));
        board.connections.insert(connection, (Arc::clone(&outbox), Some(player.key)));
        board.online.entry(player.key).or_default().push(Line { connection, outbox, token });
        board.muted.extend((!muted.is_empty()).then_some((player.key, muted)));
        if let Some(profile) = bot {
            board.bots.insert(player.key, ListedBot { player: player.clone(), profile });
        }
        ties
    }

    /// If that was its player's last connection, gives the player's ties.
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
        board.bots.remove(&player);
        board.muted.remove(&player);
        Some(board.ties.get(&player).cloned().unwrap_or_default())
    }

    pub fn is_online(&self, player: PlayerKey) -> bool {
        self.board.read().online.contains_key(&player)
    }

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
        if board.online.contains_key(&player) {
            board.muted.insert(player, muted);
        }
    }

    /// Closes a player's connections: all, or those that came in by one token.
    pub fn dismiss(
        &self,
        player: PlayerKey,
        token: Option<TokenId>,
        code: CloseCode,
        reason: &'static str,
    ) {
        self.dismissals.fetch_add(1, Ordering::SeqCst);
        let board = self.board.read();
        let lines = board.online.get(&player).into_iter().flatten();
        for line in lines.filter(|line| token.is_none() || line.token == token) {
            line.outbox.close(code, reason);
        }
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

    pub fn deliver(&self, letter: &Letter) {
        let frame = Frame::of_letter(letter);
        let board = self.board.read();
        let hears = |player: Option<PlayerKey>| {
            let is_muted = || Some(board.muted.get(&player?)?.contains(&letter.from?));
            letter.from.is_none() || is_muted() != Some(true)
        };
        let push = |connection: ConnectionId, outbox: &Outbox, player| {
            if letter.except != Some(connection) && hears(player) {
                outbox.push(frame.clone());
            }
        };
        for &recipient in &letter.to {
            match recipient {
                Recipient::Player(player) => {
                    let lines = board.online.get(&player).into_iter().flatten();
                    lines.for_each(|line| push(line.connection, &line.outbox, Some(player)));
                }
                Recipient::Connection(connection) => {
                    if let Some((outbox, player)) = board.connections.get(&connection) {
                        push(connection, outbox, *player);
                    }
                }
            }
        }
    }

    /// The bots that are online: house bots in the order of their making, then the rest by name.
    pub fn bots(&self, game: Option<Game>, most: usize) -> Vec<Bot> {
        let board = self.board.read();
        let mut listed: Vec<&ListedBot> = board.bots.values().collect();
        listed.sort_by_cached_key(|bot| match bot.player.kind {
            Kind::House => (bot.player.key.0, String::new()),
            Kind::Person | Kind::Bot => (i64::MAX, bot.player.name.folded()),
        });
        let describe = |ListedBot { player, profile }: &ListedBot| {
            let ties = board.ties.get(&player.key).into_iter().flat_map(Ties::values);
            let rounds = ties.filter(|&&tie| tie == Tie::Playing).count();
            Bot {
                name: player.name.clone(),
                games: if profile.games.is_empty() {
                    Game::KNOWN.to_vec()
                } else {
                    profile.games.clone()
                },
                about: profile.about.clone().unwrap_or_default(),
                busy: profile.max_concurrent.is_some_and(|most| rounds >= most),
                house: player.kind == Kind::House,
            }
        };
        let plays = |bot: &Bot| game.is_none_or(|game| bot.games.contains(&game));
        listed.into_iter().map(describe).filter(plays).take(most).collect()
    }

    /// Closes every connection, and any that comes later.
    pub fn stop(&self) {
        let mut board = self.board.write();
        board.stopping = true;
        board.connections.values().for_each(|(outbox, _)| send_away(outbox));
    }
}
