//! The list of public lobbies, and those who follow it.

use std::collections::{BTreeMap, HashMap};
use std::ops::Bound;
use std::sync::Arc;

use parking_lot::Mutex;
use parlour_protocol::message::{Gone, Lobbies, Message};
use parlour_protocol::request::List;
use parlour_protocol::{Game, Lobby, LobbyCode, RequestId};

use super::{Frame, Outbox};
use crate::lobby::ConnectionId;

struct Follower {
    game: Option<Game>,
    outbox: Arc<Outbox>,
}

#[derive(Default)]
struct Entries {
    lobbies: BTreeMap<LobbyCode, Lobby>,
    followers: HashMap<ConnectionId, Follower>,
}

pub struct Directory {
    entries: Mutex<Entries>,
    page_size: usize,
}

/// A change to the list that its followers have yet to hear of.
pub struct News {
    game: Game,
    message: Message,
}

impl Directory {
    pub fn new(page_size: usize) -> Self {
        Self { entries: Mutex::default(), page_size }
    }

    /// Answers and subscribes under one lock, so that no change falls between the two.
    pub fn list(
        &self,
        list: &List,
        re: Option<RequestId>,
        connection: ConnectionId,
        outbox: &Arc<Outbox>,
    ) {
        let mut entries = self.entries.lock();
        let start = list.after.map_or(Bound::Unbounded, Bound::Excluded);
        let mut matching = (entries.lobbies.range((start, Bound::Unbounded)))
            .map(|(_, lobby)| lobby)
            .filter(|lobby| list.game.is_none_or(|game| game == lobby.game));
        let lobbies: Vec<Lobby> = matching.by_ref().take(self.page_size).cloned().collect();
        let next = matching.next().and(lobbies.last()).map(|last| last.lobby);
        outbox.push(Frame::new(&Message::Lobbies(Lobbies { lobbies, next }), re));
        match list.follow {
            Some(true) => {
                let follower = Follower { game: list.game, outbox: Arc::clone(outbox) };
                entries.followers.insert(connection, follower);
            }
            Some(false) => drop(entries.followers.remove(&connection)),
            None => {}
        }
    }

    pub fn unfollow(&self, connection: ConnectionId) {
        self.entries.lock().followers.remove(&connection);
    }

    /// Changes the list at once. The followers are told apart from that, so that the answer to
    /// the request behind a change can come between: after the list is true, before its news.
    pub fn update(&self, code: LobbyCode, listing: Option<Lobby>) -> Option<News> {
        let lobbies = &mut self.entries.lock().lobbies;
        match listing {
            Some(lobby) => {
                let is_new = lobbies.insert(code, lobby.clone()).as_ref() != Some(&lobby);
                is_new.then_some(News { game: lobby.game, message: Message::Listed(lobby) })
            }
            None => {
                let game = lobbies.remove(&code)?.game;
                Some(News { game, message: Message::Unlisted(Gone { lobby: code }) })
            }
        }
    }

    pub fn tell_followers(&self, news: &News) {
        let mut frame = None;
        for follower in self.entries.lock().followers.values() {
            if follower.game.is_none_or(|game| game == news.game) {
                let frame = frame.get_or_insert_with(|| Frame::new(&news.message, None));
                follower.outbox.push(frame.clone());
            }
        }
    }
}
