//! The layout that menus share.

use egui::{Align2, Rect, Vec2, vec2};

use crate::canvas::Canvas;
use crate::geometry::grid_cell;

pub(super) struct Page {
    /// The part of the window that a menu fills.
    pub(super) area: Rect,
    /// The line for its keys, beneath that.
    pub(super) keys: Rect,
}

impl Page {
    pub(super) fn new(c: &Canvas<'_>) -> Self {
        let (largest, margin) = if c.narrow {
            (vec2(560.0, 900.0), Vec2::splat(14.0))
        } else if c.short {
            (vec2(900.0, 480.0), vec2(14.0, 8.0))
        } else {
            let margin = vec2(c.area.width() * 0.03, (c.area.height() - 540.0) * 0.17);
            (vec2(1144.0, 712.0), margin.max(Vec2::splat(14.0)))
        };
        let size = (c.area.size() - 2.0 * margin).min(largest);
        let all = Align2::CENTER_CENTER.align_size_within_rect(size, c.area);
        if !c.shows_keys() {
            return Self { area: all, keys: all.with_min_y(all.bottom()) };
        }
        let gap = if c.narrow { 8.0 } else { margin.y.min(40.0) * 0.8 };
        Self {
            area: all.with_max_y(all.bottom() - 24.0 - gap),
            keys: all.with_min_y(all.bottom() - 24.0),
        }
    }
}

/// How many rows high a list of this many is. A short screen sets a long list in two columns.
pub(super) fn list_rows(c: &Canvas<'_>, count: usize) -> usize {
    if c.short && count > 5 { count.div_ceil(2) } else { count }
}

pub(super) fn list_cell(c: &Canvas<'_>, area: Rect, count: usize, index: usize) -> Rect {
    let rows = list_rows(c, count);
    let columns = count.div_ceil(rows);
    grid_cell(area, [columns, rows], 0.0, index % rows * columns + index / rows)
}
