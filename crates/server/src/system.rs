//! Standard output, the clock, randomness and locks, with their errors handled in one way.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

/// Unlike `println!`, this does not panic if standard output is closed.
pub(crate) fn print_line(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}

pub(crate) fn unix_ms() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}

pub(crate) fn random() -> u64 {
    getrandom::u64().expect("every supported system has a source of randomness")
}

/// Ignores poisoning, so that a panic fails one request or room and not all that come after it.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
