//! The things that a view offers to click.

use crate::entry::Entry;
use crate::input::Control;
use crate::play::{Tool, Wind};
use crate::screens::{Browse, Edit, Pick, Question};
use crate::settings::Choice;

/// What a click asks for. A front end only hands it back to [`App::run`](crate::App::run).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command(pub(crate) Do);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Do {
    /// What this control's key does.
    Control(Control),
    Select(Entry),
    /// Steps one of the chosen mode's options.
    Choose(Choice, i8),
    /// Plays the chosen mode, from its intro if it has one.
    Enter,
    /// Plays the chosen mode, after the full countdown.
    Start,
    /// Plays the last game's mode again, after a short countdown.
    Again,
    /// Leaves the game in play, to be continued.
    Leave,
    /// Leaves it for good.
    GiveUp,
    /// Goes on with the newest unfinished game.
    Continue,
    OpenRecords,
    Browse(Browse),
    /// Each of these is for the replay in view, the chosen record, or the game that has just ended.
    Watch,
    Export,
    AskDelete,
    Delete,
    Wind(Wind),
    TakeOver,
    /// Opens the review of the replay in view.
    Review,
    /// Shows this remark of the review.
    Remark(usize),
    /// Practises from that remark's position.
    Retry,
    /// Of the replay in view, or of the practice board.
    CopyFumen,
    Lesson,
    /// Sends the chosen record to the leaderboard.
    Post,
    Ready(bool),
    CopyLink,
    Tool(Tool),
    OpenTools,
    Pick(Pick),
    /// Plays the puzzle with this place in the book, or with `true` shows its solution.
    Puzzle(usize, bool),
    Home,
    OpenSettings,
    OpenSettingsForTwo,
    /// Opens a dialog with a line to type in.
    Ask(Question),
    /// Takes what was typed there.
    Answer,
    Paste,
    Edit(Edit),
    BackUp,
    /// Asks the host for a backup or a replay.
    ChooseFile,
    /// Takes the games of the backup on offer, and perhaps its settings.
    Import(bool),
    /// Closes the top dialog.
    Close,
    Exit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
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
    pub(crate) fn new(label: &str, command: Do) -> Self {
        Self {
            label: label.into(),
            key: None,
            command: Command(command),
            focused: false,
            lit: false,
        }
    }

    pub(crate) fn keyed(self, key: Option<String>) -> Self {
        Self { key, ..self }
    }

    pub(crate) fn focus(mut buttons: Vec<Self>, index: usize) -> Vec<Self> {
        if let Some(button) = buttons.get_mut(index) {
            button.focused = true;
        }
        buttons
    }
}

/// A value that steps down and up. A command is missing where the value can go no further.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dial {
    pub label: String,
    pub value: String,
    pub less: Option<Command>,
    pub more: Option<Command>,
}

impl Dial {
    /// One that leads somewhere, rather than stepping.
    pub(crate) fn door(label: &str, value: &str, command: Do) -> Self {
        Self { label: label.into(), value: value.into(), less: None, more: Some(Command(command)) }
    }
}

/// Keys and what they do, for the key strip and help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub keys: String,
    pub label: String,
    pub command: Option<Command>,
}

impl Hint {
    pub(crate) fn new(keys: &str, label: &str) -> Self {
        Self { keys: keys.into(), label: label.into(), command: None }
    }

    pub(crate) fn doing(self, command: Do) -> Self {
        Self { command: Some(Command(command)), ..self }
    }
}
