//! The graph of a game, in columns that a click moves to.

use fourfall_app::{Grade, Graph, Transport};
use fourfall_engine::Piece;
use ratatui::layout::Rect;

use crate::canvas::{Canvas, bold, ink};
use crate::geometry::cut_bottom;

/// The last line has the moments and the cursor.
pub(crate) fn draw(c: &mut Canvas<'_>, mut area: Rect, graph: &Graph) {
    let foot = cut_bottom(&mut area, 1);
    let last = f32::from(area.width.saturating_sub(1).max(1));
    let column_of = |x: f32| (x * last).round() as u16;
    let known = graph.points.last().map(|point| column_of(point[0]));
    for index in 0..area.width {
        let x = f32::from(index) / last;
        let column = Rect { x: area.x + index, width: 1, ..area };
        if Some(index) <= known
            && let Some(height) = graph.height_at(x)
        {
            bar(c, column, graph.baseline, height);
        }
        let worst = graph
            .marks
            .iter()
            .filter(|&&(x, _)| column_of(x) == index)
            .map(|&(_, grade)| grade)
            .max();
        let place = Rect { y: foot.y, height: 1, ..column };
        let (sign, style) =
            worst.map_or(("─", c.rule()), |grade| (sign_of(grade), bold(grade.colour(&c.theme))));
        if index == column_of(graph.cursor) {
            c.left(place, "↑", c.focused());
        } else {
            c.left(place, sign, style);
        }
        c.on_click(column.union(place), &Transport::seek(x));
    }
}

pub(crate) fn sign_of(grade: Grade) -> &'static str {
    match grade {
        Grade::Good => "!",
        Grade::Doubtful => "?",
        Grade::Bad => "×",
    }
}

/// From the baseline to the height, in halves of a line.
pub(crate) fn bar(c: &mut Canvas<'_>, column: Rect, baseline: f32, height: f32) {
    let halves = |share: f32| (share * f32::from(2 * column.height)).round() as u16;
    let filled = halves(baseline.min(height))..halves(baseline.max(height));
    let colour = if height >= baseline { c.theme.accent } else { c.theme.piece(Piece::J) };
    for y in 0..column.height {
        let sign = match [2 * y, 2 * y + 1].map(|half| filled.contains(&half)) {
            [true, true] => "█",
            [true, false] => "▄",
            [false, true] => "▀",
            [false, false] => continue,
        };
        c.left(Rect { y: column.bottom() - 1 - y, height: 1, ..column }, sign, ink(colour));
    }
}
