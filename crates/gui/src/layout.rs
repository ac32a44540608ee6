//! Where a frame put things, for fingers and screen readers. Places are in egui's points.

use egui::{Pos2, Rect};
use fourfall_app::{Command, Touch, TouchPhase};
use fourfall_engine::Action;

/// A button, or some words.
#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    pub label: String,
    pub area: Rect,
    pub command: Option<Command>,
    pub focused: bool,
}

/// A line that is being typed, for a page to lay its own field over.
#[derive(Clone, Debug, PartialEq)]
pub struct FieldOverlay {
    pub area: Rect,
    pub text: String,
}

/// The cells of a well that is being edited.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PaintedBoard {
    pub(crate) area: Rect,
    pub(crate) cell: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SeekBar {
    pub(crate) track: Rect,
    /// Where a press takes hold of it.
    pub(crate) reach: Rect,
}

/// Rows whose page a swipe turns.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PagedList {
    pub(crate) area: Rect,
    pub(crate) previous: Option<Command>,
    pub(crate) next: Option<Command>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub regions: Vec<Region>,
    pub field: Option<FieldOverlay>,
    /// The middle of the well, while fingers play in one.
    pub(crate) well_centre: Option<Pos2>,
    pub(crate) touch_buttons: Vec<(Action, Rect)>,
    pub(crate) painted_board: Option<PaintedBoard>,
    pub(crate) seek_bar: Option<SeekBar>,
    pub(crate) paged_list: Option<PagedList>,
}

impl Layout {
    /// A thumb that misses a button by less than this has still pressed the nearest one.
    pub const TOUCH_TOLERANCE: f32 = 18.0;
    /// The same for a control.
    const NEAR_MISS: f32 = 5.0;

    /// The topmost button at a place, or else one that it only just misses.
    pub(crate) fn button_at(&self, at: Pos2) -> Option<&Region> {
        let distance = |region: &Region| region.area.distance_to_pos(at);
        let buttons = self.regions.iter().rev().filter(|region| region.command.is_some());
        let nearest = buttons.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        (distance(nearest) < Self::NEAR_MISS).then_some(nearest)
    }

    /// Whether a finger that lands here plays the game, rather than pressing a control.
    pub(crate) fn plays_at(&self, at: Pos2) -> bool {
        let is_hit = |region: &Region| region.command.is_some() && region.area.contains(at);
        self.well_centre.is_some() && !self.regions.iter().any(is_hit)
    }

    pub(crate) fn touch(&self, finger: i32, phase: TouchPhase, at: Pos2) -> Touch {
        let from_centre = at - self.well_centre.unwrap_or(at);
        Touch { finger, phase, at: from_centre.into(), button: self.touch_button_near(at) }
    }

    fn touch_button_near(&self, at: Pos2) -> Option<Action> {
        let distances =
            self.touch_buttons.iter().map(|&(action, area)| (action, area.distance_to_pos(at)));
        let (action, distance) = distances.min_by(|(_, a), (_, b)| a.total_cmp(b))?;
        (distance < Self::TOUCH_TOLERANCE).then_some(action)
    }
}
