//! Ladders: rounds between bots that the server schedules, and the standings fitted to them.
//!
//! On a standing ladder a [`scheduler::Scheduler`] starts fixtures without end. Results are stored
//! with their rounds, and read into a [`ledger::Ledger`] for the standings. A [`contest`] has an end.

mod config;
pub mod contest;
mod fixtures;
mod ledger;
mod pair_counter;
mod result;
mod row_rounds;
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
use tokio::sync::{Mutex, mpsc};

pub use config::LadderConfig;
pub use fixtures::{Fixture, Tag, Underway};
pub use ledger::{Window, history, standings};
pub use result::{Entrant, LadderResult};
pub use row_rounds::{Row, keys_of_row};
pub use task::start;

use self::ledger::Ledger;
use self::task::Mail;
use crate::limits::Turns;
use crate::player::{Kind, Player, PlayerKey};

const UNVERSIONED: &str = "unversioned";

#[derive(Default)]
struct Roll {
    entered: HashMap<PlayerKey, Entrant>,
    /// Those of whom a letter is in the mailbox.
    changed: HashSet<PlayerKey>,
}

struct Ladder {
    /// It holds at most one letter for each player, and one for each round.
    mail: mpsc::UnboundedSender<Mail>,
    roll: parking_lot::Mutex<Roll>,
    ledger: Arc<Mutex<Ledger>>,
}

impl Ladder {
    /// `change` gives whether it has changed anything.
    fn change(
        &self,
        player: PlayerKey,
        change: impl FnOnce(&mut HashMap<PlayerKey, Entrant>) -> bool,
    ) {
        let mut roll = self.roll.lock();
        if change(&mut roll.entered) && roll.changed.insert(player) {
            // A ladder's task ends only with the server.
            let _ = self.mail.send(Mail::Changed(player));
        }
    }

    /// As whom a player is entered now, if at all.
    fn look_up(&self, player: PlayerKey) -> Option<Entrant> {
        let mut roll = self.roll.lock();
        roll.changed.remove(&player);
        roll.entered.get(&player).cloned()
    }
}

pub struct Ladders {
    by_game: HashMap<Game, Ladder>,
    pub turns: Turns,
    /// Empty unless the server hosts a contest.
    contest: parking_lot::Mutex<contest::Results>,
    /// The version with which each bot last entered.
    versions: parking_lot::Mutex<HashMap<PlayerKey, EntrantId>>,
}

pub type Mailboxes = Vec<(Game, mpsc::UnboundedReceiver<Mail>)>;

impl Ladders {
    pub fn new(config: &LadderConfig) -> (Self, Mailboxes) {
        let games = if config.contest.is_some() { &[] } else { Game::KNOWN };
        let (mut by_game, mut mailboxes) = (HashMap::new(), Vec::new());
        for &game in games {
            let (mail, mailbox) = mpsc::unbounded_channel();
            by_game.insert(game, Ladder { mail, roll: Default::default(), ledger: Arc::default() });
            mailboxes.push((game, mailbox));
        }
        let (turns, contest, versions) = Default::default();
        (Self { by_game, turns, contest, versions }, mailboxes)
    }

    fn of(&self, game: Game) -> Result<&Ladder, Error> {
        self.by_game.get(&game).ok_or_else(|| {
            Error::new(
                ErrorCode::NotFound,
                format!("there is no {game} ladder here; try another game"),
            )
        })
    }

    fn send(&self, game: Game, mail: Mail) {
        // A ladder's task ends only with the server.
        let _ = self.of(game).map(|ladder| ladder.mail.send(mail));
    }

    /// The version under which a player would be on a ladder, if it may enter.
    pub fn admit(
        &self,
        config: &LadderConfig,
        game: Game,
        player: &Player,
        version: Option<&str>,
    ) -> Result<String, Error> {
        self.of(game)?;
        let is_named = |names: &Vec<_>| {
            names
                .iter()
                .any(|name| parlour_protocol::PlayerName::folded(name) == player.name.folded())
        };
        let why = match player.kind {
            Kind::Person => "ladders are for bots; say hello with a `bot` field",
            Kind::Bot if !config.admitted.as_ref().is_none_or(is_named) => {
                "this ladder admits only the entrants whom its operator has named; ask to be one"
            }
            _ => return Ok(version.unwrap_or(UNVERSIONED).to_owned()),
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

    pub fn enter(&self, game: Game, entrant: Entrant) {
        let player = entrant.player.key;
        if let Ok(ladder) = self.of(game) {
            ladder.change(player, |entered| {
                entered.insert(player, entrant);
                true
            });
        }
    }

    /// Takes a player off one game's ladder, or off all. Its running rounds go on.
    pub fn exit(&self, game: Option<Game>, player: PlayerKey) {
        for (_, ladder) in
            self.by_game.iter().filter(|&(&other, _)| game.is_none_or(|game| game == other))
        {
            ladder.change(player, |entered| entered.remove(&player).is_some());
        }
    }

    /// A fixture's lobby has closed, with a result unless something went wrong.
    pub fn report(&self, game: Game, fixture: u64, result: Option<LadderResult>) {
        self.send(game, Mail::Ended(fixture, result));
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
