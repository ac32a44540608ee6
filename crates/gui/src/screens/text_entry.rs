//! A dialog's line of text, and the keyboard on the screen that a gamepad types with.

use egui::{Align2, Rect, pos2, vec2};
use fourfall_app::{Button, TextField};

use crate::canvas::{Canvas, NoticePriority};
use crate::colours::solid;
use crate::layout::FieldOverlay;
use crate::text::Text;
use crate::widgets;

pub(super) const KEY_ROW_HEIGHT: f32 = 42.0;
const TEXT_SIZE: f32 = 16.0;

/// A long line shows its end while it is typed, and otherwise its start. What an input method is still composing is underlined.
pub(super) fn field(c: &mut Canvas<'_>, area: Rect, field: &TextField) {
    c.fill(area, 9.0, solid(c.theme.well));
    c.outline(area, 9.0, 1.5, solid(c.theme.accent));
    c.keep_clear(area, NoticePriority::Vital);
    c.layout.field = Some(FieldOverlay { area: c.points(area), text: field.text.clone() });
    let inner = area.shrink2(vec2(12.0, 0.0));
    if field.is_read_only {
        let line = Text::new(&field.text, TEXT_SIZE, c.theme.text).or_elided();
        line.inside(c, Align2::LEFT_CENTER, inner);
        return;
    }
    let text = field.text.clone() + &field.composing;
    let last_letters = |count| {
        let start = text.char_indices().nth_back(count).map_or(0, |(at, _)| at);
        Text::new(&text[start..], TEXT_SIZE, c.theme.text)
    };
    // The longest ending that fits, in steps of three letters.
    let mut endings = (1..40).rev().map(|steps| last_letters(3 * steps));
    let shown = endings.find(|ending| ending.size(c).x < inner.width());
    let words =
        shown.unwrap_or_else(|| last_letters(0)).draw(c, Align2::LEFT_CENTER, inner.left_center());
    if !field.composing.is_empty() {
        let width = Text::new(&field.composing, TEXT_SIZE, c.theme.text).size(c).x;
        let start = pos2((words.right() - width).max(words.left()), words.bottom());
        c.line([start, words.right_bottom()], 1.5, solid(c.theme.accent));
    }
    let caret = Rect::from_center_size(words.right_center() + vec2(2.0, 0.0), vec2(2.0, 20.0));
    c.fill(caret, 1.0, solid(c.theme.accent));
}

/// `rows` are all of one length.
pub(super) fn keyboard(c: &mut Canvas<'_>, area: Rect, rows: &[Vec<Button>]) {
    widgets::button_grid(c, area, &rows.concat(), [rows[0].len(), rows.len()], 4.0);
}
