//! Keycaps, and the lines and tables that say what keys do.

use egui::{Align2, Pos2, Rect, pos2, vec2};
use fourfall_app::KeyHint;
use fourfall_words::tr;

use crate::canvas::{Canvas, NoticePriority};
use crate::colours::faded;
use crate::geometry::rect;
use crate::text::Text;

fn keycap_text(c: &Canvas<'_>, keys: &str, scale: f32) -> Text {
    Text::new(keys, 12.0 * scale, c.theme.text).semibold()
}

fn keycap_width(c: &Canvas<'_>, keys: &str, scale: f32) -> f32 {
    (keycap_text(c, keys, scale).size(c).x + 16.0 * scale).max(24.0 * scale)
}

pub(crate) fn keycap(c: &Canvas<'_>, keys: &str, scale: f32, anchor: Align2, at: Pos2) -> Rect {
    let size = vec2(keycap_width(c, keys, scale), 23.0 * scale);
    let area = anchor.anchor_size(at, size);
    c.fill(area, 6.0 * scale, faded(c.theme.text, 0.04));
    c.outline(area, 6.0 * scale, 1.0, faded(c.theme.text, 0.12));
    keycap_text(c, keys, scale).draw(c, Align2::CENTER_CENTER, area.center());
    area
}

/// A line of key hints. If it is too long, hints are dropped from the end, but never the last one.
pub(crate) fn line(c: &mut Canvas<'_>, area: Rect, hints: &[KeyHint], anchor: Align2) {
    if !c.shows_keys() {
        return;
    }
    let gap = if c.narrow { 12.0 } else { 24.0 };
    let label = |c: &Canvas<'_>, hint: &KeyHint| Text::new(&hint.label, 13.0, c.theme.dim);
    let measure =
        |hint: &KeyHint| keycap_width(c, &hint.keys_text(), 1.0) + 8.0 + label(c, hint).size(c).x;
    let mut shown: Vec<(&KeyHint, f32)> = hints.iter().map(|hint| (hint, measure(hint))).collect();
    let width =
        |shown: &[(&KeyHint, f32)]| shown.iter().map(|(_, width)| width + gap).sum::<f32>() - gap;
    while shown.len() > 1 && width(&shown) > area.width() {
        shown.remove(shown.len() - 2);
    }
    let mut x = anchor.align_size_within_rect(vec2(width(&shown), 0.0), area).left();
    for (hint, width) in shown {
        let place = rect(x, area.top(), width, area.height());
        c.keep_clear(place, NoticePriority::Vital);
        let hovered =
            hint.command.as_ref().is_some_and(|command| c.clickable(place, &hint.label, command));
        keycap(c, &hint.keys_text(), 1.0, Align2::LEFT_CENTER, place.left_center());
        let text =
            if hovered { Text::new(&hint.label, 13.0, c.theme.text) } else { label(c, hint) };
        text.draw(c, Align2::RIGHT_CENTER, place.right_center());
        x += width + gap;
    }
}

/// Labels with their keys, down each column in turn.
pub(crate) fn table(c: &mut Canvas<'_>, area: Rect, keys: &[KeyHint], columns: usize) {
    c.keep_clear(area, NoticePriority::Vital);
    let rows = keys.len().div_ceil(columns);
    let step = vec2((area.width() + 28.0) / columns as f32, area.height() / rows as f32);
    let scale = (step.y / 26.0).min(1.0);
    for (index, hint) in keys.iter().enumerate() {
        let place = vec2((index / rows) as f32, (index % rows) as f32);
        let row = Rect::from_min_size(area.min + step * place, step - vec2(28.0, 0.0));
        let label = Text::new(&hint.label, 14.0 * scale.max(0.9), c.theme.dim);
        let mut keys: Vec<_> = hint.keys.iter().map(String::as_str).collect();
        let width =
            |keys: &[&str]| keys.iter().map(|key| keycap_width(c, key, scale) + 4.0).sum::<f32>();
        // Drop keys rather than shrink the label below three quarters of its size.
        while keys.len() > 1 && width(&keys) + 0.75 * label.size(c).x > row.width() {
            keys.pop();
        }
        let mut left = row.right();
        for key in keys.into_iter().rev() {
            left = keycap(c, key, scale, Align2::RIGHT_CENTER, pos2(left, row.center().y)).left()
                - 4.0;
        }
        label.or_elided().inside(c, Align2::LEFT_CENTER, row.with_max_x(left));
        c.describe(row, &tr!(gui_label_and_value, label = &hint.label, value = &hint.keys_text()));
    }
}
