//! The mark, four cells, and the name beside it.

use egui::{Align2, Pos2, Rect, Vec2, vec2};
use fourfall_app::Rgb;

use crate::canvas::Canvas;
use crate::colours::faded;
use crate::geometry::grid_cell;
use crate::text::Text;

pub(crate) fn mark(c: &Canvas<'_>, area: Rect, opacity: f32) {
    for (index, colour) in c.theme.logo().into_iter().flatten().enumerate() {
        let cell = grid_cell(area, [2, 2], area.width() * 0.05, index);
        c.fill(cell, cell.width() * 0.26, faded(colour, opacity));
        c.fill(
            cell.shrink(cell.width() * 0.28),
            cell.width() * 0.1,
            faded(Rgb::WHITE, 0.15 * opacity),
        );
    }
}

/// The mark and the name in a line, `height` high.
pub(crate) fn logo(c: &Canvas<'_>, anchor: Align2, at: Pos2, height: f32) -> Rect {
    let name = Text::new("fourfall", height * 1.06, c.theme.text).bold();
    let area = anchor.anchor_size(at, vec2(height * 1.34 + name.size(c).x, height));
    mark(c, Rect::from_min_size(area.min, Vec2::splat(height)), 1.0);
    name.draw(c, Align2::RIGHT_CENTER, area.right_center());
    area
}
