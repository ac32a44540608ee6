//! A result as a card: its figures beside the final board.

use crate::backdrop::{self, scatter};
use crate::canvas::{Area, Canvas};
use crate::layout::Grid;
use crate::storyboard::{Figure, Look, Storyboard};
use crate::text::{Align, Fonts, Text};
use crate::{blocks, well};

/// The shape that sites give a link's picture.
const SIZE: [f32; 2] = [800.0, 420.0];
const LEFT: f32 = 48.0;
const TEXT_WIDTH: f32 = 432.0;
const BOARD: Area = Area { x: 510.0, y: 30.0, width: 260.0, height: 360.0 };
const COLUMNS: usize = 3;
const MOST_FIGURES: usize = 2 * COLUMNS;

pub(crate) fn paint(
    board: &Storyboard,
    headline: &Figure,
    figures: &[Figure],
    scale: f32,
) -> Canvas {
    let (mut canvas, fonts) = (Canvas::new(SIZE, scale), &Fonts::new(&board.fallback_fonts));
    let (c, look) = (&mut canvas, &board.look);
    let colours = &look.colours;
    backdrop::paint(c, look, [0.6 * SIZE[0], 0.5 * SIZE[1]]);
    let well = &board.wells[0];
    let grid = Grid::fit(well, 0, BOARD);
    if look.has_glow {
        confetti(c, look, grid.frame());
    }
    well::empty(c, look, well, &grid);
    let mut stack = well::stack(look, well, &well.frames[0], &grid);
    stack.retain(|(cell, _)| cell.y < well.rows);
    blocks::paint(c, fonts, look, &stack);

    backdrop::logo(c, fonts, look, Area::new(LEFT, 36.0, 24.0, 24.0));
    let lines = [
        (Text::bold(&board.title, 23.0, colours.text), 116.0),
        (Text::caption(&headline.label, 12.0, colours.dim), 156.0),
        (Text::bold(&headline.value, 76.0, colours.accent), 226.0),
    ];
    for (text, y) in lines {
        fonts.draw(c, &text.fit(TEXT_WIDTH), Align::Left, [LEFT, y]);
    }
    c.fill(Area::new(LEFT, 256.0, TEXT_WIDTH, 1.0), 0.0, colours.text, 0.12);
    let width = TEXT_WIDTH / COLUMNS as f32;
    for (index, Figure { label, value }) in figures.iter().take(MOST_FIGURES).enumerate() {
        let x = LEFT + (index % COLUMNS) as f32 * width;
        let y = 292.0 + (index / COLUMNS) as f32 * 64.0;
        let label = Text::caption(label, 10.5, colours.dim).fit(width - 12.0);
        fonts.draw(c, &label, Align::Left, [x, y]);
        let value = Text::bold(value, 25.0, colours.text).fit(width - 12.0);
        fonts.draw(c, &value, Align::Left, [x, y + 28.0]);
    }
    canvas
}

/// Around the well, which is painted over the rest of it.
fn confetti(c: &mut Canvas, look: &Look, well: Area) {
    let around = well.shrunk(-56.0);
    for (index, &colour) in (0..90).zip(look.colours.confetti.iter().cycle()) {
        let x = around.x + scatter(index, 10) * around.width;
        let y = around.y + scatter(index, 11) * around.height;
        let (size, opacity) = (3.0 + 5.0 * scatter(index, 12), 0.2 + 0.6 * scatter(index, 13));
        if x > LEFT + TEXT_WIDTH {
            c.fill(Area::around([x, y], size, size), size * 0.28, colour, opacity);
        }
    }
}
