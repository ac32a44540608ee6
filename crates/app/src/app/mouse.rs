//! Playing by mouse.
//!
//! A click in the well gives the piece to the mouse, and any key that moves it takes it back. So a
//! stray nudge of the mouse never disturbs a keyboard player.

use fourfall_engine::{Action, Input};
use fourfall_words::tr;

use super::state::App;
use crate::clock::Ms;
use crate::input::Mouse;

const BETWEEN_NOTCHES: Ms = 60;

impl App {
    pub fn mouse(&mut self, now: Ms, input: Mouse) {
        self.catch_up(now);
        match input {
            Mouse::Moved(column) => self.devices.mouse_column = column,
            Mouse::PrimaryDown if self.falls_through_to_play(now) => return,
            Mouse::WheelUp | Mouse::WheelDown if now < self.devices.next_wheel_at => return,
            Mouse::WheelUp | Mouse::WheelDown => self.devices.next_wheel_at = now + BETWEEN_NOTCHES,
            _ => {}
        }
        if !self.services.settings.mouse || self.steered_session().is_none() {
            return;
        }
        if self.services.input.by_mouse {
            self.play_by_mouse(input);
        } else if input == Mouse::PrimaryDown {
            self.services.input.by_mouse = true;
            self.services.notify(tr!(mouse_play_started));
        }
        self.steer_by_mouse();
        self.settle();
    }

    fn play_by_mouse(&mut self, input: Mouse) {
        let Some(session) = self.steered_session() else { return };
        let has_hard_drop = session.game().rules().allows(Action::HardDrop);
        match input {
            Mouse::Moved(_) => {}
            Mouse::PrimaryDown if has_hard_drop => session.tap(Action::HardDrop),
            Mouse::PrimaryDown => session.send(Input::Press(Action::SoftDrop)),
            Mouse::PrimaryUp => session.send(Input::Release(Action::SoftDrop)),
            Mouse::SecondaryDown => session.tap(Action::Hold),
            Mouse::WheelUp => session.tap(Action::Clockwise),
            Mouse::WheelDown => session.tap(Action::CounterClockwise),
        }
    }

    /// Makes the piece follow the pointer if the mouse has it, and else stop following.
    pub(super) fn steer_by_mouse(&mut self) {
        let has_piece = self.services.input.by_mouse && self.services.settings.mouse;
        let column = self.devices.mouse_column;
        let Some(session) = self.steered_session() else { return };
        if has_piece {
            session.steering.follow_pointer(column);
            session.follow_steering();
        } else {
            session.steering.stop();
        }
    }
}
