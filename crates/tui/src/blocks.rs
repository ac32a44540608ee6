//! Square cells as characters. A cell of scale `s` is `s` columns wide and `s` half-lines high.

use fourfall_app::{Blocks, Colours, Rgb, Style};
use fourfall_engine::{Piece, Rules};
use ratatui::layout::Rect;

use crate::canvas::Canvas;
use crate::colours::true_colour;
use crate::geometry::centred;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Empty,
    Dotted,
    Ghost,
    /// A cell that carries one of the coach's signs.
    Signed([char; 2]),
    /// With its piece's letter.
    Stack(char),
    /// With its piece's letter.
    Falling(char),
    Clearing,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Cell {
    pub(crate) kind: Kind,
    pub(crate) colour: Rgb,
}

impl Cell {
    fn is_solid(self) -> bool {
        matches!(self.kind, Kind::Stack(_) | Kind::Falling(_) | Kind::Clearing)
    }
}

/// One character of the terminal.
struct Glyph {
    symbol: char,
    fg: Rgb,
    bg: Rgb,
}

impl Glyph {
    fn new(symbol: char, fg: Rgb, bg: Rgb) -> Self {
        Self { symbol, fg, bg }
    }
}

/// Where a character lies in a cell of an even scale.
#[derive(Clone, Copy)]
struct Part {
    /// Whether it is the second of a pair of characters.
    is_right: bool,
    /// Whether that pair is the one that carries the cell's dot or letter.
    is_middle: bool,
}

/// Paints `area` from `cell_at(x, y)`, where `y` counts from the area's bottom.
pub(crate) fn paint(
    c: &mut Canvas<'_>,
    style: &Style,
    area: Rect,
    scale: u16,
    cell_at: impl Fn(i8, i8) -> Cell,
) {
    for at in area.intersection(c.buffer.area).positions() {
        let column = at.x - area.x;
        let halves_below = 2 * (area.bottom() - 1 - at.y);
        let [lower, upper] = [halves_below, halves_below + 1]
            .map(|half| cell_at((column / scale) as i8, (half / scale) as i8));
        let Glyph { symbol, fg, bg } = if scale.is_multiple_of(2) {
            let is_middle =
                column % scale / 2 == (scale - 1) / 4 && halves_below.is_multiple_of(scale);
            whole_line(c, style, upper, Part { is_right: column % 2 == 1, is_middle })
        } else {
            half_lines(c, upper, lower)
        };
        c.buffer[at].set_char(symbol).set_fg(true_colour(fg)).set_bg(true_colour(bg));
    }
}

/// A character that lies wholly in one cell.
fn whole_line(c: &Canvas<'_>, style: &Style, cell: Cell, part: Part) -> Glyph {
    let Cell { kind, colour } = cell;
    let Part { is_right, is_middle } = part;
    let theme = &style.theme;
    let contrasting = if colour.is_light() { Rgb::BLACK } else { Rgb::WHITE };
    let has_no_colours = c.depth == Colours::None;
    let faint = if c.has_shades() { colour.mix(theme.text, 0.16) } else { theme.garbage };
    let shade = if c.ascii { ':' } else { '░' };
    let shows_letter = style.marks && is_middle && (has_no_colours || !is_right);
    let uses_brackets = c.ascii || style.blocks == Blocks::Bevelled && !has_no_colours;
    match kind {
        Kind::Dotted if is_right && is_middle => Glyph::new('·', faint, colour),
        Kind::Empty | Kind::Dotted => Glyph::new(' ', colour, colour),
        Kind::Ghost if c.has_shades() => Glyph::new(shade, faint, colour),
        Kind::Ghost => Glyph::new(shade, colour, theme.well),
        Kind::Signed([left, right]) => {
            let symbol = if is_right { right } else { left };
            if c.has_shades() {
                Glyph::new(symbol, contrasting, colour)
            } else {
                Glyph::new(symbol, theme.accent, theme.well)
            }
        }
        Kind::Clearing => Glyph::new(if c.ascii { '=' } else { '▒' }, theme.text, colour),
        Kind::Stack(letter) | Kind::Falling(letter) if shows_letter => {
            Glyph::new(letter, contrasting, colour)
        }
        Kind::Stack(_) if has_no_colours => {
            Glyph::new(if c.ascii { '#' } else { '▓' }, colour, colour)
        }
        Kind::Stack(_) | Kind::Falling(_) if uses_brackets => {
            Glyph::new(if is_right { ']' } else { '[' }, colour.mix(Rgb::BLACK, 0.4), colour)
        }
        Kind::Stack(_) | Kind::Falling(_) => Glyph::new('█', colour, colour),
    }
}

/// A character whose halves may lie in two cells.
fn half_lines(c: &Canvas<'_>, upper: Cell, lower: Cell) -> Glyph {
    let has_ghost =
        [upper, lower].iter().any(|half| matches!(half.kind, Kind::Ghost | Kind::Signed(_)));
    let has_no_colours = c.depth == Colours::None;
    let is_one_colour = upper.colour == lower.colour || has_no_colours;
    match (upper.is_solid(), lower.is_solid()) {
        (true, true) if is_one_colour => Glyph::new('█', upper.colour, upper.colour),
        (false, true) => Glyph::new('▄', lower.colour, upper.colour),
        (false, false) if has_ghost && has_no_colours => {
            Glyph::new('░', upper.colour, lower.colour)
        }
        (false, false) if is_one_colour => Glyph::new(' ', upper.colour, upper.colour),
        _ => Glyph::new('▀', upper.colour, lower.colour),
    }
}

#[derive(Clone, Copy)]
pub(crate) struct PieceColours {
    pub(crate) piece: Rgb,
    pub(crate) ground: Rgb,
}

/// A piece as it spawns. One of double size is shown at the usual size.
struct Shape {
    /// Counted from its lower left.
    squares: Vec<(i8, i8)>,
    width: u16,
    height: u16,
}

fn shape(rules: &Rules, piece: Piece) -> Option<Shape> {
    let cells = rules.spawn_cells(piece)?;
    let left = cells.iter().map(|&(x, _)| x).min()?;
    let bottom = cells.iter().map(|&(_, y)| y).min()?;
    let size = rules.piece_scale();
    let squares: Vec<_> =
        cells.iter().map(|&(x, y)| ((x - left) / size, (y - bottom) / size)).collect();
    let width = squares.iter().map(|&(x, _)| x).max()? + 1;
    let height = squares.iter().map(|&(_, y)| y).max()? + 1;
    Some(Shape { squares, width: width as u16, height: height as u16 })
}

/// The greatest width and the greatest height of the pieces that are dealt.
pub(crate) fn largest_piece(rules: &Rules) -> (u16, u16) {
    let dealt = rules.pieces().iter().filter(|&&piece| rules.deals(piece));
    let sizes = dealt.filter_map(|&piece| shape(rules, piece));
    sizes.fold((4, 2), |(widest, tallest), Shape { width, height, .. }| {
        (widest.max(width), tallest.max(height))
    })
}

/// A piece as it spawns, in the middle of an area.
pub(crate) fn piece(
    c: &mut Canvas<'_>,
    rules: &Rules,
    piece: Piece,
    colours: PieceColours,
    area: Rect,
    scale: u16,
) {
    let Some(Shape { squares, width, height }) = shape(rules, piece) else { return };
    let style = c.style;
    paint(c, &style, centred(area, width * scale, (height * scale).div_ceil(2)), scale, |x, y| {
        if squares.contains(&(x, y)) {
            Cell { kind: Kind::Falling(piece.letter()), colour: colours.piece }
        } else {
            Cell { kind: Kind::Empty, colour: colours.ground }
        }
    });
}
