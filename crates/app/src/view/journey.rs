//! One chapter of the journey, as a map.

use fourfall_engine::Piece;

use super::cheer::SceneryView;
use super::scene::Scene;
use super::widgets::{Button, KeyHint};
use crate::command::Command;
use crate::style::Style;

pub struct JourneyView<'a> {
    /// The menus', made readable on the scenery.
    pub style: Style,
    pub scenery: Option<SceneryView>,
    /// Such as `Journey · chapter 2 of 8`.
    pub heading: String,
    pub chapter: &'static str,
    /// Such as `23 / 144`.
    pub stars: String,
    /// What more stars will open.
    pub reward: Option<String>,
    pub stages: Vec<StageNode>,
    /// One for each chapter. That in view is lit.
    pub chapters: Vec<Button>,
    pub card: StageCard<'a>,
    pub today: TodayCard,
    pub back: Button,
    pub hints: Vec<KeyHint>,
}

pub struct StageNode {
    pub title: &'static str,
    pub emblem: Piece,
    pub stars: [bool; 3],
    pub is_open: bool,
    pub chosen: bool,
    /// Chooses it or, if it is chosen, plays it.
    pub command: Command,
}

/// The chosen stage.
pub struct StageCard<'a> {
    /// Such as `Stage 11`.
    pub caption: String,
    pub title: &'static str,
    pub hint: &'static str,
    /// As it starts.
    pub scene: Scene<'a>,
    pub goals: Vec<StarRow>,
    /// Its label says so if the stage is not open.
    pub play: Button,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StarRow {
    pub goal: String,
    pub state: StarState,
    /// Such as `3/10` or `new`.
    pub note: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StarState {
    Open,
    Won,
    /// It can no longer be won in this game.
    Lost,
}

pub struct TodayCard {
    /// With the streak, if there is one.
    pub button: Button,
    /// What is still to do today.
    pub detail: &'static str,
}
