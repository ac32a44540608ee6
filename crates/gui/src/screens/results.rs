//! The results of a game that is over.

use egui::{Align, Align2, Rect, vec2};
use fourfall_app::{OutroText, ResultsView};
use fourfall_words::tr;

use super::page::Page;
use super::{calm_results, review, touch_pad};
use crate::canvas::{Canvas, NoticePriority};
use crate::colours::{faded, solid};
use crate::geometry::{cut_bottom, cut_left, cut_right, cut_top, grid_cell};
use crate::key_hints;
use crate::paint::well::Well;
use crate::paint::{backdrop, celebration, plot};
use crate::text::Text;
use crate::widgets;

pub(super) fn draw(c: &mut Canvas<'_>, view: &ResultsView<'_>) {
    let scenery = view.scenery.as_ref().filter(|_| view.calm.is_some());
    backdrop::draw_behind_game(c, scenery, view.scene.game.time(), None);
    let Page { mut area, keys } = Page::new(c);
    let gap = gap(c, area.height());
    if !c.narrow {
        let width = area.width() * if c.short { 0.22 } else { 0.28 };
        board(c, view, cut_right(&mut area, width, width * 0.18));
    }
    let height = area.height();
    heading(
        c,
        view,
        cut_top(&mut area, (height * 0.15).clamp(if c.short { 70.0 } else { 84.0 }, 112.0), gap),
    );
    // The figures take the place of an upright phone's play buttons, so that no button does.
    let under_thumbs = area.bottom() - touch_pad::clear_of_thumbs(c).bottom();
    let foot = (under_thumbs > 0.0).then(|| cut_bottom(&mut area, under_thumbs - gap, gap));
    buttons(c, view, &mut area, gap);
    match &view.calm {
        Some(calm) => calm_results::draw(c, calm, area, foot, view.entrance),
        None => details(c, view, area, foot, height),
    }
    key_hints::line(c, keys, &view.hints, Align2::LEFT_CENTER);
    if c.style.motion && view.entrance < 1.0 {
        c.fill(c.window, 0.0, faded(c.theme.ground, (1.0 - view.entrance).powi(2)));
    }
    if let Some(age) = view.confetti {
        celebration::confetti(c, &view.scene, c.window, age);
    }
}

fn is_cramped(c: &Canvas<'_>, page_height: f32) -> bool {
    c.narrow || page_height < 600.0
}

fn gap(c: &Canvas<'_>, page_height: f32) -> f32 {
    if is_cramped(c, page_height) { 8.0 } else { 12.0 }
}

/// The figures, the clears, the plot and the review. `foot` is a place of their own for the figures,
/// and `height` is the whole page's.
fn details(
    c: &mut Canvas<'_>,
    view: &ResultsView<'_>,
    mut area: Rect,
    foot: Option<Rect>,
    height: f32,
) {
    let (is_cramped, gap) = (is_cramped(c, height), gap(c, height));
    let has_remarks = view.review.as_ref().is_some_and(|review| !review.remarks.is_empty());
    // A low screen gives a row of figures to the review.
    let rows = if view.review.is_some() && height < 520.0 { 1 } else { 2 };
    let columns = if view.figures.len() > 6 { 4 } else { 3 };
    let figures = foot
        .unwrap_or_else(|| cut_top(&mut area, (height * 0.1).clamp(56.0, 72.0) * rows as f32, gap));
    for (index, figure) in view.figures.iter().take(columns * rows).enumerate() {
        widgets::figure(c, grid_cell(figures, [columns, rows], gap, index), figure);
    }
    match &view.review {
        Some(review) if is_cramped && (has_remarks || area.height() < 260.0) => {
            if c.narrow && has_remarks {
                let spare = area.width() - gap - review::least_compact_width(c, review);
                let width = (area.height() * 0.47).min(area.width() * 0.44).min(spare);
                board(c, view, cut_left(&mut area, width, gap));
            }
            review::compact(c, review, area);
        }
        Some(review) if !c.narrow && !is_cramped => {
            review::list(c, review, cut_bottom(&mut area, review::height(c, review), gap));
            clears(c, view, cut_right(&mut area, 250.0, gap), 2);
            plot::draw(c, area, &view.plot);
        }
        review => {
            if let Some(review) = review {
                review::compact(c, review, cut_bottom(&mut area, 60.0, gap));
            }
            if let Some(why) = view.no_review {
                let text = Text::new(why, 13.0, c.theme.dim).wrap(area.width(), Align::LEFT);
                let place = cut_bottom(&mut area, text.size(c).y, gap);
                c.describe(text.draw(c, Align2::LEFT_TOP, place.min), why);
            }
            clears(c, view, cut_bottom(&mut area, 60.0, gap), 1);
            if area.height() > 90.0 {
                plot::draw(c, area, &view.plot);
            }
        }
    }
}

fn board(c: &mut Canvas<'_>, view: &ResultsView<'_>, mut area: Rect) {
    let has_timeline = view.review.is_some() && view.calm.is_none() && area.height() > 450.0;
    let foot = has_timeline.then(|| cut_bottom(&mut area, 46.0, 14.0));
    let well = Well::fit(c, view.scene.game.rules(), area, Align2::CENTER_BOTTOM);
    well.draw(c, &view.scene);
    if let Some(review) = &view.review
        && let Some(foot) = foot
    {
        review::timeline(c, review, Rect::from_x_y_ranges(well.frame.x_range(), foot.y_range()));
    }
}

fn buttons(c: &mut Canvas<'_>, view: &ResultsView<'_>, area: &mut Rect, gap: f32) {
    let count = view.buttons.len();
    let rows = if c.narrow && count > 3 { 2 } else { 1 };
    let mut place = cut_bottom(area, (46.0 + gap) * rows as f32 - gap, gap);
    if let Some(OutroText::Question(question)) = view.outro {
        let width = place.width() * 0.25;
        let question_place =
            if c.narrow { cut_bottom(area, 28.0, gap) } else { cut_left(&mut place, width, gap) };
        let text = Text::new(question, 22.0, c.theme.text).bold();
        text.inside(c, Align2::LEFT_CENTER, question_place);
    }
    let place = place.intersect(touch_pad::clear_of_thumbs(c));
    for (index, row) in view.buttons.chunks(count.div_ceil(rows)).enumerate() {
        widgets::button_row(c, grid_cell(place, [1, rows], gap, index), row, gap);
    }
}

fn heading(c: &mut Canvas<'_>, view: &ResultsView<'_>, mut area: Rect) {
    let headline = &view.headline;
    let figure = tr!(gui_figure, label = headline.label, value = &headline.value);
    c.describe(area, &tr!(gui_spoken_sequence, first = &view.heading, second = figure));
    c.keep_clear(area, NoticePriority::Vital);
    // A finger has no key for help.
    if c.by_touch && view.calm.is_none() {
        let side = c.least_target();
        let place = Align2::RIGHT_TOP.align_size_within_rect(vec2(side, side), area);
        c.clickable(place, tr!(terms_open), &view.explain);
        c.fill(place, side / 2.0, solid(c.theme.card));
        Text::new("?", 16.0, c.theme.dim).bold().inside(c, Align2::CENTER_CENTER, place);
        area.max.x = place.left() - 4.0;
    }
    Text::new(&view.heading, 18.0, c.theme.dim).inside(
        c,
        Align2::LEFT_TOP,
        cut_top(&mut area, 24.0, 0.0),
    );
    if let Some(OutroText::Face(face)) = view.outro {
        let (width, size) = (area.width() * 0.3, area.height() * 0.5);
        Text::new(face, size, c.theme.accent).bold().inside(
            c,
            Align2::RIGHT_CENTER,
            cut_right(&mut area, width, 8.0),
        );
    }
    let label =
        Text::new(&view.comparison, 15.0, c.theme.accent).semibold().fit(area.width() * 0.4);
    let size = label.size(c) + vec2(32.0, 13.0);
    let value = Text::new(&headline.value, (area.height() * 0.8).min(62.0), c.theme.text).bold();
    let value = value.inside(c, Align2::LEFT_CENTER, area.with_max_x(area.right() - size.x - 18.0));
    let pill = Align2::LEFT_CENTER.anchor_size(value.right_center() + vec2(18.0, 2.0), size);
    c.fill(pill, 16.0, faded(c.theme.accent, 0.13));
    label.draw(c, Align2::CENTER_CENTER, pill.center());
}

fn clears(c: &mut Canvas<'_>, view: &ResultsView<'_>, card: Rect, rows: usize) {
    widgets::card(c, card);
    for (index, &(name, count)) in view.clears.iter().enumerate() {
        let place = grid_cell(
            card.shrink2(vec2(8.0, 10.0)),
            [view.clears.len().div_ceil(rows), rows],
            4.0,
            index,
        );
        let place = Rect::from_center_size(place.center(), vec2(place.width(), 40.0));
        c.describe(place, &tr!(gui_figure, label = name, value = count.to_string()));
        Text::new(name, 12.5, c.theme.dim).inside(c, Align2::CENTER_TOP, place);
        let ink = if count > 0 { c.theme.text } else { c.theme.dim };
        Text::new(&count.to_string(), 19.0, ink).bold().inside(c, Align2::CENTER_BOTTOM, place);
    }
}
