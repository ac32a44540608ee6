//! A short message that lies over any screen, where it hides no title, key hint or button.

use ratatui::layout::{Alignment, Margin, Rect};

use crate::canvas::{Canvas, ink};
use crate::geometry::centred;
use crate::text::{width_of, wrapped};

/// The widths that its text is tried at, the best first.
const WIDTHS: [u16; 4] = [u16::MAX, 60, 44, 26];

pub(super) fn draw(c: &mut Canvas<'_>, words: &str) {
    let all = c.buffer.area;
    let mut places = Vec::new();
    for width in WIDTHS {
        let lines = wrapped(words, width.min(all.width - 2));
        let widest = lines.iter().map(|line| width_of(line)).max();
        let middle = centred(all, widest.unwrap_or(0) + 2, lines.len() as u16);
        for y in (all.y..=all.bottom() - middle.height).rev() {
            for x in [middle.x, all.x, all.right() - middle.width] {
                places.push(Rect { x, y, ..middle });
            }
        }
    }
    let covered = |areas: &[Rect], place: Rect| -> u32 {
        areas.iter().map(|area| area.intersection(place).area()).sum()
    };
    // It takes more lines only to leave something vital in view, and not to spare a well.
    let harm = |&place: &Rect| {
        (covered(&c.kept_clear, place), place.height, covered(&c.better_kept_clear, place))
    };
    let Some(area) = places.into_iter().min_by_key(harm) else { return };
    c.fill(area, c.theme.raised);
    c.paragraph(area.inner(Margin::new(1, 0)), words, ink(c.theme.accent), Alignment::Center);
}
