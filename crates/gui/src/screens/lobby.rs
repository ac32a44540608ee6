//! A room's players and standings, with its buttons.

use std::time::Duration;

use egui::{Align, Align2, Rect, vec2};
use fourfall_app::{LobbyRow, LobbyView, Tone};
use fourfall_words::tr;

use super::page::Page;
use crate::canvas::{Canvas, NoticePriority};
use crate::colours::{faded, solid};
use crate::geometry::{centred, cut_bottom, cut_left, cut_right, cut_top, grid_cell};
use crate::paint::backdrop;
use crate::text::Text;
use crate::widgets;

const WIDEST: f32 = 900.0;
const ROW_HEIGHT: f32 = 46.0;
/// A table whose rows would be lower than this is set in two halves, where there is the width.
const LEAST_ROW_HEIGHT: f32 = 22.0;

pub(super) fn draw(c: &mut Canvas<'_>, view: &LobbyView) {
    backdrop::draw(c, Duration::ZERO);
    let Page { area, keys } = Page::new(c);
    let mut area = centred(area.union(keys), area.width().min(WIDEST));
    let gap = if c.is_small() { 6.0 } else { 16.0 };
    heading(c, view, &mut area, gap);
    buttons(c, view, &mut area, gap);

    let size = if view.rows.is_empty() {
        19.0
    } else if c.is_small() {
        13.5
    } else {
        17.0
    };
    let message = Text::new(&view.message, size, c.theme.text).semibold();
    let message = message.wrap(area.width() - 8.0, Align::Center);
    let place =
        if view.rows.is_empty() { area } else { cut_bottom(&mut area, message.size(c).y, gap) };
    let place = message.draw(c, Align2::CENTER_CENTER, place.center());
    c.describe(place, &view.message);
    c.keep_clear(place, NoticePriority::Vital);

    let is_cramped = area.height() < LEAST_ROW_HEIGHT * (view.rows.len() + 1) as f32 + 12.0;
    let halves = if is_cramped && !c.narrow { 2 } else { 1 };
    let per_half = view.rows.len().div_ceil(halves).max(1);
    for (index, rows) in view.rows.chunks(per_half).enumerate() {
        table(c, view, rows, per_half, grid_cell(area, [halves, 1], gap, index));
    }
}

fn heading(c: &mut Canvas<'_>, view: &LobbyView, area: &mut Rect, gap: f32) {
    let height = if c.is_small() { 30.0 } else { 48.0 };
    let mut line = cut_top(area, height, 0.0);
    let title = Text::new(&view.title, height * 0.76, c.theme.text).bold();
    let title = title.inside(c, Align2::LEFT_CENTER, line);
    c.describe(title, &view.title);
    c.keep_clear(title, NoticePriority::Vital);
    let summary = Text::new(&view.summary, if c.is_small() { 13.0 } else { 16.0 }, c.theme.dim);
    let summary = summary.semibold().or_elided();
    let place = if c.narrow {
        summary.inside(c, Align2::LEFT_CENTER, cut_top(area, 20.0, 0.0))
    } else {
        cut_left(&mut line, title.width(), 20.0);
        summary.inside(c, Align2::RIGHT_CENTER, line)
    };
    c.describe(place, &view.summary);
    cut_top(area, gap, 0.0);
}

/// On an upright phone the first has a line to itself, above the others.
fn buttons(c: &mut Canvas<'_>, view: &LobbyView, area: &mut Rect, gap: f32) {
    let height = c.button_height(if c.is_small() { 38.0 } else { 48.0 });
    let foot = cut_bottom(area, height, gap);
    if c.narrow && view.buttons.len() > 3 {
        let (first, rest) = view.buttons.split_at(view.buttons.len() - 3);
        widgets::button_row(c, cut_bottom(area, height, gap), first, gap);
        widgets::button_row(c, foot, rest, gap);
    } else {
        let width = foot.width().min(210.0 * view.buttons.len() as f32);
        widgets::button_row(c, centred(foot, width), &view.buttons, 8.0);
    }
}

/// Where a row's parts go.
struct Columns {
    name: Rect,
    status: Rect,
    figures: Vec<Rect>,
}

impl Columns {
    fn of(mut line: Rect, figures: usize) -> Self {
        let width = (line.width() * 0.115).min(84.0);
        let all = cut_right(&mut line, width * figures as f32, 0.0);
        let status = cut_right(&mut line, (width * 1.7).min(130.0), 4.0);
        let figures = (0..figures).map(|index| grid_cell(all, [figures, 1], 0.0, index)).collect();
        Self { name: line, status, figures }
    }
}

fn table(c: &mut Canvas<'_>, view: &LobbyView, rows: &[LobbyRow], places: usize, area: Rect) {
    let step = ((area.height() - 8.0) / (places as f32 + 0.8)).min(ROW_HEIGHT);
    let card = area.with_max_y(area.top() + step * (places as f32 + 0.8) + 8.0);
    widgets::card(c, card);
    let mut inner = card.shrink2(vec2(if c.is_small() { 8.0 } else { 20.0 }, 4.0));
    let headings = Columns::of(cut_top(&mut inner, step * 0.8, 0.0), view.columns.len());
    for (words, &place) in view.columns.iter().zip(&headings.figures) {
        let text = Text::new(words, if c.is_small() { 10.5 } else { 12.5 }, c.theme.dim);
        text.semibold().or_elided().inside(c, Align2::RIGHT_CENTER, place);
    }
    for each in rows {
        row(c, each, cut_top(&mut inner, step, 0.0));
    }
}

fn row(c: &mut Canvas<'_>, row: &LobbyRow, line: Rect) {
    let theme = c.theme;
    let size = (line.height() * 0.55).clamp(11.0, if line.width() < 500.0 { 14.0 } else { 18.0 });
    c.describe(line, &tr!(gui_label_and_value, label = &row.name, value = &row.status.text));
    if row.is_you {
        c.fill(line.expand2(vec2(5.0, -1.0)), 6.0, faded(theme.accent, 0.13));
    }
    let Columns { mut name, status, figures } = Columns::of(line, row.figures.len());
    if let Some(team) = row.team {
        let mark = cut_left(&mut name, 4.0, 6.0).shrink2(vec2(0.0, line.height() * 0.2));
        c.fill(mark, 2.0, solid(theme.team(team)));
    }
    let drawn = Text::new(&row.name, size, theme.text).bold().or_elided().inside(
        c,
        Align2::LEFT_CENTER,
        name,
    );
    // The last notes matter most, since a team has its colour too.
    let mut room = name.with_min_x(drawn.right() + 8.0);
    for note in row.notes.iter().rev() {
        let note = Text::new(note, (size * 0.75).max(10.5), theme.dim);
        if note.size(c).x <= room.width() {
            room.min.x = note.inside(c, Align2::LEFT_CENTER, room).right() + 10.0;
        }
    }
    let ink = if row.status.tone == Tone::Good { theme.accent } else { theme.dim };
    let words = Text::new(&row.status.text, (size * 0.85).max(10.5), ink).semibold().or_elided();
    words.inside(c, Align2::LEFT_CENTER, status);
    for (figure, place) in row.figures.iter().zip(figures) {
        Text::new(figure, size, theme.text).semibold().inside(c, Align2::RIGHT_CENTER, place);
    }
}
