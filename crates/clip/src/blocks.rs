//! Cells, in each shape that a look can give them.

use crate::canvas::{Area, BLACK, Canvas, WHITE, is_light, mix};
use crate::storyboard::{BlockShape, Cell, Look};
use crate::text::{Align, Fonts, Text};

/// A cell, and the square that it is painted in.
pub(crate) type Block = (Cell, Area);

pub(crate) fn paint(c: &mut Canvas, fonts: &Fonts, look: &Look, blocks: &[Block]) {
    let Some(size) = blocks.first().map(|(_, area)| area.width) else { return };
    let scale = c.scale;
    let part = |share: f32| (size * share * scale).round().max(1.0) / scale;
    let gap = part(0.05);
    for &(cell, area) in blocks {
        let is_solid = cell.letter.is_some();
        let has_corner = fills_corner(&cell, blocks);
        match look.blocks {
            BlockShape::Joined => {
                joined(c, (cell, area), has_corner, gap, size * 0.2);
                if is_solid && !look.has_marks {
                    c.fill(area.shrunk(part(0.3)), size * 0.09, WHITE, 0.13);
                }
            }
            BlockShape::Stones => {
                let rim = Cell { colour: mix(cell.colour, WHITE, 0.35), ..cell };
                joined(c, (if is_solid { rim } else { cell }, area), has_corner, gap, size * 0.34);
            }
            BlockShape::Bevelled if is_solid => bevelled(c, (cell, area), part(0.14)),
            BlockShape::Rounded => c.fill(area.shrunk(gap), size * 0.2, cell.colour, 1.0),
            BlockShape::Bevelled | BlockShape::Square => {
                c.fill(area.shrunk(gap), 0.0, cell.colour, 1.0);
            }
        }
    }
    for &(cell, area) in blocks.iter().filter(|(cell, _)| cell.letter.is_some()) {
        if look.blocks == BlockShape::Stones {
            let inside = Cell { colour: mix(cell.colour, BLACK, 0.12), ..cell };
            joined(c, (inside, area), fills_corner(&cell, blocks), gap + part(0.08), size * 0.26);
        }
        if look.has_marks {
            mark(c, fonts, (cell, area));
        }
    }
}

/// A piece in the middle of an area, with cells no bigger than `largest`.
pub(crate) fn centred(cells: &[Cell], area: Area, largest: f32) -> Vec<Block> {
    let span = |of: fn(&Cell) -> i8| {
        let least = cells.iter().map(of).min().unwrap_or(0);
        (f32::from(least), f32::from(cells.iter().map(of).max().unwrap_or(0) - least + 1))
    };
    let ((left, columns), (bottom, rows)) = (span(|cell| cell.x), span(|cell| cell.y));
    let size = (area.width / columns).min(area.height / rows).min(largest).floor();
    let all = Area::around(area.centre(), columns * size, rows * size);
    let block = |&cell: &Cell| {
        let x = all.x.round() + (f32::from(cell.x) - left) * size;
        let y = all.bottom().round() - (f32::from(cell.y) - bottom + 1.0) * size;
        (cell, Area::new(x, y, size, size))
    };
    cells.iter().map(block).collect()
}

/// Whether its piece also has the cell below and to the right.
fn fills_corner(cell: &Cell, blocks: &[Block]) -> bool {
    let goes_down = |other: &Cell| other.joins[2];
    let is_beside = |other: &Cell| (other.x - 1, other.y) == (cell.x, cell.y);
    cell.joins[1] && goes_down(cell) && blocks.iter().any(|(it, _)| is_beside(it) && goes_down(it))
}

/// A cell's share of one rounded shape: its core, and a bridge to each neighbour in the piece.
fn joined(c: &mut Canvas, (cell, area): Block, has_corner: bool, gap: f32, radius: f32) {
    let core = area.shrunk(gap);
    let is_round = |corner: usize| !cell.joins[corner] && !cell.joins[(corner + 3) % 4];
    let radii = [0, 1, 2, 3].map(|corner| if is_round(corner) { radius } else { 0.0 });
    c.fill_corners(core, radii, cell.colour, 1.0);
    let bridges = [
        (cell.joins[1], Area { x: core.right(), width: 2.0 * gap, ..core }),
        (cell.joins[2], Area { y: core.bottom(), height: 2.0 * gap, ..core }),
        (has_corner, Area::new(core.right(), core.bottom(), 2.0 * gap, 2.0 * gap)),
    ];
    for (is_there, bridge) in bridges {
        if is_there {
            c.fill(bridge, 0.0, cell.colour, 1.0);
        }
    }
}

fn bevelled(c: &mut Canvas, (cell, area): Block, edge: f32) {
    let area = Area::new(area.x + 1.0, area.y + 1.0, area.width - 1.0, area.height - 1.0);
    c.fill(area, 0.0, mix(cell.colour, BLACK, 0.38), 1.0);
    let lit = [[area.x, area.bottom()], [area.x, area.y], [area.right(), area.y]];
    c.polygon(&lit, mix(cell.colour, WHITE, 0.45), 1.0);
    c.fill(area.shrunk(edge), 0.0, cell.colour, 1.0);
}

/// The piece's letter tells it apart without its colour, even to a friend who has no key to marks.
fn mark(c: &mut Canvas, fonts: &Fonts, (cell, area): Block) {
    let Some(letter) = cell.letter.filter(|&letter| letter != Cell::GARBAGE) else { return };
    let ink = if is_light(cell.colour) { BLACK } else { WHITE };
    let text = Text::bold(&letter.to_string(), area.width * 0.56, ink).faded(0.7);
    let [x, y] = area.centre();
    fonts.draw(c, &text, Align::Centre, [x, y + area.width * 0.2]);
}
