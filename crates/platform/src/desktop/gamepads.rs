//! gilrs's events as the app's.

use std::thread;

use fourfall_app::{PadButton, PadEvent, Reply};
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};

use crate::replies::Replies;

pub(crate) fn watch(replies: Replies) {
    thread::spawn(move || {
        // With no gamepad support on this system, the settings say that none is connected.
        let Ok(mut gilrs) = Gilrs::new() else { return };
        let send = |id: GamepadId, event| replies.send(Reply::Pad(usize::from(id) as u32, event));
        for (id, _) in gilrs.gamepads() {
            send(id, PadEvent::Connected);
        }
        loop {
            if let Some(event) = gilrs.next_event_blocking(None) {
                for translated in translate(event.event) {
                    send(event.id, translated);
                }
            }
        }
    });
}

fn translate(event: EventType) -> Vec<PadEvent> {
    let axis_moved = |negative, positive, value: f32| {
        vec![
            PadEvent::Moved(negative, (-value).max(0.0)),
            PadEvent::Moved(positive, value.max(0.0)),
        ]
    };
    match event {
        EventType::Connected => vec![PadEvent::Connected],
        EventType::Disconnected => vec![PadEvent::Disconnected],
        EventType::AxisChanged(Axis::LeftStickX, value, _) => {
            axis_moved(PadButton::StickLeft, PadButton::StickRight, value)
        }
        EventType::AxisChanged(Axis::LeftStickY, value, _) => {
            axis_moved(PadButton::StickDown, PadButton::StickUp, value)
        }
        EventType::ButtonChanged(changed, value, _) => match button(changed) {
            Some(button) => vec![PadEvent::Moved(button, value)],
            None => Vec::new(),
        },
        _ => Vec::new(),
    }
}

fn button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        _ => return None,
    })
}
