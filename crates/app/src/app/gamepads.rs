//! Gamepads' buttons become keys.

use fourfall_engine::Action;
use fourfall_words::tr;

use super::state::App;
use crate::front::Interruption;
use crate::input::{Gamepad, Key, KeyEvent, KeyState, PadAction, PadButton, PadEvent};

impl App {
    pub(super) fn gamepad_event(&mut self, id: u32, event: PadEvent) {
        let gamepads = &mut self.devices.gamepads;
        let index = gamepads.iter().position(|gamepad| gamepad.id == id).unwrap_or_else(|| {
            gamepads.push(Gamepad::new(id));
            gamepads.len() - 1
        });
        match event {
            PadEvent::Connected => self.services.notify_briefly(tr!(gamepad_connected)),
            PadEvent::Disconnected => {
                gamepads.remove(index);
                self.services.input.held.retain(|(key, _)| !key.is_pad());
                self.interrupt(Interruption::GamepadUnplugged);
            }
            PadEvent::Moved(button, depth) => self.move_button(index, button, depth),
        }
        self.services.input.has_gamepad = !self.devices.gamepads.is_empty();
    }

    fn move_button(&mut self, index: usize, button: PadButton, depth: f32) {
        // A gamepad reports to every program, not only to the one that has the keyboard.
        let depth = if self.services.input.has_focus { depth } else { 0.0 };
        let key = self.key_of(index, button);
        let action = match self.move_of(key) {
            Some((_, Action::HardDrop)) => PadAction::HardDrop,
            _ => PadAction::Other,
        };
        for &state in self.devices.gamepads[index].moved(button, depth, action, self.services.now) {
            self.route_button(index, button, state);
        }
    }

    pub(super) fn press_delayed_buttons(&mut self) {
        for index in 0..self.devices.gamepads.len() {
            if let Some(button) = self.devices.gamepads[index].take_due(self.services.now) {
                self.route_button(index, button, KeyState::Pressed);
            }
        }
    }

    fn route_button(&mut self, index: usize, button: PadButton, state: KeyState) {
        let key = self.key_of(index, button);
        let key = self.devices.gamepads[index].key_for(button, state, key);
        self.route_key(KeyEvent::new(key, state));
    }

    /// While two people play, the second has the second gamepad, or the only one.
    fn key_of(&mut self, index: usize, button: PadButton) -> Key {
        let second_players = if self.devices.gamepads.len() == 1 { 0 } else { 1 };
        let has_two_players =
            self.steered_session().is_some_and(|session| session.playable.local_seats().len() > 1);
        if has_two_players && index == second_players {
            Key::SecondPad(button)
        } else {
            Key::Pad(button)
        }
    }
}
