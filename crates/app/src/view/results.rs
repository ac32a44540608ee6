//! A game that is over, with the coach's review of it.

use super::cheer::SceneryView;
use super::journey::StarRow;
use super::plot::Plot;
use super::scene::Scene;
use super::widgets::{Button, KeyHint, Readout};
use crate::command::Command;

pub struct ResultsView<'a> {
    /// The mode, and how the game ended.
    pub heading: String,
    /// What the mode is played for.
    pub headline: Readout,
    /// How it stands against the previous best.
    pub comparison: String,
    /// If there is one, it takes the place of the plot, the figures, the clears and the review.
    pub calm: Option<CalmView>,
    /// For calm results.
    pub scenery: Option<SceneryView>,
    /// From 0 to 1, after a new best or a stage that was won.
    pub confetti: Option<f32>,
    /// Opens the list of terms.
    pub explain: Command,
    pub plot: Plot,
    pub outro: Option<OutroText>,
    pub figures: Vec<Readout>,
    /// How many clears there were of each kind.
    pub clears: Vec<(&'static str, u32)>,
    /// If the coach covers the game.
    pub review: Option<ReviewView>,
    /// Why there is none, where one might be expected.
    pub no_review: Option<&'static str>,
    /// The final board, or that of the review's chosen remark.
    pub scene: Scene<'a>,
    pub buttons: Vec<Button>,
    pub hints: Vec<KeyHint>,
    /// From 0 when the game ends to 1 when the results begin to take keys.
    pub entrance: f32,
}

pub struct CalmView {
    /// A stage has these in place of praise.
    pub stars: Vec<StarRow>,
    pub praise: Vec<String>,
    pub tip: Option<&'static str>,
}

/// What a classic adds to its results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutroText {
    /// A face made of signs, beside the heading.
    Face(&'static str),
    /// It stands beside the button that answers it.
    Question(&'static str),
}

pub struct ReviewView {
    /// From 0 to 1, while it is at work.
    pub progress: Option<f32>,
    /// What to say if it is done and has none.
    pub no_remarks: &'static str,
    /// The costliest first.
    pub remarks: Vec<Remark>,
}

impl ReviewView {
    pub fn chosen(&self) -> Option<&Remark> {
        self.remarks.iter().find(|remark| remark.chosen)
    }
}

pub struct Remark {
    pub time: String,
    /// Such as `Piece 38`.
    pub piece: String,
    pub title: &'static str,
    pub text: String,
    /// Whether it is about where a piece went, and not only about the presses.
    pub is_mistake: bool,
    /// How far through the game, from 0 to 1.
    pub at: f32,
    pub chosen: bool,
    pub command: Command,
}
