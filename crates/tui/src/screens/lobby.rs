//! A room's players and standings. All 16 fit in 24 lines.

use fourfall_app::{LobbyRow, LobbyView, Tone};
use ratatui::layout::{Alignment, Rect};
use ratatui::text::Span;

use super::page::Page;
use super::size::TooSmall;
use crate::canvas::{Canvas, bold, ink};
use crate::geometry::{centred, cut_bottom, cut_left, cut_right, cut_top};
use crate::text::{elided, height_of, width_of};
use crate::widgets;

const FIGURE_WIDTH: u16 = 7;
const STATUS_WIDTH: u16 = 12;

pub(super) fn draw(c: &mut Canvas<'_>, view: &LobbyView) -> Result<(), TooSmall> {
    let Page { mut area, keys } = Page::new(c)?;
    widgets::buttons(c, centred(keys, 22 * view.buttons.len() as u16, 1), &view.buttons);
    let mut heading = cut_top(&mut area, 1);
    let title = cut_left(&mut heading, width_of(&view.title) + 2);
    c.left(title, view.title.as_str(), bold(c.theme.text));
    c.keep_clear(title);
    c.right(heading, elided(&view.summary, heading.width), ink(c.theme.dim));

    let lines = height_of(&view.message, area.width);
    let place = if view.rows.is_empty() {
        centred(area, area.width, lines)
    } else {
        cut_bottom(&mut area, lines)
    };
    c.paragraph(place, &view.message, bold(c.theme.text), Alignment::Center);
    c.keep_clear(place);

    if area.height > view.rows.len() as u16 + 2 {
        cut_top(&mut area, 1);
    }
    let mut headings = cut_top(&mut area, 1);
    for words in view.columns.iter().rev() {
        c.right(
            cut_right(&mut headings, FIGURE_WIDTH),
            elided(words, FIGURE_WIDTH - 1),
            ink(c.theme.dim),
        );
    }
    for each in &view.rows {
        row(c, each, cut_top(&mut area, 1));
    }
    Ok(())
}

fn row(c: &mut Canvas<'_>, row: &LobbyRow, mut line: Rect) {
    let theme = c.theme;
    for figure in row.figures.iter().rev() {
        c.right(cut_right(&mut line, FIGURE_WIDTH), figure.as_str(), ink(theme.text));
    }
    let style = if row.status.tone == Tone::Good { bold(theme.accent) } else { ink(theme.dim) };
    c.left(cut_right(&mut line, STATUS_WIDTH), elided(&row.status.text, STATUS_WIDTH), style);
    c.left(cut_left(&mut line, 2), if row.is_you { ">" } else { "" }, bold(theme.accent));
    let name = elided(&row.name, line.width - 1);
    let notes = elided(&row.notes.join(", "), line.width.saturating_sub(width_of(&name) + 2));
    let colour = row.team.map_or(theme.text, |team| theme.team(team));
    let words = vec![Span::styled(name + " ", bold(colour)), Span::styled(notes, ink(theme.dim))];
    c.left(line, words, ink(theme.text));
}
