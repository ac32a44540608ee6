//! Playing by gamepad and by mouse.

use fourfall_engine::{Action, Input};

use super::{App, BRIEF_NOTICE, LONG_NOTICE};
use crate::input::Pad;
use crate::play::Session;
use crate::{Key, KeyEvent, KeyState, Mouse, Ms, PadButton, PadEvent};

const BETWEEN_NOTCHES: Ms = 60;

/// A click in the well gives the piece to the mouse, and any game key takes it back, so a stray
/// nudge never disturbs a keyboard player.
#[derive(Debug, Default)]
pub(super) struct MousePlay {
    pub(super) steers: bool,
    column: f32,
    /// Some mice report one notch twice.
    wheel_rests_until: Ms,
}

impl App {
    pub fn mouse(&mut self, now: Ms, input: Mouse) {
        self.catch_up(now);
        if let Mouse::At(column) = input {
            self.mouse.column = column;
        }
        if let Mouse::Wheel(_) = input {
            if now < self.mouse.wheel_rests_until {
                return;
            }
            self.mouse.wheel_rests_until = now + BETWEEN_NOTCHES;
        }
        if !self.settings.mouse || self.live_session().is_none() {
            return;
        }
        if input == Mouse::Main(true) && !self.mouse.steers {
            self.mouse.steers = true;
            self.tell(
                "Mouse play: click drops, wheel turns, right button holds".into(),
                LONG_NOTICE,
            );
        } else if self.mouse.steers
            && let Some(session) = self.live_session()
        {
            let can_drop = session.game().rules().allows(Action::HardDrop);
            match input {
                Mouse::At(_) => {}
                Mouse::Main(true) if can_drop => session.tap(Action::HardDrop),
                Mouse::Main(true) => session.send(Input::Press(Action::SoftDrop)),
                Mouse::Main(false) => session.send(Input::Release(Action::SoftDrop)),
                Mouse::Other => session.tap(Action::Hold),
                Mouse::Wheel(true) => session.tap(Action::Clockwise),
                Mouse::Wheel(false) => session.tap(Action::CounterClockwise),
            }
        }
        self.aim_mouse();
    }

    pub(super) fn aim_mouse(&mut self) {
        let pointer = (self.mouse.steers && self.settings.mouse).then_some(self.mouse.column);
        if let Some(session) = self.live_session() {
            session.steer.follow(pointer);
            session.follow_steer();
        }
    }

    pub(super) fn pad_event(&mut self, id: u32, event: PadEvent) {
        let index = self.pads.iter().position(|pad| pad.0 == id).unwrap_or_else(|| {
            self.pads.push((id, Pad::default()));
            self.pads.len() - 1
        });
        match event {
            PadEvent::Connected => self.tell("Gamepad connected".into(), BRIEF_NOTICE),
            PadEvent::Disconnected => {
                self.pads.remove(index);
                self.held.retain(|(key, _)| !key.is_pad());
                self.interrupt("The gamepad was unplugged.");
            }
            // A gamepad reports to every program, whichever has the keyboard.
            PadEvent::Moved(button, depth) => {
                let depth = if self.has_focus { depth } else { 0.0 };
                let drops = self.live_action(self.pad_key(index, button)) == Some(Action::HardDrop);
                for (button, state) in self.pads[index].1.moved(button, depth, drops, self.now) {
                    self.pad_button(index, button, state);
                }
            }
        }
    }

    /// Of two players, the second has the second gamepad, or the only one.
    fn pad_key(&self, index: usize, button: PadButton) -> Key {
        let is_shared = |session: &Session| session.is_live() && session.seats().len() > 1;
        let is_second =
            self.session().is_some_and(is_shared) && index + 1 == self.pads.len().min(2);
        if is_second { Key::SecondPad(button) } else { Key::Pad(button) }
    }

    pub(super) fn pad_button(&mut self, index: usize, button: PadButton, state: KeyState) {
        let pad = &mut self.pads[index].1;
        // A button comes up as the key that it went down as, whatever has happened between.
        let pressed = pad.pressed.iter().position(|&(down, _)| down == button);
        let key = pressed
            .map(|at| pad.pressed.remove(at).1)
            .unwrap_or_else(|| self.pad_key(index, button));
        if state == KeyState::Pressed {
            self.pads[index].1.pressed.push((button, key));
        }
        self.route(KeyEvent::new(key, state));
    }
}
