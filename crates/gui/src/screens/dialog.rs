use egui::{Align, Align2, Rect, vec2};
use fourfall_app::Sheet;

use super::{cut_bottom, cut_top};
use crate::canvas::{Canvas, faded, grid_cell, solid};
use crate::text::Text;
use crate::widgets;

pub(super) fn draw(c: &mut Canvas<'_>, sheet: &Sheet) {
    c.fill(c.window, 0.0, faded(c.theme.ground, 0.62));
    let is_long = sheet.is_wide();
    let padding = if c.narrow || c.short { 18.0 } else { 28.0 };
    let widest = if is_long { 600.0 } else { 318.0 } + if c.short { 120.0 } else { 0.0 };
    let width = (c.area.width() - 20.0).min(widest) - 2.0 * padding;
    let align = if is_long { Align::LEFT } else { Align::Center };
    let size = if (c.narrow || c.short) && is_long { 13.0 } else { 14.5 };
    let paragraph = |words: &String| Text::new(words, size, c.theme.dim).wrap(width, align);
    let paragraphs: Vec<_> = sheet.paragraphs.iter().map(paragraph).collect();

    let count = sheet.buttons.len();
    let across = if count > 2 && !is_long { 1 + usize::from(c.short) } else { count };
    let grid = [across, count.div_ceil(across)];
    let buttons = (c.target(44.0) + 8.0) * grid[1] as f32 - 8.0;
    let trouble = sheet
        .trouble
        .as_ref()
        .map(|words| Text::new(words, size, c.theme.accent).wrap(width, align));
    let text: f32 = paragraphs.iter().chain(&trouble).map(|text| text.size(c).y + 10.0).sum();
    let text = text + sheet.field.as_ref().map_or(0.0, |_| 56.0);
    let fixed =
        2.0 * padding + 44.0 + text + sheet.dial.as_ref().map_or(0.0, |_| 80.0) + buttons + 6.0;
    let columns =
        1 + usize::from(width > 480.0) + usize::from(width > 640.0 && sheet.keys.len() > 8);
    let table = 30.0 * sheet.keys.len().div_ceil(columns) as f32;
    let table = if table > 0.0 { (table + 14.0).min(c.area.height() - 16.0 - fixed) } else { 0.0 };

    // A phone's keyboard covers the lower half.
    let place = if sheet.field.is_some() && c.by_touch {
        Align2::CENTER_TOP
    } else {
        Align2::CENTER_CENTER
    };
    let frame = place
        .align_size_within_rect(vec2(width + 2.0 * padding, fixed + table), c.area.shrink(8.0));
    c.fill(
        frame.translate(vec2(0.0, 5.0)).expand(3.0),
        20.0,
        faded(fourfall_app::Rgb::BLACK, 0.12),
    );
    c.fill(frame, 16.0, solid(c.theme.card));
    c.outline(frame, 16.0, 1.0, solid(c.theme.frame));
    let mut area = frame.shrink(padding);
    let anchor = Align2([align, Align::TOP]);
    let title = Text::new(&sheet.title, 25.0, c.theme.text).bold().inside(
        c,
        anchor,
        cut_top(&mut area, 44.0, 0.0),
    );
    c.describe(title, &[std::slice::from_ref(&sheet.title), &sheet.paragraphs].concat().join(". "));
    if table > 0.0 {
        widgets::key_table(c, cut_top(&mut area, table - 14.0, 14.0), &sheet.keys, columns);
    }
    for text in paragraphs {
        area.min.y = text.draw(c, anchor, anchor.pos_in_rect(&area)).bottom() + 10.0;
    }
    if let Some(text) = &sheet.field {
        field(c, cut_top(&mut area, 46.0, 10.0), text, sheet.is_fixed);
    }
    if let (Some(text), Some(words)) = (trouble, &sheet.trouble) {
        let place = text.draw(c, anchor, area.min);
        c.describe(place, words);
    }
    if let Some(dial) = &sheet.dial {
        let caption = Text::caption(&dial.label, 11.5, c.theme.dim);
        caption.inside(c, Align2::CENTER_CENTER, cut_top(&mut area, 24.0, 2.0));
        widgets::dial(c, cut_top(&mut area, 44.0, 0.0), dial);
    }
    let row = cut_bottom(&mut area, buttons, 0.0);
    if grid[1] == 1 && is_long {
        return widgets::button_row(c, row, &sheet.buttons, 8.0);
    }
    for (index, button) in sheet.buttons.iter().enumerate() {
        widgets::button(c, grid_cell(row, grid, 8.0, index), button);
    }
}

/// A line that is being typed. A long one shows its end.
fn field(c: &mut Canvas<'_>, area: Rect, text: &str, is_fixed: bool) {
    c.fill(area, 9.0, solid(c.theme.well));
    c.outline(area, 9.0, 1.5, solid(c.theme.accent));
    c.layout.field = Some((c.points(area), text.into()));
    let inner = area.shrink2(vec2(12.0, 0.0));
    let end = |count| {
        let start = text.char_indices().nth_back(count).map_or(0, |(at, _)| at);
        Text::new(&text[start..], 16.0, c.theme.text)
    };
    let shown = (1..40).rev().map(|steps| end(3 * steps)).find(|end| end.size(c).x < inner.width());
    let words = shown.unwrap_or_else(|| end(0)).draw(c, Align2::LEFT_CENTER, inner.left_center());
    let caret = Rect::from_center_size(words.right_center() + vec2(2.0, 0.0), vec2(2.0, 20.0));
    if !is_fixed {
        c.fill(caret, 1.0, solid(c.theme.accent));
    }
}
