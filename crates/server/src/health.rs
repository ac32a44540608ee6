//! Whether the server could store a game just now.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::Mutex;

use crate::store::Store;

/// Anyone may ask, and a check writes to the disk, so its answer stands this long.
const RECHECK_AFTER: Duration = Duration::from_secs(2);

type Verdict = Result<(), &'static str>;

pub(crate) struct Health {
    store: Arc<Store>,
    least_free_mib: u64,
    latest: Mutex<Option<(Instant, Verdict)>>,
}

impl Health {
    pub(crate) fn new(store: Arc<Store>, least_free_mib: u64) -> Self {
        Self { store, least_free_mib, latest: Mutex::default() }
    }

    /// An error says what is wrong. The log has each change.
    pub(crate) async fn check(&self) -> Verdict {
        let mut latest = self.latest.lock().await;
        let before = match *latest {
            Some((at, verdict)) if at.elapsed() < RECHECK_AFTER => return verdict,
            Some((_, verdict)) => verdict,
            None => Ok(()),
        };
        let (store, least_free_mib) = (self.store.clone(), self.least_free_mib);
        let checking = tokio::task::spawn_blocking(move || check_store(&store, least_free_mib));
        let verdict = checking.await.unwrap_or(Err("the check failed"));
        match verdict {
            _ if verdict == before => {}
            Ok(()) => tracing::info!("healthy again"),
            Err(cause) => tracing::error!(cause, "unhealthy"),
        }
        *latest = Some((Instant::now(), verdict));
        verdict
    }
}

fn check_store(store: &Store, least_free_mib: u64) -> Verdict {
    if free_bytes(store).is_some_and(|bytes| bytes >> 20 < least_free_mib) {
        return Err("the disk is full, or nearly");
    }
    store.try_writing().map_err(|_| "the database cannot be written")
}

#[cfg(unix)]
fn free_bytes(store: &Store) -> Option<u64> {
    let disk = rustix::fs::statvfs(&store.path).ok()?;
    Some(disk.f_bavail.saturating_mul(disk.f_frsize))
}

/// Here only the failed write shows a full disk.
#[cfg(not(unix))]
fn free_bytes(_: &Store) -> Option<u64> {
    None
}
