//! Taking and giving up seats, and calling for a round.

use parlour_protocol::message::{Left, LeftReason, Message};
use parlour_protocol::{Error, Reason, refusal};
use rand::Rng;

use super::decision::{Answer, PresenceChange};
use super::state::{NextRound, SeatedPlayer};
use super::{Caller, Decision, Lobby, LobbyState};
use crate::{Now, Outgoing, Player, PlayerKey, RoundInput};

impl LobbyState {
    pub(super) fn free_seat(&self) -> Result<usize, Error> {
        self.seats.iter().position(Option::is_none).ok_or_else(|| {
            refusal!(LobbyFull, "lobby.full", "every seat is taken; you can still watch")
        })
    }

    /// Fails if too few would be left to play.
    pub(super) fn drop_empty_seats(&mut self) -> Result<(), Error> {
        self.seats.retain(Option::is_some);
        let fewest = self.game.profile().map_or(1, |profile| *profile.seats.start());
        match self.seats.len() {
            seated if seated < fewest && self.matched => Err(refusal!(
                NotAllowed,
                "rematch.too_few",
                "a round needs {fewest} seated, and has {seated}; ask for another quick match",
                fewest = fewest,
                seated = seated,
            )),
            seated if seated < fewest => Err(refusal!(
                NotAllowed,
                "start.too_few",
                "a round needs {fewest} seated, and has {seated}; invite someone",
                fewest = fewest,
                seated = seated,
            )),
            _ => Ok(()),
        }
    }
}

impl Lobby {
    pub(super) fn join(&self, player: &Player) -> Result<Decision, Error> {
        if self.state.seat_of(player.key).is_some() {
            return Ok(Decision { answer: Answer::Lobby, ..self.set_boards(player) });
        }
        let seat = self.state.free_seat()?;
        self.check_open_to_others()?;
        self.check_between_rounds()?;
        player.check_plays(self.state.variant())?;
        let mut next = self.state.clone();
        next.seated_mut().for_each(|seated| seated.wins = 0);
        next.seats[seat] = Some(SeatedPlayer::new(player.clone()));
        next.invitations.retain(|open| open.guest.key != player.key);
        if next.is_full() {
            next.call_round(NextRound::AsSeated);
        }
        Ok(Decision { answer: Answer::Lobby, ..Decision::change_to(next) })
    }

    pub(super) fn leave(
        &self,
        caller: &Caller,
        now: Now,
        rng: &mut dyn Rng,
    ) -> Result<Decision, Error> {
        match &caller.player {
            Some(player) if self.state.is_member(player.key) => {
                Ok(self.depart(player.key, now, rng))
            }
            _ if self.presence.is_watched_on(caller.connection) => {
                let left = Message::Left(Left::new(self.code, LeftReason::Left));
                Ok(Decision {
                    presence: Some(PresenceChange::Unwatch(caller.connection)),
                    notices: vec![Outgoing::to_connection(caller.connection, left)],
                    ..Decision::default()
                })
            }
            _ => Err(refusal!(
                NotAllowed,
                "leave.not_in_lobby",
                "you are not in this lobby, so there is nothing to leave"
            )),
        }
    }

    /// Takes a member out of the lobby, and out of its running round.
    pub(super) fn depart(&self, player: PlayerKey, now: Now, rng: &mut dyn Rng) -> Decision {
        let mut decision = match self.seat_in_play(player) {
            Ok((round, seat)) => {
                self.play_forced(round, RoundInput::Withdraw(seat, Reason::Resigned), now, rng)
            }
            Err(_) => Decision::default(),
        };
        // If the round ends here, its wins have been counted in a new state.
        let state = decision.state.take().map_or_else(|| self.state.clone(), |scored| *scored);
        let rest = state.without(player).map(Box::new);
        let left_reason = Some(LeftReason::Left);
        Decision { closes: rest.is_none(), state: rest, left_reason, ..decision }
    }

    pub(super) fn start(&self, player: &Player) -> Result<Decision, Error> {
        self.check_host(player)?;
        self.check_between_rounds()?;
        let mut next = self.state.clone();
        if next.rated && next.is_full() && next.next_round.is_none() {
            return Err(refusal!(
                NotAllowed,
                "start.needs_rematch",
                "another rated round needs a `rematch` from every seat"
            ));
        }
        next.drop_empty_seats()?;
        next.agree(player.key);
        next.call_round(next.next_round.unwrap_or(NextRound::AsSeated));
        Ok(Decision::change_to(next))
    }
}
