//! A rail of sections, the open section's entries as cards, and the chosen one's options.

use fourfall_engine::{Piece, Rules};

use super::scene::Scene;
use super::widgets::{Button, KeyHint, Stepper};
use crate::command::Command;
use crate::style::Style;

pub struct HomeView<'a> {
    /// The sections, then the other places to go.
    pub rail: Vec<Button>,
    /// How many of the rail's buttons are sections.
    pub sections: usize,
    /// In rows of [`HomeView::COLUMNS`].
    pub cards: Vec<Card>,
    /// The caption over the classics or the extras, if there are any.
    pub strip: Option<&'static str>,
    /// The five classics, while another section of modes is open.
    pub classics: Vec<Card>,
    /// The chosen mode, as it looks in play.
    pub sample: Scene<'a>,
    /// The chosen entry's main option.
    pub stepper: Option<Stepper>,
    /// Its other options. The digits from 1 step them.
    pub extras: Vec<Stepper>,
    /// Which of them Enter would step. Del, or a gamepad's west button, moves the focus there.
    pub focused_extra: Option<usize>,
    pub play: Button,
    /// Goes on with a game that was left unfinished.
    pub unfinished: Option<Button>,
    /// The lesson for someone who has never played, and then the journey.
    pub next_step: Button,
    pub hints: Vec<KeyHint>,
}

impl HomeView<'_> {
    pub const COLUMNS: usize = 2;

    /// There is room for only one of these two buttons.
    pub fn offer(&self) -> &Button {
        self.unfinished.as_ref().unwrap_or(&self.next_step)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub title: String,
    pub summary: String,
    /// More about it, for a card with room.
    pub about: &'static str,
    /// The best result with its chosen options.
    pub best: Option<String>,
    /// What to show while there is no best.
    pub blank: Option<&'static str>,
    pub style: Style,
    pub rules: Rules,
    pub emblem: Piece,
    pub chosen: bool,
    /// Chooses it or, if it is chosen, plays it.
    pub command: Command,
}
