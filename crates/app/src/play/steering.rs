//! Takes the piece to a column by ordinary taps, never pushing it into anything.

use std::time::Duration;

use fourfall_engine::{Action, Game};

/// A mode that runs frame by frame sees at most one tap a frame. It gets them as from a quick hand.
const BETWEEN_TAPS_IN_FRAME_MODES: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Target {
    #[default]
    None,
    /// Every piece goes to this many cells from the left wall.
    Pointer(f32),
    /// The piece goes as far as it can, unless it locks first.
    Wall { side: Action, pieces_locked: u32 },
    /// The piece goes this many columns to the right.
    Offset(i8),
}

#[derive(Debug, Default)]
pub(crate) struct Steering {
    target: Target,
    next_tap_at: Duration,
}

pub(crate) fn can_shift(game: &Game, side: Action) -> bool {
    let is_free = |&(x, y): &(i8, i8)| {
        (0..game.rules().width()).contains(&x) && game.board().get(x, y).is_none()
    };
    let columns = dx(side) * game.rules().piece_scale();
    game.falling().is_some_and(|falling| falling.cells.moved(columns, 0).iter().all(is_free))
}

fn dx(side: Action) -> i8 {
    if side == Action::Left { -1 } else { 1 }
}

impl Steering {
    pub(crate) fn stop(&mut self) {
        self.target = Target::None;
    }

    pub(crate) fn follow_pointer(&mut self, column: f32) {
        self.target = Target::Pointer(column);
    }

    pub(crate) fn go_to_wall(&mut self, side: Action, pieces_locked: u32) {
        self.target = Target::Wall { side, pieces_locked };
    }

    /// Adds one column to those that the piece has yet to move.
    pub(crate) fn nudge(&mut self, side: Action) {
        let pending = match self.target {
            Target::Offset(columns) => columns,
            _ => 0,
        };
        self.target = Target::Offset(pending.saturating_add(dx(side)));
    }

    pub(super) fn next_tap(&mut self, game: &Game) -> Option<Action> {
        if game.time() < self.next_tap_at {
            return None;
        }
        let Some(side) = self.wanted_side(game).filter(|&side| can_shift(game, side)) else {
            // The pointer goes on steering the next piece, but the other targets are done.
            if !matches!(self.target, Target::Pointer(_)) {
                self.stop();
            }
            return None;
        };
        if let Target::Offset(columns) = &mut self.target {
            *columns -= dx(side);
        }
        if !game.rules().uses_handling() {
            self.next_tap_at = game.time() + BETWEEN_TAPS_IN_FRAME_MODES;
        }
        Some(side)
    }

    fn wanted_side(&self, game: &Game) -> Option<Action> {
        let distance = match self.target {
            Target::None => return None,
            Target::Wall { side, pieces_locked } => {
                return (pieces_locked == game.stats().pieces).then_some(side);
            }
            Target::Offset(columns) => columns.into(),
            Target::Pointer(pointer) => {
                let cells = game.falling()?.cells;
                let columns = || cells.iter().map(|&(x, _)| x);
                let middle = f32::from(columns().min()? + columns().max()? + 1) / 2.0;
                (pointer - middle) / f32::from(game.rules().piece_scale())
            }
        };
        if distance < -0.5 {
            Some(Action::Left)
        } else if distance > 0.5 {
            Some(Action::Right)
        } else {
            None
        }
    }
}
