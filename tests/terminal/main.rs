//! Plays the real binary in a pseudo-terminal, and reads its screen.
#![cfg(unix)]

mod exits;
mod flow;
mod game;
mod keyboards;
mod kills;
mod looks;
mod others;
mod pty;
mod reading;

use std::panic::{UnwindSafe, catch_unwind};
use std::time::Duration;

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// For a test whose keys mean something by their spacing, which a busy machine can spoil.
/// A fault in the game fails every try.
fn with_retries(test: impl Fn() + UnwindSafe + Copy) {
    if (0..2).all(|_| catch_unwind(test).is_err()) {
        test();
    }
}
