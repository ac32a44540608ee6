//! Where a frame put things, for fingers and screen readers. Places are in egui's points.

use egui::{Pos2, Rect};
use fourfall_app::{Command, Phase, Touch};
use fourfall_engine::Action;

/// A button, or some words.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    pub label: String,
    pub area: Rect,
    pub command: Option<Command>,
    pub focused: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub spots: Vec<Spot>,
    /// A line that is being typed, for a page to lay its own field over.
    pub field: Option<(Rect, String)>,
    /// The middle of the well, while fingers play in one.
    pub(crate) well: Option<Pos2>,
    pub(crate) thumbs: Vec<(Action, Rect)>,
}

impl Layout {
    /// A thumb that misses a button by less than this has still pressed the nearest one.
    const FORGIVEN: f32 = 18.0;

    /// Whether a finger that lands here plays the game, rather than pressing a control.
    pub fn plays_at(&self, at: Pos2) -> bool {
        let is_hit = |spot: &Spot| spot.command.is_some() && spot.area.contains(at);
        self.well.is_some() && !self.spots.iter().any(is_hit)
    }

    pub fn touch(&self, finger: i32, phase: Phase, at: Pos2) -> Touch {
        let nearest = self.thumbs.iter().map(|&(action, area)| (action, area.distance_to_pos(at)));
        let nearest = nearest.min_by(|a, b| a.1.total_cmp(&b.1));
        Touch {
            finger,
            phase,
            at: (at - self.well.unwrap_or(at)).into(),
            button: nearest.filter(|&(_, away)| away < Self::FORGIVEN).map(|(action, _)| action),
        }
    }
}
