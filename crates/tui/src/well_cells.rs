//! What each cell of a well shows.

use fourfall_app::{Backdrop, Blocks, Effect, Overlay, Rgb, Scene};

use crate::blocks::{Cell, Kind};
use crate::canvas::Canvas;

pub(crate) struct WellCells<'a> {
    scene: &'a Scene<'a>,
    has_shades: bool,
    /// From the bottom up.
    rows: Vec<Vec<Cell>>,
}

impl<'a> WellCells<'a> {
    pub(crate) fn new(c: &Canvas<'_>, scene: &'a Scene<'a>, height: i8) -> Self {
        let mut cells = Self { scene, has_shades: c.has_shades(), rows: Vec::new() };
        let width = scene.game.rules().width();
        for y in 0..height {
            let row = (0..width).map(|x| cells.background(c.theme.ground, x, y)).collect();
            cells.rows.push(row);
        }
        if !scene.hidden {
            // From the back to the front.
            cells.add_trails();
            cells.add_stack();
            cells.add_sweeps();
            cells.add_overlays();
            cells.add_falling_piece();
        }
        cells
    }

    pub(crate) fn get(&self, x: i8, y: i8) -> Cell {
        self.rows[y as usize][x as usize]
    }

    /// Does nothing to a cell that is out of view.
    fn change(&mut self, x: i8, y: i8, change: impl FnOnce(Cell) -> Cell) {
        if let Some(cell) = self.rows.get_mut(y as usize).and_then(|row| row.get_mut(x as usize)) {
            *cell = change(*cell);
        }
    }

    /// `above` is the colour of the rows above the well.
    fn background(&self, above: Rgb, x: i8, y: i8) -> Cell {
        let scene = self.scene;
        let theme = &scene.style.theme;
        if y >= scene.game.rules().visible_rows() {
            return Cell { kind: Kind::Empty, colour: above };
        }
        let is_striped = scene.stripes && x % 2 == 1;
        let mut colour = theme.well;
        if self.has_shades {
            colour = self.backdrop_colour(x, y);
            if is_striped {
                colour = colour.mix(theme.text, 0.06);
            }
        }
        // With no shades, dots draw the stripes instead of the grid.
        let is_dotted = if scene.stripes && !self.has_shades { is_striped } else { scene.grid };
        Cell { kind: if is_dotted { Kind::Dotted } else { Kind::Empty }, colour }
    }

    fn backdrop_colour(&self, x: i8, y: i8) -> Rgb {
        /// The side of each of the logo's four squares, in cells.
        const SQUARE: i8 = 4;
        let Scene { game, style, .. } = self.scene;
        let theme = &style.theme;
        match style.backdrop {
            Backdrop::Logo => {
                let across = x - game.rules().width() / 2 + SQUARE;
                let down = game.rules().visible_rows() / 2 + SQUARE - y;
                if !(0..2 * SQUARE).contains(&across) || !(0..2 * SQUARE).contains(&down) {
                    return theme.well;
                }
                let row = theme.logo()[(down / SQUARE) as usize];
                theme.well.mix(row[(across / SQUARE) as usize], 0.13)
            }
            Backdrop::Drift => {
                let seconds = if style.motion { game.time().as_secs() as f32 } else { 0.0 };
                theme.well.mix(theme.glow, 0.3 + 0.2 * (f32::from(y) * 0.25 - seconds * 0.3).sin())
            }
            Backdrop::Plain | Backdrop::Glow => theme.well,
        }
    }

    fn add_trails(&mut self) {
        if !self.has_shades {
            return;
        }
        let scene = self.scene;
        for &(effect, age) in &scene.effects {
            let Effect::Trail(tile, cells, rows) = effect else { continue };
            let strength = if age < 0.5 { 0.12 } else { 0.06 };
            for rise in 1..=rows.min(5) {
                let share = strength * (1.0 - f32::from(rise) / 6.0);
                for &(x, y) in cells.iter() {
                    self.change(x, y + rise, |old| Cell {
                        colour: old.colour.mix(scene.style.piece(tile), share),
                        ..old
                    });
                }
            }
        }
    }

    /// A cleared row melts from its middle outward, as `progress` goes from 0 to 1.
    fn has_melted(&self, x: i8, progress: f32) -> bool {
        let width = self.scene.game.rules().width();
        self.scene.style.motion
            && f32::from((2 * x + 1 - width).abs()) < progress * f32::from(width)
    }

    fn add_stack(&mut self) {
        let scene = self.scene;
        let style = &scene.style;
        let (clearing, passed) = scene.clearing.unwrap_or_default();
        // Characters have no room for gaps between cells, so a faint chequer stands in for them.
        let is_chequered = self.has_shades
            && matches!(style.blocks, Blocks::Chunky | Blocks::Tiles | Blocks::Soft);
        for (x, y, block) in scene.game.board().blocks() {
            if clearing.contains(y) && self.has_melted(x, passed * 1.2) {
                continue;
            }
            let opacity = scene.opacity(x, y);
            // With few colours a block cannot fade, so it goes halfway through.
            if opacity <= if self.has_shades { 0.0 } else { 0.5 } {
                continue;
            }
            let letter = block.tile().map_or('X', |tile| tile.piece.letter());
            let kind = if clearing.contains(y) { Kind::Clearing } else { Kind::Stack(letter) };
            let dimming = if is_chequered && (x + y) % 2 == 0 { 0.14 } else { 0.0 };
            let colour = style.block(block.tile()).mix(style.theme.well, dimming);
            let faded = if self.has_shades { 1.0 - opacity } else { 0.0 };
            self.change(x, y, |old| Cell { kind, colour: colour.mix(old.colour, faded) });
        }
    }

    fn add_sweeps(&mut self) {
        let scene = self.scene;
        for &(effect, age) in &scene.effects {
            let Effect::Sweep(rows) = effect else { continue };
            for y in rows.iter() {
                for x in 0..scene.game.rules().width() {
                    if !self.has_melted(x, age * 2.0) {
                        self.change(x, y, |old| Cell {
                            kind: Kind::Clearing,
                            colour: old.colour.mix(scene.style.theme.text, 0.5),
                        });
                    }
                }
            }
        }
    }

    fn add_overlays(&mut self) {
        let scene = self.scene;
        let theme = &scene.style.theme;
        for overlay in &scene.overlays {
            match *overlay {
                Overlay::Played(piece, cells) => {
                    self.add_signs(&cells, ['>', '<'], scene.style.colour_of(piece));
                }
                Overlay::Target(_, cells) => {
                    self.add_signs(&cells, ['(', ')'], theme.well.mix(theme.accent, 0.3));
                }
                Overlay::Guide(piece, cells, strength) => {
                    let colour = theme.well.mix(scene.style.colour_of(piece), 0.6 * strength);
                    self.add_signs(&cells, [piece.letter().to_ascii_lowercase(), ' '], colour);
                }
                Overlay::Flag(x, y) => {
                    self.add_signs(&[(x, y)], ['!', '!'], theme.well.mix(theme.danger(), 0.35));
                }
                Overlay::Cursor(x, y) => {
                    self.change(x, y, |old| Cell { kind: Kind::Signed(['<', '>']), ..old });
                }
            }
        }
    }

    fn add_signs(&mut self, cells: &[(i8, i8)], sign: [char; 2], colour: Rgb) {
        for &(x, y) in cells {
            self.change(x, y, |_| Cell { kind: Kind::Signed(sign), colour });
        }
    }

    fn add_falling_piece(&mut self) {
        let scene = self.scene;
        if !scene.shows_piece {
            return;
        }
        let Some(falling) = scene.game.falling() else { return };
        let tile = falling.tile;
        let plain = scene.style.piece(tile);
        if scene.ghost
            && let Some(ghost) = falling.ghost
        {
            let colour = if self.has_shades { scene.style.ghost(tile) } else { plain };
            for &(x, y) in ghost.iter() {
                self.change(x, y, |old| match old.kind {
                    Kind::Signed(_) => Cell { colour, ..old },
                    _ => Cell { kind: Kind::Ghost, colour },
                });
            }
        }
        let colour = if self.has_shades { scene.piece(tile) } else { plain };
        for &(x, y) in falling.cells.iter() {
            self.change(x, y, |_| Cell { kind: Kind::Falling(tile.piece.letter()), colour });
        }
    }
}
