//! How large the game is drawn, and in which part of the window.

use egui::{Pos2, Rect, Vec2, vec2};

/// A smaller window keeps this scale and gets less room in units, down to [`LEAST_AREA`].
const LEAST_UNIT: f32 = 320.0 / 390.0;
const LEAST_AREA: Vec2 = vec2(390.0, 585.0);
/// A phone on its side.
const SHORT_AREA: Vec2 = vec2(740.0, 370.0);

/// The points that a notch or a rounded corner takes at each edge.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

/// What a page asks of the layout. A desktop window uses the default.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fit {
    pub insets: Insets,
    /// Whether the game stops growing at its natural size, so that the browser's zoom sets that.
    pub follows_zoom: bool,
}

pub(crate) struct Scale {
    /// egui's points in a unit.
    pub(crate) unit: f32,
    /// In units.
    pub(crate) area: Rect,
    pub(crate) short: bool,
}

impl Fit {
    /// At this the game fills a browser on a 1080-line screen.
    const NATURAL_UNIT: f32 = 1.15;

    pub(crate) fn scale(&self, window: Vec2) -> Scale {
        let Insets { left, top, right, bottom } = self.insets;
        let safe =
            Rect::from_min_max(Pos2::new(left, top), (window - vec2(right, bottom)).to_pos2());
        let size = safe.size().max(Vec2::splat(32.0));
        let short = size.y < 480.0 && size.x > size.y;
        let design = if size.x < size.y * 0.95 { vec2(430.0, 760.0) } else { vec2(1180.0, 800.0) };
        let filling = if short {
            (size / SHORT_AREA).min_elem()
        } else {
            (size / design).min_elem().max(LEAST_UNIT).min((size / LEAST_AREA).min_elem())
        };
        let unit = if self.follows_zoom { filling.min(Self::NATURAL_UNIT) } else { filling };
        Scale { unit, area: Rect::from_center_size(safe.center() / unit, size / filling), short }
    }
}
