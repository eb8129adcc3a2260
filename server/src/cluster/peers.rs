//! The other nodes: heartbeats, snapshots, and what follows when one is out of reach or gone.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Instant;

use super::link::{HEARTBEAT, Link, Parcel, SILENCE};
use super::note::{Note, Snapshot};
use super::{Cluster, State, duties};
use crate::hub::{Hub, Mail};
use crate::player::PlayerKey;
use crate::store::NodeId;

impl Cluster {
    pub(super) async fn keep_time(&self, hub: &Arc<Hub>) {
        loop {
            if self.lease.term().is_none() {
                duties::step_down(hub);
            }
            self.beat(hub, Instant::now());
            self.lease.note_awake();
            if let Some(bus) = &self.bus {
                let _ =
                    tokio::time::timeout(HEARTBEAT, bus.send(self.me, Parcel::echo(self.me))).await;
            }
            tokio::time::sleep(HEARTBEAT).await;
        }
    }

    fn beat(&self, hub: &Hub, now: Instant) {
        let state = &mut *self.state.lock();
        let mut to_ask = Vec::new();
        for (&node, link) in &mut state.links {
            link.is_heartbeat_due = true;
            if !link.is_silent(now) && std::mem::take(&mut link.must_ask) {
                to_ask.push(node);
            }
        }
        for node in to_ask {
            self.send_snapshot(state, node, true);
        }
        let has_doubts = state.links.values().any(|link| link.is_doubted(now));
        self.has_doubts.store(has_doubts, Ordering::Relaxed);
        self.has_output.notify_one();
        state.tickets.expire(hub, now);
    }

    /// Whether a player may have been kept waiting by the nodes, so that its clock should not count.
    pub fn doubts(&self, hub: &Hub, player: PlayerKey) -> bool {
        let is_doubted = || {
            let (state, now) = (self.state.lock(), Instant::now());
            let mut links = hub
                .switchboard
                .nodes_of(player)
                .into_iter()
                .filter_map(|node| state.links.get(&node));
            links.any(|link| link.is_doubted(now))
        };
        self.lease.asleep_for() > SILENCE || self.has_doubts.load(Ordering::Relaxed) && is_doubted()
    }

    /// The other nodes that it hears, and the bytes that wait to go to any.
    pub fn traffic(&self) -> (usize, usize) {
        let (state, now) = (self.state.lock(), Instant::now());
        let heard =
            state.links.values().filter(|link| !link.is_silent(now) && link.whole_since.is_some());
        (heard.count(), state.links.values().map(Link::waiting_bytes).sum())
    }

    /// These are the nodes that the database knows. One that it does not is kept while it is heard.
    pub(super) fn meet(&self, hub: &Arc<Hub>, nodes: &[NodeId]) {
        let (state, now) = (&mut *self.state.lock(), Instant::now());
        for &node in nodes {
            state.links.entry(node).or_insert_with(|| Link::new(now));
        }
        let gone =
            state.links.iter().filter(|(node, link)| !nodes.contains(node) && link.is_silent(now));
        for node in gone.map(|(&node, _)| node).collect::<Vec<_>>() {
            self.forget(hub, state, node);
        }
    }

    pub(super) fn forget(&self, hub: &Arc<Hub>, state: &mut State, node: NodeId) {
        tracing::info!(node = node.0, "another node is gone");
        state.links.remove(&node);
        let nothing = Snapshot { asks: false, lobbies: vec![], players: vec![], wishes: vec![] };
        self.take_snapshot(hub, state, node, nothing);
    }

    fn send_snapshot(&self, state: &mut State, to: NodeId, asks: bool) {
        let (players, wishes) = state.presence.own(self.me);
        let snapshot = Snapshot { asks, lobbies: self.own_lobbies(state), players, wishes };
        self.tell(state, to, &Note::Snapshot(snapshot), &[]);
    }

    /// Its own snapshot goes first, since that makes the other node forget this one's watchers.
    pub(super) fn take_snapshot(
        &self,
        hub: &Arc<Hub>,
        state: &mut State,
        from: NodeId,
        snapshot: Snapshot,
    ) {
        if let Some(link) = state.links.get_mut(&from) {
            (link.whole_since, link.must_ask) = (Some(Instant::now()), false);
            hub.metrics.snapshots.inc();
        }
        if snapshot.asks {
            self.send_snapshot(state, from, false);
        }
        self.replace_presence(hub, state, from, snapshot.players, snapshot.wishes);
        for lobby in hub.router.codes() {
            hub.post(lobby, Mail::Recall(from));
        }
        state.homes.values_mut().for_each(|home| home.unmoor_from(from));
        for facts in snapshot.lobbies {
            let lobby = facts.lobby;
            self.take_facts(hub, state, from, facts, true);
            self.post_news(hub, state, lobby);
        }
        self.must_recheck.store(true, Ordering::SeqCst);
    }
}
