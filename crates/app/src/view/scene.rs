//! A well and what is in it.

use fourfall_engine::{Cells, Piece, Rows, Tile};

use super::cheer::Cheer;
use super::shown_game::ShownGame;
use crate::style::{Rgb, Style};

#[derive(Clone, Debug)]
pub struct Scene<'a> {
    pub game: ShownGame<'a>,
    pub style: Style,
    /// While paused, the stack, piece, hold and queue are not shown.
    pub hidden: bool,
    pub shows_piece: bool,
    pub overlays: Vec<Overlay>,
    pub ghost: bool,
    pub grid: bool,
    pub stripes: bool,
    /// How far below its cells, from 0 to 1, the piece or the loose stones are drawn.
    pub glide: f32,
    /// How near the piece is to locking, from 0 to 1.
    pub lock: f32,
    /// Full rows that still stand, and how much of their delay has passed.
    pub clearing: Option<(Rows, f32)>,
    /// Each with its age, from 0 to 1.
    pub effects: Vec<(Effect, f32)>,
    /// The same for the celebration, which the classics do not have.
    pub cheers: Vec<(Cheer, f32)>,
    /// How near the stack and its incoming garbage are to the top, from 0 to 1.
    pub danger: f32,
}

/// Back-to-back as it builds, for the meter up the right wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surge {
    /// This many difficult clears, which would send nothing yet.
    Building(u32),
    /// The rows that the next plain clear would send.
    Ready(u32),
}

impl Scene<'_> {
    /// For a game whose clock has stopped, in which they would stand frozen.
    pub(crate) fn drop_effects(&mut self) {
        self.effects.clear();
        self.cheers.clear();
    }

    /// `None` under rules that have no surge.
    pub fn surge(&self) -> Option<Surge> {
        let (attack, streak) = (self.game.rules().attack(), self.game.streak());
        attack.has_surge().then(|| {
            match attack.surge(streak, self.game.time().as_millis() as u64) {
                0 => Surge::Building(streak.difficult),
                rows => Surge::Ready(rows),
            }
        })
    }

    /// How well the block at `(x, y)` is seen, from 0 to 1. A row shows as it clears.
    pub fn opacity(&self, x: i8, y: i8) -> f32 {
        let is_clearing = self.clearing.is_some_and(|(rows, _)| rows.contains(y));
        // The coach's remarks are about the whole stack.
        if !self.game.rules().hides_blocks() || is_clearing || !self.overlays.is_empty() {
            return 1.0;
        }
        self.game.live().map_or(1.0, |game| f32::from(game.opacity(x, y)) / f32::from(u8::MAX))
    }

    /// The falling piece's colour, which changes as it comes near to locking.
    pub fn piece(&self, tile: Tile) -> Rgb {
        let theme = &self.style.theme;
        let warning = if self.style.monochrome { theme.garbage } else { theme.text };
        self.style.piece(tile).mix(warning, 0.6 * self.lock * self.lock)
    }
}

/// Something that the coach draws in a well.
#[derive(Clone, Debug, PartialEq)]
pub enum Overlay {
    /// Where a piece went.
    Played(Piece, Cells),
    /// Where one should go.
    Target(Piece, Cells),
    /// One piece of a picture, with its strength from 0 to 1.
    Guide(Piece, Cells, f32),
    /// An empty cell that a remark is about.
    Flag(i8, i8),
    /// The editor's cursor.
    Cursor(i8, i8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// A hard drop came down this many rows to these cells.
    Trail(Tile, Cells, i8),
    /// These cells have just locked.
    Flash(Cells),
    /// These rows were cleared in a mode with no delay in which to show it.
    Sweep(Rows),
    /// A bump cost this many points.
    Bump(u32),
}
