//! Keeping to what the database says: running the lobbies that are nobody's or this node's, and
//! making up for notes that were lost.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use futures::future::OptionFuture;
use parlour_protocol::message::Message;
use parlour_protocol::{LobbyCode, Seat};

use super::Cluster;
use super::link::HEARTBEAT;
use crate::accounts;
use crate::hub::{Hub, Tenure, restore_lobby};
use crate::lobby::Letter;
use crate::player::Kind;
use crate::round::Reading;
use crate::store::StoreError;

/// How often it looks for lobbies of its own that are not running, even with no sign of any.
const RECONCILE: Duration = Duration::from_secs(10);
/// How often it reads its players' accounts again, in case a change went through and its own node
/// never learned of that; and how often while another node cannot be heard.
const RECHECK: Duration = Duration::from_mins(1);
const RECHECK_IN_DOUBT: Duration = Duration::from_secs(3);

impl Cluster {
    pub(super) async fn adopt(&self, hub: &Arc<Hub>) {
        let mut reconciled_at = Instant::now();
        loop {
            self.has_orphans.notified().await;
            let Some(term) =
                self.lease.term().filter(|_| !self.is_stranded() && !hub.stopping.is_cancelled())
            else {
                continue;
            };
            let reconciles = self.must_reconcile.swap(false, Ordering::SeqCst)
                || reconciled_at.elapsed() > RECONCILE;
            reconciled_at = if reconciles { Instant::now() } else { reconciled_at };
            if let Err(cause) = self.adopt_all(hub, term, reconciles).await {
                tracing::warn!(%cause, "lobbies cannot be taken over just now");
                self.must_reconcile.store(true, Ordering::SeqCst);
            }
            // A commit that always fails must not make this spin.
            tokio::time::sleep(if reconciles { HEARTBEAT } else { Duration::ZERO }).await;
        }
    }

    async fn adopt_all(
        &self,
        hub: &Arc<Hub>,
        term: u64,
        reconciles: bool,
    ) -> Result<(), StoreError> {
        let mut idle =
            if reconciles { hub.store.open_codes(Some(self.me)).await? } else { Vec::new() };
        idle.retain(|&lobby| !hub.router.has(lobby));
        while self.lease.term() == Some(term) && !self.is_stranded() {
            let claims = match idle.is_empty() {
                true => hub.store.claim_ownerless(self.me).await?,
                false => hub.store.claim_again(self.me, &mut idle).await?,
            };
            if claims.is_empty() && idle.is_empty() {
                break;
            }
            let codes: Vec<LobbyCode> = claims.iter().map(|&(lobby, _)| lobby).collect();
            for stored in hub.store.these_lobbies(&codes).await? {
                let epoch =
                    claims.iter().find(|claim| claim.0 == stored.code).map_or(0, |claim| claim.1);
                restore_lobby(hub, stored, Tenure { epoch, term });
            }
            tracing::info!(count = claims.len(), "lobbies are taken over");
            hub.metrics.takeovers.inc_by(claims.len() as u64);
            self.must_recheck.store(true, Ordering::SeqCst);
        }
        Ok(())
    }

    pub(super) async fn keep_up(&self, hub: &Arc<Hub>) {
        let mut rechecked_at = Instant::now();
        loop {
            tokio::time::sleep(self.lease.between_renewals()).await;
            // A failure of the database is logged where the lease is renewed.
            let _ = self.clear_vanished(hub).await;
            let pause =
                if self.has_doubts.load(Ordering::Relaxed) { RECHECK_IN_DOUBT } else { RECHECK };
            if self.lease.term().is_some()
                && (self.must_recheck.swap(false, Ordering::SeqCst)
                    || rechecked_at.elapsed() > pause)
            {
                rechecked_at = Instant::now();
                self.must_recheck.fetch_or(accounts::recheck(hub).await.is_err(), Ordering::SeqCst);
            }
        }
    }

    async fn clear_vanished(&self, hub: &Hub) -> Result<(), StoreError> {
        let adrift: Vec<LobbyCode> = {
            let state = self.state.lock();
            state
                .homes
                .iter()
                .filter(|(_, home)| home.node.is_none())
                .map(|(&lobby, _)| lobby)
                .collect()
        };
        if !adrift.is_empty() {
            let open: HashSet<_> = hub.store.open_among(&adrift).await?.into_iter().collect();
            for lobby in adrift.into_iter().filter(|lobby| !open.contains(lobby)) {
                self.tell_the_end(hub, lobby).await?;
                self.note_vanished(hub, &mut self.state.lock(), lobby);
            }
        }
        Ok(())
    }

    /// Of the round that was running when this node last heard of a lobby.
    async fn tell_the_end(&self, hub: &Hub, lobby: LobbyCode) -> Result<(), StoreError> {
        let running =
            self.state.lock().homes.get(&lobby).and_then(|home| home.facts.as_ref()?.running);
        let finished =
            OptionFuture::from(running.map(|id| hub.store.round(id))).await.transpose()?.flatten();
        let Some(round) = finished.and_then(|round| round.facts.replay(|_, _| {}).ok()) else {
            return Ok(());
        };
        for seat in Seat::all(round.facts().players.len())
            .filter(|&seat| round.player(seat).kind != Kind::House)
        {
            let state = Message::State(round.state(Some(seat), Reading::default()));
            hub.deliver_here(&Letter::to_player(round.player(seat).key, state));
        }
        Ok(())
    }

    pub(super) async fn know_everything(&self, hub: &Hub) {
        let mut unknown = None;
        loop {
            tokio::time::sleep(HEARTBEAT / 5).await;
            let open = match &unknown {
                None => hub.store.open_codes(None).await,
                Some(codes) => hub.store.open_among(Vec::as_slice(codes)).await,
            };
            let (Ok(mut open), state) = (open, self.state.lock()) else { continue };
            open.retain(|lobby| !state.homes.get(lobby).is_some_and(|home| home.is_told_of()));
            let now = Instant::now();
            let has_heard_all =
                state.links.values().all(|link| link.whole_since.is_some() || link.is_silent(now));
            if open.is_empty() && has_heard_all && self.has_looked.load(Ordering::SeqCst) {
                return;
            }
            unknown = Some(open);
        }
    }
}
