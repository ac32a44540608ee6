//! A well, and what is in it.

use crate::blocks::Block;
use crate::canvas::{Area, Canvas, mix};
use crate::layout::Grid;
use crate::storyboard::{BlockShape, Cell, Frame, Look, Well};

/// A stack is in danger once it fills this share of the well's height.
const DANGER: f32 = 0.75;

pub(crate) fn corner_radius(look: &Look) -> f32 {
    if matches!(look.blocks, BlockShape::Bevelled | BlockShape::Square) { 0.0 } else { 10.0 }
}

pub(crate) fn empty(c: &mut Canvas, look: &Look, well: &Well, grid: &Grid) {
    let (colours, field) = (&look.colours, grid.field);
    c.fill(grid.frame(), corner_radius(look), colours.well, 1.0);
    c.outline(grid.frame(), corner_radius(look), 2.0, mix(colours.frame, colours.text, 0.08), 1.0);
    if look.has_grid {
        let ink = mix(colours.well, colours.text, 0.045);
        for x in 1..well.columns {
            c.fill(Area { x: grid.square(x, 0).x, width: 1.0, ..field }, 0.0, ink, 1.0);
        }
        for y in 0..well.rows - 1 {
            c.fill(Area { height: 1.0, ..grid.row(y) }, 0.0, ink, 1.0);
        }
    }
}

/// Full rows melt away from the middle, and then those above come down, all within the delay.
pub(crate) fn stack(look: &Look, well: &Well, frame: &Frame, grid: &Grid) -> Vec<Block> {
    let mut blocks = placed(&well.stacks[frame.stack], well, frame, grid);
    let Some(clearing) = &frame.clearing else { return blocks };
    let is_full = |y: i8| clearing.rows.contains(&y);
    let melted = clearing.passed / 0.62 * grid.field.width / 2.0;
    let is_melted = |area: Area| (area.centre()[0] - grid.field.centre()[0]).abs() < melted;
    blocks.retain(|&(cell, area)| !(is_full(cell.y) && is_melted(area)));
    let fallen = ((clearing.passed - 0.55) / 0.45).clamp(0.0, 1.0).powi(2);
    for (cell, area) in &mut blocks {
        if is_full(cell.y) {
            cell.colour = mix(cell.colour, look.colours.text, 0.6);
            cell.joins = [false; 4];
        } else {
            cell.joins[0] &= !is_full(cell.y + 1);
            cell.joins[2] &= !is_full(cell.y - 1);
            let rows_below = clearing.rows.iter().filter(|&&y| y < cell.y).count();
            area.y += (rows_below as f32 * fallen * grid.cell).round();
        }
    }
    blocks
}

/// Those of the cells that are in view, each in its square.
pub(crate) fn placed(cells: &[Cell], well: &Well, frame: &Frame, grid: &Grid) -> Vec<Block> {
    let place = |&cell: &Cell| {
        let mut area = grid.square(cell.x, cell.y);
        if cell.is_loose {
            area.y += (frame.glide * grid.cell).round();
        }
        (cell, area)
    };
    cells.iter().filter(|cell| cell.y < well.rows + well.headroom).map(place).collect()
}

/// The garbage on its way up the left wall, and a red frame around a stack that is near the top.
pub(crate) fn warnings(c: &mut Canvas, look: &Look, well: &Well, frame: &Frame, grid: &Grid) {
    let colours = &look.colours;
    let height = well.stacks[frame.stack].iter().map(|cell| cell.y + 1).max().unwrap_or(0);
    if f32::from(height) > DANGER * f32::from(well.rows) {
        c.outline(grid.frame(), corner_radius(look), 2.0, colours.danger, 0.8);
    }
    for row in 0..frame.pending.min(well.rows as u32) {
        let colour = if row < frame.ripe { colours.danger } else { colours.accent };
        let place = Area { x: grid.frame().x - 9.0, width: 9.0, ..grid.row(row as i8) };
        c.fill(place.shrunk(1.0), 2.5, colour, 1.0);
    }
}
