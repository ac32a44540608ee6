//! The browser's gamepads, in its standard layout, as the app's events.

use std::collections::BTreeMap;

use fourfall_app::{PadButton, PadEvent, Reply};
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use crate::replies::Replies;

const BUTTONS: [(u32, PadButton); 14] = [
    (0, PadButton::South),
    (1, PadButton::East),
    (2, PadButton::West),
    (3, PadButton::North),
    (4, PadButton::LeftBumper),
    (5, PadButton::RightBumper),
    (6, PadButton::LeftTrigger),
    (7, PadButton::RightTrigger),
    (8, PadButton::Select),
    (9, PadButton::Start),
    (12, PadButton::Up),
    (13, PadButton::Down),
    (14, PadButton::Left),
    (15, PadButton::Right),
];

/// Each direction's axis, and its sign.
const STICK: [(u32, f64, PadButton); 4] = [
    (0, -1.0, PadButton::StickLeft),
    (0, 1.0, PadButton::StickRight),
    (1, -1.0, PadButton::StickUp),
    (1, 1.0, PadButton::StickDown),
];

/// How each pad stood when it was last read.
#[derive(Default)]
pub(super) struct Gamepads(BTreeMap<u32, Vec<(PadButton, f32)>>);

fn depths(pad: &Gamepad) -> Vec<(PadButton, f32)> {
    let (buttons, axes) = (pad.buttons(), pad.axes());
    let pushed = BUTTONS.map(|(index, button)| {
        (button, buttons.get(index).dyn_ref().map_or(0.0, GamepadButton::value))
    });
    let leant =
        STICK.map(|(index, sign, button)| (button, sign * axes.get(index).as_f64().unwrap_or(0.0)));
    pushed.into_iter().chain(leant).map(|(button, depth)| (button, depth.max(0.0) as f32)).collect()
}

impl Gamepads {
    pub(super) fn read(&mut self, replies: &Replies) -> bool {
        // Over plain HTTP some browsers have no gamepads to ask for.
        let pads = super::window().navigator().get_gamepads().into_iter().flatten();
        let pads = pads.filter(|pad| pad.is_object()).map(JsCast::unchecked_into::<Gamepad>);
        let mut before = std::mem::take(&mut self.0);
        for pad in pads {
            let (old, new) = (before.remove(&pad.index()), depths(&pad));
            if old.is_none() {
                replies.send(Reply::Pad(pad.index(), PadEvent::Connected));
            }
            let old = old.unwrap_or_default();
            for &(button, depth) in new.iter().filter(|state| !old.contains(state)) {
                replies.send(Reply::Pad(pad.index(), PadEvent::Moved(button, depth)));
            }
            self.0.insert(pad.index(), new);
        }
        before.keys().for_each(|&id| replies.send(Reply::Pad(id, PadEvent::Disconnected)));
        !self.0.is_empty()
    }
}
