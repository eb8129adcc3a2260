//! What a node does at each renewal of its lease.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Instant;

use super::link::SILENCE;
use super::{Cluster, membership};
use crate::hub::{Dismissal, Hub};
use crate::store::{NodeId, Renewal, StoreError};

/// What only looks like trouble, after a stop or a restart of something, passes within so many.
const RENEWALS_OF_GRACE: u32 = 3;

#[derive(Default)]
struct Watch {
    /// Renewals until it may give others up. When the database comes back, every lease has lapsed.
    grace: u32,
    others_are_linked: bool,
    /// If that is another node, alive and linked.
    steward: Option<NodeId>,
    /// Since when a node that it cannot work with has been in its place.
    replaced_at: Option<Instant>,
    renewals_cut_off: u32,
    is_failing: bool,
}

impl Cluster {
    pub(super) async fn keep_lease(&self, hub: &Arc<Hub>) {
        let mut watch = Watch::default();
        loop {
            let is_linked = self.is_linked(watch.steward.take());
            let is_cut_off = !is_linked && (watch.others_are_linked || self.lease.term().is_none());
            watch.renewals_cut_off = if is_cut_off { watch.renewals_cut_off + 1 } else { 0 };
            self.set_stranded(hub, watch.renewals_cut_off > RENEWALS_OF_GRACE);
            let result = self.renew(hub, is_linked, &mut watch).await;
            match (&result, watch.is_failing) {
                (Err(cause), false) => {
                    tracing::error!(%cause, "the lease cannot be renewed; trying on")
                }
                (Ok(()), true) => tracing::info!("the lease is renewed"),
                _ => {}
            }
            watch.is_failing = result.is_err();
            let _ =
                tokio::time::timeout(self.lease.between_renewals(), self.should_look.notified())
                    .await;
        }
    }

    /// If NATS itself has split, the steward's side carries on. A dead steward is buried sooner.
    fn is_linked(&self, steward: Option<NodeId>) -> bool {
        let state = self.state.lock();
        let to_steward = steward.and_then(|steward| state.links.get(&steward));
        let is_split =
            to_steward.is_some_and(|link| link.heard_at.elapsed() > self.lease.length + SILENCE);
        self.bus.is_none() || state.echoed_at.elapsed() < 2 * SILENCE && !is_split
    }

    async fn renew(
        &self,
        hub: &Arc<Hub>,
        is_linked: bool,
        watch: &mut Watch,
    ) -> Result<(), StoreError> {
        let (membership, asked_at) = (membership(hub), Instant::now());
        let renewal = membership.renew(is_linked).await?;
        if renewal == Renewal::Replaced {
            // It may be one of the operator's commands, which is soon gone.
            if watch.replaced_at.get_or_insert(asked_at).elapsed() > 3 * self.lease.length {
                self.replaced.cancel();
            }
            return Ok(());
        }
        watch.replaced_at = None;
        if renewal == Renewal::Rejoined || self.lease.term().is_none() {
            step_down(hub);
            self.lease.begin_term();
            self.must_reconcile.store(true, Ordering::SeqCst);
        }
        self.lease.extend(asked_at);
        watch.grace =
            if watch.is_failing { RENEWALS_OF_GRACE } else { watch.grace.saturating_sub(1) };
        if self.is_stranded() {
            step_down(hub);
            membership.release().await?;
        } else if watch.grace == 0 {
            membership.bury().await?;
        }
        let mut fellows = membership.fellows().await?;
        if !self.is_stranded() && !fellows.iter().any(|fellow| fellow.is_steward) {
            membership.volunteer().await?;
            fellows = membership.fellows().await?;
        }
        let own = fellows.extract_if(.., |fellow| fellow.node == self.me).next();
        hub.set_stewardship(self.lease.term().filter(|_| own.is_some_and(|own| own.is_steward)));
        watch.others_are_linked = fellows.iter().any(|fellow| fellow.is_linked);
        let steward = fellows.iter().find(|fellow| fellow.is_steward && fellow.is_linked);
        watch.steward = steward.map(|fellow| fellow.node);
        // If NATS works for this node and not for another, that one will give up what it holds.
        fellows.retain(|fellow| fellow.is_linked || !is_linked);
        self.meet(hub, &fellows.iter().map(|fellow| fellow.node).collect::<Vec<_>>());
        self.has_looked.store(true, Ordering::SeqCst);
        self.has_orphans.notify_one();
        Ok(())
    }

    fn set_stranded(&self, hub: &Hub, is_stranded: bool) {
        if !self.is_stranded.swap(is_stranded, Ordering::SeqCst) && is_stranded {
            tracing::error!("this node is cut off from the others, and sends its clients away");
        }
        if is_stranded {
            hub.switchboard.dismiss_all_but_house(Dismissal::Stranded);
        }
    }
}

/// Ends all that a node does by right of its lease.
pub(super) fn step_down(hub: &Arc<Hub>) {
    hub.router.evict_all();
    hub.set_stewardship(None);
}
