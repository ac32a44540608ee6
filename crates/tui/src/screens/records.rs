//! A paged list of games: the records, or a leaderboard.

use fourfall_app::{RecordRow, RecordsView};
use ratatui::layout::{Alignment, Margin};

use super::page::Page;
use super::size::TooSmall;
use crate::canvas::{Canvas, bold, ink};
use crate::geometry::{centred, cut_bottom, cut_left, cut_right, cut_top, line};
use crate::text::width_of;
use crate::{plot, widgets};

/// A row's marker, its date and the gaps.
const ROW_EXTRAS: u16 = 20;
/// The plot is left out where the rows need its room.
const PLOT_WIDTH: u16 = 30;

pub(super) fn draw(c: &mut Canvas<'_>, view: &RecordsView) -> Result<(), TooSmall> {
    let Page { area, keys } = Page::new(c)?;
    widgets::hints(c, keys, &view.hints, Alignment::Center);
    let mut area = centred(area, 90, 22);
    let mut header = line(cut_top(&mut area, 2), 0).inner(Margin::new(1, 0));
    widgets::stepper_with_signs(c, cut_right(&mut header, 38), &view.category, [" ← ", " → "]);
    c.title(header, &view.title, bold(c.theme.accent));
    widgets::buttons(
        c,
        centred(cut_bottom(&mut area, 1), 18 * view.buttons.len() as u16, 1),
        &view.buttons,
    );

    let mut totals =
        cut_top(&mut area, if view.totals.is_empty() { 0 } else { 3 }).inner(Margin::new(1, 0));
    let width = totals.width / view.totals.len().max(1) as u16;
    for total in &view.totals {
        let place = cut_left(&mut totals, width);
        c.left(place, total.label.to_uppercase(), ink(c.theme.dim));
        c.left(line(place, 1), total.value.as_str(), bold(c.theme.text));
    }

    let card = cut_top(&mut area, RecordsView::PAGE as u16 + 4);
    c.frame(card, c.rule());
    let mut list = card.inner(Margin::new(1, 1));
    let mut tabs = line(cut_top(&mut list, 2), 0);
    widgets::stepper(c, cut_right(&mut tabs, 20), &view.page);
    for tab in &view.tabs {
        widgets::tab(c, cut_left(&mut tabs, (width_of(&tab.label) + 3).max(10)), tab);
    }
    let needed = |row: &RecordRow| width_of(&row.name) + width_of(&row.result) + ROW_EXTRAS;
    let rows_width = view.rows.iter().map(needed).max().unwrap_or(0);
    if let Some(plot) = &view.plot
        && list.width >= rows_width + PLOT_WIDTH
    {
        plot::draw(c, cut_right(&mut list, PLOT_WIDTH).inner(Margin::new(1, 0)), plot);
    }
    if view.rows.is_empty() {
        c.paragraph(centred(list, 60, 4), &view.blank, ink(c.theme.dim), Alignment::Center);
    }
    for row in &view.rows {
        let mut place = cut_top(&mut list, 1);
        c.on_click(place, &row.command);
        widgets::row_label(c, place, &row.name, row.focused);
        c.right(cut_right(&mut place, 16), format!("{} ", row.when), ink(c.theme.dim));
        c.right(
            place,
            row.result.as_str(),
            bold(if row.highlighted { c.theme.accent } else { c.theme.text }),
        );
    }
    Ok(())
}
