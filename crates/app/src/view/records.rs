//! A list of games: the player's own, or a leaderboard.

use super::plot::Plot;
use super::widgets::{Button, KeyHint, Readout, Stepper};
use crate::command::Command;

pub struct RecordsView {
    pub title: String,
    pub category: Stepper,
    pub tabs: Vec<Button>,
    /// At most [`RecordsView::PAGE`].
    pub rows: Vec<RecordRow>,
    /// What to show if there are none.
    pub blank: String,
    pub page: Stepper,
    pub totals: Vec<Readout>,
    pub plot: Option<Plot>,
    /// For the focused row, and then the way back.
    pub buttons: Vec<Button>,
    pub hints: Vec<KeyHint>,
}

impl RecordsView {
    pub const PAGE: usize = 10;
}

pub struct RecordRow {
    /// Its rank, its category or its player.
    pub name: String,
    pub result: String,
    pub when: String,
    /// Whether it is a best game or, on a leaderboard, the player's own.
    pub highlighted: bool,
    pub focused: bool,
    /// Focuses it or, if it has the focus, opens it.
    pub command: Command,
}
