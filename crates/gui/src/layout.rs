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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub regions: Vec<Region>,
    pub field: Option<FieldOverlay>,
    /// The middle of the well, while fingers play in one.
    pub(crate) well_centre: Option<Pos2>,
    pub(crate) touch_buttons: Vec<(Action, Rect)>,
}

impl Layout {
    /// A thumb that misses a button by less than this has still pressed the nearest one.
    const TOUCH_TOLERANCE: f32 = 18.0;

    /// Whether a finger that lands here plays the game, rather than pressing a control.
    pub fn plays_at(&self, at: Pos2) -> bool {
        let is_hit = |region: &Region| region.command.is_some() && region.area.contains(at);
        self.well_centre.is_some() && !self.regions.iter().any(is_hit)
    }

    pub fn touch(&self, finger: i32, phase: TouchPhase, at: Pos2) -> Touch {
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
