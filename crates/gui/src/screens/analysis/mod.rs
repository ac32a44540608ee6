//! The coach's analysis of a game.

mod cards;
mod graph;
mod placement;

use egui::{Align2, Rect, vec2};
use fourfall_app::{AnalysisPage, AnalysisView};
use fourfall_words::tr;

use super::page::Page;
use crate::canvas::{Canvas, NoticePriority};
use crate::colours::faded;
use crate::geometry::{cut_bottom, cut_left, cut_right, cut_top, grid_cell};
use crate::key_hints;
use crate::paint::backdrop;
use crate::text::Text;
use crate::widgets;

pub(super) fn draw(c: &mut Canvas<'_>, view: &AnalysisView<'_>) {
    backdrop::draw(c, view.placement.scene.game.time());
    let Page { area, keys } = Page::new(c);
    if c.narrow {
        upright(c, view, area);
    } else if c.short || area.height() < 560.0 {
        low(c, view, area);
    } else {
        wide(c, view, area);
    }
    key_hints::line(c, keys, &view.hints, Align2::LEFT_CENTER);
}

fn wide(c: &mut Canvas<'_>, view: &AnalysisView<'_>, mut area: Rect) {
    let gap = 12.0;
    let width = area.width() * 0.33;
    let mut side = cut_right(&mut area, width, 3.0 * gap);
    let lines = cut_bottom(&mut side, 2.0 * placement::line_height(c) + 6.0, 8.0);
    placement::lines(c, &view.placement, lines);
    placement::verdict(c, &view.placement, cut_bottom(&mut side, 62.0, 4.0));
    placement::key(c, cut_bottom(&mut side, 18.0, 8.0));
    placement::board(c, &view.placement, side);

    let mut top = cut_top(&mut area, 84.0, gap);
    let mut tab_room = cut_right(&mut top, 86.0 * view.tabs.len() as f32, gap);
    tabs(c, view, cut_bottom(&mut tab_room, 44.0, 0.0));
    heading(c, view, top);
    widgets::button_row(c, cut_bottom(&mut area, 46.0, gap), &view.buttons, gap);
    let height = area.height() * 0.32;
    let mut graph_room = cut_top(&mut area, height, gap);
    if c.by_touch {
        steps(c, view, cut_right(&mut graph_room, 110.0, gap), [2, 2]);
    }
    graph::draw(c, view, graph_room);
    match view.page {
        AnalysisPage::Game => {
            if let Some(habit) = view.habits.first() {
                cards::habit(c, habit, cut_bottom(&mut area, 80.0, gap));
            }
            let width = area.width() * 0.38;
            cards::figures(c, view, cut_left(&mut area, width, gap), 1);
            cards::moments(c, view, area);
        }
        AnalysisPage::Figures => cards::figures(c, view, area, 2),
        AnalysisPage::Habits => cards::habits(c, view, area),
        AnalysisPage::Match => cards::whole_match(c, view, area),
    }
}

/// A phone on its side, or a small window.
fn low(c: &mut Canvas<'_>, view: &AnalysisView<'_>, mut area: Rect) {
    let gap = 6.0;
    if view.page == AnalysisPage::Game {
        let width = (area.height() * 0.62).min(area.width() * 0.32);
        placement::board(c, &view.placement, cut_right(&mut area, width, 2.0 * gap));
    }
    let mut top = cut_top(&mut area, 46.0, gap);
    let width = top.width() * 0.52;
    tabs(c, view, cut_right(&mut top, width, gap));
    heading(c, view, top);
    widgets::button_row(c, cut_bottom(&mut area, c.button_height(40.0), gap), &view.buttons, gap);
    match view.page {
        AnalysisPage::Game => {
            let mut row = cut_top(&mut area, 2.0 * c.button_height(36.0) + gap, gap);
            steps(c, view, cut_right(&mut row, 2.0 * c.button_height(36.0) + gap, gap), [2, 2]);
            graph::draw(c, view, row);
            let rows = if area.height() > 170.0 { 2.0 } else { 1.0 };
            placement::lines(
                c,
                &view.placement,
                cut_bottom(&mut area, rows * (placement::line_height(c) + gap) - gap, 2.0),
            );
            placement::verdict(c, &view.placement, area);
        }
        AnalysisPage::Figures => cards::figures(c, view, area, 2),
        AnalysisPage::Habits => cards::habits(c, view, area),
        AnalysisPage::Match => cards::whole_match(c, view, area),
    }
}

fn upright(c: &mut Canvas<'_>, view: &AnalysisView<'_>, mut area: Rect) {
    let gap = 6.0;
    let button_height = c.button_height(40.0);
    heading(c, view, cut_top(&mut area, 50.0, 2.0));
    tabs(c, view, cut_top(&mut area, button_height, gap));
    widgets::button_row(c, cut_bottom(&mut area, button_height, gap), &view.buttons, gap);
    match view.page {
        AnalysisPage::Game => {
            placement::lines(
                c,
                &view.placement,
                cut_bottom(&mut area, placement::line_height(c), 2.0),
            );
            placement::verdict(c, &view.placement, cut_bottom(&mut area, 70.0, gap));
            graph::draw(c, view, cut_top(&mut area, 72.0, gap));
            let mut column = cut_right(&mut area, button_height + 8.0, gap);
            placement::key(c, cut_bottom(&mut area, 16.0, 2.0));
            let height = column.height().min(4.0 * (button_height + 2.0 * gap));
            steps(c, view, cut_bottom(&mut column, height, 0.0), [1, 4]);
            placement::board(c, &view.placement, area);
        }
        AnalysisPage::Figures => cards::figures(c, view, area, 1),
        AnalysisPage::Habits => cards::habits(c, view, area),
        AnalysisPage::Match => cards::whole_match(c, view, area),
    }
}

fn heading(c: &mut Canvas<'_>, view: &AnalysisView<'_>, mut area: Rect) {
    c.describe(area, &tr!(gui_spoken_sequence, first = &view.heading, second = &view.headline));
    c.keep_clear(area, NoticePriority::Vital);
    let height = area.height();
    let size = (height * 0.22).max(13.0);
    Text::new(&view.heading, size, c.theme.dim).or_elided().inside(
        c,
        Align2::LEFT_TOP,
        cut_top(&mut area, size + 5.0, 0.0),
    );
    let headline = Text::new(&view.headline, height * 0.5, c.theme.text).bold().inside(
        c,
        Align2::LEFT_CENTER,
        area,
    );
    let Some(note) = &view.note else { return };
    let label = Text::new(note, 13.0, c.theme.accent).semibold();
    let pill = Align2::LEFT_CENTER
        .anchor_size(headline.right_center() + vec2(14.0, 2.0), label.size(c) + vec2(24.0, 10.0));
    if pill.right() <= area.right() {
        c.fill(pill, 14.0, faded(c.theme.accent, 0.13));
        c.describe(label.draw(c, Align2::CENTER_CENTER, pill.center()), note);
    }
}

fn tabs(c: &mut Canvas<'_>, view: &AnalysisView<'_>, area: Rect) {
    for (index, tab) in view.tabs.iter().enumerate() {
        widgets::tab(
            c,
            grid_cell(area, [view.tabs.len(), 1], 2.0, index),
            tab,
            15.0,
            Align2::CENTER_CENTER,
        );
    }
}

/// In a square, the pieces' row is above the moments'.
fn steps(c: &mut Canvas<'_>, view: &AnalysisView<'_>, area: Rect, grid: [usize; 2]) {
    let order = if grid == [2, 2] { [1, 2, 0, 3] } else { [0, 1, 2, 3] };
    for (place, index) in order.into_iter().enumerate() {
        let (step, cell) = (&view.steps[index], grid_cell(area, grid, 6.0, place));
        let hovered = c.clickable(cell, &step.label, &step.command);
        c.fill(cell, 10.0, faded(c.theme.text, if hovered { 0.14 } else { 0.07 }));
        Text::new(["«", "←", "→", "»"][index], 17.0, c.theme.text).bold().inside(
            c,
            Align2::CENTER_CENTER,
            cell,
        );
    }
}
