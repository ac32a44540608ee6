//! A plot's main line, in columns.

use fourfall_app::Plot;
use ratatui::layout::Rect;

use crate::canvas::{Canvas, ink};
use crate::geometry::{cut_bottom, cut_left, cut_top, line};
use crate::graph;
use crate::text::{elided, width_of};

/// The lowest value still shows.
const LEAST_HEIGHT: f32 = 0.08;

pub(crate) fn draw(c: &mut Canvas<'_>, mut area: Rect, plot: &Plot) {
    let dim = ink(c.theme.dim);
    c.left(cut_top(&mut area, 1), elided(&plot.title.to_uppercase(), area.width), dim);
    let foot = cut_bottom(&mut area, 1);
    let [first, last] = &plot.x_labels;
    c.left(foot, elided(first, foot.width / 2), dim);
    c.right(foot, elided(last, foot.width / 2 - 1), dim);
    let [low, high] = &plot.y_labels;
    let scale = cut_left(&mut area, width_of(low).max(width_of(high)) + 1);
    c.left(scale, high.as_str(), dim);
    c.left(line(scale, scale.height - 1), low.as_str(), dim);
    let Some(main) = plot.lines.first() else { return };
    for index in 0..area.width {
        let x = (f32::from(index) + 0.5) / f32::from(area.width);
        let distance = |point: &&[f32; 2]| (point[0] - x).abs();
        let nearest = main.points.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        if let Some([_, y]) = nearest {
            let column = Rect { x: area.x + index, width: 1, ..area };
            graph::bar(c, column, 0.0, y.max(LEAST_HEIGHT));
        }
    }
}
