//! The coach's analysis of a game: a graph to move along, and one placement in detail.

use std::ops::Range;

use fourfall_engine::Tile;

use super::scene::Scene;
use super::widgets::{Button, KeyHint};
use crate::command::Command;
use crate::style::{Rgb, Theme};

pub struct AnalysisView<'a> {
    /// The mode or the round, and whose side it is.
    pub heading: String,
    /// How it ended, or its accuracy.
    pub headline: String,
    /// Such as when the round turned.
    pub note: Option<String>,
    /// From 0 to 1, while the coach is at work.
    pub progress: Option<f32>,
    pub tabs: Vec<Button>,
    pub page: AnalysisPage,
    pub graph: Graph,
    /// One or two. Each row of `figures` has a value for each.
    pub names: Vec<String>,
    pub figures: Vec<(&'static str, Vec<String>)>,
    /// Opens the list of terms.
    pub explain: Command,
    /// The game's moments or, on the match's page, its rounds.
    pub moments: Vec<MomentRow>,
    pub moments_title: &'static str,
    /// The index of the one that a short list must show.
    pub moment_in_view: usize,
    /// This game's come first.
    pub habits: Vec<HabitRow>,
    /// What to say if there are none.
    pub no_habits: &'static str,
    pub placement: PlacementView<'a>,
    /// To the previous moment and piece, and to the next piece and moment.
    pub steps: [Button; 4],
    pub buttons: Vec<Button>,
    pub hints: Vec<KeyHint>,
}

impl AnalysisView<'_> {
    /// Which moments a list with this much room shows: those around the cursor.
    pub fn moments_in(&self, room: usize) -> Range<usize> {
        let first = self
            .moment_in_view
            .saturating_sub(room / 2)
            .min(self.moments.len().saturating_sub(room));
        first..self.moments.len().min(first + room)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisPage {
    Game,
    Figures,
    Habits,
    /// Every round, and their figures together.
    Match,
}

/// How good a placement was, as a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Good,
    Doubtful,
    Bad,
}

impl Grade {
    pub fn colour(self, theme: &Theme) -> Rgb {
        match self {
            Self::Good => theme.success(),
            Self::Doubtful => theme.warning(),
            Self::Bad => theme.danger(),
        }
    }
}

/// Its places are from 0 to 1, rightward and upward. [`Transport::seek`](super::Transport::seek)
/// moves along it.
pub struct Graph {
    pub title: &'static str,
    pub points: Vec<[f32; 2]>,
    /// The height that the line is shaded to.
    pub baseline: f32,
    pub marks: Vec<(f32, Grade)>,
    /// Rows sent and, below zero, received.
    pub bars: Vec<(f32, i32)>,
    pub cursor: f32,
}

impl Graph {
    /// The height of the line at or just after a place.
    pub fn height_at(&self, x: f32) -> Option<f32> {
        let index = self.points.partition_point(|point| point[0] < x);
        self.points.get(index).or(self.points.last()).map(|point| point[1])
    }
}

pub struct MomentRow {
    /// Or a round's number.
    pub time: String,
    pub title: String,
    /// What it lost or did.
    pub detail: String,
    pub grade: Grade,
    pub chosen: bool,
    pub command: Command,
}

pub struct HabitRow {
    /// Which games it was seen in.
    pub caption: String,
    pub title: &'static str,
    pub text: String,
    pub drill: Button,
}

pub struct PlacementView<'a> {
    pub scene: Scene<'a>,
    /// The piece in play, and then the previews.
    pub queue: Vec<Tile>,
    pub held: Option<Tile>,
    /// The other side at that moment.
    pub rival: Option<Scene<'a>>,
    /// Such as `Piece 38 of 104`.
    pub place: String,
    /// With its loss. It is empty until the piece has been judged.
    pub verdict: String,
    pub grade: Grade,
    pub text: String,
    pub lines: Vec<LineRow>,
}

pub struct LineRow {
    pub text: String,
    /// Against what was played.
    pub difference: String,
    pub chosen: bool,
    pub command: Command,
}
