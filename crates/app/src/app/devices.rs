//! What the app remembers of each device between its events.

use crate::clock::Ms;
use crate::input::{Fingers, Gamepad, RepeatDetector};

#[derive(Debug, Default)]
pub(super) struct Devices {
    pub(super) repeats: RepeatDetector,
    /// In the order that they came.
    pub(super) gamepads: Vec<Gamepad>,
    pub(super) fingers: Fingers,
    /// The pointer's place, in cells from the left wall.
    pub(super) mouse_column: f32,
    /// The wheel is ignored until then, because some mice report one notch twice.
    pub(super) next_wheel_at: Ms,
}

impl Devices {
    /// When the next press that is being held back is due.
    pub(super) fn deadline(&self) -> Option<Ms> {
        self.gamepads.iter().filter_map(Gamepad::deadline).chain(self.repeats.deadline()).min()
    }
}
