//! The small parts that layouts are made of.

use fourfall_words::tr;

use crate::command::{Close, Command, CommandType};

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: String,
    /// The key that does the same.
    pub key: Option<String>,
    pub command: Command,
    /// Whether Enter would press it.
    pub focused: bool,
    /// Whether it is the open tab, or a switch that is on.
    pub lit: bool,
}

impl Button {
    pub(crate) fn new(label: impl Into<String>, command: impl CommandType) -> Self {
        Self::with_command(label, command.command())
    }

    pub(crate) fn with_command(label: impl Into<String>, command: Command) -> Self {
        Self { label: label.into(), key: None, command, focused: false, lit: false }
    }

    /// Shows the key that does the same. The screen must still handle that key.
    pub(crate) fn key(self, key: &str) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    /// Leaves a screen.
    pub(crate) fn back() -> Self {
        Self::new(tr!(button_back), Close).key(tr!(key_escape))
    }

    /// Leaves a dialog.
    pub(crate) fn close() -> Self {
        Self::new(tr!(button_close), Close).key(tr!(key_escape))
    }
}

/// A value that steps down and up. A command is missing where the value can go no further.
#[derive(Clone, Debug, PartialEq)]
pub struct Stepper {
    pub label: String,
    pub value: String,
    /// Whether it is a switch that is on.
    pub lit: bool,
    pub less: Option<Command>,
    pub more: Option<Command>,
}

impl Stepper {
    /// It has no steps until they are given.
    pub(crate) fn new(label: &str, value: impl Into<String>) -> Self {
        Self { label: label.into(), value: value.into(), lit: false, less: None, more: None }
    }

    /// One that opens a dialog or a screen where its value is changed.
    pub(crate) fn link(label: &str, value: impl Into<String>, open: impl CommandType) -> Self {
        Self { more: Some(open.command()), ..Self::new(label, value) }
    }
}

/// Keys and what they do, for the strip under a screen and for help.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyHint {
    /// The text of each keycap. Keys that go together, such as `← →`, share one.
    pub keys: Vec<String>,
    pub label: String,
    /// If it can be clicked.
    pub command: Option<Command>,
}

impl KeyHint {
    pub(crate) fn new(keys: &str, label: &str) -> Self {
        Self::with_keycaps(vec![keys.into()], label)
    }

    pub(crate) fn with_keycaps(keys: Vec<String>, label: &str) -> Self {
        Self { keys, label: label.into(), command: None }
    }

    /// All the keycaps, as one line.
    pub fn keys_text(&self) -> String {
        self.keys.join("  ")
    }

    pub(crate) fn on_click(self, command: impl CommandType) -> Self {
        Self { command: Some(command.command()), ..self }
    }

    pub(crate) fn back() -> Self {
        Self::new(tr!(key_escape), tr!(hint_back)).on_click(Close)
    }
}

/// A figure with its label.
#[derive(Clone, Debug, PartialEq)]
pub struct Readout {
    pub label: &'static str,
    /// For a narrow place.
    pub short_label: &'static str,
    pub value: String,
    /// A small line under the value.
    pub note: Option<String>,
    /// How full its bar is, from 0 to 1.
    pub bar: Option<f32>,
    /// It says what the figure means, if that needs saying.
    pub explain: Option<Command>,
}

impl Readout {
    pub(crate) fn new(label: &'static str, value: String) -> Self {
        Self { label, short_label: label, value, note: None, bar: None, explain: None }
    }
}

/// A few words that are coloured as good or bad news.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Good,
    Bad,
}

impl Message {
    pub(crate) fn good(text: impl Into<String>) -> Self {
        Self { text: text.into(), tone: Tone::Good }
    }

    pub(crate) fn bad(text: impl Into<String>) -> Self {
        Self { text: text.into(), tone: Tone::Bad }
    }
}
