//! What other threads tell the game's thread.

use std::time::Instant;

use crossterm::event::Event;

/// An event of the terminal, with what crossterm's type has no room for.
#[derive(Debug, PartialEq)]
pub(crate) struct Input {
    pub(crate) event: Event,
    /// What a key types, where the terminal reports that apart from the key.
    pub(crate) text: Option<char>,
    /// It came as a bare character, for which no terminal sends a release.
    pub(crate) is_bare: bool,
}

impl From<Event> for Input {
    fn from(event: Event) -> Self {
        Self { event, text: None, is_bare: false }
    }
}

#[cfg_attr(not(unix), allow(dead_code))]
pub(crate) enum Message {
    /// With the time that it was read, which may be well before it is handled.
    Input(Input, Instant),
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
