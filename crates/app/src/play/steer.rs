//! Takes the piece to a column by ordinary taps, never pushing it into anything.

use std::time::Duration;

use fourfall_engine::{Action, Game};

/// A mode with its own handling sees one tap a frame, and is steered no faster than a quick hand.
const FRAME_MODE_PACE: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Aim {
    #[default]
    Nowhere,
    /// Every piece goes to this many cells from the left wall.
    Pointer(f32),
    /// The piece in play, after this many locks, goes as far as it can.
    Wall(Action, u32),
    /// The piece goes this many columns to the right.
    By(i8),
}

#[derive(Debug, Default)]
pub(crate) struct Steer {
    aim: Aim,
    not_before: Duration,
}

pub(crate) fn can_shift(game: &Game, action: Action) -> bool {
    let dx = if action == Action::Left { -1 } else { 1 };
    let is_free = |&(x, y): &(i8, i8)| {
        (0..game.rules().width()).contains(&x) && game.board().get(x, y).is_none()
    };
    game.falling().is_some_and(|falling| falling.cells.moved(dx, 0).iter().all(is_free))
}

fn side_of(columns: i8) -> Action {
    if columns < 0 { Action::Left } else { Action::Right }
}

impl Steer {
    pub(crate) fn follow(&mut self, pointer: Option<f32>) {
        self.aim = pointer.map_or(Aim::Nowhere, Aim::Pointer);
    }

    pub(crate) fn go_to_wall(&mut self, action: Action, game: &Game) {
        self.aim = Aim::Wall(action, game.stats().pieces);
    }

    pub(crate) fn nudge(&mut self, side: Action) {
        let owed = if let Aim::By(columns) = self.aim { columns } else { 0 };
        self.aim = Aim::By(owed.saturating_add(if side == Action::Left { -1 } else { 1 }));
    }

    pub(super) fn next_tap(&mut self, game: &Game) -> Option<Action> {
        let action = match self.aim {
            Aim::Nowhere => return None,
            _ if game.time() < self.not_before => return None,
            Aim::Wall(action, locks) if locks == game.stats().pieces && can_shift(game, action) => {
                action
            }
            Aim::By(columns) if columns != 0 && can_shift(game, side_of(columns)) => {
                self.aim = Aim::By(columns - columns.signum());
                side_of(columns)
            }
            Aim::Wall(..) | Aim::By(_) => {
                self.aim = Aim::Nowhere;
                return None;
            }
            Aim::Pointer(pointer) => {
                let cells = game.falling()?.cells;
                let columns = || cells.iter().map(|&(x, _)| x);
                let middle = f32::from(columns().min()? + columns().max()? + 1) / 2.0;
                let action = if pointer < middle { Action::Left } else { Action::Right };
                ((pointer - middle).abs() > 0.5 && can_shift(game, action)).then_some(action)?
            }
        };
        if !game.rules().uses_handling() {
            self.not_before = game.time() + FRAME_MODE_PACE;
        }
        Some(action)
    }
}
