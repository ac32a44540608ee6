//! The driver of the old machines, which look at their keys once a frame.

use super::driver::Driver;
use super::well::{Buffered, Wait, Well};
use crate::piece::Turn;
use crate::time::Micros;
use crate::{Action, Input, Progress, Rules};

/// A frame's number. Frame 0 starts with the game.
pub(super) type Frame = u64;

/// The frames in which loose stones fall a row.
pub(super) const STONE_STEP: Frame = 6;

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
    pub(super) fn turn(self, rules: &Rules, test: impl Fn(Self, Action) -> bool) -> Option<Turn> {
        let turns = [Action::Clockwise, Action::CounterClockwise, Action::HalfTurn];
        rules.turn_for(turns.into_iter().find(|&action| test(self, action))?)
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
    /// Starts the timing of a piece that has just entered.
    fn begin_piece(&mut self, well: &mut Well, frame: Frame);
    fn lock(&mut self, well: &mut Well, frame: Frame);
    /// The frame on which a delay ends that begins on this one.
    fn end_of(&self, wait: Wait, frame: Frame) -> Frame;
    /// Fills the auto-shift's charge for this key.
    fn charge(&mut self, action: Action);
    fn progress(&self, well: &Well, resting: bool) -> Option<Progress>;

    fn set_delay_end(&self, well: &mut Well, frame: Frame) {
        if let Some((wait, _)) = well.delay() {
            well.delay_until(Self::start_of(self.end_of(wait, frame)));
        }
    }

    /// Runs a frame between two pieces. The next one spawns with `turn`.
    fn wait(&mut self, well: &mut Well, frame: Frame, turn: Option<Turn>) {
        match well.delay() {
            Some((_, until)) if well.now < until => return,
            Some((Wait::Clear(rows), _)) => well.finish_clear(rows),
            Some((Wait::Settle, _)) => well.settle_one_row(),
            _ => {
                well.spawn(Buffered { hold: false, turn });
                self.begin_piece(well, frame);
            }
        }
        self.set_delay_end(well, frame);
    }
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

    /// The machines had no hold or hard drop. Where a sheet adds them, they come first and last.
    fn run_frame(&mut self, well: &mut Well) {
        if self.keys.pressed(Action::Hold) && well.hold() {
            self.machine.begin_piece(well, self.next);
        }
        let drops = self.keys.pressed(Action::HardDrop) && well.active().is_some();
        if !well.is_over() {
            self.machine.run(well, self.next, self.keys);
        }
        if drops && well.active().is_some() {
            well.hard_drop();
            self.machine.lock(well, self.next);
        }
    }
}

impl<M: Machine> Driver for Frames<M> {
    fn advance(&mut self, well: &mut Well, to: Micros) {
        // A frame runs once the clock has passed its start, so that it sees that instant's inputs.
        while M::start_of(self.next) < to && !well.is_over() {
            well.now = M::start_of(self.next);
            self.run_frame(well);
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
            Input::Charge(_) | Input::Handling(_) => {}
            Input::Garbage(_) | Input::Stop | Input::Assisted => {}
        }
    }

    fn progress(&self, well: &Well, resting: bool) -> Option<Progress> {
        self.machine.progress(well, resting)
    }
}
