//! Invitations. They hold no seat, and stay open until the seats are full.

use parlour_protocol::message::{Declined, Invitation, Message};
use parlour_protocol::{Error, ErrorCode, LobbyCode};
use serde::{Deserialize, Serialize};

use super::{Arrangement, Decision, Letter, Lobby, not_allowed};
use crate::player::Player;

pub const MAX_INVITATIONS: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct OpenInvitation {
    pub guest: Player,
    pub from: Player,
}

impl OpenInvitation {
    fn message(&self, lobby: LobbyCode, terms: &Arrangement) -> Message {
        Message::Invited(
            Invitation::builder()
                .lobby(lobby)
                .game(terms.game)
                .from(self.from.name.clone())
                .seat_count(terms.seats.len())
                .rules(terms.rules.clone())
                .clock(terms.clock)
                .private(terms.private)
                .rated(terms.rated)
                .build(),
        )
    }

    pub fn letter(&self, lobby: LobbyCode, terms: &Arrangement) -> Letter {
        Letter {
            from: Some(self.from.key),
            ..Letter::to_player(self.guest.key, self.message(lobby, terms))
        }
    }
}

impl Arrangement {
    pub(super) fn invite(&mut self, from: &Player, guest: Player) -> Result<OpenInvitation, Error> {
        if self.seat_of(guest.key).is_some() {
            return Err(not_allowed(format!(
                "{} has a seat here already; invite someone else",
                guest.name
            )));
        }
        if self.is_full() {
            let why =
                format!("every seat is taken, so there is none for {}; free one first", guest.name);
            return Err(Error::new(ErrorCode::LobbyFull, why));
        }
        self.invitations.retain(|open| open.guest.key != guest.key);
        if self.invitations.len() >= MAX_INVITATIONS {
            let why = format!(
                "a lobby has at most {MAX_INVITATIONS} open invitations; wait for some to be answered"
            );
            return Err(Error::new(ErrorCode::RateLimited, why));
        }
        let invitation = OpenInvitation { guest, from: from.clone() };
        self.invitations.push(invitation.clone());
        Ok(invitation)
    }
}

impl Lobby {
    pub(super) fn invite(&self, player: &Player, guest: Player) -> Result<Decision, Error> {
        if !self.arrangement.is_member(player.key) {
            return Err(not_allowed(
                "only the host or a player with a seat can invite; join first",
            ));
        }
        self.check_open_to_others()?;
        let mut next = self.arrangement.clone();
        // To invite is to ask for a round, but not to accept terms that one may not have seen.
        if let Some(inviter) = next.sitter_mut(player.key).filter(|one| one.changed.is_empty()) {
            inviter.ready = true;
        }
        let letter = next.invite(player, guest)?.letter(self.code, &next);
        self.check_between_rounds("invite")?;
        Ok(Decision { notices: vec![letter], ..Decision::arrange(next) })
    }

    pub(super) fn decline(&self, player: &Player) -> Result<Decision, Error> {
        let mut next = self.arrangement.clone();
        let index = next.invitations.iter().position(|open| open.guest.key == player.key);
        let index = index.ok_or_else(|| {
            not_allowed("you have no open invitation to this lobby, so there is nothing to decline")
        })?;
        let inviter = next.invitations.remove(index).from;
        let declined = Message::Declined(Declined::new(self.code, player.name.clone()));
        let notices = vec![Letter::to_player(inviter.key, declined)];
        Ok(Decision { notices, ..Decision::arrange(next) })
    }
}
