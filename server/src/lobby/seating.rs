//! Taking and giving up seats, and calling for a round.

use parlour_protocol::message::{Left, LeftReason, Message};
use parlour_protocol::{Error, ErrorCode, Reason, Seat};
use rand::Rng;

use super::arrangement::{NextRound, Sitter};
use super::decision::{Answer, Watching};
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
}

impl Lobby {
    pub(super) fn join(&self, player: &Player) -> Result<Decision, Error> {
        if self.arrangement.seat_of(player.key).is_some() {
            return Ok(Decision { answer: Answer::Lobby, ..Decision::default() });
        }
        let seat = self.arrangement.free_seat()?;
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
                    watching: Some(Watching::Stop(caller.connection)),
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

    pub(super) fn unseat(
        &self,
        player: &Player,
        seat: Seat,
        now: Now,
        rng: &mut dyn Rng,
    ) -> Result<Decision, Error> {
        self.check_host(player, "free a seat")?;
        let sitter = self.arrangement.sitter(seat).ok_or_else(|| {
            Error::new(ErrorCode::NotFound, format!("nobody has seat {seat}; seats count from 0"))
        })?;
        // Nobody forfeits by being away in a private lobby, so its host needs a way on.
        let among_friends = self.arrangement.private && !self.arrangement.rated;
        if among_friends
            && !self.attendance.is_online(sitter.player.key)
            && let Ok((round, seat)) = self.seat_in_play(sitter.player.key)
        {
            return Ok(Decision::of(self.force(
                round,
                Deed::Withdraw(seat, Reason::Resigned),
                now,
                rng,
            )));
        }
        self.check_between_rounds("free the seat")?;
        let mut next = self.arrangement.clone();
        next.vacate(seat);
        Ok(Decision { farewell: Some(LeftReason::Unseated), ..Decision::arrange(next) })
    }

    pub(super) fn start(&self, player: &Player) -> Result<Decision, Error> {
        self.check_host(player, "start a round")?;
        self.check_between_rounds("start another")?;
        let mut next = self.arrangement.clone();
        if next.rated && next.is_full() && next.next_round.is_none() {
            return Err(not_allowed("another rated round needs a `rematch` from every seat"));
        }
        next.seats.retain(Option::is_some);
        let fewest = next.game.profile().map_or(1, |profile| *profile.seats.start());
        if next.seats.len() < fewest {
            let seated = next.seats.len();
            return Err(not_allowed(format!(
                "a round needs {fewest} seated, and has {seated}; invite someone"
            )));
        }
        next.call_round(next.next_round.unwrap_or(NextRound::AsSeated));
        Ok(Decision::arrange(next))
    }

    pub(super) fn rematch(
        &self,
        player: &Player,
        now: Now,
        rng: &mut dyn Rng,
    ) -> Result<Decision, Error> {
        if self.arrangement.seat_of(player.key).is_none() {
            return Err(not_allowed("only a player with a seat can ask for a rematch; join first"));
        }
        self.check_between_rounds("ask for a rematch")?;
        if self.round.is_none() {
            return Err(not_allowed(
                "no round has been played here yet; the first starts when the seats are full",
            ));
        }
        let mut next = self.arrangement.clone();
        for sitter in next.sitters_mut() {
            // Between bots each must ask, or one of them could keep another playing for ever.
            let obliges = !player.is_bot()
                && sitter.player.is_bot()
                && self.attendance.is_online(sitter.player.key);
            sitter.rematch |= sitter.player.key == player.key || obliges;
        }
        if next.is_full() && next.sitters().all(|sitter| sitter.rematch) {
            next.call_round(NextRound::Rematch);
        }
        Ok(match self.round_ready(&next) {
            Some(round) => self.deal(next, round, now, rng),
            None if next == self.arrangement => Decision::default(),
            None => Decision::arrange(next),
        })
    }
}
