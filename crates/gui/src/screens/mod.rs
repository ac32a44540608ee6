//! Each screen's layout.

mod dialog;
mod duel;
mod home;
mod panel;
mod play;
mod records;
mod results;
mod review;
mod settings;
mod study;
mod thumbs;
mod title;

use egui::{Align2, Rect, Vec2, vec2};
use fourfall_app::{Screen, View};

use crate::canvas::{Canvas, grid_cell};
use crate::paint::backdrop;
use crate::widgets;

pub(crate) fn draw(c: &mut Canvas<'_>, view: &View<'_>) {
    let seconds = match &view.screen {
        Screen::Play(play) => play.scene.game.time(),
        Screen::Duel(duel) => duel.sides[0].play.scene.game.time(),
        Screen::Results(results) => results.scene.game.time(),
        _ => std::time::Duration::ZERO,
    };
    backdrop::draw(c, seconds.as_secs_f32());
    c.live = view.dialog.is_none();
    match &view.screen {
        Screen::Home(home) => home::draw(c, home),
        Screen::Records(records) => records::draw(c, records),
        Screen::Title(title) => title::draw(c, title),
        Screen::Play(play) => play::draw(c, play),
        Screen::Duel(duel) => duel::draw(c, duel),
        Screen::Results(results) => results::draw(c, results),
        Screen::Study(study) => study::draw(c, study),
        Screen::Settings(list) | Screen::Puzzles(list) => settings::draw(c, list),
    }
    c.live = true;
    if let Some(sheet) = &view.dialog {
        dialog::draw(c, sheet);
    }
    if let Some(notice) = view.notice {
        // A replay and a touch screen have their buttons where notices usually go.
        let is_replay = match &view.screen {
            Screen::Play(play) => play.transport.is_some(),
            Screen::Duel(_) => true,
            _ => false,
        };
        widgets::notice(
            c,
            notice,
            if is_replay || !c.shows_keys() { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM },
        );
    }
}

/// The part of the window that a menu fills, and the line for its keys beneath.
fn page(c: &Canvas<'_>) -> (Rect, Rect) {
    let (largest, margin) = match c.narrow {
        true => (vec2(560.0, 900.0), Vec2::splat(14.0)),
        false if c.short => (vec2(900.0, 480.0), vec2(14.0, 8.0)),
        false => (
            vec2(1144.0, 712.0),
            vec2(c.area.width() * 0.03, (c.area.height() - 540.0) * 0.17).max(Vec2::splat(14.0)),
        ),
    };
    let size = (c.area.size() - 2.0 * margin).min(largest);
    let all = Align2::CENTER_CENTER.align_size_within_rect(size, c.area);
    if !c.shows_keys() {
        return (all, all.with_min_y(all.bottom()));
    }
    let gap = if c.narrow { 8.0 } else { margin.y.min(40.0) * 0.8 };
    (all.with_max_y(all.bottom() - 24.0 - gap), all.with_min_y(all.bottom() - 24.0))
}

/// How many rows high a list of this many is. A short screen sets a long list in two columns.
fn list_rows(c: &Canvas<'_>, count: usize) -> usize {
    if c.short && count > 5 { count.div_ceil(2) } else { count }
}

fn list_cell(c: &Canvas<'_>, area: Rect, count: usize, index: usize) -> Rect {
    let rows = list_rows(c, count);
    let columns = count.div_ceil(rows);
    grid_cell(area, [columns, rows], 0.0, index % rows * columns + index / rows)
}

/// Takes a strip off the top of an area, and a gap after it.
fn cut_top(area: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = area.with_max_y(area.top() + height);
    area.min.y += height + gap;
    strip
}

fn cut_bottom(area: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = area.with_min_y(area.bottom() - height);
    area.max.y -= height + gap;
    strip
}

fn cut_left(area: &mut Rect, width: f32, gap: f32) -> Rect {
    let strip = area.with_max_x(area.left() + width);
    area.min.x += width + gap;
    strip
}

fn cut_right(area: &mut Rect, width: f32, gap: f32) -> Rect {
    let strip = area.with_min_x(area.right() - width);
    area.max.x -= width + gap;
    strip
}
