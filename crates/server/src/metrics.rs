//! What the server counts, for `/metrics` and for the log.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use crate::system::lock;

/// Each limit has at most one line of the log in this time, so that a flood cannot fill the disk.
const LOG_INTERVAL: Duration = Duration::from_secs(10);

pub(crate) static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Limit {
    Connections,
    ConnectionsPerAddress,
    Rooms,
    RoomsPerAddress,
    RequestsPerMinute,
    MessagesPerSecond,
    UploadMemory,
    UploadsPerAddress,
    UploadMibPerHour,
    UploadTime,
}

impl Limit {
    /// Where a flag sets the limit, this is the flag's name.
    fn name(self) -> &'static str {
        match self {
            Self::Connections => "max-connections",
            Self::ConnectionsPerAddress => "connections-per-address",
            Self::Rooms => "max-rooms",
            Self::RoomsPerAddress => "rooms-per-address",
            Self::RequestsPerMinute => "requests-per-minute",
            Self::MessagesPerSecond => "messages-per-second",
            Self::UploadMemory => "upload-memory",
            Self::UploadsPerAddress => "uploads-per-address",
            Self::UploadMibPerHour => "upload-mib-per-hour",
            Self::UploadTime => "upload-time",
        }
    }
}

pub(crate) struct Metrics {
    pub(crate) connections: Gauge,
    pub(crate) rooms: Gauge,
    pub(crate) players: Gauge,
    pub(crate) spectators: Gauge,
    pub(crate) healthy: Gauge,
    pub(crate) rounds: Counter,
    pub(crate) drops: Counter,
    pub(crate) messages: Counter,
    pub(crate) entries: Counter,
    pub(crate) lateness: Histogram,
    refusals: Family<[(&'static str, &'static str); 1], Counter>,
    registry: Registry,
    last_logged: Mutex<HashMap<Limit, Instant>>,
}

impl Metrics {
    fn new() -> Self {
        let mut registry = Registry::with_prefix("fourfall");
        let mut gauge = |name, help| {
            let gauge = Gauge::default();
            registry.register(name, help, gauge.clone());
            gauge
        };
        let connections = gauge("connections", "Open connections, of every kind");
        let rooms = gauge("rooms", "Open rooms");
        let players = gauge("players", "Connected people who have a seat");
        let spectators = gauge("spectators", "Connected people who watch");
        let healthy = gauge("healthy", "1 if healthz would say ok");
        let mut counter = |name, help| {
            let counter = Counter::default();
            registry.register(name, help, counter.clone());
            counter
        };
        let rounds = counter("rounds", "Rounds that have ended");
        let drops = counter("drops", "Connections that players have lost in a match");
        let messages = counter("messages", "Messages that rooms have received");
        let entries = counter("entries", "Games added to a leaderboard");
        let lateness = Histogram::new(exponential_buckets(0.001, 2.0, 10));
        let help = "How late the rooms' clock ticks, which grows when the core is full";
        registry.register("tick_lateness_seconds", help, lateness.clone());
        let refusals = Family::default();
        registry.register("refusals", "What each limit has refused", refusals.clone());
        Self {
            connections,
            rooms,
            players,
            spectators,
            healthy,
            rounds,
            drops,
            messages,
            entries,
            lateness,
            refusals,
            registry,
            last_logged: Mutex::default(),
        }
    }

    pub(crate) fn text(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("a String always has room");
        text
    }
}

/// Counts a refusal, and says so in the log unless it has just done that.
pub(crate) fn limit_reached(limit: Limit) {
    let refused = METRICS.refusals.get_or_create(&[("limit", limit.name())]).inc() + 1;
    let mut last_logged = lock(&METRICS.last_logged);
    if last_logged.get(&limit).is_none_or(|at| at.elapsed() >= LOG_INTERVAL) {
        last_logged.insert(limit, Instant::now());
        tracing::warn!(limit = limit.name(), refused, "limit reached");
    }
}
