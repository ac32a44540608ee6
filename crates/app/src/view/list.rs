//! Rows under tabs, such as the settings or the puzzles.

use super::scene::Scene;
use super::widgets::{Button, KeyHint, Stepper};
use crate::command::Command;

pub struct ListView<'a> {
    pub title: &'static str,
    pub tabs: Vec<Button>,
    pub rows: Vec<ListRow>,
    /// About the focused row.
    pub help: String,
    /// Why these rows cannot take effect here.
    pub warning: Option<String>,
    pub well: Option<SmallWell<'a>>,
    pub back: Button,
    pub hints: Vec<KeyHint>,
}

/// A well beside the rows, to try the settings in or to show a puzzle.
pub struct SmallWell<'a> {
    pub scene: Scene<'a>,
    pub is_playing: bool,
    /// What a click on it does.
    pub command: Command,
}

impl ListView<'_> {
    /// It has only these rows and the way back.
    pub(crate) fn new(title: &'static str, rows: Vec<ListRow>) -> Self {
        Self {
            title,
            tabs: Vec::new(),
            rows,
            help: String::new(),
            warning: None,
            well: None,

            back: Button::back(),
            hints: vec![KeyHint::back()],
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListRow {
    pub label: String,
    pub value: RowValue,
    pub focused: bool,
    /// What Enter or a click does.
    pub command: Command,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RowValue {
    Stepper(Stepper),
    /// Each key's button offers to remove it.
    Keys(Vec<Button>),
    /// What is being typed, or a request for a key.
    Prompt(String),
    /// A word in the accent colour, such as the verb of a row that is a button.
    Accented(String),
    /// A dim word.
    Plain(String),
}
