//! Invitations. They hold no seat, and stay open until the seats are full.

use parlour_protocol::message::{Declined, Invitation, Message};
use parlour_protocol::{Error, LobbyCode, refusal};

use super::state::OpenInvitation;
use super::{Decision, Lobby, LobbyState};
use crate::{Outgoing, Player};

pub const MAX_INVITATIONS: usize = 32;

impl LobbyState {
    pub(super) fn invitation_message(&self, lobby: LobbyCode, open: &OpenInvitation) -> Outgoing {
        let invitation = Invitation::builder()
            .lobby(lobby)
            .game(self.game)
            .from(open.from.name.clone())
            .seat_count(self.seats.len())
            .rules(self.rules.clone())
            .clock(self.clock)
            .private(self.private)
            .rated(self.rated)
            .build();
        let message = Outgoing::to_player(open.guest.key, Message::Invited(invitation));
        Outgoing { from: Some(open.from.key), ..message }
    }

    pub(super) fn invite(&mut self, from: &Player, guest: Player) -> Result<OpenInvitation, Error> {
        if self.seat_of(guest.key).is_some() {
            return Err(refusal!(
                NotAllowed,
                "invite.already_seated",
                "{name} has a seat here already; invite someone else",
                name = guest.name,
            ));
        }
        if self.is_full() {
            return Err(refusal!(
                LobbyFull,
                "invite.no_seat",
                "every seat is taken, so there is none for {name}; free one first",
                name = guest.name,
            ));
        }
        guest.check_plays(self.variant())?;
        self.invitations.retain(|open| open.guest.key != guest.key);
        if self.invitations.len() >= MAX_INVITATIONS {
            return Err(refusal!(
                RateLimited,
                "invite.too_many",
                "a lobby has at most {most} open invitations; wait for some to be answered",
                most = MAX_INVITATIONS,
            ));
        }
        let invitation = OpenInvitation { guest, from: from.clone() };
        self.invitations.push(invitation.clone());
        Ok(invitation)
    }
}

impl Lobby {
    pub(super) fn invite(&self, player: &Player, guest: Player) -> Result<Decision, Error> {
        if !self.state.is_member(player.key) {
            return Err(refusal!(
                NotAllowed,
                "invite.not_member",
                "only the host or a player with a seat can invite; join first"
            ));
        }
        self.check_open_to_others()?;
        let mut next = self.state.clone();
        // To invite is to ask for a round, but not to accept terms that one may not have seen.
        if let Some(inviter) = next.find_seated_mut(player.key).filter(|one| one.changed.is_empty())
        {
            inviter.ready = true;
        }
        let invitation = next.invite(player, guest)?;
        let outgoing = next.invitation_message(self.code, &invitation);
        self.check_between_rounds()?;
        Ok(Decision { notices: vec![outgoing], ..Decision::change_to(next) })
    }

    pub(super) fn decline(&self, player: &Player) -> Result<Decision, Error> {
        let mut next = self.state.clone();
        let index = next.invitations.iter().position(|open| open.guest.key == player.key);
        let index = index.ok_or_else(|| {
            refusal!(
                NotAllowed,
                "invite.none",
                "you have no open invitation to this lobby, so there is nothing to decline"
            )
        })?;
        let inviter = next.invitations.remove(index).from;
        let declined = Message::Declined(Declined::new(self.code, player.name.clone()));
        let notices = vec![Outgoing::to_player(inviter.key, declined)];
        Ok(Decision { notices, ..Decision::change_to(next) })
    }
}
