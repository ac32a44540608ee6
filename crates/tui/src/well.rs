//! Where a well lies, and its walls.

use fourfall_app::{Colours, Effect, Scene, Surge};
use fourfall_engine::{Piece, Rules};
use ratatui::layout::{Position, Positions, Rect};

use crate::blocks;
use crate::canvas::{Canvas, bold, ink};
use crate::celebration;
use crate::colours::true_colour;
use crate::geometry::centred;
use crate::well_cells::WellCells;

/// Rows above the well beyond these are left out, so that a 20-row well fits 24 lines.
const MOST_HEADROOM: i8 = 2;
/// The lines of a 20-row well of whole lines, with its floor.
pub(crate) const USUAL_HEIGHT: u16 = 21;
const LOWEST_WITH_COLUMNS: u16 = 17;

#[derive(Clone, Copy)]
pub(crate) struct Well {
    /// The cells, the rows above the frame included.
    area: Rect,
    /// The visible rows, with their walls and floor.
    pub(crate) frame: Rect,
    /// The columns that a cell takes, and the half-lines.
    pub(crate) scale: u16,
}

impl Well {
    pub(crate) fn headroom(rules: &Rules) -> i8 {
        rules.headroom().min(MOST_HEADROOM)
    }

    /// The biggest well that fits, with `headroom` rows above it.
    pub(crate) fn fit(c: &Canvas<'_>, rules: &Rules, headroom: i8, room: Rect) -> Option<Self> {
        // Half-lines have no room for a letter or a shade of their own.
        if c.ascii || c.style.marks || c.depth == Colours::None {
            return Self::fit_for_signs(c, rules, headroom, room);
        }
        Self::at_first_scale_that_fits(&[6, 5, 4, 3, 2, 1], rules, headroom, room)
    }

    /// The same, for a well whose cells should be whole characters, such as the coach's signs.
    pub(crate) fn fit_for_signs(
        c: &Canvas<'_>,
        rules: &Rules,
        headroom: i8,
        room: Rect,
    ) -> Option<Self> {
        // Half-blocks are a last resort, which ASCII does not have.
        let scales: &[u16] = if c.ascii { &[6, 4, 2] } else { &[6, 4, 2, 1] };
        Self::at_first_scale_that_fits(scales, rules, headroom, room)
    }

    fn at_first_scale_that_fits(
        scales: &[u16],
        rules: &Rules,
        headroom: i8,
        room: Rect,
    ) -> Option<Self> {
        let (columns, rows) = (rules.width() as u16, rules.visible_rows() as u16);
        let lines = |rows: u16, scale: u16| (rows * scale).div_ceil(2);
        // These include the walls and the floor.
        let width_at = |scale| columns * scale + 2;
        let height_at = |scale| lines(rows + headroom as u16, scale) + 1;
        let &scale = scales
            .iter()
            .find(|&&scale| width_at(scale) <= room.width && height_at(scale) <= room.height)?;
        let all = centred(room, width_at(scale), height_at(scale));
        let height = lines(rows, scale) + 1;
        let area = Rect { x: all.x + 1, width: all.width - 2, height: all.height - 1, ..all };
        Some(Self { area, frame: Rect { y: all.bottom() - height, height, ..all }, scale })
    }

    /// Every character of the field.
    pub(crate) fn positions(&self) -> Positions {
        self.area.positions()
    }

    /// The column and row of the cell that a character of the field shows.
    pub(crate) fn cell_at(&self, at: Position) -> (i8, i8) {
        let halves_below = 2 * (self.area.bottom() - 1 - at.y);
        (((at.x - self.area.x) / self.scale) as i8, (halves_below / self.scale) as i8)
    }

    pub(crate) fn top(&self) -> u16 {
        self.area.y
    }

    pub(crate) fn raised_to(mut self, top: u16) -> Self {
        self.frame.y -= self.area.y - top;
        self.area.y = top;
        self
    }

    /// Incoming garbage, up the left wall. The rows that can rise now are red and solid.
    fn garbage_meter(&self, c: &mut Canvas<'_>, scene: &Scene<'_>) {
        let lines = |rows: u32| self.meter_lines(rows * scene.game.rules().piece_scale() as u32);
        for line in 0..lines(scene.game.pending_garbage()) {
            let (symbol, colour) = if line < lines(scene.game.ripe_garbage()) {
                (if c.ascii { "!" } else { "█" }, c.theme.danger())
            } else {
                (if c.ascii { ":" } else { "▒" }, c.theme.accent)
            };
            let place = Rect::new(self.frame.x, self.frame.bottom() - 2 - line, 1, 1);
            c.left(place, symbol, ink(colour));
        }
    }

    /// Back-to-back, up the right wall: dots as it builds, and then a solid row for each row of the
    /// surge.
    fn surge_meter(&self, c: &mut Canvas<'_>, scene: &Scene<'_>) {
        let (rows, symbol) = match scene.surge() {
            Some(Surge::Building(clears)) => (clears, if c.ascii { "." } else { "•" }),
            Some(Surge::Ready(rows)) => (rows, if c.ascii { "*" } else { "█" }),
            None => return,
        };
        for line in 0..self.meter_lines(rows) {
            let place = Rect::new(self.frame.right() - 1, self.frame.bottom() - 2 - line, 1, 1);
            c.left(place, symbol, ink(c.theme.piece(Piece::I)));
        }
    }

    fn meter_lines(&self, rows: u32) -> u16 {
        (rows.min(40) as u16 * self.scale).div_ceil(2).min(self.frame.height - 1)
    }

    /// Whether it is too low for the columns beside it to take its height.
    pub(crate) fn is_low(&self) -> bool {
        self.frame.height < if self.scale == 1 { USUAL_HEIGHT } else { LOWEST_WITH_COLUMNS }
    }

    pub(crate) fn draw(&self, c: &mut Canvas<'_>, scene: &Scene<'_>) {
        c.better_kept_clear.push(Rect {
            y: self.top(),
            height: self.frame.bottom() - self.top(),
            ..self.frame
        });
        let frame = self.frame;
        let theme = &scene.style.theme;
        let wall = match celebration::wall_light(scene).filter(|_| !scene.hidden) {
            Some(light) => ink(light),
            None if c.has_shades() => ink(theme.frame.mix(theme.dim, 0.2)),
            None => c.rule(),
        };
        for y in frame.top()..frame.bottom() - 1 {
            c.left(Rect::new(frame.x, y, 1, 1), "▐", wall);
            c.left(Rect::new(frame.right() - 1, y, 1, 1), "▌", wall);
        }

        let floor = format!("▝{}▘", "▀".repeat(usize::from(self.area.width)));
        c.left(Rect { y: frame.bottom() - 1, ..frame }, floor, wall);

        let rows = (2 * self.area.height).div_ceil(self.scale) as i8;
        let cells = WellCells::new(c, scene, rows);
        blocks::paint(c, &scene.style, self.area, self.scale, |x, y| cells.get(x, y));
        if !scene.hidden {
            self.garbage_meter(c, scene);
            self.surge_meter(c, scene);
            self.bump_costs(c, scene);
        }
    }

    /// The points that a move against a wall has cost, above the piece.
    fn bump_costs(&self, c: &mut Canvas<'_>, scene: &Scene<'_>) {
        let theme = &scene.style.theme;
        for &(effect, _) in &scene.effects {
            if let Effect::Bump(cost) = effect
                && let Some(falling) = scene.game.falling()
            {
                let (x, y) = falling.cells[0];
                let lines_up = (y as u16 + 2) * self.scale / 2;
                let top = self.area.bottom().saturating_sub(lines_up).max(self.area.y);
                let place = Rect::new(self.area.x + x as u16 * self.scale, top, 3, 1);
                c.left(place, format!("-{cost}"), bold(theme.accent).bg(true_colour(theme.well)));
            }
        }
    }
}
