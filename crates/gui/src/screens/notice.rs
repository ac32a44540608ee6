//! A short message that lies over any screen.

use egui::{Align2, vec2};

use crate::canvas::Canvas;
use crate::colours::{faded, solid};
use crate::text::Text;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum NoticePlace {
    /// For a screen with buttons along its bottom.
    Top,
    /// Over the line of keys.
    Bottom,
}

pub(super) fn draw(c: &mut Canvas<'_>, words: &str, place: NoticePlace) {
    // With no line of keys, a notice at the bottom would cover buttons.
    let anchor = if place == NoticePlace::Bottom && c.shows_keys() {
        Align2::CENTER_BOTTOM
    } else {
        Align2::CENTER_TOP
    };
    let text = Text::new(words, 14.0, c.theme.text).semibold();
    let text = text.wrap((c.area.width() - 56.0).min(620.0), egui::Align::Center);
    let size = text.size(c) + vec2(32.0, 16.0);
    let area = anchor.align_size_within_rect(size, c.area.shrink(8.0));
    c.fill(area, 17.0, solid(c.theme.raised));
    c.outline(area, 17.0, 1.0, faded(c.theme.accent, 0.7));
    text.draw(c, Align2::CENTER_CENTER, area.center() + vec2(0.0, 1.0));
    c.describe(area, words);
}
