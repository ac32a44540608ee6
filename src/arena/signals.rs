//! Puts off a signal to end until the bots have been told to quit.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{io, thread};

use signal_hook::consts::{SIGINT, SIGTERM};

const NO_SIGNAL: usize = 0;
/// How often a sleep looks for a signal.
const CHECK_INTERVAL: Duration = Duration::from_millis(50);

pub(super) struct EndSignal(Arc<AtomicUsize>);

impl EndSignal {
    pub(super) fn watch() -> io::Result<Self> {
        let received = Arc::new(AtomicUsize::new(NO_SIGNAL));
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register_usize(signal, received.clone(), signal as usize)?;
        }
        Ok(Self(received))
    }

    pub(super) fn has_come(&self) -> bool {
        self.0.load(Ordering::SeqCst) != NO_SIGNAL
    }

    /// Returns early if a signal comes.
    pub(super) fn sleep(&self, time: Duration) {
        let end = Instant::now() + time;
        while !self.has_come()
            && let Some(left) = end.checked_duration_since(Instant::now())
        {
            thread::sleep(left.min(CHECK_INTERVAL));
        }
    }

    /// Ends the process as the signal would have, if one has come.
    pub(super) fn obey(&self) -> io::Result<()> {
        match self.0.load(Ordering::SeqCst) {
            NO_SIGNAL => Ok(()),
            signal => signal_hook::low_level::emulate_default_handler(signal as i32),
        }
    }
}
