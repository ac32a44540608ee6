//! What other threads tell the game's thread.

use std::time::Instant;

use crossterm::event::Event;

#[cfg_attr(not(unix), allow(dead_code))]
pub(crate) enum Message {
    /// With the time that it was read, which may be well before it is handled.
    Input(Event, Instant),
    /// A paste that the terminal sent as keys.
    PastedKeys(String),
    /// Only wakes the game, as when the host has a reply.
    Wake,
    /// A signal to end, or the terminal has gone.
    End,
    Resized,
    Suspend,
    Continued,
}
