//! A plot, on a card.

use egui::{Align2, Rect, pos2, vec2};
use fourfall_app::Plot;

use crate::canvas::Canvas;
use crate::colours::{faded, solid};
use crate::geometry::rect;
use crate::text::Text;
use crate::widgets;

pub(crate) fn draw(c: &Canvas<'_>, card: Rect, plot: &Plot) {
    widgets::card(c, card);
    let inner =
        card.shrink2(vec2((card.width() * 0.04).min(20.0), (card.height() * 0.07).min(18.0)));

    let mut legend_left = inner.right() + 20.0;
    for (line, colour) in plot.lines.iter().zip([c.theme.accent, c.theme.dim]).rev() {
        let name = Text::new(line.name, 12.0, colour).semibold();
        legend_left = name.draw(c, Align2::RIGHT_TOP, pos2(legend_left - 20.0, inner.top())).left();
    }
    Text::caption(plot.title, 11.5, c.theme.dim).inside(
        c,
        Align2::LEFT_TOP,
        inner.with_max_x(legend_left - 8.0),
    );

    let label = |words: &String| Text::new(words, 12.0, c.theme.dim);
    let gutter =
        plot.y_labels.iter().map(|words| label(words).size(c).x).fold(0.0, f32::max) + 10.0;
    let area = Rect::from_min_max(inner.min + vec2(gutter, 30.0), inner.max - vec2(0.0, 22.0));
    for y in [area.top(), area.center().y, area.bottom()] {
        c.fill(rect(area.left(), y, area.width(), c.pixel), 0.0, faded(c.theme.text, 0.08));
    }
    for (words, y) in plot.y_labels.iter().zip([area.bottom(), area.top()]) {
        label(words).draw(c, Align2::RIGHT_CENTER, pos2(area.left() - 10.0, y));
    }
    for (words, anchor) in plot.x_labels.iter().zip([Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM]) {
        label(words).inside(c, anchor, inner.with_min_x(area.left()));
    }
    for (line, colour) in
        plot.lines.iter().zip([solid(c.theme.accent), faded(c.theme.dim, 0.6)]).rev()
    {
        let at = |[x, y]: [f32; 2]| area.lerp_inside(vec2(x, 1.0 - y));
        for pair in line.points.windows(2) {
            c.line([at(pair[0]), at(pair[1])], 2.0, colour);
        }
    }
}
