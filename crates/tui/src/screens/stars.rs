//! A stage's stars, and its goals beside them.

use fourfall_app::{StarRow, StarState};
use ratatui::layout::{Alignment, Rect};
use ratatui::text::Span;

use crate::canvas::{Canvas, bold, ink};
use crate::geometry::cut_top;
use crate::text::height_of;

/// They differ in shape too, for a terminal with no colours.
pub(super) fn one(c: &Canvas<'_>, is_won: bool) -> Span<'static> {
    if is_won {
        Span::styled(if c.ascii { "* " } else { "★ " }, bold(c.theme.accent))
    } else {
        Span::styled(if c.ascii { "- " } else { "☆ " }, ink(c.theme.dim))
    }
}

fn text(row: &StarRow) -> String {
    match &row.note {
        Some(note) => format!("{} ({note})", row.goal),
        None => row.goal.clone(),
    }
}

/// The lines that [`goals`] takes at this width.
pub(super) fn height(goals: &[StarRow], width: u16) -> u16 {
    goals.iter().map(|row| height_of(&text(row), width - 2)).sum()
}

pub(super) fn goals(c: &mut Canvas<'_>, goals: &[StarRow], mut area: Rect) {
    for row in goals {
        c.left(area, one(c, row.state == StarState::Won), ink(c.theme.text));
        let colour = if row.state == StarState::Lost { c.theme.dim } else { c.theme.text };
        let words = Rect { x: area.x + 2, width: area.width - 2, ..area };
        let used = c.paragraph(words, &text(row), ink(colour), Alignment::Left);
        cut_top(&mut area, used);
    }
}
