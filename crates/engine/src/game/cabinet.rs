//! One frame of the 1998 arcade cabinet: turn, shift, fall, lock.

use super::Progress;
use super::frames::{Frame, Machine, Pad};
use super::well::{Wait, Well};
use crate::{Action, Micros, SECOND};

const LOCK_DELAY: u32 = 30;
const ENTRY_DELAY: Frame = 30;
const CLEAR_DELAY: Frame = 41;
const FULL_CHARGE: u32 = 16;
/// Gravity counts in 256ths of a row a frame.
const ROW: u32 = 256;
const INSTANT: u32 = 20 * ROW;

/// The gravity from each level on.
#[rustfmt::skip]
const GRAVITY: [(u32, u32); 30] = [
    (0, 4), (30, 6), (35, 8), (40, 10), (50, 12), (60, 16), (70, 32), (80, 48), (90, 64), (100, 80),
    (120, 96), (140, 112), (160, 128), (170, 144), (200, 4), (220, 32), (230, 64), (233, 96),
    (236, 128), (239, 160), (243, 192), (247, 224), (251, 256), (300, 512), (330, 768), (360, 1024),
    (400, 1280), (420, 1024), (450, 768), (500, INSTANT),
];

fn gravity(level: u32) -> u32 {
    GRAVITY[GRAVITY.partition_point(|&(from, _)| from <= level) - 1].1
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Cabinet {
    /// The shift key that wins, and the frames since it did.
    shift: Option<(Action, u32)>,
    bumped: bool,
    /// The part of a row that gravity has gathered.
    fraction: u32,
    frames_at_rest: u32,
    soft_drop_frames: u32,
}

impl Cabinet {
    /// Counts the charge, in delays too, and returns the shift that is due.
    fn read_shift(&mut self, pad: Pad) -> Option<i8> {
        let keys = [Action::Right, Action::Left];
        if let Some(action) = keys.into_iter().find(|&action| pad.pressed(action)) {
            (self.shift, self.bumped) = (Some((action, 0)), false);
            return action.dx();
        }
        self.shift = match self.shift {
            Some((action, charge)) if pad.held(action) => {
                Some((action, FULL_CHARGE.min(charge + 1)))
            }
            _ => keys.into_iter().find(|&action| pad.held(action)).map(|action| (action, 0)),
        };
        self.shift.filter(|&(_, charge)| charge == FULL_CHARGE).and_then(|(action, _)| action.dx())
    }

    fn fall(&mut self, well: &mut Well, frame: Frame, pad: Pad) {
        let is_pushed = pad.held(Action::SoftDrop);
        self.soft_drop_frames += u32::from(is_pushed);
        // The first piece spawned on frame 0, and no piece gathers gravity on its spawn frame.
        self.fraction += if frame == 0 { 0 } else { gravity(well.stats.level) };
        let rows = (self.fraction / ROW).max(is_pushed.into());
        self.fraction %= ROW;
        if well.fall(rows as i8) > 0 {
            self.frames_at_rest = 0;
        } else if well.is_resting() {
            self.frames_at_rest += 1;
        }
        if well.is_resting() && (is_pushed || self.frames_at_rest >= LOCK_DELAY) {
            well.lock(self.soft_drop_frames);
            let clears = matches!(well.delay(), Some((Wait::Clear(_), _)));
            well.delay_until(Self::start_of(
                frame + if clears { CLEAR_DELAY } else { ENTRY_DELAY },
            ));
        }
    }

    fn spawn(&mut self, well: &mut Well, pad: Pad) {
        well.spawn(false, pad.turn(Pad::still_down));
        (self.fraction, self.frames_at_rest, self.soft_drop_frames) = (0, 0, 0);
        if gravity(well.stats.level) == INSTANT {
            well.fall(i8::MAX);
        }
    }
}

impl Machine for Cabinet {
    fn start_of(frame: Frame) -> Micros {
        frame * SECOND / 60
    }

    fn run(&mut self, well: &mut Well, frame: Frame, pad: Pad) {
        let shift = self.read_shift(pad);
        match well.delay() {
            None => {
                if let Some(turn) = pad.turn(Pad::pressed) {
                    well.turn(turn);
                }
                if let Some(dx) = shift {
                    well.shift(dx, &mut self.bumped);
                }
                self.fall(well, frame, pad);
            }
            Some((_, until)) if well.now < until => {}
            Some((Wait::Clear(rows), _)) => {
                well.finish_clear(rows);
                well.delay_until(Self::start_of(frame + ENTRY_DELAY));
            }
            Some(_) => self.spawn(well, pad),
        }
    }

    fn charge(&mut self, action: Action) {
        self.shift = Some((action, FULL_CHARGE));
    }

    fn progress(&self, _: &Well, resting: bool) -> Option<Progress> {
        let (done, total) =
            if resting { (self.frames_at_rest, LOCK_DELAY) } else { (self.fraction, ROW) };
        Some(Progress { done: done.into(), total: total.into() })
    }
}
