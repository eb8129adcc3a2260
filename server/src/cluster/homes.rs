//! Where each lobby is. Whenever that may have changed, a node has it greet its clients anew.

use parlour_protocol::LobbyCode;
use parlour_protocol::message::{Gone, Left, LeftReason, Message};

use super::note::{LobbyFacts, Note};
use super::{Cluster, State};
use crate::hub::{Guest, Hub, Mail, News};
use crate::lobby::{Letter, Recipient, Tie};
use crate::player::PlayerKey;
use crate::store::NodeId;

pub(super) struct Home {
    /// None while it is adrift: no node is known to be running it, and it may have closed.
    pub node: Option<NodeId>,
    /// None for one that only the database has told of.
    pub facts: Option<LobbyFacts>,
    /// Held back until the lobby has sent what goes before it.
    news: Option<News>,
    /// Whether this node's house bots have played in it.
    was_here: bool,
}

impl Home {
    pub const ADRIFT: Self = Self { node: None, facts: None, news: None, was_here: false };

    pub fn unmoor_from(&mut self, node: NodeId) {
        self.node.take_if(|owner| *owner == node);
    }

    pub fn is_told_of(&self) -> bool {
        self.facts.is_some()
    }
}

impl Cluster {
    /// One of this node's lobbies has changed, and is about to say so.
    pub fn announce(&self, hub: &Hub, facts: LobbyFacts) {
        let state = &mut *self.state.lock();
        self.broadcast(state, &Note::Lobby(facts.clone()));
        self.take_facts(hub, state, self.me, facts, false);
    }

    /// And has now said so.
    pub fn finish_announcing(&self, hub: &Hub, lobby: LobbyCode, is_closed: bool) {
        let state = &mut *self.state.lock();
        self.broadcast(state, &if is_closed { Note::Closed(lobby) } else { Note::Told(lobby) });
        self.post_news(hub, state, lobby);
        if is_closed {
            self.drop_home(hub, state, lobby);
        }
    }

    /// A lobby's task has ended, though the lobby has not.
    pub fn note_evicted(&self, lobby: LobbyCode, epoch: u64) {
        if let Some(home) = self.state.lock().homes.get_mut(&lobby)
            && home.facts.as_ref().is_some_and(|facts| facts.epoch == epoch)
        {
            home.unmoor_from(self.me);
        }
        self.must_reconcile.store(true, std::sync::atomic::Ordering::SeqCst);
        self.has_orphans.notify_one();
    }

    pub fn knows(&self, lobby: LobbyCode) -> bool {
        self.state.lock().homes.contains_key(&lobby)
    }

    pub(super) fn own_lobbies(&self, state: &State) -> Vec<LobbyFacts> {
        let holds = self.lease.term().is_some();
        let own = state.homes.values().filter(|home| holds && home.node == Some(self.me));
        own.filter_map(|home| home.facts.clone()).collect()
    }

    /// `may_have_missed` if this node may not have heard all that the lobby has sent.
    pub(super) fn take_facts(
        &self,
        hub: &Hub,
        state: &mut State,
        from: NodeId,
        mut facts: LobbyFacts,
        may_have_missed: bool,
    ) {
        let (lobby, is_here) = (facts.lobby, from == self.me);
        let is_new = !state.homes.contains_key(&lobby) && facts.epoch == 0;
        let home = state.homes.entry(lobby).or_insert(Home::ADRIFT);
        if home.facts.as_ref().is_some_and(|known| known.epoch > facts.epoch) {
            return;
        }
        let earlier = home.facts.take();
        let has_moved =
            home.node != Some(from) || earlier.as_ref().is_some_and(|old| old.epoch != facts.epoch);
        let old_ties = earlier.map(|old| old.ties).unwrap_or_default();
        if old_ties != facts.ties {
            hub.switchboard.retie(lobby, &old_ties, &facts.ties);
        }
        let listing = if is_here { facts.listing.clone() } else { facts.listing.take() };
        home.news = hub.directory.update(lobby, facts.game, listing).or(home.news.take());
        if let Some(watchers) = state.watches.get_mut(&lobby) {
            watchers
                .retain(|_, player| !player.is_some_and(|player| is_member(&facts.ties, player)));
        }
        let must_refresh = may_have_missed || has_moved && !is_new;
        let has_left = std::mem::replace(&mut home.was_here, is_here) && !is_here;
        if must_refresh {
            let is_out = |&&(player, _): &&(PlayerKey, Tie)| {
                !facts.ties.iter().any(|&(still, _)| still == player)
                    || has_left && hub.switchboard.is_house(player)
            };
            old_ties
                .iter()
                .filter(is_out)
                .for_each(|&tie| say_farewell(hub, lobby, tie, LeftReason::Left));
        }
        (home.node, home.facts) = (Some(from), Some(facts));
        if has_moved && !is_here {
            hub.router.evict(lobby);
        }
        if must_refresh {
            self.refresh(hub, state, lobby, from);
        }
        if has_moved {
            self.send_again(hub, state, lobby, from);
        }
    }

    pub(super) fn post_news(&self, hub: &Hub, state: &mut State, lobby: LobbyCode) {
        let news = state.homes.get_mut(&lobby).and_then(|home| home.news.take());
        news.into_iter().for_each(|news| hub.directory.post(news));
    }

    fn refresh(&self, hub: &Hub, state: &mut State, lobby: LobbyCode, owner: NodeId) {
        let mut guests = Vec::new();
        for &(player, _) in state.homes[&lobby].facts.iter().flat_map(|facts| &facts.ties) {
            // Each node's house bots play only in its own lobbies, so each answers once.
            if owner == self.me || !hub.switchboard.is_house(player) {
                let connections = hub.switchboard.connections_of(player).into_iter();
                guests.extend(connections.map(|connection| Guest::Tied(connection, player)));
            }
        }
        let watchers = state.watches.get(&lobby).into_iter().flatten();
        guests.extend(watchers.map(|(&connection, &player)| Guest::Watching(connection, player)));
        match guests.is_empty() {
            true => {}
            false if owner == self.me => hub.post(lobby, Mail::Refresh(guests)),
            false => self.tell(state, owner, &Note::Refresh(lobby, guests), &[]),
        }
    }

    pub(super) fn drop_home(&self, hub: &Hub, state: &mut State, lobby: LobbyCode) -> Option<Home> {
        state.watches.remove(&lobby);
        state.tickets.fail_all(hub, lobby);
        let home = state.homes.remove(&lobby)?;
        if let Some(facts) = &home.facts {
            hub.switchboard.retie(lobby, &facts.ties, &[]);
            let news = hub.directory.update(lobby, facts.game, None);
            news.into_iter().for_each(|news| hub.directory.post(news));
        }
        Some(home)
    }

    /// The database no longer has it, and the news of that was lost.
    pub(super) fn note_vanished(&self, hub: &Hub, state: &mut State, lobby: LobbyCode) {
        if state.homes.get(&lobby).is_none_or(|home| home.node.is_some()) {
            return;
        }
        let watchers = state.watches.get(&lobby).into_iter().flat_map(|all| all.keys());
        let watchers = watchers.copied().map(Recipient::Connection).collect();
        let left = Message::Left(Left::new(lobby, LeftReason::Closed));
        hub.deliver_here(&Letter::new(watchers, left));
        let Some(facts) = self.drop_home(hub, state, lobby).and_then(|home| home.facts) else {
            return;
        };
        facts.ties.iter().for_each(|&tie| say_farewell(hub, lobby, tie, LeftReason::Closed));
        facts.fixture.into_iter().for_each(|fixture| hub.ladders.report(facts.game, fixture, None));
    }
}

pub(super) fn is_member(ties: &[(PlayerKey, Tie)], player: PlayerKey) -> bool {
    ties.iter().any(|&(tied, tie)| tied == player && tie != Tie::Invited)
}

fn say_farewell(hub: &Hub, lobby: LobbyCode, (player, tie): (PlayerKey, Tie), reason: LeftReason) {
    let message = match tie {
        Tie::Invited => Message::Uninvited(Gone::new(lobby)),
        _ => Message::Left(Left::new(lobby, reason)),
    };
    hub.deliver_here(&Letter::to_player(player, message));
}
