//! The timers of a held left or right key.

use crate::options::FileHandling;
use crate::shapes::WIDTH;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Direction {
    #[default]
    Left,
    Right,
}

impl Direction {
    pub(crate) fn columns(self) -> i8 {
        if self == Self::Left { -1 } else { 1 }
    }

    fn other(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }
}

/// In frames.
#[derive(Clone, Copy, Debug, Default)]
struct Timer {
    is_held: bool,
    charge: f64,
    repeat: f64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct AutoShift {
    /// By direction.
    timers: [Timer; 2],
    pub(crate) active: Direction,
    /// Whether the last shift was blocked.
    pub(crate) is_at_wall: bool,
}

impl AutoShift {
    pub(crate) fn press(
        &mut self,
        direction: Direction,
        is_hoisted: bool,
        handling: &FileHandling,
    ) {
        let charge = if is_hoisted { handling.das - handling.dcd } else { 0.0 };
        self.timers[direction as usize] = Timer { is_held: true, charge, repeat: handling.arr };
        self.active = direction;
    }

    pub(crate) fn release(&mut self, direction: Direction, handling: &FileHandling) {
        self.timers[direction as usize].is_held = false;
        self.timers[direction as usize].charge = 0.0;
        let other = &mut self.timers[direction.other() as usize];
        if other.is_held {
            self.active = direction.other();
        }
        if handling.cancel {
            other.charge = 0.0;
            other.repeat = handling.arr;
        }
    }

    /// Lets some of a frame pass, and returns how many shifts are due.
    pub(crate) fn advance(&mut self, frames: f64, handling: &FileHandling) -> i8 {
        let FileHandling { das, arr, .. } = *handling;
        let timer = &mut self.timers[self.active as usize];
        if !timer.is_held {
            return 0;
        }
        let past_charging = (frames - (das - timer.charge).max(0.0)).max(0.0);
        timer.charge = (timer.charge + frames).min(das);
        if timer.charge < das {
            return 0;
        }
        timer.repeat += past_charging;
        if timer.repeat < arr {
            return 0;
        }
        let shifts = if arr == 0.0 { WIDTH.into() } else { (timer.repeat / arr).floor() };
        timer.repeat -= arr * shifts;
        shifts.min(WIDTH.into()) as i8
    }

    /// At a turn or a spawn, a key that is pushing against a wall waits a little again.
    pub(crate) fn cut(&mut self, handling: &FileHandling) {
        if self.is_at_wall && handling.dcd > 0.0 {
            for timer in &mut self.timers {
                timer.charge = timer.charge.min(handling.das - handling.dcd);
                timer.repeat = handling.arr;
            }
        }
    }
}
