//! Dividing up rectangles.

use egui::{Pos2, Rect, Vec2, vec2};

pub(crate) fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect::from_min_size(Pos2::new(x, y), vec2(width, height))
}

/// Cell `index` of a grid that fills `area`, in reading order.
pub(crate) fn grid_cell(area: Rect, [columns, rows]: [usize; 2], gap: f32, index: usize) -> Rect {
    let step = (area.size() + Vec2::splat(gap)) / vec2(columns as f32, rows as f32);
    let place = vec2((index % columns) as f32, (index / columns) as f32);
    Rect::from_min_size(area.min + step * place, step - Vec2::splat(gap))
}

/// Takes a strip off the top of an area, and a gap after it.
pub(crate) fn cut_top(area: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = area.with_max_y(area.top() + height);
    area.min.y += height + gap;
    strip
}

pub(crate) fn cut_bottom(area: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = area.with_min_y(area.bottom() - height);
    area.max.y -= height + gap;
    strip
}

pub(crate) fn cut_left(area: &mut Rect, width: f32, gap: f32) -> Rect {
    let strip = area.with_max_x(area.left() + width);
    area.min.x += width + gap;
    strip
}

pub(crate) fn cut_right(area: &mut Rect, width: f32, gap: f32) -> Rect {
    let strip = area.with_min_x(area.right() - width);
    area.max.x -= width + gap;
    strip
}

/// The middle of an area, at most this wide.
pub(crate) fn centred(area: Rect, width: f32) -> Rect {
    Rect::from_center_size(area.center(), vec2(area.width().min(width), area.height()))
}
