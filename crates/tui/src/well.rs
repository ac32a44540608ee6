//! Wells and pieces, as square cells. A cell of scale `s` is `s` columns wide and `s` half-lines high.

use fourfall_app::{Backdrop, Blocks, Colours, Effect, Overlay, Rgb, Scene, Style};
use fourfall_engine::{Piece, Rules};
use ratatui::layout::Rect;

use crate::canvas::{Canvas, bold, centred, ink};
use crate::colours::true_colour;

/// Rows above the well beyond these are left out, so that a 20-row well fits 24 lines.
const MOST_HEADROOM: i8 = 2;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Empty,
    Dotted,
    Ghost,
    /// An empty cell that carries a sign of two characters.
    Signed([char; 2]),
    Stack(char),
    Falling(char),
    Clearing,
}

#[derive(Clone, Copy, PartialEq)]
struct Paint {
    kind: Kind,
    colour: Rgb,
}

impl Paint {
    fn is_solid(self) -> bool {
        matches!(self.kind, Kind::Stack(_) | Kind::Falling(_) | Kind::Clearing)
    }
}

/// Paints `area` from `cell(x, y)`, where `y` counts from the area's bottom.
fn blit(c: &mut Canvas<'_>, style: &Style, area: Rect, scale: u16, cell: impl Fn(i8, i8) -> Paint) {
    for at in area.intersection(c.buffer.area).positions() {
        let (column, below) = (at.x - area.x, 2 * (area.bottom() - 1 - at.y));
        let [lower, upper] =
            [below, below + 1].map(|half| cell((column / scale) as i8, (half / scale) as i8));
        let (symbol, fg, bg) = if scale.is_multiple_of(2) {
            let is_middle = column % scale / 2 == (scale - 1) / 4 && below % scale == 0;
            whole(c, style, upper, column % 2 == 1, is_middle)
        } else {
            halves(c, upper, lower)
        };
        c.buffer[at].set_char(symbol).set_fg(true_colour(fg)).set_bg(true_colour(bg));
    }
}

fn whole(
    c: &Canvas<'_>,
    style: &Style,
    paint: Paint,
    is_right: bool,
    is_middle: bool,
) -> (char, Rgb, Rgb) {
    let (Paint { kind, colour }, theme) = (paint, &style.theme);
    let bracket = if is_right { ']' } else { '[' };
    let contrary = if colour.is_light() { Rgb::BLACK } else { Rgb::WHITE };
    let is_plain = c.depth == Colours::None;
    let faint = if c.has_shades() { colour.mix(theme.text, 0.16) } else { theme.rubble };
    match kind {
        Kind::Dotted if is_right && is_middle => ('·', faint, colour),
        Kind::Empty | Kind::Dotted => (' ', colour, colour),
        Kind::Ghost if c.has_shades() => (if c.ascii { ':' } else { '░' }, faint, colour),
        Kind::Ghost => (if c.ascii { ':' } else { '░' }, colour, theme.well),
        Kind::Signed(sign) => (
            sign[usize::from(is_right)],
            if c.has_shades() { contrary } else { theme.accent },
            if c.has_shades() { colour } else { theme.well },
        ),
        Kind::Clearing => (if c.ascii { '=' } else { '▒' }, theme.text, colour),
        Kind::Stack(letter) | Kind::Falling(letter)
            if style.marks && is_middle && (is_plain || !is_right) =>
        {
            (letter, contrary, colour)
        }
        Kind::Stack(_) if is_plain => (if c.ascii { '#' } else { '▓' }, colour, colour),
        _ if c.ascii || style.blocks == Blocks::Bevelled && !is_plain => {
            (bracket, colour.mix(Rgb::BLACK, 0.4), colour)
        }
        Kind::Stack(_) | Kind::Falling(_) => ('█', colour, colour),
    }
}

fn halves(c: &Canvas<'_>, upper: Paint, lower: Paint) -> (char, Rgb, Rgb) {
    let has_ghost =
        [upper, lower].iter().any(|half| matches!(half.kind, Kind::Ghost | Kind::Signed(_)));
    match (upper.is_solid(), lower.is_solid()) {
        (true, true) if upper.colour == lower.colour || c.depth == Colours::None => {
            ('█', upper.colour, upper.colour)
        }
        (false, true) => ('▄', lower.colour, upper.colour),
        (false, false) if has_ghost && c.depth == Colours::None => {
            ('░', upper.colour, lower.colour)
        }
        (false, false) if upper.colour == lower.colour || c.depth == Colours::None => {
            (' ', upper.colour, upper.colour)
        }
        _ => ('▀', upper.colour, lower.colour),
    }
}

/// A piece as it spawns, in the middle of an area.
pub(crate) fn piece(
    c: &mut Canvas<'_>,
    rules: &Rules,
    (piece, colour): (Piece, Rgb),
    ground: Rgb,
    area: Rect,
    scale: u16,
) {
    let Some(cells) = rules.spawn_cells(piece) else { return };
    let span = |part: fn(&(i8, i8)) -> i8| {
        let least = cells.iter().map(part).min().unwrap_or(0);
        (least, (cells.iter().map(part).max().unwrap_or(0) - least + 1) as u16)
    };
    let ((left, width), (bottom, height)) = (span(|cell| cell.0), span(|cell| cell.1));
    let style = c.style;
    blit(c, &style, centred(area, width * scale, (height * scale).div_ceil(2)), scale, |x, y| {
        match cells.contains(&(x + left, y + bottom)) {
            true => Paint { kind: Kind::Falling(piece.letter()), colour },
            false => Paint { kind: Kind::Empty, colour: ground },
        }
    });
}

/// Where a well lies.
#[derive(Clone, Copy)]
pub(crate) struct Well {
    /// The cells, the rows above the frame included.
    area: Rect,
    /// The visible rows, with their walls and floor.
    pub(crate) frame: Rect,
    pub(crate) scale: u16,
}

impl Well {
    pub(crate) fn headroom(rules: &Rules) -> i8 {
        rules.headroom().min(MOST_HEADROOM)
    }

    /// The biggest well that fits, with `headroom` rows above it. ASCII has no half-lines.
    pub(crate) fn fit(c: &Canvas<'_>, rules: &Rules, headroom: i8, room: Rect) -> Option<Self> {
        Self::fit_with(c, rules, headroom, room, false)
    }

    /// The same, for a well that may have the coach's signs in it.
    pub(crate) fn fit_with(
        c: &Canvas<'_>,
        rules: &Rules,
        headroom: i8,
        room: Rect,
        signs: bool,
    ) -> Option<Self> {
        let (columns, rows) = (rules.width() as u16, rules.visible_rows() as u16);
        let lines = |rows: u16, scale: u16| (rows * scale).div_ceil(2);
        let size = |scale| (columns * scale + 2, lines(rows + headroom as u16, scale) + 1);
        // Half-lines have no room for a letter or a shade of their own.
        let has_letters = signs || c.ascii || c.style.marks || c.depth == Colours::None;
        let scale = [6, 5, 4, 3, 2, 1].into_iter().find(|&scale: &u16| {
            let is_usable = scale.is_multiple_of(2) || !has_letters || scale == 1 && !c.ascii;
            is_usable && size(scale).0 <= room.width && size(scale).1 <= room.height
        })?;
        let all = centred(room, size(scale).0, size(scale).1);
        let height = lines(rows, scale) + 1;
        let area = Rect { x: all.x + 1, width: all.width - 2, height: all.height - 1, ..all };
        Some(Self { area, frame: Rect { y: all.bottom() - height, height, ..all }, scale })
    }

    /// Each character of the field, with the cell that it shows.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (Rect, i8, i8)> {
        let (area, scale) = (self.area, self.scale);
        area.positions().map(move |at| {
            (
                Rect::new(at.x, at.y, 1, 1),
                ((at.x - area.x) / scale) as i8,
                (2 * (area.bottom() - 1 - at.y) / scale) as i8,
            )
        })
    }

    pub(crate) fn top(&self) -> u16 {
        self.area.y
    }

    pub(crate) fn raised_to(mut self, top: u16) -> Self {
        self.frame.y -= self.area.y - top;
        self.area.y = top;
        self
    }

    /// The rows that are on their way, up the left wall. Those that can rise now are red and solid.
    fn meter(&self, c: &mut Canvas<'_>, scene: &Scene<'_>) {
        let lines =
            |rows: u32| (rows.min(40) as u16 * self.scale).div_ceil(2).min(self.frame.height - 1);
        for line in 0..lines(scene.game.pending_garbage()) {
            let (signs, colour) = match line < lines(scene.game.ripe_garbage()) {
                true => (["█", "!"], c.theme.pieces[4]),
                false => (["▒", ":"], c.theme.accent),
            };
            let place = Rect::new(self.frame.x, self.frame.bottom() - 2 - line, 1, 1);
            c.left(place, signs[usize::from(c.ascii)], ink(colour));
        }
    }

    pub(crate) fn draw(&self, c: &mut Canvas<'_>, scene: &Scene<'_>) {
        let (frame, theme) = (self.frame, &scene.style.theme);
        let wall = if c.has_shades() { ink(theme.frame.mix(theme.dim, 0.2)) } else { c.rule() };
        for y in frame.top()..frame.bottom() - 1 {
            c.left(Rect::new(frame.x, y, 1, 1), "▐", wall);
            c.left(Rect::new(frame.right() - 1, y, 1, 1), "▌", wall);
        }
        if !scene.hidden {
            self.meter(c, scene);
        }
        let floor = format!("▝{}▘", "▀".repeat(usize::from(self.area.width)));
        c.left(Rect { y: frame.bottom() - 1, ..frame }, floor, wall);

        let (width, has_shades) = (scene.game.rules().width(), c.has_shades());
        let rows = (2 * self.area.height).div_ceil(self.scale) as i8;
        let outside = c.theme.ground;
        let mut cells: Vec<Vec<_>> = (0..rows)
            .map(|y| (0..width).map(|x| ground(scene, outside, has_shades, x, y)).collect())
            .collect();
        if !scene.hidden {
            contents(scene, has_shades, |x, y, paint| {
                if let Some(cell) =
                    cells.get_mut(y as usize).and_then(|row| row.get_mut(x as usize))
                {
                    *cell = paint(*cell);
                }
            });
        }
        blit(c, &scene.style, self.area, self.scale, |x, y| cells[y as usize][x as usize]);

        for &(effect, _) in scene.effects.iter().filter(|_| !scene.hidden) {
            if let (Effect::Bump(cost), Some(falling)) = (effect, scene.game.falling()) {
                let (x, y) = falling.cells[0];
                let line = self
                    .area
                    .bottom()
                    .saturating_sub((y as u16 + 2) * self.scale / 2)
                    .max(self.area.y);
                let place = Rect::new(self.area.x + x as u16 * self.scale, line, 3, 1);
                c.left(place, format!("-{cost}"), bold(theme.accent).bg(true_colour(theme.well)));
            }
        }
    }
}

fn ground(scene: &Scene<'_>, outside: Rgb, has_shades: bool, x: i8, y: i8) -> Paint {
    let (theme, rules) = (&scene.style.theme, scene.game.rules());
    if y >= rules.visible_rows() {
        return Paint { kind: Kind::Empty, colour: outside };
    }
    let is_striped = scene.stripes && x % 2 == 1;
    let mut colour = theme.well;
    match scene.style.backdrop {
        Backdrop::Logo if has_shades => {
            let (x, y) = (x - rules.width() / 2 + 4, rules.visible_rows() / 2 + 4 - y);
            if (0..8).contains(&x) && (0..8).contains(&y) {
                colour = colour.mix(theme.pieces[[0, 6, 5, 3][(y / 4 * 2 + x / 4) as usize]], 0.13);
            }
        }
        Backdrop::Drift if has_shades => {
            let beat = if scene.style.motion { scene.game.time().as_secs() as f32 } else { 0.0 };
            colour = colour.mix(theme.glow, 0.3 + 0.2 * (f32::from(y) * 0.25 - beat * 0.3).sin());
        }
        _ => {}
    }
    let is_dotted = if scene.stripes && !has_shades { is_striped } else { scene.grid };
    Paint {
        kind: if is_dotted { Kind::Dotted } else { Kind::Empty },
        colour: if is_striped && has_shades { colour.mix(theme.text, 0.06) } else { colour },
    }
}

/// Calls `change` for each cell that holds something, from the back to the front.
fn contents(
    scene: &Scene<'_>,
    has_shades: bool,
    mut change: impl FnMut(i8, i8, &dyn Fn(Paint) -> Paint),
) {
    let (game, style) = (scene.game, &scene.style);
    let width = game.rules().width();
    for &(effect, age) in scene.effects.iter().filter(|_| has_shades) {
        if let Effect::Trail(tile, cells, rows) = effect {
            for (rise, &(x, y)) in
                (1..=rows.min(5)).flat_map(|rise| cells.iter().map(move |cell| (rise, cell)))
            {
                let share = if age < 0.5 { 0.12 } else { 0.06 } * (1.0 - f32::from(rise) / 6.0);
                change(x, y + rise, &|old| Paint {
                    colour: old.colour.mix(style.piece(tile), share),
                    ..old
                });
            }
        }
    }
    let (going, passed) = scene.clearing.unwrap_or_default();
    let melted = |x: i8, passed: f32| {
        style.motion && f32::from((2 * x + 1 - width).abs()) < passed * f32::from(width)
    };
    for (x, y, block) in game.board().blocks() {
        let letter = block.tile().map_or('X', |tile| tile.piece.letter());
        let kind = if going.contains(y) { Kind::Clearing } else { Kind::Stack(letter) };
        if !(going.contains(y) && melted(x, passed * 1.2)) {
            // Characters have no room for the gaps between cells, so a faint check stands in for them.
            let is_apart = matches!(style.blocks, Blocks::Chunky | Blocks::Tiles | Blocks::Soft);
            let check = if is_apart && has_shades && (x + y) % 2 == 0 { 0.14 } else { 0.0 };
            change(x, y, &|_| Paint {
                kind,
                colour: style.block(block.tile()).mix(style.theme.well, check),
            });
        }
    }
    for &(effect, age) in &scene.effects {
        if let Effect::Sweep(rows) = effect {
            for (x, y) in rows
                .iter()
                .flat_map(|y| (0..width).map(move |x| (x, y)))
                .filter(|&(x, _)| !melted(x, age * 2.0))
            {
                change(x, y, &|old| Paint {
                    kind: Kind::Clearing,
                    colour: old.colour.mix(style.theme.text, 0.5),
                });
            }
        }
    }
    overlays(scene, &mut change);
    let Some(falling) = game.falling().filter(|_| scene.shows_piece) else { return };
    let tile = falling.tile;
    let [ghost, piece] =
        if has_shades { [style.ghost(tile), scene.piece(tile)] } else { [style.piece(tile); 2] };
    for &(x, y) in falling.ghost.iter().filter(|_| scene.ghost).flat_map(|ghost| ghost.iter()) {
        change(x, y, &|old| match old.kind {
            Kind::Signed(_) => Paint { colour: ghost, ..old },
            _ => Paint { kind: Kind::Ghost, colour: ghost },
        });
    }
    for &(x, y) in falling.cells.iter() {
        change(x, y, &|_| Paint { kind: Kind::Falling(tile.piece.letter()), colour: piece });
    }
}

fn overlays(scene: &Scene<'_>, change: &mut impl FnMut(i8, i8, &dyn Fn(Paint) -> Paint)) {
    let (style, theme) = (&scene.style, &scene.style.theme);
    for overlay in &scene.overlays {
        let (cells, sign, colour) = match *overlay {
            Overlay::Played(piece, cells) => {
                (cells.to_vec(), ['>', '<'], Some(style.colour_of(piece)))
            }
            Overlay::Target(_, cells) => {
                (cells.to_vec(), ['(', ')'], Some(theme.well.mix(theme.accent, 0.3)))
            }
            Overlay::Flag(x, y) => {
                (vec![(x, y)], ['!', '!'], Some(theme.well.mix(theme.pieces[4], 0.35)))
            }
            Overlay::Cursor(x, y) => (vec![(x, y)], ['<', '>'], None),
        };
        for (x, y) in cells {
            change(x, y, &|old| Paint {
                kind: Kind::Signed(sign),
                colour: colour.unwrap_or(old.colour),
            });
        }
    }
}
