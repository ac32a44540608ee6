//! A paged list of games: the records, or a leaderboard.

use std::time::Duration;

use egui::{Align2, Rect, vec2};
use fourfall_app::{RecordRow, RecordsView};
use fourfall_words::tr;

use super::page::{Page, list_cell};
use crate::canvas::{Canvas, NoticePriority};
use crate::colours::solid;
use crate::geometry::{cut_bottom, cut_left, cut_right, cut_top, grid_cell};
use crate::key_hints;
use crate::paint::{backdrop, plot};
use crate::text::Text;
use crate::widgets;

pub(super) fn draw(c: &mut Canvas<'_>, view: &RecordsView) {
    backdrop::draw(c, Duration::ZERO);
    let Page { mut area, keys } = Page::new(c);
    let is_cramped = c.narrow || area.height() < 600.0;
    let gap = if is_cramped { 6.0 } else { 16.0 };
    key_hints::line(c, keys, &view.hints, Align2::LEFT_CENTER);
    let mut header = cut_top(&mut area, c.button_height(40.0), gap);
    let width = (header.width() * 0.64).min(380.0);
    let stepper = cut_right(&mut header, width, 8.0);
    widgets::card(c, stepper);
    widgets::stepper_with_signs(c, stepper.shrink(2.0), &view.category, ["←", "→"]);
    let title = Text::new(&view.title, 34.0, c.theme.text).bold();
    let title = title.inside(c, Align2::LEFT_CENTER, header);
    c.keep_clear(title, NoticePriority::Vital);

    let mut foot =
        cut_bottom(&mut area, if c.is_small() { c.button_height(38.0) } else { 46.0 }, gap);
    // A short screen needs all its height for the rows.
    if c.short {
        let place = cut_left(&mut foot, 190.0 + 56.0 * view.tabs.len() as f32, gap);
        tabs_and_page(c, view, place);
    }
    widgets::button_grid(c, foot, &view.buttons, [view.buttons.len().max(4), 1], gap);
    let height = if is_cramped { 48.0 } else { 76.0 };
    let totals =
        if view.totals.is_empty() { Rect::NOTHING } else { cut_top(&mut area, height, gap) };
    for (index, total) in view.totals.iter().enumerate() {
        widgets::figure(c, grid_cell(totals, [view.totals.len(), 1], gap, index), total);
    }
    if !c.short
        && let Some(progress) = &view.plot
    {
        let (width, height) = (area.width() * 0.4, (area.height() * 0.22).max(104.0));
        let place = if c.narrow {
            cut_bottom(&mut area, height, gap)
        } else {
            cut_right(&mut area, width, gap)
        };
        plot::draw(c, place, progress);
    }

    widgets::card(c, area);
    let mut list = area.shrink(4.0);
    if !c.short {
        let height = c.button_height(if c.narrow { 30.0 } else { 38.0 });
        tabs_and_page(c, view, cut_top(&mut list, height, 2.0));
    }
    c.swipeable(list, &view.page);
    if view.rows.is_empty() {
        let blank = Text::new(&view.blank, 15.0, c.theme.dim)
            .wrap(list.width() - 24.0, egui::Align::Center);
        let place = blank.draw(c, Align2::CENTER_CENTER, list.center());
        c.describe(place, &view.blank);
    }
    for (index, each) in view.rows.iter().enumerate() {
        row(c, list_cell(c, list, RecordsView::PAGE, index), each);
    }
}

fn tabs_and_page(c: &mut Canvas<'_>, view: &RecordsView, mut area: Rect) {
    widgets::stepper(c, cut_right(&mut area, 150.0, 4.0), &view.page);
    let width = (area.width() / view.tabs.len() as f32 - 4.0).min(88.0);
    for tab in &view.tabs {
        widgets::tab(c, cut_left(&mut area, width, 4.0), tab, 15.0, Align2::CENTER_CENTER);
    }
}

fn row(c: &mut Canvas<'_>, area: Rect, row: &RecordRow) {
    let label = tr!(gui_record_row, name = &row.name, result = &row.result, age = &row.when);
    let hovered = c.focusable(area, &label, &row.command, row.focused);
    if hovered || row.focused {
        c.fill(area, 8.0, solid(c.theme.raised));
    }
    if row.focused {
        c.outline(area, 8.0, 1.5, solid(c.theme.accent));
    }
    let mut inner = area.shrink2(vec2(12.0, 0.0));
    let size = (area.height() * 0.62).min(15.0);
    let width = inner.width();
    let when = Text::new(&row.when, size * 0.9, c.theme.dim);
    when.inside(c, Align2::RIGHT_CENTER, cut_right(&mut inner, width * 0.22, 6.0));
    let result =
        Text::new(&row.result, size, if row.highlighted { c.theme.accent } else { c.theme.text })
            .bold();
    result.inside(c, Align2::RIGHT_CENTER, cut_right(&mut inner, width * 0.28, 6.0));
    Text::new(&row.name, size, c.theme.text).or_broken(egui::Align::LEFT).inside(
        c,
        Align2::LEFT_CENTER,
        inner,
    );
}
