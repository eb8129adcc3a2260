//! What a lobby is told by the operator, by a contest, or by the end of an account.

use std::sync::Arc;

use parlour_protocol::{Reason, Seat};
use rand::Rng;

use super::{Arrangement, Decision, Event, Lobby, Output, Stored};
use crate::now::Now;
use crate::player::{Names, Player, PlayerKey};
use crate::round::{Deed, Recital};

pub enum Order {
    /// Names are read from the players' table when a lobby is loaded, so this commits nothing.
    Rename(Arc<Names>),
    Expel(PlayerKey),
    End,
    /// From a contest, for a seat whose program has failed.
    Forfeit(Seat, Reason),
}

impl Arrangement {
    fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        let seated = self.seats.iter_mut().flatten().map(|sitter| &mut sitter.player);
        let invited =
            self.invitations.iter_mut().flat_map(|open| [&mut open.guest, &mut open.from]);
        seated.chain(invited).chain([&mut self.host])
    }
}

impl Stored {
    pub fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        let playing = self.round.iter_mut().flat_map(|facts| &mut facts.players);
        self.arrangement.players_mut().chain(playing)
    }
}

impl Lobby {
    pub fn rename(&mut self, names: &Names, now: Now) -> Output {
        let playing = self.round.iter_mut().flat_map(|round| round.players_mut());
        let players = self.arrangement.players_mut().chain(playing);
        let renamed = players.filter_map(|player| player.rename(names).then_some(())).count();
        if renamed == 0 {
            return Output::default();
        }
        self.recital = self.round.as_ref().map(Recital::of).unwrap_or_default();
        self.retell(now)
    }

    /// Takes away a player's seat, or else the invitation.
    pub fn expel(&self, player: PlayerKey, now: Now, rng: &mut dyn Rng) -> Decision {
        if self.arrangement.is_member(player) {
            return self.depart(player, now, rng);
        }
        let mut next = self.arrangement.clone();
        next.invitations.retain(|open| open.guest.key != player);
        Decision::arrange(next)
    }

    /// Does nothing if the round has ended, or the seat is out of it already.
    pub fn forfeit(&self, seat: Seat, reason: Reason, now: Now, rng: &mut dyn Rng) -> Decision {
        let round = self.running().filter(|round| !round.facts().has_withdrawn(seat));
        let withdraw = |round| self.force(round, Deed::Withdraw(seat, reason), now, rng);
        Decision::of(round.map(withdraw).unwrap_or_default())
    }

    /// Closes the lobby. A running round counts for nothing.
    pub fn end(&self, now: Now, rng: &mut dyn Rng) -> Decision {
        let stop = |round| self.force(round, Deed::Stop(Reason::Aborted), now, rng);
        let mut events = self.running().map(stop).unwrap_or_default();
        events.push(Event::Closed);
        Decision::of(events)
    }
}
