//! The browser's gamepads, in its standard layout, as the app's events.

use std::collections::BTreeMap;

use fourfall_app::{PadButton, PadEvent, Reply};
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use super::page::window;
use crate::replies::Replies;

/// Each button's index in the standard layout.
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

/// How far each button or direction of a pad is pressed, from 0 to 1.
type Depths = Vec<(PadButton, f32)>;

#[derive(Default)]
pub(super) struct Gamepads {
    /// The last reading of each pad, by its index.
    previous: BTreeMap<u32, Depths>,
}

fn depths(pad: &Gamepad) -> Depths {
    let (buttons, axes) = (pad.buttons(), pad.axes());
    let mut depths = Vec::new();
    for (index, button) in BUTTONS {
        let depth = buttons.get(index).dyn_ref().map_or(0.0, GamepadButton::value);
        depths.push((button, depth.max(0.0) as f32));
    }
    for (index, sign, direction) in STICK {
        let depth = sign * axes.get(index).as_f64().unwrap_or(0.0);
        depths.push((direction, depth.max(0.0) as f32));
    }
    depths
}

fn connected_pads() -> Vec<Gamepad> {
    // Over plain HTTP some browsers refuse to list gamepads.
    let Ok(slots) = window().navigator().get_gamepads() else { return Vec::new() };
    slots.into_iter().filter(|slot| slot.is_object()).map(JsCast::unchecked_into).collect()
}

impl Gamepads {
    /// Sends what has changed since the last reading, and returns whether any pad is connected.
    pub(super) fn read(&mut self, replies: &Replies) -> bool {
        let mut previous = std::mem::take(&mut self.previous);
        for pad in connected_pads() {
            let old = previous.remove(&pad.index());
            if old.is_none() {
                replies.send(Reply::Pad(pad.index(), PadEvent::Connected));
            }
            let (old, new) = (old.unwrap_or_default(), depths(&pad));
            for &(button, depth) in &new {
                if !old.contains(&(button, depth)) {
                    replies.send(Reply::Pad(pad.index(), PadEvent::Moved(button, depth)));
                }
            }
            self.previous.insert(pad.index(), new);
        }
        for index in previous.into_keys() {
            replies.send(Reply::Pad(index, PadEvent::Disconnected));
        }
        !self.previous.is_empty()
    }
}
