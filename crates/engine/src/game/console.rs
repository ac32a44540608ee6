//! One frame of the 1989 console: shift, turn, drop.

use super::frames::{Frame, Keys, Machine, STONE_STEP};
use super::well::{Wait, Well};
use crate::time::Micros;
use crate::{Action, Progress};

const FRAME_LENGTH: Micros = 16_639;
/// Frames from a shift's press to its first repeat.
const FULL_CHARGE: u32 = 16;
const FRAMES_PER_REPEAT: u32 = 6;
const FIRST_FALL: Frame = 96;
const SOFT_DROP_FRAMES: Frame = 2;

fn frames_per_row(level: u32) -> Frame {
    match level {
        0..=8 => 48 - 5 * Frame::from(level),
        9 => 6,
        10..=12 => 5,
        13..=15 => 4,
        16..=18 => 3,
        19..=28 => 2,
        29.. => 1,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct HeldSoftDrop {
    next_row: Frame,
    rows: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Console {
    charge: u32,
    bumped: bool,
    /// The frame of the last fall or spawn. `None` while the first piece waits.
    fell: Option<Frame>,
    soft_drop: Option<HeldSoftDrop>,
    entry_delay: Frame,
}

impl Console {
    fn shift(&mut self, well: &mut Well, keys: Keys) {
        if keys.held(Action::SoftDrop) {
            return;
        }
        let dx = if keys.held(Action::Right) {
            1
        } else if keys.held(Action::Left) {
            -1
        } else {
            return;
        };
        if keys.pressed(Action::Left) || keys.pressed(Action::Right) {
            self.charge = 0;
            self.bumped = false;
        } else if self.charge + 1 >= FULL_CHARGE {
            self.charge = FULL_CHARGE - FRAMES_PER_REPEAT;
        } else {
            self.charge += 1;
            return;
        }
        if !well.shift(dx, &mut self.bumped) {
            self.charge = FULL_CHARGE;
        }
    }

    fn next_fall(&self, well: &Well) -> Frame {
        self.fell.map_or(FIRST_FALL, |fell| fell + frames_per_row(well.stats.level))
    }

    fn fall(&mut self, well: &mut Well, frame: Frame, keys: Keys) {
        let sideways = keys.held(Action::Left) || keys.held(Action::Right);
        // Even a short press drops one row, so a release counts only after that row.
        let is_released =
            self.soft_drop.is_some_and(|drop| drop.rows > 0) && !keys.held(Action::SoftDrop);
        if sideways || is_released {
            self.soft_drop = None;
        }
        if keys.pressed(Action::SoftDrop) {
            self.fell.get_or_insert(frame);
            if !sideways && self.soft_drop.is_none_or(|drop| drop.rows > 0) {
                self.soft_drop = Some(HeldSoftDrop { next_row: frame + SOFT_DROP_FRAMES, rows: 0 });
            }
        }
        let is_soft_drop_due = self.soft_drop.is_some_and(|drop| frame >= drop.next_row);
        if !is_soft_drop_due && frame < self.next_fall(well) {
            return;
        }
        self.fell = Some(frame);
        if well.fall(1) == 0 {
            self.lock(well, frame);
        } else if is_soft_drop_due && let Some(drop) = &mut self.soft_drop {
            *drop = HeldSoftDrop { next_row: frame + SOFT_DROP_FRAMES, rows: drop.rows + 1 };
        }
    }
}

impl Machine for Console {
    fn start_of(frame: Frame) -> Micros {
        frame * FRAME_LENGTH
    }

    fn run(&mut self, well: &mut Well, frame: Frame, keys: Keys) {
        if well.delay().is_some() {
            return self.wait(well, frame, None);
        }
        self.shift(well, keys);
        if let Some(turn) = keys.turn(&well.rules, Keys::pressed) {
            well.turn(turn);
        }
        self.fall(well, frame, keys);
    }

    fn begin_piece(&mut self, _: &mut Well, frame: Frame) {
        self.fell = Some(frame);
    }

    fn lock(&mut self, well: &mut Well, frame: Frame) {
        let Some(active) = well.active() else { return };
        // Every piece turns about a row that spawns at the top of the visible ones.
        let (_, spawn_top) = well.shapes[active.tile.piece as usize].spawn;
        let y = well.rules.visible_rows - 1 - (spawn_top - active.corner.1);
        // The delay is 10 frames at the floor, and 2 more for every 4 rows up.
        self.entry_delay = 10 + 2 * ((y + 2).clamp(0, 16) as Frame / 4);
        well.stats.score += self.soft_drop.take().map_or(0, |drop| i64::from(drop.rows));
        well.lock(0);
        self.set_delay_end(well, frame);
    }

    fn end_of(&self, wait: Wait, frame: Frame) -> Frame {
        match wait {
            // The clear's animation has five steps, on frames that are multiples of four.
            Wait::Clear(_) => (frame + 1).next_multiple_of(4) + 16,
            Wait::Settle => frame + STONE_STEP,
            Wait::Entry => frame + self.entry_delay,
        }
    }

    fn charge(&mut self, _: Action) {
        self.charge = FULL_CHARGE;
    }

    fn progress(&self, well: &Well, _: bool) -> Option<Progress> {
        let (from, until) = (Self::start_of(self.fell?), Self::start_of(self.next_fall(well)));
        Some(Progress::between(from, until, well.now))
    }
}
