//! What follows from a commit, outside the lobby: counts, the list, and everyone's messages.

use parlour_protocol::Seat;

use super::LobbyTask;
use crate::cluster::LobbyFacts;
use crate::limits::Limit;
use crate::lobby::{Event, Output, Tie};
use crate::now::Now;
use crate::player::PlayerKey;
use crate::round::{Deed, Facts};

impl LobbyTask {
    pub(super) fn record(&self, event: &Event) {
        match event {
            Event::Played(tried) if matches!(tried.play.deed, Deed::Act(..)) => {
                self.hub.metrics.actions.inc();
            }
            Event::Finished(finished) => {
                self.charge_for(&finished.facts);
                self.hub.metrics.rounds.inc();
                let (round, reason) = (finished.facts.setup.id, finished.outcome.reason);
                let players = finished.facts.players.iter().map(|player| player.name.as_str());
                tracing::debug!(%round, %reason, players = ?players.collect::<Vec<_>>(), "a round has ended");
            }
            _ => {}
        }
    }

    /// A host can start rounds for a seat that is away, so a player pays only for those it acts in.
    fn charge_for(&self, round: &Facts) {
        let seats = Seat::all(round.players.len()).filter(|&seat| round.actions_of(seat) > 0);
        let mut payers: Vec<_> = seats.map(|seat| &round.players[seat.index()]).collect();
        payers.extend(payers.is_empty().then(|| self.lobby.host()));
        for player in payers.into_iter().filter(|_| round.setup.ladder.is_none()) {
            // An allowance that is used up refuses the next call for a round.
            let _ = self.hub.guard.spend_as(1, Limit::RoundsPerPlayerDay, player);
        }
    }

    pub fn publish(&mut self, output: Output) {
        if self.is_ousted() {
            return;
        }
        let (hub, code, game) = (&*self.hub, self.lobby.code(), self.lobby.game());
        let deliver = || output.letters.iter().for_each(|letter| hub.deliver(Some(code), letter));
        if !output.lobby_changed {
            return deliver();
        }
        let earlier = std::mem::replace(&mut self.ties, self.lobby.ties());
        let listing = self.lobby.listing();
        if let Some(cluster) = &hub.cluster {
            let (epoch, fixture, running) =
                (self.tenure.epoch, self.lobby.fixture(), self.lobby.running_id());
            cluster.announce(
                hub,
                LobbyFacts {
                    lobby: code,
                    epoch,
                    game,
                    ties: self.ties.clone(),
                    listing,
                    fixture,
                    running,
                },
            );
            deliver();
            cluster.finish_announcing(hub, code, self.lobby.is_closed());
        } else {
            if earlier != self.ties {
                hub.switchboard.retie(code, &earlier, &self.ties);
            }
            let news = hub.directory.update(code, game, listing);
            deliver();
            news.into_iter().for_each(|news| hub.directory.post(news));
        }

        // One who hung up before being tied here was not reported to this lobby.
        let was_member =
            |player| earlier.iter().any(|&(old, tie)| old == player && tie != Tie::Invited);
        let vanished: Vec<PlayerKey> = (self.ties.iter().map(|&(player, _)| player))
            .filter(|&player| !was_member(player) && !hub.switchboard.is_online(player))
            .collect();
        for player in vanished {
            let output = self.lobby.set_online(player, false, Now::read());
            self.publish(output);
        }
    }
}
