//! The browser's gamepads as the app's events.

use std::collections::BTreeMap;

use fourfall_app::{PadEvent, Reply};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

use super::page::window;
use crate::pad_layout::{Depths, Reading};
use crate::replies::Replies;

#[derive(Default)]
pub(super) struct Gamepads {
    /// The last reading of each pad, by its index.
    previous: BTreeMap<u32, Depths>,
}

fn depths(pad: &Gamepad) -> Depths {
    let depth = |button: JsValue| button.dyn_ref().map_or(0.0, GamepadButton::value);
    let reading = Reading {
        is_standard: pad.mapping() == GamepadMappingType::Standard,
        buttons: pad.buttons().iter().map(depth).collect(),
        axes: pad.axes().iter().map(|axis| axis.as_f64().unwrap_or(0.0)).collect(),
    };
    reading.depths()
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
