//! The mouse and fingers. A finger on a game in play goes straight to the app, with its own time.
//! Any other is egui's pointer.

use egui::{Event, Modifiers, MouseWheelUnit, PointerButton, Pos2, pos2, vec2};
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

#[derive(Clone, Copy)]
pub(crate) enum FingerRole {
    /// It plays the game.
    Playing,
    /// It is egui's pointer.
    Pressing,
}

#[derive(Default)]
pub(crate) struct Pointers {
    /// For egui's next frame.
    pub(crate) events: Vec<Event>,
    playing: Vec<i32>,
    /// egui has one pointer, which is the first finger on a control.
    pressing: Option<i32>,
}

impl Pointers {
    pub(crate) fn add_finger(&mut self, finger: i32, role: FingerRole) {
        match role {
            FingerRole::Playing => self.playing.push(finger),
            FingerRole::Pressing => self.pressing = self.pressing.or(Some(finger)),
        }
    }

    /// A second finger on the controls has no role.
    pub(crate) fn role_of(&self, finger: i32) -> Option<FingerRole> {
        if self.playing.contains(&finger) {
            Some(FingerRole::Playing)
        } else if self.pressing == Some(finger) {
            Some(FingerRole::Pressing)
        } else {
            None
        }
    }

    pub(crate) fn remove_finger(&mut self, finger: i32) {
        match self.role_of(finger) {
            Some(FingerRole::Playing) => self.playing.retain(|&other| other != finger),
            Some(FingerRole::Pressing) => {
                self.pressing = None;
                self.events.push(Event::PointerGone);
            }
            None => {}
        }
    }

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
