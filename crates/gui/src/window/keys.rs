//! winit's keys as the app's.

use fourfall_app::{Key, KeyEvent, KeyState};
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

pub(super) fn event(event: &winit::event::KeyEvent, modifiers: ModifiersState) -> Option<KeyEvent> {
    let state = match (event.state.is_pressed(), event.repeat) {
        (false, _) => KeyState::Released,
        (true, true) => KeyState::Repeated,
        (true, false) => KeyState::Pressed,
    };
    let key = key(event.physical_key)?;
    let text = event.key_without_modifiers().to_text().and_then(|text| text.parse().ok());
    let text = text.filter(|letter: &char| !letter.is_control() && !matches!(key, Key::Numpad(_)));
    Some(KeyEvent { key, state, text, shifted: modifiers.shift_key() })
}

pub(super) fn key(physical: PhysicalKey) -> Option<Key> {
    let PhysicalKey::Code(code) = physical else { return None };
    // winit names its codes as the web does.
    Key::from_code(&format!("{code:?}"))
}
