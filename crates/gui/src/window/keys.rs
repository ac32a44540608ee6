//! winit's keys as the app's.

use fourfall_app::{Key, KeyEvent, KeyState};
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

pub(super) fn event(event: &winit::event::KeyEvent, modifiers: ModifiersState) -> Option<KeyEvent> {
    let state = if !event.state.is_pressed() {
        KeyState::Released
    } else if event.repeat {
        KeyState::Repeated
    } else {
        KeyState::Pressed
    };
    let key = key(event.physical_key)?;
    let text = if matches!(key, Key::Numpad(_)) { None } else { letter(&event.logical_key) };
    Some(KeyEvent { key, state, text, shifted: modifiers.shift_key() })
}

/// What is printed on the key, which Shift does not change.
pub(super) fn label(event: &winit::event::KeyEvent) -> Option<char> {
    letter(&event.key_without_modifiers())
}

fn letter(key: &winit::keyboard::Key) -> Option<char> {
    key.to_text()?.parse().ok().filter(|letter: &char| !letter.is_control())
}

pub(super) fn key(physical: PhysicalKey) -> Option<Key> {
    let PhysicalKey::Code(code) = physical else { return None };
    // winit names its codes as the web does.
    Key::from_code(&format!("{code:?}"))
}
