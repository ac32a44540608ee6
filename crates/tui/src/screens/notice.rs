//! A short message that lies over any screen.

use ratatui::layout::{Alignment, Rect};

use crate::canvas::{Canvas, ink};

const MOST_LINES: u16 = 3;

#[derive(Clone, Copy)]
pub(super) enum NoticePlace {
    /// Over the line of keys.
    LastLine,
    /// For a screen whose last line may have buttons, which must stay in view.
    AboveLastLine,
}

pub(super) fn draw(c: &mut Canvas<'_>, words: &str, place: NoticePlace) {
    let all = c.buffer.area;
    let height = (textwrap::wrap(words, usize::from(all.width)).len() as u16).min(MOST_LINES);
    let bottom = match place {
        NoticePlace::LastLine => all.bottom(),
        NoticePlace::AboveLastLine => all.bottom() - 1,
    };
    let area = Rect { y: bottom - height, height, ..all };
    c.fill(area, c.theme.raised);
    c.paragraph(area, words, ink(c.theme.accent), Alignment::Center);
}
