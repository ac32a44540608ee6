//! The coach's remarks, on a game's results.

use egui::{Align, Align2, Rect, Vec2, vec2};
use fourfall_app::{Remark, ReviewView, Rgb};
use fourfall_words::tr;

use crate::canvas::Canvas;
use crate::colours::{faded, solid};
use crate::geometry::{cut_bottom, cut_left, cut_top, grid_cell, rect};
use crate::text::Text;
use crate::widgets;

const ROW_HEIGHT: f32 = 32.0;
const COMPACT_MARGIN: f32 = 12.0;
const CHIP_GAP: f32 = 4.0;

/// The height of the card that lists them all.
pub(super) fn height(c: &Canvas<'_>, review: &ReviewView) -> f32 {
    48.0 + ROW_HEIGHT.max(c.least_target()) * review.remarks.len().max(1) as f32
}

fn colour(c: &Canvas<'_>, remark: &Remark) -> Rgb {
    if remark.is_mistake { c.theme.danger() } else { c.theme.warning() }
}

/// Draws the card and its caption and, if there is no remark, why. Returns the room inside.
fn card(c: &mut Canvas<'_>, review: &ReviewView, place: Rect, margin: f32) -> Rect {
    widgets::card(c, place);
    let mut area = place.shrink2(vec2(margin, margin * 0.5));
    let caption =
        if review.remarks.is_empty() { tr!(draw_review) } else { tr!(draw_review_remarks) };
    Text::caption(caption, 11.5, c.theme.dim).inside(
        c,
        Align2::LEFT_CENTER,
        cut_top(&mut area, margin + 8.0, 0.0),
    );
    if let Some(done) = review.progress {
        c.describe(area, tr!(gui_review_working));
        widgets::bar(c, Rect::from_center_size(area.center(), vec2(area.width(), 6.0)), done);
    } else if review.remarks.is_empty() {
        c.describe(area, review.no_remarks);
        Text::new(review.no_remarks, 15.0, c.theme.text).inside(c, Align2::LEFT_CENTER, area);
    }
    area
}

fn label(remark: &Remark) -> String {
    tr!(gui_remark_spoken, time = &remark.time, piece = &remark.piece, remark = &remark.text)
}

pub(super) fn list(c: &mut Canvas<'_>, review: &ReviewView, place: Rect) {
    let mut area = card(c, review, place, 20.0);
    for remark in &review.remarks {
        let mut row = cut_top(&mut area, ROW_HEIGHT.max(c.least_target()), 0.0);
        let hovered = c.clickable(row, &label(remark), &remark.command);
        if hovered || remark.chosen {
            c.fill(row.expand2(vec2(10.0, 0.0)), 8.0, solid(c.theme.raised));
        }
        let dot = Rect::from_center_size(cut_left(&mut row, 10.0, 12.0).center(), Vec2::splat(9.0));
        c.fill(dot, 4.5, solid(colour(c, remark)));
        Text::new(&remark.time, 14.0, c.theme.dim).inside(
            c,
            Align2::LEFT_CENTER,
            cut_left(&mut row, 42.0, 6.0),
        );
        Text::new(&remark.piece, 14.0, c.theme.text).bold().inside(
            c,
            Align2::LEFT_CENTER,
            cut_left(&mut row, 72.0, 8.0),
        );
        Text::new(&remark.text, 14.0, c.theme.text).inside(c, Align2::LEFT_CENTER, row);
    }
}

/// What [`compact`] needs for buttons that a finger can press.
pub(super) fn least_compact_width(c: &Canvas<'_>, review: &ReviewView) -> f32 {
    2.0 * COMPACT_MARGIN + (c.least_target() + CHIP_GAP) * review.remarks.len() as f32
}

/// The chosen remark alone, with a button for each.
pub(super) fn compact(c: &mut Canvas<'_>, review: &ReviewView, place: Rect) {
    let mut area = card(c, review, place, COMPACT_MARGIN);
    let Some(chosen) = review.chosen() else { return };
    let row = cut_bottom(&mut area, c.button_height(32.0), 0.0).translate(vec2(0.0, -4.0));
    for (index, remark) in review.remarks.iter().enumerate() {
        let chip = grid_cell(row, [review.remarks.len().max(3), 1], CHIP_GAP, index);
        c.clickable(chip, &label(remark), &remark.command);
        c.fill(chip, 8.0, faded(colour(c, remark), if remark.chosen { 0.4 } else { 0.12 }));
        Text::new(&(index + 1).to_string(), 15.0, c.theme.text).bold().inside(
            c,
            Align2::CENTER_CENTER,
            chip,
        );
    }
    let words =
        tr!(gui_remark_compact, piece = &chosen.piece, time = &chosen.time, remark = &chosen.text);
    let size = if area.width() * area.height() > 22_000.0 { 15.0 } else { 12.0 };
    Text::new(&words, size, c.theme.text).wrap(area.width(), Align::LEFT).draw(
        c,
        Align2::LEFT_TOP,
        area.min,
    );
}

/// Under the board: when each remark came, and what the two outlines mean.
pub(super) fn timeline(c: &mut Canvas<'_>, review: &ReviewView, mut area: Rect) {
    let Some(chosen) = review.chosen() else { return };
    let track = cut_top(&mut area, 18.0, 6.0).shrink2(vec2(0.0, 6.0));
    widgets::bar(c, track, chosen.at);
    for remark in &review.remarks {
        let centre = track.lerp_inside(vec2(remark.at, 0.5));
        c.fill(Rect::from_center_size(centre, vec2(4.0, 13.0)), 2.0, solid(colour(c, remark)));
    }
    c.fill(
        Rect::from_center_size(track.lerp_inside(vec2(chosen.at, 0.5)), Vec2::splat(16.0)),
        8.0,
        solid(c.theme.text),
    );
    let mut legend = vec![(tr!(draw_legend_played), c.theme.text)];
    // A remark on the presses alone has no better placement.
    if chosen.is_mistake {
        legend.push((tr!(draw_legend_better), c.theme.accent));
    }
    for (words, ink) in legend {
        let swatch = cut_left(&mut area, 13.0, 6.0);
        c.outline(rect(swatch.left(), swatch.center().y - 6.5, 13.0, 13.0), 3.0, 2.0, solid(ink));
        area.min.x =
            Text::new(words, 13.0, c.theme.dim).inside(c, Align2::LEFT_CENTER, area).right() + 18.0;
    }
}
