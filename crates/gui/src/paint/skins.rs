//! The skins that stars open. Each leaves the middle of a cell in its own colour, for a mark.

use egui::{Rect, Vec2, vec2};
use fourfall_app::Rgb;

use super::cell::{Cell, Face};
use crate::canvas::Canvas;
use crate::colours::{faded, solid};

pub(super) fn glass(c: &Canvas<'_>, cell: &Cell) {
    let size = cell.area.width();
    let pane = cell.area.shrink(c.snap_visible(size * 0.04));
    c.fill(pane, size * 0.16, solid(cell.colour));
    if cell.face != Face::Flat {
        let inner = pane.shrink(size * 0.08);
        c.gradient(inner, faded(Rgb::BLACK, 0.0), faded(Rgb::BLACK, 0.22));
        let gleam =
            [vec2(0.0, 0.0), vec2(0.7, 0.0), vec2(0.0, 0.7)].map(|it| inner.lerp_inside(it));
        c.polygon(&gleam, faded(Rgb::WHITE, 0.26));
        c.outline(pane, size * 0.16, size * 0.05, faded(Rgb::WHITE, 0.4));
    }
}

pub(super) fn beads(c: &Canvas<'_>, cells: &[Cell]) {
    for cell in cells {
        let ([_, right, down, _], size) = (cell.joins, cell.area.width());
        for (joins, step) in [(right, vec2(size, 0.0)), (down, vec2(0.0, size))] {
            if joins {
                let ends = [cell.area.center(), cell.area.center() + step];
                c.line(ends, size * 0.34, solid(cell.colour.mix(Rgb::BLACK, 0.25)));
            }
        }
    }
    for cell in cells {
        let size = cell.area.width();
        c.fill(cell.area.shrink(size * 0.04), size, solid(cell.colour));
        if cell.face != Face::Flat {
            let gleam = Rect::from_center_size(
                cell.area.lerp_inside(vec2(0.33, 0.3)),
                Vec2::splat(size * 0.2),
            );
            c.fill(gleam, size, faded(Rgb::WHITE, 0.5));
        }
    }
}

pub(super) fn gem(c: &Canvas<'_>, cell: &Cell) {
    /// From the top, clockwise: how much lighter each facet is, or darker.
    const FACETS: [f32; 4] = [0.45, -0.2, -0.42, 0.18];
    let size = cell.area.width();
    let outer = cell.area.shrink(c.snap_visible(size * 0.03));
    if cell.face == Face::Flat {
        return c.fill(outer, 0.0, solid(cell.colour));
    }
    let table = outer.shrink(size * 0.22);
    let corners = |it: Rect| [it.left_top(), it.right_top(), it.right_bottom(), it.left_bottom()];
    let (far, near) = (corners(outer), corners(table));
    c.fill(outer, 0.0, solid(cell.colour));
    for (side, light) in FACETS.into_iter().enumerate() {
        let (next, toward) = ((side + 1) % 4, if light > 0.0 { Rgb::WHITE } else { Rgb::BLACK });
        c.polygon(
            &[far[side], far[next], near[next], near[side]],
            solid(cell.colour.mix(toward, light.abs())),
        );
    }
}
