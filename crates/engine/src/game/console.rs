//! One frame of the 1989 console: shift, turn, drop.

use super::Progress;
use super::frames::{Frame, Machine, Pad};
use super::well::{Wait, Well};
use crate::{Action, Micros};

const FULL_CHARGE: u32 = 16;
const REPEAT: u32 = 6;
const FIRST_FALL: Frame = 96;
const SOFT_DROP: Frame = 2;

fn frames_a_row(level: u32) -> Frame {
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
struct SoftDrop {
    next_row: Frame,
    rows: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Console {
    charge: u32,
    bumped: bool,
    /// The frame of the last fall or spawn. `None` while the first piece waits.
    fell: Option<Frame>,
    soft_drop: Option<SoftDrop>,
    entry_delay: Frame,
}

impl Console {
    fn shift(&mut self, well: &mut Well, pad: Pad) {
        let dx = match (pad.held(Action::Left), pad.held(Action::Right)) {
            _ if pad.held(Action::SoftDrop) => return,
            (_, true) => 1,
            (true, false) => -1,
            (false, false) => return,
        };
        if pad.pressed(Action::Left) || pad.pressed(Action::Right) {
            (self.charge, self.bumped) = (0, false);
        } else if self.charge + 1 >= FULL_CHARGE {
            self.charge = FULL_CHARGE - REPEAT;
        } else {
            self.charge += 1;
            return;
        }
        if !well.shift(dx, &mut self.bumped) {
            self.charge = FULL_CHARGE;
        }
    }

    fn next_fall(&self, well: &Well) -> Frame {
        self.fell.map_or(FIRST_FALL, |fell| fell + frames_a_row(well.stats.level))
    }

    fn drop(&mut self, well: &mut Well, frame: Frame, pad: Pad) {
        let sideways = pad.held(Action::Left) || pad.held(Action::Right);
        // A press is owed its first row, even if it is released before that comes.
        self.soft_drop.take_if(|drop| sideways || drop.rows > 0 && !pad.held(Action::SoftDrop));
        if pad.pressed(Action::SoftDrop) {
            self.fell.get_or_insert(frame);
            if !sideways && self.soft_drop.is_none_or(|drop| drop.rows > 0) {
                self.soft_drop = Some(SoftDrop { next_row: frame + SOFT_DROP, rows: 0 });
            }
        }
        let is_pushed = self.soft_drop.is_some_and(|drop| frame >= drop.next_row);
        if !is_pushed && frame < self.next_fall(well) {
            return;
        }
        self.fell = Some(frame);
        if well.fall(1) == 0 {
            self.lock(well, frame);
        } else if let Some(drop) = self.soft_drop.as_mut().filter(|_| is_pushed) {
            *drop = SoftDrop { next_row: frame + SOFT_DROP, rows: drop.rows + 1 };
        }
    }

    fn lock(&mut self, well: &mut Well, frame: Frame) {
        let Some(active) = well.active() else { return };
        // Every piece turns about a row that spawns at y = 19.
        let (_, spawn_top) = well.rules.shapes[active.tile.piece as usize].spawn;
        let y = 19 - (spawn_top - active.corner.1);
        self.entry_delay = (10 + 2 * ((y + 2) as Frame / 4)).min(18);
        well.stats.score += self.soft_drop.take().map_or(0, |drop| i64::from(drop.rows));
        well.lock(0);
        let fifth_step = (frame + 1).next_multiple_of(4) + 16;
        let clears = matches!(well.delay(), Some((Wait::Clear(_), _)));
        well.delay_until(Self::start_of(if clears {
            fifth_step
        } else {
            frame + self.entry_delay
        }));
    }
}

impl Machine for Console {
    fn start_of(frame: Frame) -> Micros {
        frame * 16_639
    }

    fn run(&mut self, well: &mut Well, frame: Frame, pad: Pad) {
        match well.delay() {
            None => {
                self.shift(well, pad);
                if let Some(turn) = pad.turn(Pad::pressed) {
                    well.turn(turn);
                }
                self.drop(well, frame, pad);
            }
            Some((_, until)) if well.now < until => {}
            Some((Wait::Clear(rows), _)) => {
                well.finish_clear(rows);
                well.delay_until(Self::start_of(frame + self.entry_delay));
            }
            Some(_) => {
                well.spawn(false, None);
                self.fell = Some(frame);
            }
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
