//! The mouse and fingers.

use egui::{Event, Modifiers, MouseWheelUnit, PointerButton, Pos2, pos2, vec2};
use fourfall_gui::Fingers;
use web_sys::{MouseEvent, WheelEvent};

pub(crate) fn position_of(event: &MouseEvent) -> Pos2 {
    pos2(event.client_x() as f32, event.client_y() as f32)
}

/// egui's name for the button, if the game has a use for it.
pub(crate) fn button_of(event: &MouseEvent) -> Option<PointerButton> {
    match event.button() {
        0 => Some(PointerButton::Primary),
        2 => Some(PointerButton::Secondary),
        _ => None,
    }
}

#[derive(Default)]
pub(crate) struct Pointers {
    /// For egui's next frame.
    pub(crate) events: Vec<Event>,
    pub(crate) fingers: Fingers,
}

impl Pointers {
    /// With Ctrl it is the browser's zoom.
    pub(crate) fn wheel(&mut self, event: &WheelEvent) {
        if !event.ctrl_key() && event.delta_y() != 0.0 {
            event.prevent_default();
            // A wheel's notch is 50 to 120 pixels or 3 lines, and a touchpad sends a few pixels a
            // time.
            let is_notch =
                event.delta_mode() != WheelEvent::DOM_DELTA_PIXEL || event.delta_y().abs() >= 50.0;
            let up = -event.delta_y() as f32;
            self.events.push(Event::MouseWheel {
                unit: if is_notch { MouseWheelUnit::Line } else { MouseWheelUnit::Point },
                delta: vec2(0.0, if is_notch { up.signum() } else { up }),
                phase: egui::TouchPhase::Move,
                source: egui::MouseWheelSource::Unknown,
                modifiers: Modifiers::NONE,
            });
        }
    }
}
