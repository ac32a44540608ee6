//! Plays the real binary in a pseudo-terminal, and reads its screen.
#![cfg(unix)]

mod exits;
mod flow;
mod game;
mod keyboards;
mod kills;
mod looks;
mod pastes;

mod pty;
mod reading;
mod versus_and_coach;

use std::panic::{UnwindSafe, catch_unwind};
use std::time::Duration;

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// Tries a test up to three times. It is for tests that depend on the time between keys, which a
/// busy machine can upset. A bug in the game fails every try.
fn with_retries(test: impl Fn() + UnwindSafe + Copy) {
    for _ in 0..2 {
        if catch_unwind(test).is_ok() {
            return;
        }
    }
    test();
}
