//! Applying what has been committed, and answering whoever asked for it.

use std::time::Duration;

use parlour_protocol::message::{Done, Gone, Left, LeftReason, Message};

use super::decision::{Answer, Presence};
use super::{Arrangement, Caller, Decision, Event, Letter, Lobby, Output, Recipient};
use crate::now::Now;
use crate::player::PlayerKey;
use crate::round::{Deed, Reading, Recital};

const FEW_WATCHERS: usize = 4;
const RECOUNT_PAUSE: Duration = Duration::from_secs(1);

/// What a decision's events did.
#[derive(Default)]
struct Effects {
    /// The arrangement before them, if they changed it.
    earlier: Option<Arrangement>,
    started: bool,
    /// The clock just after a play.
    played: Option<Reading>,
    /// Whether a seat went that was shown as removable for being away.
    withdrew_absentee: bool,
}

impl Lobby {
    /// Makes a committed decision real. `now` is after the commit, so nobody pays for the disk.
    pub fn apply(&mut self, decision: Decision, caller: Option<&Caller>, now: Now) -> Output {
        let Decision { events, answer, notices, presence, farewell, chat: _ } = decision;
        let was_overdue = self.is_overdue;
        let effects = self.apply_events(events, now);
        let presence_changed = presence.is_some_and(|presence| self.apply_presence(presence, now));
        let lobby_changed = presence_changed
            || self.is_overdue != was_overdue
            || effects.earlier.is_some()
            || self.closed
            || effects.withdrew_absentee;
        let (departed, arrived) = match &effects.earlier {
            Some(earlier) => {
                (missing(earlier, &self.arrangement), missing(&self.arrangement, earlier))
            }
            None => Default::default(),
        };

        let mut letters = Vec::with_capacity(4);
        letters.extend(caller.and_then(|caller| self.answer(caller, answer)));
        if let Some(after_play) = effects.played {
            let reading = Reading { paused_ms: self.reading(now).paused_ms, ..after_play };
            self.tell_round(&departed, reading, &mut letters);
        }
        let answered_with_lobby = caller.filter(|_| answer == Answer::Lobby);
        if lobby_changed && !self.closed {
            let except = answered_with_lobby.map(|caller| caller.connection);
            letters.push(Letter { except, ..self.lobby_letter(self.everyone()) });
        }
        if effects.started {
            self.tell_round(&[], self.reading(now), &mut letters);
        } else if let Some(caller) = answered_with_lobby {
            let player = caller.player.as_ref().map(|player| player.key);
            let newcomer = player.filter(|player| arrived.contains(player));
            let to = newcomer.map_or(Recipient::Connection(caller.connection), Recipient::Player);
            letters.extend(self.state_letter(to, player, now));
        }
        letters.extend(notices);
        if lobby_changed {
            letters.extend(self.partings(effects.earlier.as_ref(), &departed, caller, farewell));
        }
        Output { letters, lobby_changed }
    }

    /// Returns whether everyone should be told now.
    fn apply_presence(&mut self, presence: Presence, now: Now) -> bool {
        match presence {
            Presence::Watch(watcher) => {
                self.attendance.add_watcher(watcher) && self.recounts_now(now)
            }
            Presence::Unwatch(connection) => {
                self.attendance.remove_watcher(connection) && self.recounts_now(now)
            }
            Presence::Recount => self.recount_at.take().is_some(),
            Presence::LongAway(player) => {
                self.attendance.note_long_away(player);
                true
            }
            Presence::Overdue => {
                self.is_overdue = true;
                true
            }
        }
    }

    /// A crowd hears of its comings and goings together, or its arrival would cost its size squared.
    pub(super) fn recounts_now(&mut self, now: Now) -> bool {
        let is_crowd = self.watcher_count() > FEW_WATCHERS;
        if is_crowd {
            self.recount_soon(now);
        }
        !is_crowd
    }

    pub(super) fn recount_soon(&mut self, now: Now) {
        self.recount_at.get_or_insert(now.instant + RECOUNT_PAUSE);
    }

    fn apply_events(&mut self, events: Vec<Event>, now: Now) -> Effects {
        if !events.is_empty() {
            self.sequence += 1;
            (self.active_at, self.idle_before) = (now.instant, Duration::ZERO);
            self.is_overdue = false;
        }
        let mut effects = Effects::default();
        for event in events {
            match event {
                Event::Arranged(next) => {
                    let earlier = std::mem::replace(&mut self.arrangement, *next);
                    effects.earlier.get_or_insert(earlier);
                    self.attendance.follow(&self.arrangement);
                }
                Event::Started(round) => {
                    self.recital = Recital::of(&round);
                    self.round = Some(*round);
                    self.asked_at = now.instant;
                    effects.started = true;
                }
                Event::Played(tried) => {
                    let round = self.round.as_mut().expect("a play is made in a round");
                    let step = round.step();
                    if let Deed::Withdraw(seat, _) = tried.play.deed {
                        effects.withdrew_absentee |=
                            self.attendance.is_long_away(round.player(seat).key);
                    }
                    effects.played = Some(round.accept(tried));
                    self.recital.catch_up(round);
                    if round.step() != step {
                        self.asked_at = now.instant;
                    }
                }
                // The round knows already: this is for the store.
                Event::Finished(_) => {}
                Event::Closed => self.closed = true,
            }
        }
        effects
    }

    fn answer(&self, caller: &Caller, answer: Answer) -> Option<Letter> {
        let message = match answer {
            Answer::Ok => caller.re.map(|_| Message::Ok(Done::default()))?,
            Answer::Lobby => Message::Lobby(self.describe()),
        };
        Some(Letter { re: caller.re, ..Letter::to_connection(caller.connection, message) })
    }

    /// Tells those who are no longer in the lobby, or no longer invited to it.
    fn partings(
        &self,
        earlier: Option<&Arrangement>,
        departed: &[PlayerKey],
        caller: Option<&Caller>,
        farewell: Option<LeftReason>,
    ) -> Vec<Letter> {
        let left = |to, reason| Letter::new(to, Message::Left(Left::new(self.code, reason)));
        let mut departed: Vec<Recipient> =
            departed.iter().copied().map(Recipient::Player).collect();
        let mut shut_out = if self.closed { self.everyone() } else { Vec::new() };
        // The last member's leaving closes the lobby, but that member left.
        if let Some(player) = caller.and_then(|caller| caller.player.as_ref()) {
            departed.extend(shut_out.extract_if(.., |one| *one == Recipient::Player(player.key)));
        }
        let is_open = |guest: PlayerKey| {
            !self.closed && self.arrangement.invitations.iter().any(|open| open.guest.key == guest)
        };
        let uninvited = (earlier.unwrap_or(&self.arrangement).invitations.iter())
            .map(|open| open.guest.key)
            .filter(|&guest| !is_open(guest) && self.arrangement.seat_of(guest).is_none())
            .map(Recipient::Player);
        let letters = [
            left(departed, farewell.unwrap_or(LeftReason::Left)),
            left(shut_out, LeftReason::Closed),
            Letter::new(uninvited.collect(), Message::Uninvited(Gone::new(self.code))),
        ];
        letters.into_iter().filter(|letter| !letter.to.is_empty()).collect()
    }
}

/// The members of `one` that `other` lacks.
fn missing(one: &Arrangement, other: &Arrangement) -> Vec<PlayerKey> {
    one.members().map(|member| member.key).filter(|&member| !other.is_member(member)).collect()
}
