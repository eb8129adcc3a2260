//! Two processes under one bot's name would both answer the same steps, so only one is let in.

use parlour_protocol::request::BotProfile;

use super::{Board, Switchboard};
use crate::player::PlayerKey;

/// One run of a bot's program.
pub struct Instance {
    id: String,
    only_in: Option<String>,
}

impl Instance {
    pub fn of(profile: &BotProfile) -> Option<Self> {
        Some(Self { id: profile.instance.clone()?, only_in: profile.only_in.clone() })
    }

    fn is_rival_of(&self, other: &Self) -> bool {
        let keep_apart = matches!((&self.only_in, &other.only_in), (Some(a), Some(b)) if a != b);
        self.id != other.id && !keep_apart
    }
}

impl Board {
    pub(super) fn has_rival(&self, player: PlayerKey, instance: &Instance) -> bool {
        let lines = self.online.get(&player).into_iter().flatten();
        let mut here = lines.filter_map(|line| line.instance.as_deref());
        // Of the instances at other nodes, only the one that came last is known.
        let listed = self.bots.get(&player).filter(|_| self.elsewhere.contains_key(&player));
        let elsewhere = listed.and_then(|bot| Instance::of(&bot.profile));
        here.any(|one| one.is_rival_of(instance))
            || elsewhere.is_some_and(|one| one.is_rival_of(instance))
    }
}

impl Switchboard {
    pub fn has_rival(&self, player: PlayerKey, instance: &Instance) -> bool {
        self.board.read().has_rival(player, instance)
    }
}
