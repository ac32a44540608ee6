//! A replay's controls: the seek bar and the keys.

use fourfall_app::{KeyHint, Transport};
use ratatui::layout::{Alignment, Rect};

use crate::canvas::{Canvas, ink};
use crate::widgets;

/// The line of keys has room for this many.
const MOST_HINTS: usize = 9;
/// With more than that, this many of those before the last go down the left edge.
const HINTS_ASIDE: usize = 3;
/// Their first line, which is between the hold and the figures.
const ASIDE_TOP: u16 = 13;

pub(super) fn draw(c: &mut Canvas<'_>, controls: &Transport, keys: Rect, bar_width: u16) {
    let all = c.buffer.area;
    let track = Rect::new(all.right() - bar_width - 1, all.y, bar_width, 1);
    widgets::bar(c, track, controls.progress);
    for (index, column) in (0_u16..).zip(track.columns()) {
        c.on_click(column, &Transport::seek(f32::from(index) / f32::from(bar_width - 1)));
    }

    let mut hints = Vec::new();
    for button in &controls.buttons {
        hints.push(KeyHint {
            keys: button.key.clone().unwrap_or_default(),
            label: button.label.to_lowercase(),
            command: Some(button.command.clone()),
        });
    }
    if hints.len() > MOST_HINTS {
        let last = hints.len() - 1;
        for (y, hint) in (ASIDE_TOP..).zip(hints.drain(last - HINTS_ASIDE..last)) {
            widgets::hints(c, Rect::new(all.x + 1, all.y + y, 12, 1), &[hint], Alignment::Left);
        }
    }
    widgets::hints(c, keys, &hints, Alignment::Center);
    c.left(Rect::new(all.x + 1, all.y + 1, 6, 1), controls.speed.as_str(), ink(c.theme.dim));
}
