//! A lobby as a state machine, with no I/O and no clock of its own.
//!
//! From a command, or from the time alone, it makes a [`Decision`] and changes nothing. Its
//! task commits the decision's events, and only then calls [`Lobby::apply`], which gives the
//! letters to send. So a failed commit has nothing to undo.

mod absence;
mod applying;
mod arrangement;
mod attendance;
mod command;
mod consent;
mod decision;
mod due;
mod invitations;
mod letters;
mod options;
mod orders;
mod outages;
mod playing;
mod seating;
mod telling;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use parlour_protocol::message::Message;
use parlour_protocol::{Error, ErrorCode, Game, LobbyCode};
use rand::Rng;

pub use arrangement::Arrangement;
pub use command::{Caller, Command, ConnectionId};
pub use decision::{Decision, Event};
pub use invitations::MAX_INVITATIONS;
pub use letters::{Content, Letter, Output, Recipient};
pub use options::check_clock;
pub use orders::Order;

use self::attendance::{Attendance, Watcher};
use self::decision::{Answer, Presence};
use crate::Patience;
use crate::chat::{ChatChange, ChatLine};
use crate::ladder::{LadderResult, Underway};
use crate::now::Now;
use crate::player::{Player, PlayerKey};
use crate::round::{Corrupt, Facts, Finished, Recital, Round};

/// A lobby as the store holds it.
pub struct Stored {
    pub code: LobbyCode,
    pub sequence: u64,
    pub changed_ms: u64,
    pub arrangement: Arrangement,
    pub round: Option<Facts>,
}

impl Stored {
    /// If a ladder opened it, and nobody has left before its round.
    pub fn into_underway(self) -> Option<Underway> {
        let seated = self.arrangement.sitters().map(|sitter| sitter.player.clone()).collect();
        let players: Vec<Player> = self.round.map_or(seated, |round| round.players);
        let (lobby, game, (tag, _)) =
            (self.code, self.arrangement.game, *self.arrangement.booking?);
        (players.len() == tag.versions.len()).then_some(Underway { lobby, game, players, tag })
    }
}

/// What binds a player to a lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Tie {
    Invited,
    Member,
    /// A member with a seat in a running round.
    Playing,
    /// The same in a ladder's round, which does not make a bot too busy for people.
    Booked,
}

pub struct Lobby {
    code: LobbyCode,
    patience: Patience,
    /// How many commits it has made.
    sequence: u64,
    arrangement: Arrangement,
    /// The running round, or else the last one.
    round: Option<Round>,
    closed: bool,
    attendance: Attendance,
    /// Whether the table has waited too long for an action, or for a `ready`.
    is_overdue: bool,
    /// When everyone hears the number of watchers, which has changed.
    recount_at: Option<Instant>,
    recital: Recital,
    /// When the seat to move was asked; between rounds, when the last one ended.
    asked_at: Instant,
    /// When the last commit was applied.
    active_at: Instant,
    /// How long it had been idle by then, which is not zero only after a restart.
    idle_before: Duration,
}

impl Lobby {
    /// A new lobby, and the decision whose commit makes it exist.
    pub fn open(
        code: LobbyCode,
        arrangement: Arrangement,
        patience: Patience,
        now: Now,
    ) -> (Self, Decision) {
        let lobby = Self::new(code, arrangement.clone(), patience, now);
        let notices = arrangement.invitations.iter().map(|open| open.letter(code, &arrangement));
        let notices = notices.collect();
        (lobby, Decision { answer: Answer::Lobby, notices, ..Decision::arrange(arrangement) })
    }

    /// A lobby after a restart. Everyone is away, and excused for a while.
    pub fn restore(stored: Stored, patience: Patience, now: Now) -> Result<Self, Corrupt> {
        let mut lobby = Self::new(stored.code, stored.arrangement.clone(), patience, now);
        lobby.idle_before = Duration::from_millis(now.unix_ms.saturating_sub(stored.changed_ms));
        lobby.reload(stored, now)?;
        lobby.asked_at = now.instant;
        for member in lobby.arrangement.members() {
            lobby.attendance.excuse(member.key, now.instant + patience.restart);
        }
        Ok(lobby)
    }

    fn new(code: LobbyCode, arrangement: Arrangement, patience: Patience, now: Now) -> Self {
        Self {
            code,
            patience,
            sequence: 0,
            arrangement,
            round: None,
            closed: false,
            attendance: Attendance::default(),
            is_overdue: false,
            recount_at: None,
            recital: Recital::default(),
            asked_at: now.instant,
            active_at: now.instant,
            idle_before: Duration::ZERO,
        }
    }

    /// Takes the store's word for what was committed. The open decision's clock starts again, and
    /// only after a while: its player has to find out when the store is working.
    pub fn reload(&mut self, stored: Stored, now: Now) -> Result<(), Corrupt> {
        self.round = stored.round.map(|facts| facts.replay(|_, _| {})).transpose()?;
        self.recital = self.round.as_ref().map(Recital::of).unwrap_or_default();
        self.is_overdue &= self.sequence == stored.sequence;
        self.sequence = stored.sequence;
        self.arrangement = stored.arrangement;
        self.attendance.follow(&self.arrangement);
        self.asked_at = now.instant + self.patience.restart;
        Ok(())
    }

    pub fn is_clock_running(&self, now: Now) -> bool {
        self.arrangement.clock.is_some()
            && self.running().is_some()
            && self.clock_start() <= now.instant
    }

    pub fn host(&self) -> &Player {
        &self.arrangement.host
    }

    pub fn watcher_count(&self) -> usize {
        self.attendance.watchers().len()
    }

    pub fn would_add_watcher(&self, caller: &Caller) -> bool {
        self.watch(caller).presence.is_some() && !self.attendance.is_watched_on(caller.connection)
    }

    pub fn code(&self) -> LobbyCode {
        self.code
    }

    pub fn game(&self) -> Game {
        self.arrangement.game
    }

    pub fn sequence(&self) -> u64 {
        self.sequence
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// Everyone whom a new connection of theirs should hear from this lobby.
    pub fn ties(&self) -> Vec<(PlayerKey, Tie)> {
        let member = |player: &Player| {
            let is_playing =
                self.running().is_some() && self.arrangement.seat_of(player.key).is_some();
            let playing = if self.arrangement.is_booked() { Tie::Booked } else { Tie::Playing };
            (player.key, if is_playing { playing } else { Tie::Member })
        };
        let guests = self.arrangement.invitations.iter().map(|open| (open.guest.key, Tie::Invited));
        let guests = guests.filter(|&(guest, _)| !self.arrangement.is_member(guest));
        self.arrangement.members().map(member).chain(guests).filter(|_| !self.closed).collect()
    }

    /// If a ladder opened it.
    pub fn fixture(&self) -> Option<u64> {
        self.arrangement.booking.as_deref().map(|(tag, _)| tag.fixture)
    }

    /// If a ladder opened it: what to tell that ladder when it has closed.
    pub fn ladder_report(&self, now: Now) -> Option<(u64, Option<LadderResult>)> {
        let (tag, _) = self.arrangement.booking.as_deref()?;
        let result =
            |round: &Round| LadderResult::of(round.facts(), tag, round.outcome()?, now.unix_ms);
        Some((tag.fixture, self.round.as_ref().and_then(result)))
    }

    /// Its last round, if that has ended.
    pub fn finished_round(&self, now: Now) -> Option<Finished> {
        let round = self.round.as_ref()?;
        let (facts, outcome) = (round.facts().clone(), round.outcome()?.clone());
        Some(Finished { facts, outcome, ended_ms: now.unix_ms })
    }

    fn running(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| round.to_move().is_some())
    }

    /// What a command should lead to, or why it is refused.
    pub fn decide(
        &self,
        caller: &Caller,
        command: Command,
        now: Now,
        rng: &mut dyn Rng,
    ) -> Result<Decision, Error> {
        let player = || caller.signed_in();
        match command {
            Command::Act { step, action } => self.act(player()?, step, &action, now, rng),
            Command::Resign => self.resign(player()?, now, rng),
            Command::Join => self.join(player()?),
            Command::Watch => Ok(self.watch(caller)),
            Command::Leave => self.leave(caller, now, rng),
            Command::Unseat(seat) => self.unseat(player()?, seat, now, rng),
            Command::Start => self.start(player()?),
            Command::Rematch => self.rematch(player()?, now, rng),
            Command::Ready => self.ready(player()?, now, rng),
            Command::Unready => self.unready(player()?),
            Command::Configure(options, guests) => self.configure(player()?, &options, guests, rng),
            Command::Invite(guest) => self.invite(player()?, guest),
            Command::Decline => self.decline(player()?),
            Command::Chat(text) => self.chat(caller, text, now, rng),
        }
    }

    fn watch(&self, caller: &Caller) -> Decision {
        let player = caller.player.as_ref().map(|player| player.key);
        let is_member = player.is_some_and(|player| self.arrangement.is_member(player));
        let watcher = Watcher { connection: caller.connection, player };
        Decision {
            answer: Answer::Lobby,
            presence: (!is_member).then_some(Presence::Watch(watcher)),
            ..Decision::default()
        }
    }

    fn chat(
        &self,
        caller: &Caller,
        text: String,
        now: Now,
        rng: &mut dyn Rng,
    ) -> Result<Decision, Error> {
        let player = caller.signed_in()?;
        if !self.arrangement.is_member(player.key) && !self.attendance.is_watched_by(player.key) {
            return Err(not_allowed("join or watch the lobby before you chat in it"));
        }
        let line = ChatLine::new(self.code, player.clone(), text, now.unix_ms, rng);
        let chat = Message::Chat(line.clone().into());
        let letter = Letter { from: Some(player.key), ..Letter::new(self.everyone(), chat) };
        Ok(Decision {
            chat: Some(ChatChange::Add(line)),
            notices: vec![letter],
            ..Decision::default()
        })
    }

    fn check_host(&self, player: &Player, deed: &str) -> Result<(), Error> {
        if self.arrangement.matched {
            return Err(not_allowed(format!(
                "the players of a quick match are equals, so nobody can {deed}; open a lobby of your own"
            )));
        }
        let host = self.acting_host();
        if host.key == player.key {
            return Ok(());
        }
        Err(not_allowed(format!("only the host, {}, can {deed}; ask them", host.name)))
    }

    fn check_open_to_others(&self) -> Result<(), Error> {
        match self.arrangement.matched {
            true => Err(not_allowed("a quick match takes no other players; anyone can watch it")),
            false => Ok(()),
        }
    }

    fn check_between_rounds(&self, deed: &str) -> Result<(), Error> {
        match self.running() {
            Some(_) => Err(not_allowed(format!("a round is running; {deed} when it has ended"))),
            None => Ok(()),
        }
    }
}

fn not_allowed(why: impl Into<String>) -> Error {
    Error::new(ErrorCode::NotAllowed, why)
}
