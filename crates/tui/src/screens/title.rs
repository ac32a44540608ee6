//! A classic's title screen, with its keys lit on a keyboard.

use fourfall_app::TitleView;
use ratatui::layout::Rect;

use super::page::Page;
use super::size::TooSmall;
use crate::canvas::{Canvas, bold, ink};
use crate::colours::true_colour;
use crate::geometry::{centred, cut_bottom, cut_top, line};
use crate::text::padded_around;
use crate::widgets;

/// Columns for each key of the keyboard.
const KEY_WIDTH: f32 = 4.0;

pub(super) fn draw(c: &mut Canvas<'_>, view: &TitleView) -> Result<(), TooSmall> {
    let Page { area, keys: foot } = Page::new(c)?;
    c.on_click(c.buffer.area, &view.start);
    let mut area = centred(area, 72, 23);
    widgets::logo(c, centred(cut_top(&mut area, 2), 14, 2));
    let (name, prompt) = (line(cut_top(&mut area, 2), 0), cut_bottom(&mut area, 1));
    c.centre(name, view.name.to_uppercase(), bold(c.theme.frame));
    c.centre(prompt, view.prompt.to_uppercase(), bold(c.theme.accent));
    c.keep_clear(name);
    c.keep_clear(prompt);

    let keyboard = centred(cut_top(&mut area, 12), (TitleView::WIDTH * KEY_WIDTH) as u16, 12);
    // A few steps of brightness look as smooth, and cost a slow link far less.
    let lit = c.theme.card.mix(c.theme.accent, 0.7 + 0.3 * (view.pulse * 5.0).round() / 5.0);
    for (y, row) in (0..).zip(&view.keyboard) {
        for cap in row {
            let place = Rect {
                x: keyboard.x + (cap.x * KEY_WIDTH) as u16,
                width: (cap.width * KEY_WIDTH) as u16 - 1,
                ..line(keyboard, 2 * y)
            };
            let style = if !cap.lit {
                ink(c.theme.dim).bg(true_colour(c.theme.raised))
            } else if c.has_shades() {
                c.focused().bg(true_colour(lit))
            } else {
                c.focused()
            };
            c.left(place, padded_around(&cap.label, place.width), style);
        }
    }
    widgets::key_table(c, area, &view.hints, 3);
    widgets::button(c, Rect { width: 10, ..foot }, &view.back);
    Ok(())
}
