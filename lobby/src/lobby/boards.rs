//! Keeps bots away from the boards that they have not said they can play on.

use parlour_protocol::message::LeftReason;
use parlour_protocol::{Error, Variant, refusal};
use rand::Rng;

use super::{Decision, Lobby, LobbyState};
use crate::{Now, Player};

impl LobbyState {
    pub(super) fn variant(&self) -> Variant {
        let standard = self.game.standard().ok().filter(|_| self.rules.is_empty());
        let variant = standard.or_else(|| self.game.variant(&self.rules).ok());
        variant.expect("the options were checked when they were set")
    }

    /// A seated bot that does not play on the lobby's board.
    fn misplaced_bot(&self) -> Option<&Player> {
        let mut bots = self.seated().map(|seated| &seated.player).filter(|one| one.is_bot());
        bots.find(|bot| !bot.plays(self.variant()))
    }

    /// After a change of rules: refuses a board that a seated bot does not play on, and withdraws
    /// the invitations of such bots.
    pub(super) fn check_board(&mut self) -> Result<(), Error> {
        let variant = self.variant();
        if self.seat_of(self.host.key).is_some() {
            self.host.check_plays(variant)?;
        }
        if let Some((bot, board)) = self.misplaced_bot().zip(variant.board()) {
            return Err(refusal!(
                NotAllowed,
                "options.bot_other_board",
                "{name} has not said that it plays on {board}; free its seat first",
                name = bot.name,
                board = board.to_string(),
            ));
        }
        self.invitations.retain(|open| open.guest.plays(variant));
        Ok(())
    }
}

impl Lobby {
    /// Stores the boards of a bot that has connected again, perhaps as another program. Its seat may be
    /// from when the player was still a person.
    pub(super) fn set_boards(&self, bot: &Player) -> Decision {
        let mut next = self.state.clone();
        if let Some(seated) = next.find_seated_mut(bot.key) {
            (seated.player.kind, seated.player.boards) = (bot.kind, bot.boards.clone());
        }
        self.change_if_different(next)
    }

    /// Between rounds, frees the seat of a bot that no longer plays on this board. The organiser of
    /// a booked round has chosen its players itself.
    pub(super) fn unseat_misplaced_bot(&self, now: Now, rng: &mut dyn Rng) -> Option<Decision> {
        if self.running().is_some() || self.state.is_booked() {
            return None;
        }
        let departure = self.depart(self.state.misplaced_bot()?.key, now, rng);
        Some(Decision { left_reason: Some(LeftReason::Unseated), ..departure })
    }
}
