//! Cells and pieces, in each way that a look can paint them.

use egui::{Align2, Color32, Pos2, Rect, Vec2, pos2, vec2};
use fourfall_app::{Blocks, Rgb, Style};
use fourfall_engine::{Cells, Piece, Rules, Side};

use super::cell::{Cell, Face};
use super::skins;
use crate::canvas::Canvas;
use crate::colours::{faded, solid};
use crate::text::Text;

/// The cells of a piece whose cell (0, 0) would have its bottom left corner at `origin`.
pub(crate) fn cells_of(
    cells: &Cells,
    origin: Pos2,
    size: f32,
    colour: Rgb,
    face: Face,
) -> Vec<Cell> {
    let cell = |&(x, y): &(i8, i8)| Cell {
        area: square(origin, size, x, y),
        colour,
        joins: Side::ALL.map(|side| cells.contains(&side.of(x, y))),
        fills_corner: cells.contains(&(x + 1, y - 1)),
        face,
    };
    cells.iter().map(cell).collect()
}

/// The area of cell (x, y), where `origin` is the bottom left corner of cell (0, 0).
pub(crate) fn square(origin: Pos2, size: f32, x: i8, y: i8) -> Rect {
    Rect::from_min_size(origin + vec2(f32::from(x), -f32::from(y + 1)) * size, Vec2::splat(size))
}

/// A piece as it spawns, in the middle of an area, with cells no bigger than `largest`.
pub(crate) fn centred(
    c: &Canvas<'_>,
    style: &Style,
    rules: &Rules,
    piece: Piece,
    colour: Rgb,
    area: Rect,
    largest: f32,
) {
    let Some(cells) = rules.spawn_cells(piece) else { return };
    let bounds =
        cells.iter().fold(Rect::NOTHING, |all, &(x, y)| all | square(Pos2::ZERO, 1.0, x, y));
    let size = (area.size() / bounds.size()).min_elem().min(largest);
    let size = ((size / c.pixel).floor() * c.pixel).max(c.pixel);
    let origin = area.center() - bounds.center().to_vec2() * size;
    let origin = pos2(c.snap(origin.x), c.snap(origin.y));
    paint(c, style, &cells_of(&cells, origin, size, colour, Face::Of(piece)));
}

pub(crate) fn paint(c: &Canvas<'_>, style: &Style, cells: &[Cell]) {
    let Some(size) = cells.first().map(|cell| cell.area.width()) else { return };
    let part = |share: f32| c.snap_visible(size * share);
    let solids = || cells.iter().filter(|cell| cell.face != Face::Flat);
    match style.blocks {
        Blocks::Joined => {
            for cell in cells {
                joined(c, cell, part(0.05), size * 0.2, cell.colour);
            }
            // A mark takes the place of the stud.
            if !style.marks {
                for cell in solids() {
                    c.fill(cell.area.shrink(part(0.3)), size * 0.09, faded(Rgb::WHITE, 0.13));
                }
            }
        }
        Blocks::Smooth => {
            for cell in cells {
                joined(c, cell, part(0.04), size * 0.14, cell.colour);
            }
        }
        Blocks::Neon => {
            for cell in cells {
                joined(c, cell, part(0.05), size * 0.26, cell.colour);
            }
            // A mark needs the piece's own colour behind it.
            let hollow = if style.marks { 0.15 } else { 0.7 };
            for cell in solids() {
                let inside = cell.colour.mix(style.theme.well, hollow);
                joined(c, cell, part(0.05) + part(0.1), size * 0.17, inside);
            }
        }
        Blocks::Glass => {
            for cell in cells {
                skins::glass(c, cell);
            }
        }
        Blocks::Gems => {
            for cell in cells {
                skins::gem(c, cell);
            }
        }
        Blocks::Beads => skins::beads(c, cells),
        Blocks::Stones => {
            for cell in cells {
                joined(c, cell, part(0.04), size * 0.34, cell.colour.mix(Rgb::WHITE, 0.35));
            }
            for cell in solids() {
                joined(
                    c,
                    cell,
                    part(0.04) + part(0.08),
                    size * 0.26,
                    cell.colour.mix(Rgb::BLACK, 0.12),
                );
            }
        }
        Blocks::Bevelled => {
            for cell in cells {
                bevelled(c, cell, part(0.14));
            }
        }
        Blocks::Soft => {
            for cell in solids() {
                let shadow = cell.area.shrink(part(0.04)).translate(vec2(part(0.04), part(0.08)));
                c.fill(shadow, size * 0.24, faded(style.theme.text, 0.16));
            }
            for cell in cells {
                c.fill(cell.area.shrink(part(0.04)), size * 0.2, solid(cell.colour));
            }
        }
        Blocks::Tiles => {
            for cell in cells {
                let tile = Rect { min: cell.area.min + Vec2::splat(part(0.03)), ..cell.area };
                c.fill(tile, 0.0, solid(cell.colour));
            }
        }
        Blocks::Chunky => {
            for cell in cells {
                c.fill(cell.area.shrink(part(0.05)), 0.0, solid(cell.colour));
            }
        }
    }
    if style.marks {
        for cell in solids() {
            mark(c, cell);
        }
    }
}

/// A cell's share of one rounded shape: a bar across it and a bar down it, each reaching its joins.
fn joined(c: &Canvas<'_>, cell: &Cell, gap: f32, radius: f32, colour: Rgb) {
    let [up, right, down, left] = cell.joins;
    let colour = solid(colour);
    let core = cell.area.shrink(gap);
    let reach = |joins: bool| if joins { gap } else { 0.0 };
    let radii = [left || up, up || right, right || down, down || left]
        .map(|is_square| if is_square { 0.0 } else { radius });
    let across = Rect::from_x_y_ranges(
        core.left() - reach(left)..=core.right() + reach(right),
        core.y_range(),
    );
    let along =
        Rect::from_x_y_ranges(core.x_range(), core.top() - reach(up)..=core.bottom() + reach(down));
    if left || right {
        c.fill_corners(across, radii, colour);
    }
    if up || down || !(left || right) {
        c.fill_corners(along, radii, colour);
    }
    if right && down && cell.fills_corner {
        c.fill(Rect::from_center_size(cell.area.max, Vec2::splat(2.0 * gap)), 0.0, colour);
    }
}

fn bevelled(c: &Canvas<'_>, cell: &Cell, edge: f32) {
    let area = Rect { min: cell.area.min + Vec2::splat(c.pixel), ..cell.area };
    if cell.face != Face::Flat {
        c.fill(area, 0.0, solid(cell.colour.mix(Rgb::BLACK, 0.38)));
        c.polygon(
            &[area.left_bottom(), area.left_top(), area.right_top()],
            solid(cell.colour.mix(Rgb::WHITE, 0.45)),
        );
    }
    c.fill(if cell.face == Face::Flat { area } else { area.shrink(edge) }, 0.0, solid(cell.colour));
}

/// A symbol that tells pieces apart without their colours.
fn mark(c: &Canvas<'_>, cell: &Cell) {
    let Face::Of(piece) = cell.face else { return };
    let contrasting = if cell.colour.is_light() { Rgb::BLACK } else { Rgb::WHITE };
    let ink: Color32 = faded(contrasting, 0.7);
    let centre = cell.area.center();
    let reach = cell.area.width() * 0.2;
    let at = |x: f32, y: f32| centre + vec2(x, y) * reach;
    let line = |from: Pos2, to: Pos2| c.line([from, to], reach * 0.5, ink);
    match piece {
        Piece::I => line(at(-1.1, 0.0), at(1.1, 0.0)),
        Piece::O => c.ring(centre, reach * 0.7, reach * 0.45, ink),
        Piece::T => c.polygon(&[at(0.0, -1.0), at(1.1, 0.9), at(-1.1, 0.9)], ink),
        Piece::S => line(at(-0.9, 0.9), at(0.9, -0.9)),
        Piece::Z => {
            line(at(-0.9, -0.9), at(0.9, 0.9));
            line(at(0.9, -0.9), at(-0.9, 0.9));
        }
        Piece::J => c.polygon(&[at(0.0, -1.1), at(1.1, 0.0), at(0.0, 1.1), at(-1.1, 0.0)], ink),
        Piece::L => {
            line(at(-0.6, -1.0), at(-0.6, 1.0));
            line(at(0.6, -1.0), at(0.6, 1.0));
        }
        _ => {
            let letter = Text::new(&piece.to_string(), reach * 2.8, contrasting).bold().faded(0.7);
            letter.draw(c, Align2::CENTER_CENTER, centre);
        }
    }
}
