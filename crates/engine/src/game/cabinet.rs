//! One frame of the 1998 arcade cabinet: turn, shift, fall, lock.

use super::frames::{Frame, Keys, Machine, STONE_STEP};
use super::well::{Wait, Well};
use crate::time::{Micros, SECOND};
use crate::{Action, Progress};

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
    /// Counts the charge, and returns the shift that is due.
    fn read_shift(&mut self, keys: Keys) -> Option<i8> {
        // Right wins over left.
        let shifts = [Action::Right, Action::Left];
        if let Some(action) = shifts.into_iter().find(|&action| keys.pressed(action)) {
            self.shift = Some((action, 0));
            self.bumped = false;
            return action.dx();
        }
        self.shift = match self.shift {
            Some((action, charge)) if keys.held(action) => {
                Some((action, FULL_CHARGE.min(charge + 1)))
            }
            _ => shifts.into_iter().find(|&action| keys.held(action)).map(|action| (action, 0)),
        };
        match self.shift {
            Some((action, FULL_CHARGE)) => action.dx(),
            _ => None,
        }
    }

    fn fall(&mut self, well: &mut Well, frame: Frame, keys: Keys) {
        let is_soft_dropping = keys.held(Action::SoftDrop);
        self.soft_drop_frames += u32::from(is_soft_dropping);
        // The first piece spawned on frame 0, and no piece gathers gravity on its spawn frame.
        self.fraction += if frame == 0 { 0 } else { gravity(well.stats.level) };
        let rows = (self.fraction / ROW).max(is_soft_dropping.into());
        self.fraction %= ROW;
        if well.fall(rows as i8) > 0 {
            self.frames_at_rest = 0;
        } else if well.is_resting() {
            self.frames_at_rest += 1;
        }
        if well.is_resting() && (is_soft_dropping || self.frames_at_rest >= LOCK_DELAY) {
            self.lock(well, frame);
        }
    }
}

impl Machine for Cabinet {
    fn start_of(frame: Frame) -> Micros {
        frame * SECOND / 60
    }

    fn run(&mut self, well: &mut Well, frame: Frame, keys: Keys) {
        // The charge goes on in the entry delay, but stands still during a clear.
        let is_frozen = well.is_clearing() && well.rules.charge_waits_for_clear();
        let shift = if is_frozen { None } else { self.read_shift(keys) };
        if well.delay().is_some() {
            return self.wait(well, frame, keys.turn(&well.rules, Keys::still_down));
        }
        if let Some(turn) = keys.turn(&well.rules, Keys::pressed) {
            well.turn(turn);
        }
        if let Some(dx) = shift {
            well.shift(dx, &mut self.bumped);
        }
        self.fall(well, frame, keys);
    }

    fn begin_piece(&mut self, well: &mut Well, _: Frame) {
        self.fraction = 0;
        self.frames_at_rest = 0;
        self.soft_drop_frames = 0;
        if gravity(well.stats.level) == INSTANT {
            well.fall(i8::MAX);
        }
    }

    fn lock(&mut self, well: &mut Well, frame: Frame) {
        well.lock(self.soft_drop_frames);
        self.set_delay_end(well, frame);
    }

    fn end_of(&self, wait: Wait, frame: Frame) -> Frame {
        match wait {
            Wait::Clear(_) => frame + CLEAR_DELAY,
            Wait::Settle => frame + STONE_STEP,
            Wait::Entry => frame + ENTRY_DELAY,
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
