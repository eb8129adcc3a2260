//! Ladders: rounds between bots that the server schedules, and the standings fitted to them.
//!
//! A [`scheduler::Scheduler`] starts the fixtures that its policy books: without end on a standing
//! ladder, and to a plan in a contest. Results are stored with their rounds, and read into a
//! [`ledger::Ledger`] for the standings.

mod config;
mod contest;
mod fixtures;
mod handle;
mod ledger;
mod result;
mod scheduler;
mod standing;
mod table;
mod tally;
mod task;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use parlour_protocol::{Error, ErrorCode, Game};
use tokio::sync::{Mutex, OwnedSemaphorePermit, Semaphore, mpsc, watch};

pub use config::{Contest, LadderConfig};
pub use fixtures::{Fixture, Tag};
pub use handle::{ContestHandle, Decision, Progress};
pub use ledger::{Window, history, standings};
pub use result::{Entrant, LadderResult};
pub use task::start;

use self::ledger::Ledger;
use self::task::Mail;
use crate::limits::Turns;
use crate::player::{Kind, Names, Player, PlayerKey};

const UNVERSIONED: &str = "unversioned";

/// Entries that a ladder has yet to see to. Only one that cannot read its database comes near this.
const ENTRIES_WAITING: usize = 4096;

struct Ladder {
    /// Its entries are bounded, and each other letter follows from an entry or from a round.
    mail: mpsc::UnboundedSender<Mail>,
    room: Arc<Semaphore>,
    entered: parking_lot::Mutex<HashSet<PlayerKey>>,
    ledger: Arc<Mutex<Ledger>>,
}

/// An entrant, with its place in a ladder's mailbox.
pub struct Admitted(
    Entrant,
    #[allow(dead_code, reason = "held until it is read")] OwnedSemaphorePermit,
);

pub struct Ladders {
    by_game: HashMap<Game, Ladder>,
    pub turns: Turns,
    progress: watch::Sender<Progress>,
    /// The version with which each bot last entered.
    versions: parking_lot::Mutex<HashMap<PlayerKey, EntrantId>>,
}

pub type Mailboxes = Vec<(Game, mpsc::UnboundedReceiver<Mail>)>;

impl Ladders {
    pub fn new(config: &LadderConfig) -> (Self, Mailboxes) {
        let games =
            config.contest.as_ref().map_or(Game::KNOWN.to_vec(), |contest| vec![contest.game]);
        let (mut by_game, mut mailboxes) = (HashMap::new(), Vec::new());
        for game in games {
            let (mail, mailbox) = mpsc::unbounded_channel();
            let room = Arc::new(Semaphore::new(ENTRIES_WAITING));
            by_game.insert(
                game,
                Ladder { mail, room, entered: Default::default(), ledger: Arc::default() },
            );
            mailboxes.push((game, mailbox));
        }
        let (turns, progress, versions) = Default::default();
        (Self { by_game, turns, progress, versions }, mailboxes)
    }

    fn of(&self, game: Game) -> Result<&Ladder, Error> {
        self.by_game.get(&game).ok_or_else(|| {
            Error::new(ErrorCode::NotFound, format!("there is no {game} ladder here"))
        })
    }

    fn send(&self, game: Game, mail: Mail) {
        // A ladder's task ends only with the server.
        let _ = self.of(game).map(|ladder| ladder.mail.send(mail));
    }

    /// Who a player would be on a ladder, if it may enter.
    pub fn admit(
        &self,
        config: &LadderConfig,
        game: Game,
        player: &Player,
        version: Option<&str>,
    ) -> Result<Admitted, Error> {
        let place = Arc::clone(&self.of(game)?.room).try_acquire_owned().map_err(|_| {
            Error::new(ErrorCode::Unavailable, "the ladder is behind in its work; try again")
        })?;
        let is_named = |names: &Vec<_>| {
            names
                .iter()
                .any(|name| parlour_protocol::PlayerName::folded(name) == player.name.folded())
        };
        let why = match player.kind {
            Kind::Person => "ladders are for bots; say hello with a `bot` field",
            Kind::Bot if !config.admitted.as_ref().is_none_or(is_named) => {
                "this ladder admits only the entrants whom its operator has named"
            }
            _ => {
                return Ok(Admitted(
                    Entrant::new(player.clone(), version.unwrap_or(UNVERSIONED)),
                    place,
                ));
            }
        };
        Err(Error::new(ErrorCode::NotAllowed, why))
    }

    /// Each new version starts its rounds afresh, so a change has to be allowed.
    pub fn note_version(
        &self,
        player: &Player,
        version: Option<&str>,
        allow: impl FnOnce() -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (id, mut versions) =
            (EntrantId::of(player.key, version.unwrap_or(UNVERSIONED)), self.versions.lock());
        if player.is_bot() && versions.get(&player.key) != Some(&id) {
            allow()?;
            versions.insert(player.key, id);
        }
        Ok(())
    }

    pub fn enter(&self, game: Game, admitted: Admitted) {
        if let Ok(ladder) = self.of(game) {
            let mut entered = ladder.entered.lock();
            entered.insert(admitted.0.player.key);
            self.send(game, Mail::Enter(admitted));
        }
    }

    /// Takes a player off one game's ladder, or off all. Its running rounds go on.
    pub fn exit(&self, game: Option<Game>, player: &Player) {
        for (&other, ladder) in &self.by_game {
            let mut entered = ladder.entered.lock();
            if game.is_none_or(|game| game == other) && entered.remove(&player.key) {
                self.send(other, Mail::Exit(player.key));
            }
        }
    }

    /// Does not wait for the fits that are under way.
    pub fn rename(&self, names: &Arc<Names>) {
        for ladder in self.by_game.values() {
            let (ledger, names) = (Arc::clone(&ladder.ledger), Arc::clone(names));
            tokio::spawn(async move { ledger.lock().await.rename(&names) });
        }
    }

    /// A fixture's lobby has closed, with a result unless something went wrong.
    pub fn report(&self, game: Game, tag: &Tag, result: Option<LadderResult>) {
        self.send(game, Mail::Ended(tag.fixture, result));
    }
}

/// Sixty-three bits that stand for a value, the same in every release: they are stored.
fn digest(value: &impl serde::Serialize) -> u64 {
    use sha2::{Digest, Sha256};

    let hash = Sha256::digest(serde_json::to_vec(value).expect("it is plain data"));
    u64::from_le_bytes(hash[..8].try_into().expect("that is eight bytes")) >> 1
}

/// One version of one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
struct EntrantId(u64);

impl EntrantId {
    fn of(player: PlayerKey, version: &str) -> Self {
        Self(digest(&(player, version)))
    }
}
