//! A replay's controls: the seek bar and the keys.

use fourfall_app::Transport;
use ratatui::layout::{Alignment, Rect};

use crate::canvas::{Canvas, ink};
use crate::widgets;

/// The hints at the left edge end above this line, between the hold and the figures.
const ASIDE_BOTTOM: u16 = 16;
const ASIDE_WIDTH: u16 = 12;

/// The usual place for the hints that the line of keys has no room for.
pub(super) fn at_left_edge(c: &Canvas<'_>) -> Rect {
    Rect::new(c.buffer.area.x + 1, c.buffer.area.y, ASIDE_WIDTH, ASIDE_BOTTOM)
}

/// The other hints are stacked at the bottom of `beside`.
pub(super) fn draw(
    c: &mut Canvas<'_>,
    controls: &Transport,
    keys: Rect,
    beside: Rect,
    bar_width: u16,
) {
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
    for (line, hint) in beside.rows().rev().zip(aside.into_iter().rev()) {
        widgets::hints(c, line, &[hint], Alignment::Left);
    }
    widgets::hints(c, keys, &hints, Alignment::Center);
    c.left(Rect::new(all.x + 1, all.y + 1, 6, 1), controls.speed.as_str(), ink(c.theme.dim));
}
