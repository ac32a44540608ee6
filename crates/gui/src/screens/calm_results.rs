//! The middle of calm results: a stage's stars or what went well, and one tip.

use egui::{Align2, Rect, Vec2, vec2};
use fourfall_app::{CalmView, StarState};
use fourfall_words::tr;

use super::stars;
use crate::canvas::Canvas;
use crate::colours::{faded, solid};
use crate::geometry::{cut_bottom, cut_left, cut_top, grid_cell};
use crate::text::Text;
use crate::widgets::RADIUS;

/// `foot` is a place of its own for the tip. The stars grow as `entrance` goes from 0 to 1.
pub(super) fn draw(
    c: &mut Canvas<'_>,
    view: &CalmView,
    mut area: Rect,
    foot: Option<Rect>,
    entrance: f32,
) {
    let gap = if c.is_small() { 8.0 } else { 14.0 };
    let height = (area.height() * 0.4).clamp(64.0, 104.0);
    let card_height =
        if view.stars.is_empty() { 62.0 + 42.0 * view.praise.len() as f32 } else { 280.0 };
    let room = card_height + if foot.is_some() { 0.0 } else { height + gap };
    area = Rect::from_center_size(area.center(), vec2(area.width(), area.height().min(room)));
    let tip_place = foot.unwrap_or_else(|| cut_bottom(&mut area, height, gap));
    if let Some(text) = view.tip {
        tip(c, text, tip_place);
    }
    c.fill(area, RADIUS, faded(c.theme.card, 0.94));
    let mut inner = area.shrink2(vec2(2.0 * gap, (area.height() * 0.14).min(18.0)));
    let size = if c.is_small() { 16.0 } else { 20.0 };
    if view.stars.is_empty() {
        return praise(c, &view.praise, inner, size);
    }
    if inner.height() > 150.0 {
        let height = inner.height() * 0.42;
        let top = cut_top(&mut inner, height, gap);
        let grown = if c.style.motion { entrance } else { 1.0 };
        let won = view.stars.iter().map(|row| row.state == StarState::Won);
        stars::row(c, top.center(), (height * 0.45).min(inner.width() / 7.5) * grown, won);
    }
    stars::goals(c, &view.stars, inner, size);
}

fn praise(c: &mut Canvas<'_>, lines: &[String], mut area: Rect, size: f32) {
    Text::caption(tr!(calm_praise), 11.5, c.theme.dim).inside(
        c,
        Align2::LEFT_TOP,
        cut_top(&mut area, 18.0, 0.0),
    );
    for (index, words) in lines.iter().enumerate() {
        let mut line = grid_cell(area, [1, lines.len()], 0.0, index);
        c.describe(line, words);
        let dot =
            Rect::from_center_size(cut_left(&mut line, 10.0, 12.0).center(), Vec2::splat(10.0));
        c.fill(dot, 3.0, solid(c.theme.success()));
        Text::new(words, size, c.theme.text).semibold().inside(c, Align2::LEFT_CENTER, line);
    }
}

fn tip(c: &mut Canvas<'_>, words: &str, card: Rect) {
    c.fill(card, RADIUS, faded(c.theme.card, 0.94));
    c.outline(card, RADIUS, 1.0, faded(c.theme.accent, 0.35));
    c.describe(card, &tr!(gui_label_and_value, label = tr!(calm_tip), value = words));
    let margin = if c.is_small() { vec2(16.0, 7.0) } else { vec2(28.0, 16.0) };
    let mut area = card.shrink2(margin);
    Text::caption(tr!(calm_tip), 11.5, c.theme.accent).inside(
        c,
        Align2::LEFT_TOP,
        cut_top(&mut area, 17.0, 2.0),
    );
    Text::new(words, 17.0, c.theme.text).paragraph(c, area);
}
