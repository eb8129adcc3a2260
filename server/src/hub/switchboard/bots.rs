//! The bots that can be invited.

use parlour_protocol::Game;
use parlour_protocol::message::Bot;
use parlour_protocol::request::BotProfile;

use super::{Board, Switchboard, Ties};
use crate::lobby::Tie;
use crate::player::{Kind, Player, PlayerKey};

pub(super) struct ListedBot {
    player: Player,
    pub profile: BotProfile,
}

impl Board {
    pub(super) fn list_if_bot(&mut self, player: &Player, bot: Option<BotProfile>) {
        self.bots
            .extend(bot.map(|profile| (player.key, ListedBot { player: player.clone(), profile })));
    }

    pub(super) fn unlist_if_gone(&mut self, player: PlayerKey) {
        if !self.is_online(player) {
            self.bots.remove(&player);
        }
    }
}

impl Switchboard {
    /// The bots that are online: house bots in the order of their making, then the rest by name.
    pub fn bots(&self, game: Option<Game>, most: usize) -> Vec<Bot> {
        let board = self.board.read();
        let mut listed: Vec<&ListedBot> = board.bots.values().collect();
        listed.sort_by_cached_key(|bot| match bot.player.kind {
            Kind::House => (bot.player.key.0, String::new()),
            Kind::Person | Kind::Bot => (i64::MAX, bot.player.name.folded()),
        });
        let describe = |ListedBot { player, profile }: &ListedBot| {
            let ties = board.ties.get(&player.key).into_iter().flat_map(Ties::values);
            let rounds = ties.filter(|&&tie| tie == Tie::Playing).count();
            Bot::builder()
                .name(player.name.clone())
                .games(if profile.games.is_empty() {
                    Game::KNOWN.to_vec()
                } else {
                    profile.games.clone()
                })
                .about(profile.about.clone().unwrap_or_default())
                .busy(profile.max_concurrent.is_some_and(|most| rounds >= most))
                .house(player.kind == Kind::House)
                .build()
        };
        let plays = |bot: &Bot| game.is_none_or(|game| bot.games.contains(&game));
        listed.into_iter().map(describe).filter(plays).take(most).collect()
    }
}
