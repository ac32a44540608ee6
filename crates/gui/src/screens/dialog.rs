//! A dialog, over a dimmed screen.

use egui::{Align, Align2, Rect, vec2};
use fourfall_app::{DialogView, Rgb};

use super::{text_entry, touch_pad};
use crate::canvas::{Canvas, NoticePriority};
use crate::colours::{faded, solid};
use crate::geometry::{cut_bottom, cut_top};
use crate::key_hints;
use crate::text::Text;
use crate::widgets;

pub(super) fn draw(c: &mut Canvas<'_>, view: &DialogView) {
    c.fill(c.window, 0.0, faded(c.theme.ground, 0.62));
    let is_wide = view.is_wide();
    let padding = if c.is_small() { 18.0 } else { 28.0 };
    let widest = if is_wide { 600.0 } else { 318.0 } + if c.short { 120.0 } else { 0.0 };
    let width = (c.area.width() - 20.0).min(widest) - 2.0 * padding;
    let align = if is_wide { Align::LEFT } else { Align::Center };
    let size = if c.is_small() && is_wide { 13.0 } else { 14.5 };
    let paragraph = |words: &String| Text::new(words, size, c.theme.dim).wrap(width, align);
    let has_keyboard = !view.keyboard.is_empty();
    // A short screen has room for the words or for a keyboard.
    let words = if has_keyboard && c.short { &[] } else { &view.paragraphs[..] };
    let paragraphs: Vec<_> = words.iter().map(paragraph).collect();

    let count = view.buttons.len();
    let button_columns = if is_wide && count > 3 && view.field.is_none() {
        count.div_ceil(2)
    } else if count <= 2 || is_wide {
        count
    } else if c.short || c.by_touch && c.area.height() < 700.0 {
        2
    } else {
        1
    };
    let button_rows = count.div_ceil(button_columns);
    let buttons_height = (c.button_height(44.0) + 8.0) * button_rows as f32 - 8.0;
    let error =
        view.error.as_ref().map(|words| Text::new(words, size, c.theme.accent).wrap(width, align));
    let mut text_height: f32 =
        paragraphs.iter().chain(&error).map(|text| text.size(c).y + 10.0).sum();
    if view.field.is_some() {
        text_height += 56.0;
    }
    let stepper_height = if view.stepper.is_some() { 80.0 } else { 0.0 };
    let fixed_height = 2.0 * padding + 44.0 + text_height + stepper_height + buttons_height + 6.0;
    let key_columns = if width > 640.0 && view.keys.len() > 8 {
        3
    } else if width > 480.0 {
        2
    } else {
        1
    };
    // The table of keys, or the keyboard, is the one part that shrinks to fit.
    let wanted_height = if view.keys.is_empty() {
        text_entry::KEY_ROW_HEIGHT * view.keyboard.len() as f32
    } else {
        30.0 * view.keys.len().div_ceil(key_columns) as f32 + 14.0
    };
    let keys_height = wanted_height.min(c.area.height() - 16.0 - fixed_height).max(0.0);

    // A phone's keyboard covers the lower half.
    let place =
        if view.field.is_some() && c.by_touch { Align2::CENTER_TOP } else { Align2::CENTER_CENTER };
    let size = vec2(width + 2.0 * padding, fixed_height + keys_height);
    let frame = place.align_size_within_rect(size, c.area.shrink(8.0));
    let clear = touch_pad::clear_of_thumbs(c);
    let rise = (frame.bottom() - padding - clear.bottom()).min(frame.top() - c.area.top() - 8.0);
    let frame = frame.translate(vec2(0.0, -rise.max(0.0)));
    c.keep_clear(frame, NoticePriority::Detail);
    card_with_shadow(c, frame);
    let mut area = frame.shrink(padding);
    let anchor = Align2([align, Align::TOP]);
    let title = Text::new(&view.title, 25.0, c.theme.text).bold().inside(
        c,
        anchor,
        cut_top(&mut area, 44.0, 0.0),
    );
    c.describe(title, &view.title);
    c.keep_clear(title, NoticePriority::Vital);
    if !view.keys.is_empty() {
        key_hints::table(c, cut_top(&mut area, keys_height - 14.0, 14.0), &view.keys, key_columns);
    }
    for (text, words) in paragraphs.into_iter().zip(words) {
        let place = text.draw(c, anchor, anchor.pos_in_rect(&area));
        c.describe(place, words);
        area.min.y = place.bottom() + 10.0;
    }
    if let Some(line) = &view.field {
        text_entry::field(c, cut_top(&mut area, 46.0, 10.0), line);
    }
    if let (Some(text), Some(words)) = (error, &view.error) {
        let place = text.draw(c, anchor, area.min);
        c.describe(place, words);
    }
    if let Some(stepper) = &view.stepper {
        let caption = Text::caption(&stepper.label, 11.5, c.theme.dim);
        caption.inside(c, Align2::CENTER_CENTER, cut_top(&mut area, 24.0, 2.0));
        widgets::stepper(c, cut_top(&mut area, 44.0, 0.0), stepper);
    }
    let row = cut_bottom(&mut area, buttons_height, 6.0);
    if has_keyboard {
        text_entry::keyboard(c, cut_bottom(&mut area, keys_height, 0.0), &view.keyboard);
    }
    let row = Rect::from_x_y_ranges(row.x_range().intersection(clear.x_range()), row.y_range());
    if is_wide && button_rows == 1 {
        widgets::button_row(c, row, &view.buttons, 8.0);
    } else {
        widgets::button_grid(c, row, &view.buttons, [button_columns, button_rows], 8.0);
    }
}

fn card_with_shadow(c: &Canvas<'_>, frame: Rect) {
    c.fill(frame.translate(vec2(0.0, 5.0)).expand(3.0), 20.0, faded(Rgb::BLACK, 0.12));
    c.fill(frame, 16.0, solid(c.theme.card));
    c.outline(frame, 16.0, 1.0, solid(c.theme.frame));
}
