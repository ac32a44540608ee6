//! The driver of the old machines, which look at their keys once a frame.

use super::driver::Driver;
use super::well::{Buffered, Well};
use crate::piece::Turn;
use crate::time::Micros;
use crate::{Action, Input, Progress};

/// A frame's number. Frame 0 starts with the game.
pub(super) type Frame = u64;

/// The keys as a frame sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Keys {
    down: u8,
    pressed: u8,
}

fn bit(action: Action) -> u8 {
    1 << action as u8
}

impl Keys {
    /// Whether the key went down since the last frame.
    pub(super) fn pressed(self, action: Action) -> bool {
        self.pressed & bit(action) != 0
    }

    /// Whether the key is down, or was tapped since the last frame.
    pub(super) fn held(self, action: Action) -> bool {
        (self.down | self.pressed) & bit(action) != 0
    }

    /// The turn whose key passes `test`. Clockwise beats counter-clockwise.
    pub(super) fn turn(self, test: impl Fn(Self, Action) -> bool) -> Option<Turn> {
        if test(self, Action::Clockwise) {
            Some(Turn::Clockwise)
        } else if test(self, Action::CounterClockwise) {
            Some(Turn::CounterClockwise)
        } else {
            None
        }
    }

    /// Whether the key is down now. A tap does not count.
    pub(super) fn still_down(self, action: Action) -> bool {
        self.down & bit(action) != 0
    }
}

/// The rules of one old machine, a frame at a time.
pub(super) trait Machine: Default {
    fn start_of(frame: Frame) -> Micros;
    fn run(&mut self, well: &mut Well, frame: Frame, keys: Keys);
    /// Fills the auto-shift's charge for this key.
    fn charge(&mut self, action: Action);
    fn progress(&self, well: &Well, resting: bool) -> Option<Progress>;
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Frames<M> {
    machine: M,
    next: Frame,
    keys: Keys,
}

impl<M: Machine> Frames<M> {
    pub(super) fn start(well: &mut Well) -> Self {
        well.spawn(Buffered::default());
        Self::default()
    }
}

impl<M: Machine> Driver for Frames<M> {
    fn advance(&mut self, well: &mut Well, to: Micros) {
        // A frame runs once the clock has passed its start, so that it sees that instant's inputs.
        while M::start_of(self.next) < to && !well.is_over() {
            well.now = M::start_of(self.next);
            self.machine.run(well, self.next, self.keys);
            self.keys.pressed = 0;
            self.next += 1;
        }
    }

    fn next_due(&self, _: &Well) -> Option<Micros> {
        Some(M::start_of(self.next) + 1)
    }

    fn input(&mut self, _: &mut Well, input: Input) {
        match input {
            Input::Press(action) => {
                self.keys.down |= bit(action);
                self.keys.pressed |= bit(action);
            }
            Input::Release(action) => self.keys.down &= !bit(action),
            Input::ReleaseAll => self.keys.down = 0,
            Input::Charge(action @ (Action::Left | Action::Right)) => {
                self.keys.down |= bit(action);
                self.machine.charge(action);
            }
            Input::Charge(_) | Input::Handling(_) | Input::Garbage(_) | Input::Stop => {}
        }
    }

    fn progress(&self, well: &Well, resting: bool) -> Option<Progress> {
        self.machine.progress(well, resting)
    }
}
