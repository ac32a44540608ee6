use fourfall_app::TitleView;
use ratatui::layout::Rect;

use super::{cut_bottom, cut_top, page};
use crate::canvas::{Canvas, bold, centred, ink, line};
use crate::colours::true_colour;
use crate::widgets;

/// Columns for each key of the keyboard.
const KEY: f32 = 4.0;

pub(super) fn draw(c: &mut Canvas<'_>, view: &TitleView) {
    let (page, foot) = page(c);
    c.on_click(c.buffer.area, view.start);
    let mut area = centred(page, 72, 23);
    widgets::logo(c, centred(cut_top(&mut area, 2), 14, 2));
    c.centre(cut_top(&mut area, 2), view.name.to_uppercase(), bold(c.theme.frame));
    c.centre(cut_bottom(&mut area, 1), view.prompt.to_uppercase(), bold(c.theme.accent));

    let keyboard = centred(cut_top(&mut area, 12), (TitleView::WIDTH * KEY) as u16, 12);
    // A few steps of brightness look as smooth, and cost a slow link far less.
    let lit = c.theme.card.mix(c.theme.accent, 0.7 + 0.3 * (view.pulse * 5.0).round() / 5.0);
    for (y, cap) in
        (0..).zip(&view.keyboard).flat_map(|(y, row)| row.iter().map(move |cap| (y, cap)))
    {
        let place = Rect {
            x: keyboard.x + (cap.x * KEY) as u16,
            width: (cap.width * KEY) as u16 - 1,
            ..line(keyboard, 2 * y)
        };
        let style = match (cap.lit, c.has_shades()) {
            (true, true) => c.focused().bg(true_colour(lit)),
            (true, false) => c.focused(),
            (false, _) => ink(c.theme.dim).bg(true_colour(c.theme.raised)),
        };
        c.left(place, format!("{:^1$.1$}", cap.label, usize::from(place.width)), style);
    }
    widgets::key_table(c, area, &view.hints, 3);
    widgets::button(c, Rect { width: 10, ..foot }, &view.back);
}
