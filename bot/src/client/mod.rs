//! The client: it keeps a connection to a server, and plays a strategy there.

mod address;
mod agent;
mod identity;
mod link;
mod run;
mod table;
mod tokens;
mod visit;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use parlour_protocol::message::{Benched, Chat, Left, LeftReason};
use parlour_protocol::request::{Create, Request};
use parlour_protocol::{Error, Game, Lobby, LobbyCode, PlayerName, RoundId, State, Token};
use tokio::sync::{Semaphore, mpsc};

pub use address::{InvalidAddress, ServerAddress};
pub use link::Endpoint;
pub use visit::bots_online;

use self::link::Broken;
use crate::strategy::Strategy;

/// A strategy, with all that it needs to play on a server. See [`Bot::run`].
#[non_exhaustive]
pub struct Bot {
    /// Where it plays.
    pub server: Endpoint,
    /// How it plays.
    pub strategy: Arc<dyn Strategy>,
    /// How it finds rounds.
    pub plan: Plan,
    /// It stops after this many rounds, and starts no more. Aborted ones do not count.
    pub rounds: Option<u64>,
    /// The name to claim or come back to. Its token is kept in the user's state folder.
    pub name: Option<PlayerName>,
    /// Without a name or a token, it makes up a name that starts with this.
    #[doc(hidden)]
    pub name_stem: String,
    /// Brings a player back. It wins over `name`.
    pub token: Option<Token>,
    /// Tells one build of it from another.
    pub version: Option<String>,
    /// A line for people who choose an opponent.
    pub about: Option<String>,
    /// With this many running rounds, a ladder's aside, it declines invitations.
    pub max_concurrent: Option<usize>,
    /// The least time that an action takes where a person is looking on.
    #[doc(hidden)]
    pub pause: Duration,
    /// Each decision takes one of these permits, so that bots which share them keep to that many
    /// cores.
    #[doc(hidden)]
    pub cores: Option<Arc<Semaphore>>,
    /// Whether a person makes its moves. Then it is not listed as a bot, plays one round at a
    /// time, and starts no other unless `rounds` asks for it.
    #[doc(hidden)]
    pub is_person: bool,
    remote: Option<mpsc::Receiver<Request>>,
}

/// How a bot finds rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Plan {
    /// It accepts invitations to the games that it plays.
    Wait,
    /// It takes a quick match, again and again, and accepts invitations too.
    Queue(Game),
    /// It enters this game's ladder, and accepts invitations too.
    Ladder(Game),
    /// It takes a seat in this lobby, and plays only there.
    Join(LobbyCode),
    /// It opens this lobby, and plays only there.
    Host(Create),
}

/// What a bot has to report.
#[derive(Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it")]
pub enum Event<'a> {
    /// It is connected, for the first time or again.
    Online(&'a PlayerName),
    /// It has lost its connection, or failed to get it back for a new cause, and is trying again.
    #[non_exhaustive]
    Offline { cause: &'a str },
    /// It has come into a lobby.
    Entered(&'a Lobby),
    /// One of its lobbies has changed.
    #[non_exhaustive]
    Changed { before: &'a Lobby, now: &'a Lobby },
    /// It has been put out of a lobby, or that has closed.
    Left(&'a Left),
    /// A request from its [`Remote`] was refused.
    #[doc(hidden)]
    Refused(&'a Error),
    /// Its ladder will not seat it for a while.
    Benched(&'a Benched),
    /// Someone said something in one of its lobbies.
    Chat(&'a Chat),
    /// Its strategy gave up a round.
    #[non_exhaustive]
    Resigned { lobby: LobbyCode, cause: &'a str },
    /// One of its rounds ended in this state.
    Finished(&'a State),
    /// This round ended while it was offline, and its lobby is no longer there to say how.
    Missed(RoundId),
}

/// Why a bot stopped before it was done.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum PlayError {
    #[error("cannot reach a server at {server}: {cause}")]
    #[non_exhaustive]
    Unreachable { server: String, cause: String },
    #[error("the server does not know that token")]
    UnknownToken,
    #[error("cannot keep a token in {}: {cause}; set XDG_STATE_HOME to a folder that you can write to", .folder.display())]
    #[non_exhaustive]
    Tokens { folder: PathBuf, cause: String },
    #[error("the server refused: {0}")]
    Refused(Error),
    #[error("this strategy does not play {game}; it plays {}", .plays.iter().map(Game::as_str).collect::<Vec<_>>().join(", "))]
    #[non_exhaustive]
    CannotPlay { game: Game, plays: Vec<Game> },
    #[error("{0} declined the invitation; try again later, or invite another")]
    Declined(PlayerName),
    #[error("{0}")]
    NotReady(String),
    #[error("{0} has left, with rounds still to play; start again when they are back")]
    GuestLeft(PlayerName),
    #[error(
        "{0} rounds in a row were called off, and count for nothing; see whether every player is answering"
    )]
    CalledOff(u32),
    #[error(
        "no longer in lobby {lobby} ({reason}), with rounds still to play; join or open another"
    )]
    #[non_exhaustive]
    Left { lobby: LobbyCode, reason: LeftReason },
}

/// Sends requests over a running bot's connection, such as a person's chat.
#[derive(Clone, Debug)]
pub struct Remote(mpsc::Sender<Request>);

impl Remote {
    /// Gives whether the request is on its way. Its answer is not waited for.
    pub fn send(&self, request: Request) -> bool {
        self.0.try_send(request).is_ok()
    }
}

impl Bot {
    /// A bot that waits for invitations, under a name of its own.
    pub fn new(server: impl Into<Endpoint>, strategy: Arc<dyn Strategy>) -> Self {
        Self {
            server: server.into(),
            strategy,
            plan: Plan::Wait,
            rounds: None,
            name: None,
            name_stem: "bot".to_owned(),
            token: None,
            version: None,
            about: None,
            max_concurrent: None,
            pause: Duration::ZERO,
            cores: None,
            is_person: false,
            remote: None,
        }
    }

    /// A way to send requests while it runs. It replaces any earlier one.
    #[doc(hidden)]
    pub fn remote(&mut self) -> Remote {
        let (sender, requests) = mpsc::channel(16);
        self.remote = Some(requests);
        Remote(sender)
    }

    fn check_plays(&self, game: Game) -> Result<(), PlayError> {
        let plays = self.strategy.games();
        if plays.contains(&game) { Ok(()) } else { Err(PlayError::CannotPlay { game, plays }) }
    }

    /// Whether another process could be this player again.
    fn can_return(&self) -> bool {
        self.name.is_some() || self.token.is_some()
    }
}

/// What ends a connection.
enum Interruption {
    Broken(Broken),
    Fatal(PlayError),
}

impl From<Broken> for Interruption {
    fn from(broken: Broken) -> Self {
        Self::Broken(broken)
    }
}

impl From<PlayError> for Interruption {
    fn from(error: PlayError) -> Self {
        Self::Fatal(error)
    }
}
