//! Rows under tabs, such as the settings or the puzzles.

use std::ops::Range;

use fourfall_words::tr;

use super::scene::Scene;
use super::widgets::{Button, KeyHint, Stepper};
use crate::command::{Command, CommandType};

pub struct ListView<'a> {
    pub title: &'static str,
    pub tabs: Vec<Button>,
    /// Any number. A front end shows them a page at a time, so the screen must take `FocusRow`.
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
    /// Whether it shows what the rows change, so that even a phone must find room for both.
    pub is_preview: bool,
    /// What a click on it does.
    pub command: Command,
}

impl<'a> SmallWell<'a> {
    pub(crate) fn new(scene: Scene<'a>, command: Command) -> Self {
        Self { scene, is_playing: false, is_preview: false, command }
    }

    pub(crate) fn preview(scene: Scene<'a>, command: Command) -> Self {
        Self { is_preview: true, ..Self::new(scene, command) }
    }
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

    /// The rows to show where only `per_page` fit, and the stepper that turns the page. It is the
    /// page that has the focus.
    pub fn page(&self, per_page: usize) -> (Range<usize>, Stepper) {
        let per_page = per_page.max(1);
        let page = self.rows.iter().position(|row| row.focused).unwrap_or(0) / per_page;
        let pages = self.rows.len().div_ceil(per_page).max(1);
        let go_to = |page: usize| FocusRow(page * per_page).command();
        let stepper = Stepper {
            less: page.checked_sub(1).map(go_to),
            more: (page + 1 < pages).then(|| go_to(page + 1)),
            ..Stepper::new(tr!(list_page), tr!(list_page_of, page = page + 1, pages = pages))
        };
        (page * per_page..self.rows.len().min((page + 1) * per_page), stepper)
    }
}

/// Moves the focus to this row of a list, which brings the row into view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FocusRow(pub(crate) usize);

impl CommandType for FocusRow {
    /// Pages can be turned as fast as the player likes.
    fn expects_second_click(&self) -> bool {
        true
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
