//! Waiting for another process.

use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

const TIMEOUT: Duration = Duration::from_secs(30);
const POLL_INTERVAL_MS: u64 = 20;

pub(crate) fn sleep_ms(ms: u64) {
    sleep(Duration::from_millis(ms));
}

/// Calls `poll` until it returns a value. `what` names that value in the error after a timeout.
pub(crate) fn wait_for_value<T>(
    what: &str,
    mut poll: impl FnMut() -> Result<Option<T>>,
) -> Result<T> {
    let started = Instant::now();
    while started.elapsed() < TIMEOUT {
        if let Some(value) = poll()? {
            return Ok(value);
        }
        sleep_ms(POLL_INTERVAL_MS);
    }
    bail!("timed out waiting for {what}")
}

/// Calls `is_done` until it returns true.
pub(crate) fn wait_until(what: &str, mut is_done: impl FnMut() -> Result<bool>) -> Result<()> {
    wait_for_value(what, || Ok(is_done()?.then_some(())))
}
