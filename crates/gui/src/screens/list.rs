//! Pages of rows under tabs: the settings, or the puzzles.

use std::time::Duration;

use egui::{Align, Align2, Rect, pos2, vec2};
use fourfall_app::{Button, ListRow, ListView, RowValue, SmallWell};
use fourfall_words::tr;

use super::page::{Page, list_cell, list_rows};
use crate::canvas::{Canvas, NoticePriority};
use crate::colours::{faded, solid};
use crate::geometry::{centred, cut_bottom, cut_left, cut_right, cut_top, grid_cell};
use crate::key_hints;
use crate::paint::backdrop;
use crate::paint::well::Well;
use crate::text::Text;
use crate::widgets;

const ROW_HEIGHT: f32 = 52.0;
/// Rows that would have to be lower than this are shown a page at a time.
const LEAST_ROW_HEIGHT: f32 = 26.0;

pub(super) fn draw(c: &mut Canvas<'_>, view: &ListView<'_>) {
    backdrop::draw(c, Duration::ZERO);
    let Page { mut area, keys } = Page::new(c);
    heading(c, view, &mut area);
    let keys = if c.narrow { keys } else { keys.with_min_x(area.left()) };
    key_hints::line(c, keys, &view.hints, Align2::LEFT_CENTER);

    // A phone has room for the well or the rows, and for both only if the well is small.
    match &view.well {
        Some(well) if !c.is_small() => {
            let width = area.width() * 0.27;
            small_well(c, cut_right(&mut area, width, 20.0), well);
            rows(c, view, area);
        }
        Some(well) if well.is_playing => {
            let width = area.width();
            small_well(c, cut_right(&mut area, width, 0.0), well);
        }
        Some(well) if well.is_preview => {
            let (width, height) = (area.width() * 0.16, area.height() * 0.3);
            let place = if c.narrow {
                cut_top(&mut area, height, 8.0)
            } else {
                cut_right(&mut area, width, 8.0)
            };
            small_well(c, place, well);
            rows(c, view, area);
        }
        _ => rows(c, view, area),
    }
}

fn small_well(c: &mut Canvas<'_>, area: Rect, view: &SmallWell<'_>) {
    let well = Well::fit(c, view.scene.game.rules(), area, Align2::CENTER_TOP);
    c.clickable(well.frame, tr!(gui_play_in_well), &view.command);
    well.draw(c, &view.scene);
    if view.is_playing {
        c.outline(well.frame, well.cell * 0.4, 2.0, solid(c.theme.accent));
    }
}

/// The title, the way back and the tabs.
fn heading(c: &mut Canvas<'_>, view: &ListView<'_>, area: &mut Rect) {
    let is_roomy = !c.narrow && area.height() > 600.0;
    let (height, gap) = if is_roomy { (48.0, 20.0) } else { (c.button_height(40.0), 6.0) };
    let mut header = cut_top(area, height, gap);
    let back = cut_right(&mut header, if c.short { 70.0 } else { 132.0 }, 6.0);
    widgets::button(c, back, &view.back);
    if !c.short || view.tabs.is_empty() {
        let title = Text::new(view.title, header.height() * 0.68, c.theme.text).bold();
        let title = title.inside(c, Align2::LEFT_CENTER, header);
        c.keep_clear(title, NoticePriority::Vital);
    }
    if view.tabs.is_empty() {
        return;
    }
    if c.is_small() {
        let rows = if c.short || view.tabs.len() < 5 { 1 } else { 2 };
        let tabs =
            if c.short { header } else { cut_top(area, rows as f32 * c.button_height(30.0), 6.0) };
        for (index, tab) in view.tabs.iter().enumerate() {
            let place = grid_cell(tabs, [view.tabs.len().div_ceil(rows), rows], 2.0, index);
            widgets::tab(c, place, tab, 14.0, Align2::CENTER_CENTER);
        }
    } else {
        let width = area.width() * 0.18;
        let mut rail = cut_left(area, width, width * 0.2);
        let step = (rail.height() / view.tabs.len() as f32).min(54.0);
        for tab in &view.tabs {
            widgets::tab(c, cut_top(&mut rail, step - 6.0, 6.0), tab, 19.0, Align2::LEFT_CENTER);
        }
    }
}

fn rows(c: &mut Canvas<'_>, view: &ListView<'_>, mut area: Rect) {
    let (size, width) = (if c.is_small() { 12.5 } else { 14.0 }, area.width() - 12.0);
    let note = |words: &str, ink| Text::new(words, size, ink).wrap(width, Align::LEFT);
    // The help's room is fixed, so that a page holds the same rows whichever has the focus.
    let help_lines = if c.narrow { 3.0 } else { 2.0 };
    let mut notes_height = help_lines * note(" ", c.theme.dim).size(c).y + 2.0;
    if let Some(warning) = &view.warning {
        notes_height += note(warning, c.theme.dim).size(c).y + 2.0;
    }
    cut_bottom(&mut area, notes_height, 8.0);
    let mut at = pos2(area.left() + 6.0, page_of_rows(c, view, area) + 8.0);
    for (words, ink) in [(Some(&view.help), c.theme.dim), (view.warning.as_ref(), c.theme.accent)] {
        if let Some(words) = words {
            let text = note(words, ink).draw(c, Align2::LEFT_TOP, at);
            c.describe(text, words);
            at.y = text.bottom() + 2.0;
        }
    }
}

/// Draws the rows that fit and, if there are more, a way to the others. Returns the bottom edge.
fn page_of_rows(c: &mut Canvas<'_>, view: &ListView<'_>, area: Rect) -> f32 {
    let count = view.rows.len();
    if count == 0 {
        return area.top();
    }
    let height = ROW_HEIGHT * list_rows(c, count) as f32 + 12.0;
    let card = area.with_max_y(area.top() + height.min(area.height()));
    widgets::card(c, card);
    let mut inner = card.shrink(6.0);
    let least_height = c.least_target().max(LEAST_ROW_HEIGHT);
    let columns = count.div_ceil(list_rows(c, count));
    let room_for = |area: Rect| ((area.height() / least_height) as usize).max(1) * columns;
    let (mut shown, mut places) = (0..count, count);
    if count > room_for(inner) {
        let foot = cut_bottom(&mut inner, c.button_height(30.0), 4.0);
        places = room_for(inner);
        let (range, page) = view.page(places);
        shown = range;
        widgets::stepper_with_signs(c, centred(foot, 220.0), &page, ["↑", "↓"]);
        c.swipeable(inner, &page);
    }
    for (index, row) in view.rows[shown].iter().enumerate() {
        self::row(c, list_cell(c, inner, places, index), row);
    }
    card.bottom()
}

fn row(c: &mut Canvas<'_>, area: Rect, row: &ListRow) {
    let value = match &row.value {
        RowValue::Stepper(stepper) => stepper.value.clone(),
        RowValue::Keys(keys) => {
            keys.iter().map(|key| key.label.as_str()).collect::<Vec<_>>().join(", ")
        }
        RowValue::Prompt(words) => words.clone(),
        RowValue::Accented(verb) | RowValue::Plain(verb) => verb.clone(),
    };
    let label = tr!(gui_label_and_value, label = &row.label, value = &value);
    let hovered = c.focusable(area, &label, &row.command, row.focused);
    if row.focused || hovered {
        c.fill(area, 9.0, solid(c.theme.raised));
    }
    if row.focused {
        c.outline(area, 9.0, 1.5, solid(c.theme.accent));
    }
    let size = (area.height() * 0.5).min(16.0);
    let mut inner = area.shrink2(vec2(size * 0.9, area.height() * 0.13));
    let value_area = inner.with_min_x(inner.right() - (inner.width() * 0.48).min(200.0));
    let text_area = inner.with_min_x(inner.right() - inner.width() * 0.58);
    let dim_value = |c: &Canvas<'_>, words| {
        Text::new(words, size * 0.9, c.theme.dim).inside(c, Align2::RIGHT_CENTER, text_area).left()
    };
    let left = match &row.value {
        RowValue::Stepper(stepper) => {
            widgets::stepper(c, value_area, stepper);
            value_area.left()
        }
        RowValue::Keys(keys) if !keys.is_empty() => bound_keys(c, inner, row, keys, size),
        RowValue::Keys(_) => dim_value(c, tr!(draw_no_keys)),
        RowValue::Plain(words) => dim_value(c, words),
        RowValue::Prompt(_) | RowValue::Accented(_) => Text::new(&value, size, c.theme.accent)
            .semibold()
            .inside(c, Align2::RIGHT_CENTER, value_area)
            .left(),
    };
    inner.max.x = left - 6.0;
    Text::new(&row.label, size, c.theme.text).or_broken(Align::LEFT).inside(
        c,
        Align2::LEFT_CENTER,
        inner,
    );
}

/// Draws the keys at the right of `area`, each as a button that removes it. Returns their left
/// edge.
fn bound_keys(c: &mut Canvas<'_>, area: Rect, row: &ListRow, keys: &[Button], size: f32) -> f32 {
    let scale = (size / 14.0).min(area.width() / 380.0);
    let mut edge = area.right();
    for key in keys.iter().rev() {
        let at = pos2(edge, area.center().y);
        let cap = key_hints::keycap(c, &key.label, scale, Align2::RIGHT_CENTER, at);
        let label = tr!(gui_remove_key, key = &key.label, control = &row.label);
        let reach = c.reach(cap);
        let hovered = c.clickable(reach, &label, &key.command);
        if hovered {
            c.line([cap.left_center(), cap.right_center()], 2.0, faded(c.theme.danger(), 0.9));
        }
        edge = cap.left() - (reach.width() - cap.width()).max(5.0);
    }
    edge
}
