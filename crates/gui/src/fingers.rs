//! Where a finger goes. One that lands on a game in play goes straight to the app, with its own
//! time. Any other is for the controls, in the next frame.

use egui::{Event, Pos2, TouchDeviceId, TouchId};
use fourfall_app::{App, Ms, TouchPhase};

use crate::layout::Layout;

/// A finger comes, moves or goes. The place is in egui's points.
#[derive(Clone, Copy, Debug)]
pub struct Finger {
    pub id: i32,
    pub phase: TouchPhase,
    pub at: Pos2,
}

#[derive(Default)]
pub struct Fingers {
    /// Those that landed on a game. They press no control, whatever comes up under them.
    playing: Vec<i32>,
}

impl Fingers {
    /// Returns the event for the next frame, unless the finger plays. `layout` is the last frame's.
    pub fn route(
        &mut self,
        app: &mut App,
        layout: &Layout,
        now: Ms,
        finger: Finger,
    ) -> Option<Event> {
        let Finger { id, phase, at } = finger;
        if phase == TouchPhase::Down && layout.plays_at(at) {
            self.playing.push(id);
        }
        if self.playing.contains(&id) {
            if matches!(phase, TouchPhase::Up | TouchPhase::Cancel) {
                self.playing.retain(|&other| other != id);
            }
            app.touch(now, layout.touch(id, phase, at));
            return None;
        }
        let phase = match phase {
            TouchPhase::Down => egui::TouchPhase::Start,
            TouchPhase::Move => egui::TouchPhase::Move,
            TouchPhase::Up => egui::TouchPhase::End,
            TouchPhase::Cancel => egui::TouchPhase::Cancel,
        };
        let (device_id, id) = (TouchDeviceId(0), TouchId::from(id));
        Some(Event::Touch { device_id, id, phase, pos: at, force: None })
    }
}
