//! Taking and giving up seats, and calling for a round.

use parlour_protocol::message::{Left, LeftReason, Message};
use parlour_protocol::{Error, ErrorCode, Reason};
use rand::Rng;

use super::arrangement::{NextRound, Sitter};
use super::decision::{Answer, Presence};
use super::{Arrangement, Caller, Decision, Event, Letter, Lobby, not_allowed};
use crate::now::Now;
use crate::player::{Player, PlayerKey};
use crate::round::Deed;

impl Arrangement {
    pub(super) fn free_seat(&self) -> Result<usize, Error> {
        self.seats.iter().position(Option::is_none).ok_or_else(|| {
            Error::new(ErrorCode::LobbyFull, "every seat is taken; you can still watch")
        })
    }

    /// Fails with this advice if too few would be left to play.
    pub(super) fn drop_empty_seats(&mut self, advice: &str) -> Result<(), Error> {
        self.seats.retain(Option::is_some);
        let fewest = self.game.profile().map_or(1, |profile| *profile.seats.start());
        match self.seats.len() {
            seated if seated < fewest => Err(not_allowed(format!(
                "a round needs {fewest} seated, and has {seated}; {advice}"
            ))),
            _ => Ok(()),
        }
    }
}

impl Lobby {
    pub(super) fn join(&self, player: &Player) -> Result<Decision, Error> {
        if self.arrangement.seat_of(player.key).is_some() {
            return Ok(Decision { answer: Answer::Lobby, ..Decision::default() });
        }
        let seat = self.arrangement.free_seat()?;
        self.check_open_to_others()?;
        self.check_between_rounds("watch it, and take a seat")?;
        let mut next = self.arrangement.clone();
        next.sitters_mut().for_each(|sitter| sitter.wins = 0);
        next.seats[seat] = Some(Sitter::new(player.clone()));
        next.invitations.retain(|open| open.guest.key != player.key);
        if next.is_full() {
            next.call_round(NextRound::AsSeated);
        }
        Ok(Decision { answer: Answer::Lobby, ..Decision::arrange(next) })
    }

    pub(super) fn leave(
        &self,
        caller: &Caller,
        now: Now,
        rng: &mut dyn Rng,
    ) -> Result<Decision, Error> {
        match &caller.player {
            Some(player) if self.arrangement.is_member(player.key) => {
                Ok(self.depart(player.key, now, rng))
            }
            _ if self.attendance.is_watched_on(caller.connection) => {
                let left = Message::Left(Left::new(self.code, LeftReason::Left));
                Ok(Decision {
                    presence: Some(Presence::Unwatch(caller.connection)),
                    notices: vec![Letter::to_connection(caller.connection, left)],
                    ..Decision::default()
                })
            }
            _ => Err(not_allowed("you are not in this lobby, so there is nothing to leave")),
        }
    }

    /// Takes a member out of the lobby, and out of its running round.
    pub(super) fn depart(&self, player: PlayerKey, now: Now, rng: &mut dyn Rng) -> Decision {
        let mut events = match self.seat_in_play(player) {
            Ok((round, seat)) => {
                self.force(round, Deed::Withdraw(seat, Reason::Resigned), now, rng)
            }
            Err(_) => Vec::new(),
        };
        // If the round ends here, its wins have been counted in a new arrangement.
        let arrangement = match events.pop() {
            Some(Event::Arranged(scored)) => *scored,
            other => {
                events.extend(other);
                self.arrangement.clone()
            }
        };
        let rest = arrangement.without(player);
        events.push(rest.map_or(Event::Closed, |rest| Event::Arranged(Box::new(rest))));
        Decision { farewell: Some(LeftReason::Left), ..Decision::of(events) }
    }

    pub(super) fn start(&self, player: &Player) -> Result<Decision, Error> {
        self.check_host(player, "start a round")?;
        self.check_between_rounds("start another")?;
        let mut next = self.arrangement.clone();
        if next.rated && next.is_full() && next.next_round.is_none() {
            return Err(not_allowed("another rated round needs a `rematch` from every seat"));
        }
        next.drop_empty_seats("invite someone")?;
        next.agree(player.key);
        next.call_round(next.next_round.unwrap_or(NextRound::AsSeated));
        Ok(Decision::arrange(next))
    }
}
