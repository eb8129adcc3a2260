//! What `/metrics` gives.

use parlour_protocol::ErrorCode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use crate::hub::Hub;
use crate::limits::Limit;

type Labelled = Family<[(&'static str, String); 1], Counter>;

pub struct Metrics {
    pub actions: Counter,
    pub rounds: Counter,
    pub failed_commits: Counter,
    pub failed_backups: Counter,
    /// Seconds since 1970.
    pub last_backup: Gauge,
    pub fenced_commits: Counter,
    pub forwarded: Counter,
    pub snapshots: Counter,
    pub takeovers: Counter,
    pub commit_seconds: Histogram,
    refusals: Labelled,
    limits_met: Labelled,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            actions: Counter::default(),
            rounds: Counter::default(),
            failed_commits: Counter::default(),
            failed_backups: Counter::default(),
            last_backup: Gauge::default(),
            fenced_commits: Counter::default(),
            forwarded: Counter::default(),
            snapshots: Counter::default(),
            takeovers: Counter::default(),
            commit_seconds: Histogram::new(exponential_buckets(0.000_125, 2.0, 16)),
            refusals: Family::default(),
            limits_met: Family::default(),
        }
    }
}

impl Metrics {
    pub fn refused(&self, code: ErrorCode) {
        self.refusals.get_or_create(&[("code", code.to_string())]).inc();
    }

    pub fn met(&self, limit: Limit) {
        self.limits_met.get_or_create(&[("limit", limit.name().to_owned())]).inc();
    }
}

/// In the OpenMetrics text format. Gauges are read now, so they cost nothing in between.
pub fn report(hub: &Hub) -> String {
    let (mut registry, metrics) = (Registry::with_prefix("parlour"), &hub.metrics);
    registry.register("actions", "Actions committed", metrics.actions.clone());
    registry.register("rounds", "Rounds finished", metrics.rounds.clone());
    registry.register(
        "commit_seconds",
        "Time to commit a group of writes",
        metrics.commit_seconds.clone(),
    );
    registry.register(
        "failed_commits",
        "Groups of writes that failed",
        metrics.failed_commits.clone(),
    );
    registry.register("refusals", "Requests refused", metrics.refusals.clone());
    registry.register("limits_met", "Times that a limit held", metrics.limits_met.clone());
    let (websockets, players) = hub.switchboard.counts();
    for (name, help, value) in [
        ("connections", "Open sockets", hub.guard.admitted(Limit::Connections)),
        ("websockets", "Open WebSockets, those of house bots included", websockets),
        ("players_online", "Players with a connection", players),
        ("lobbies", "Open lobbies", hub.router.lobby_count()),
        ("writes_waiting", "Writes waiting for the database", hub.store.writes_waiting()),
        ("mail_waiting", "Requests waiting for their lobbies", hub.router.mail_waiting()),
        ("backlog_bytes", "Output waiting for slow readers", hub.backlog.bytes()),
        ("reviews_waiting", "Rounds waiting for their reviews", hub.reviews.waiting()),
        (
            "work_waiting",
            "Replays, standings and passwords under way",
            hub.guard.admitted(Limit::WorkWaiting),
        ),
        ("tasks", "Tasks alive", tokio::runtime::Handle::current().metrics().num_alive_tasks()),
    ] {
        registry.register(name, help, ConstGauge::new(value as i64));
    }
    if hub.config.backups.is_some() {
        let (failed, last) = (metrics.failed_backups.clone(), metrics.last_backup.clone());
        registry.register("failed_backups", "Scheduled backups that failed", failed);
        registry.register("last_backup_timestamp_seconds", "When the newest backup was made", last);
    }
    if let Some(cluster) = &hub.cluster {
        for (name, help, counter) in [
            (
                "fenced_commits",
                "Commits turned down, since their lobbies had moved",
                &metrics.fenced_commits,
            ),
            ("forwarded", "Requests sent to other nodes", &metrics.forwarded),
            ("snapshots", "Times that another node has told everything anew", &metrics.snapshots),
            ("takeovers", "Lobbies taken over", &metrics.takeovers),
        ] {
            registry.register(name, help, counter.clone());
        }
        let (nodes, bytes) = cluster.traffic();
        for (name, help, value) in [
            ("other_nodes", "Other nodes that are heard", nodes),
            ("notes_waiting_bytes", "Waiting to go to other nodes", bytes),
            (
                "steward",
                "1 on the node that runs the ladders and the queues",
                hub.is_steward().into(),
            ),
        ] {
            registry.register(name, help, ConstGauge::new(value as i64));
        }
    }
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &registry)
        .expect("a string takes any text");
    text
}
