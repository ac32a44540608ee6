//! The graph of a game, which the pointer can move along.

use egui::{Align2, Rect, Vec2, pos2, vec2};
use fourfall_app::AnalysisView;
use fourfall_engine::Piece;
use fourfall_words::tr;

use crate::canvas::Canvas;
use crate::colours::{faded, solid};
use crate::geometry::{cut_bottom, cut_right, cut_top, rect};
use crate::text::Text;
use crate::widgets;

/// A bar of more rows is no taller.
const TALLEST_BAR: f32 = 8.0;

pub(super) fn draw(c: &mut Canvas<'_>, view: &AnalysisView<'_>, card: Rect) {
    let graph = &view.graph;
    widgets::card(c, card);
    let is_tall = card.height() > 110.0;
    let mut area = card.shrink2(if is_tall { vec2(20.0, 12.0) } else { vec2(12.0, 6.0) });
    let mut caption = cut_top(&mut area, 14.0, if is_tall { 8.0 } else { 2.0 });
    let width = caption.width() * 0.5;
    let corner = cut_right(&mut caption, width, 6.0);
    Text::caption(graph.title, 11.5, c.theme.dim).or_elided().inside(
        c,
        Align2::LEFT_CENTER,
        caption,
    );
    if let Some(done) = view.progress {
        c.describe(corner, tr!(gui_review_working));
        widgets::bar(c, corner.shrink2(vec2(0.0, 4.0)), done);
    } else if !graph.bars.is_empty() && is_tall {
        Text::new(tr!(analysis_bars), 12.0, c.theme.dim).or_elided().inside(
            c,
            Align2::RIGHT_CENTER,
            corner,
        );
    }
    c.seek_bar(area.shrink2(vec2(0.0, 6.0)), graph.title);

    let (own, rival) = (c.theme.accent, c.theme.piece(Piece::J));
    let cursor = rect(
        area.left() + area.width() * graph.cursor,
        area.top(),
        c.snap_visible(1.0),
        area.height(),
    );
    if !graph.bars.is_empty() {
        let height = area.height() * 0.26;
        let strip = cut_bottom(&mut area, height, 2.0);
        for &(x, rows) in &graph.bars {
            let foot = strip.lerp_inside(vec2(x, 0.5));
            let reach = (rows as f32 / TALLEST_BAR).clamp(-1.0, 1.0) * height / 2.0;
            let bar = Rect::from_two_pos(
                foot - vec2(2.0, 0.0),
                foot + vec2(2.0, -reach - reach.signum()),
            );
            c.fill(bar, 1.0, solid(if rows > 0 { own } else { rival }));
        }
    }
    let at = |[x, y]: [f32; 2]| area.lerp_inside(vec2(x, 1.0 - y));
    let base = at([0.0, graph.baseline]).y;
    c.fill(rect(area.left(), base, area.width(), c.pixel), 0.0, faded(c.theme.text, 0.14));
    for &[from, to] in graph.points.array_windows() {
        let colour = if f32::midpoint(from[1], to[1]) >= graph.baseline { own } else { rival };
        let ends = [at(from), at(to)];
        // Columns that end on whole pixels meet with no seam.
        let shade = Rect::from_two_pos(
            pos2(ends[0].x, base),
            pos2(ends[1].x, f32::midpoint(ends[0].y, ends[1].y)),
        );
        c.fill(shade, 0.0, faded(colour, 0.16));
        c.line(ends, 2.0, solid(colour));
    }
    c.fill(cursor, 0.0, faded(c.theme.text, 0.7));
    for &(x, grade) in &graph.marks {
        let centre = at([x, graph.height_at(x).unwrap_or(graph.baseline)]);
        let is_chosen = (x - graph.cursor).abs() < f32::EPSILON;
        let radius = if is_chosen { 6.0 } else { 4.5 };
        let rim = if is_chosen { c.theme.text } else { c.theme.card };
        for (radius, colour) in [(radius + 2.0, rim), (radius, grade.colour(&c.theme))] {
            c.fill(
                Rect::from_center_size(centre, Vec2::splat(2.0 * radius)),
                radius,
                solid(colour),
            );
        }
    }
}
