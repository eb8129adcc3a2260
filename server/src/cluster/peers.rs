//! The other nodes: heartbeats, snapshots, and what follows when one of them is gone.

use std::sync::atomic::Ordering;
use std::time::Instant;

use parlour_lobby::{NodeId, PlayerKind};

use super::NodeTasks;
use super::link::{HEARTBEAT, Link, Packet};
use super::message::{PeerMessage, SharedRequest, Snapshot};
use crate::registry::LobbyMessage;

impl NodeTasks {
    pub(super) async fn send_heartbeats(&self) {
        let node = &self.node;
        loop {
            if node.lease.term().is_none() {
                node.step_down();
            }
            for peer in self.check_links(Instant::now()) {
                self.send_snapshot(peer, true);
            }
            node.lease.mark_awake();
            if let Some(bus) = &node.bus {
                let _ =
                    tokio::time::timeout(HEARTBEAT, bus.send(node.id, Packet::echo(node.id))).await;
            }
            tokio::time::sleep(HEARTBEAT).await;
        }
    }

    /// Queues the heartbeats. Returns the peers to exchange snapshots with.
    fn check_links(&self, now: Instant) -> Vec<NodeId> {
        let (node, mut to_ask) = (&self.node, Vec::new());
        let state = &mut *node.state.lock();
        for (&peer, link) in &mut state.links {
            link.is_heartbeat_due = true;
            if !link.is_silent(now) && std::mem::take(&mut link.needs_snapshot) {
                to_ask.push(peer);
            }
        }
        let has_suspect_link = state.links.values().any(|link| link.is_suspect(now));
        node.signals.has_suspect_link.store(has_suspect_link, Ordering::Relaxed);
        node.signals.has_output.notify_one();
        node.fail_expired(state, now);
        to_ask
    }

    /// Takes the peers that the database lists. One that it does not list is kept while it is heard.
    pub(super) fn set_peers(&self, listed: &[NodeId]) {
        let _receiving = self.receiving.lock();
        let gone: Vec<NodeId> = {
            let (links, now) = (&mut self.node.state.lock().links, Instant::now());
            for &peer in listed {
                links.entry(peer).or_insert_with(|| Link::new(now));
            }
            let gone =
                links.iter().filter(|(peer, link)| !listed.contains(peer) && link.is_silent(now));
            gone.map(|(&peer, _)| peer).collect()
        };
        gone.into_iter().for_each(|peer| self.forget(peer));
    }

    pub(super) fn forget(&self, peer: NodeId) {
        tracing::info!(node = peer.0, "another node is gone");
        self.node.state.lock().links.remove(&peer);
        self.apply_snapshot(peer, Snapshot::default());
    }

    fn send_snapshot(&self, to: NodeId, asks: bool) {
        self.matchmaker.with_local_requests(|requests| {
            let requests = requests.into_iter().filter(|one| one.player.kind != PlayerKind::House);
            let state = &mut *self.node.state.lock();
            let snapshot = Snapshot {
                asks,
                lobbies: self.node.own_lobbies(state),
                players: state.online.values().cloned().collect(),
                requests: requests.map(Into::into).collect(),
            };
            self.node.send(state, to, &PeerMessage::Snapshot(snapshot), &[]);
        });
    }

    pub(super) fn apply_snapshot(&self, peer: NodeId, snapshot: Snapshot) {
        let node = &self.node;
        if let Some(link) = node.state.lock().links.get_mut(&peer) {
            (link.synced_at, link.needs_snapshot) = (Some(Instant::now()), false);
            node.metrics.snapshots.inc();
        }
        // This goes before any `Resync`, since a snapshot makes the peer forget this node's watchers.
        if snapshot.asks {
            self.send_snapshot(peer, false);
        }
        let players = snapshot.players.into_iter().map(|online| (online.player.into(), online.bot));
        node.connections.replace_remote(peer, players);
        let requests = snapshot.requests.into_iter().filter_map(SharedRequest::read).collect();
        let ended = self.matchmaker.replace_requests_at(peer, requests);

        let state = &mut *node.state.lock();
        for request in ended {
            node.send(state, peer, &PeerMessage::MatchEnded(request.player.key, request.id), &[]);
        }
        for lobby in node.mailboxes.codes() {
            node.post(lobby, LobbyMessage::ForgetNode(peer));
        }
        state.placements.values_mut().for_each(|placement| placement.forget_owner(peer));
        for summary in snapshot.lobbies {
            let lobby = summary.lobby;
            node.place(state, peer, summary, true);
            node.registry.notify_followers(lobby);
        }
        node.signals.must_recheck.store(true, Ordering::SeqCst);
    }
}
