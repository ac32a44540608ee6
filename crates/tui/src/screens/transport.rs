//! A replay's controls: the seek bar and the keys.

use fourfall_app::Transport;
use ratatui::layout::{Alignment, Rect};

use crate::canvas::{Canvas, ink};
use crate::widgets;

/// The hints at the left edge end above this line, between the hold and the figures.
const ASIDE_BOTTOM: u16 = 16;
const ASIDE_WIDTH: u16 = 12;

pub(super) fn draw(c: &mut Canvas<'_>, controls: &Transport, keys: Rect, bar_width: u16) {
    let all = c.buffer.area;
    let track = Rect::new(all.right() - bar_width - 1, all.y, bar_width, 1);
    widgets::bar(c, track, controls.progress);
    for (index, column) in (0_u16..).zip(track.columns()) {
        c.on_click(column, &Transport::seek(f32::from(index) / f32::from(bar_width - 1)));
    }

    // A hint that the line has no room for joins the secondary ones.
    let mut hints = controls.hints.clone();
    let mut aside = controls.secondary_hints.clone();
    while hints.len() > 1 && !widgets::hints_fit(keys, &hints) {
        aside.insert(0, hints.remove(hints.len() - 2));
    }
    for (y, hint) in (0..ASIDE_BOTTOM).rev().zip(aside.into_iter().rev()) {
        widgets::hints(
            c,
            Rect::new(all.x + 1, all.y + y, ASIDE_WIDTH, 1),
            &[hint],
            Alignment::Left,
        );
    }
    widgets::hints(c, keys, &hints, Alignment::Center);
    c.left(Rect::new(all.x + 1, all.y + 1, 6, 1), controls.speed.as_str(), ink(c.theme.dim));
}
