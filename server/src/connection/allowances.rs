//! The limits on what one player makes and keeps.

use parlour_protocol::request::Request;
use parlour_protocol::{Error, ErrorCode};

use super::session::Session;
use crate::limits::Limit;
use crate::player::{Kind, Player};

/// A page of lobbies, or of chat, costs the server as much as many other requests.
const LIST_SURCHARGE: u32 = 19;

impl Session {
    /// Refuses a request that would go past a limit, and charges for one that would not.
    pub fn check_allowances(&self, request: &Request) -> Result<(), Error> {
        let guard = &self.hub.guard;
        if matches!(request, Request::List(_) | Request::ChatHistory(_)) {
            return guard.spend_from(
                LIST_SURCHARGE,
                Limit::RequestsPerAddressSecond,
                self.door.origin(),
            );
        }
        if let Request::Watch(at) = request
            && !self.watched.contains(&at.lobby)
        {
            guard.check_room(Limit::WatchesPerConnection, self.watched.len(), "leave one first")?;
            // Everyone in the lobby, and every follower of the list, is told of each.
            return guard.spend_from(1, Limit::WatchesPerAddressMinute, self.door.origin());
        }
        let Some(player) = self.player.as_ref().filter(|player| player.kind != Kind::House) else {
            return Ok(());
        };
        let may_play = || guard.spend_as(0, Limit::RoundsPerPlayerDay, player);
        let may_enter = || {
            let others = self.hub.switchboard.memberships(player.key);
            guard.check_room(Limit::LobbiesPerPlayer, others, "leave one first")
        };
        let may_invite = |count: usize| match count {
            0 => Ok(()),
            _ => guard.spend_as(count as u32, Limit::InvitationsPerPlayerDay, player),
        };
        let count = |names: &Option<Vec<String>>| names.as_ref().map_or(0, Vec::len);
        let may_open = || {
            may_play()?;
            may_enter()?;
            guard.check_room(Limit::Lobbies, self.hub.router.lobby_count(), "try again later")?;
            guard.spend_as(1, Limit::LobbiesPerPlayerDay, player)?;
            guard.spend_from(1, Limit::LobbiesPerAddressDay, self.door.origin())
        };
        match request {
            Request::Create(create) => {
                may_open().and_then(|()| may_invite(count(&create.options.invite)))
            }
            Request::Queue(_) => may_open(),
            Request::Join(at) if self.hub.switchboard.is_member(player.key, at.lobby) => Ok(()),
            Request::Ladder(_) => {
                let change = || guard.spend_as(1, Limit::VersionsPerPlayerDay, player);
                self.hub.ladders.note_version(player, self.version.as_deref(), change)
            }
            Request::Join(_) => may_play().and_then(|()| may_enter()),
            Request::Configure(change) => {
                may_play().and_then(|()| may_invite(count(&change.options.invite)))
            }
            Request::Start(_) | Request::Rematch(_) | Request::Ready(_) => may_play(),
            Request::Invite(_) => may_invite(1),
            Request::Chat(say) => self.may_say(player, &say.text),
            _ => Ok(()),
        }
    }

    fn may_say(&self, player: &Player, text: &str) -> Result<(), Error> {
        if self.is_muted {
            return Err(Error::new(
                ErrorCode::NotAllowed,
                "whoever runs this server has muted you; ask them to lift that",
            ));
        }
        if text.trim().is_empty() {
            return Err(Error::new(
                ErrorCode::BadMessage,
                "a line of chat cannot be empty; write something",
            ));
        }
        let length = text.chars().count();
        self.hub.guard.check_room(
            Limit::ChatCharacters,
            length - 1,
            &format!("this has {length}"),
        )?;
        self.hub.guard.spend_as(1, Limit::ChatsPerMinute, player)
    }
}
