//! What the app remembers of each device between its events.

use super::hand::HandState;
use crate::clock::Ms;
use crate::command::Command;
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
    pub(super) hand: HandState,
    pub(super) last_click: Option<Click>,
}

/// A click or a tap on a button, and what came of it.
#[derive(Debug)]
pub(super) struct Click {
    pub(super) at: Ms,
    pub(super) place: [f32; 2],
    pub(super) command: Command,
    pub(super) changed_screen: bool,
    pub(super) started_play: bool,
}

impl Devices {
    /// When the next press that is being held back is due.
    pub(super) fn deadline(&self) -> Option<Ms> {
        self.gamepads.iter().filter_map(Gamepad::deadline).chain(self.repeats.deadline()).min()
    }
}
