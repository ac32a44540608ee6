//! crossterm's keys as the app's.

use crossterm::event::{KeyCode, KeyEventKind, KeyModifiers, ModifierKeyCode};
use fourfall_app::{Key, KeyEvent, KeyState};

use crate::message::Input;

/// A key for the app, or a Ctrl shortcut that every terminal program handles itself.
#[derive(Debug, PartialEq)]
pub(crate) enum Stroke {
    Key(KeyEvent),
    /// A key went down that the game has no name for, such as Alt.
    Unbindable,
    Interrupt,
    Suspend,
    Redraw,
}

#[derive(Default)]
pub(crate) struct Keyboard {
    /// The Windows console reports each repeat of these as a new press.
    held: Vec<KeyCode>,
}

impl Keyboard {
    /// The releases of the keys that are down may never come.
    pub(crate) fn forget_held_keys(&mut self) {
        self.held.clear();
    }

    pub(crate) fn strokes(&mut self, input: &Input, reports_releases: bool) -> Vec<Stroke> {
        let Some(event) = input.event.as_key_event() else { return Vec::new() };
        let code = in_lower_case(event.code);
        if event.kind == KeyEventKind::Release {
            let released = self.release(code).into_iter().filter_map(key);
            return released
                .map(|key| Stroke::Key(KeyEvent::new(key, KeyState::Released)))
                .collect();
        }
        let Some(key) = key(code) else { return vec![Stroke::Unbindable] };
        // Windows reports AltGr as Ctrl with Alt, and that types a character.
        let is_altgr = event.modifiers.contains(KeyModifiers::ALT) && !input.is_bare;
        if event.modifiers.contains(KeyModifiers::CONTROL) && !is_altgr {
            return Vec::from_iter(ctrl_shortcut(key));
        }
        let state = if event.kind == KeyEventKind::Repeat || self.held.contains(&code) {
            KeyState::Repeated
        } else if reports_releases {
            KeyState::Pressed
        } else {
            KeyState::Struck
        };
        if state == KeyState::Pressed && !input.is_bare {
            self.held.push(code);
        }
        // Caps Lock makes letters arrive as if shifted, and must change nothing.
        let shifted = event.modifiers.contains(KeyModifiers::SHIFT) && !matches!(key, Key::Char(_));
        let text = if key == Key::Space { None } else { input.text.or(event.code.as_char()) };
        vec![Stroke::Key(KeyEvent { shifted, text, ..KeyEvent::new(key, state) })]
    }

    /// The keys that have come up. Windows names a key by what it types, so one that went down as
    /// `>` comes up as `.` if Shift came up first. An unknown sign therefore releases every sign.
    fn release(&mut self, code: KeyCode) -> Vec<KeyCode> {
        let is_sign = |code: KeyCode| {
            code.as_char().is_some_and(|letter| letter != ' ' && !letter.is_ascii_alphabetic())
        };
        let is_renamed = code.as_char().is_some() && !self.held.contains(&code);
        let mut released = vec![code];
        if is_renamed {
            released.extend(self.held.iter().copied().filter(|&held| is_sign(held)));
        }
        self.held.retain(|held| !released.contains(held));
        released
    }
}

fn in_lower_case(code: KeyCode) -> KeyCode {
    match code {
        KeyCode::Char(letter) => KeyCode::Char(letter.to_lowercase().next().unwrap_or(letter)),
        KeyCode::BackTab => KeyCode::Tab,
        _ => code,
    }
}

/// The Windows console gives the layout's own letter, so those of Cyrillic and Greek count too.
fn ctrl_shortcut(key: Key) -> Option<Stroke> {
    match key {
        Key::Char('c' | 'с' | 'ψ') => Some(Stroke::Interrupt),
        Key::Char('z') => Some(Stroke::Suspend),
        Key::Char('l' | 'д' | 'λ') => Some(Stroke::Redraw),
        _ => None,
    }
}

fn key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(' ') => Key::Space,
        KeyCode::Char(letter) if !letter.is_control() => Key::Char(letter),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Insert => Key::Insert,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Modifier(ModifierKeyCode::LeftShift | ModifierKeyCode::RightShift) => Key::Shift,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use crossterm::event::Event;

    use super::*;

    /// As the Windows console reports a key.
    fn report(
        keyboard: &mut Keyboard,
        letter: char,
        modifiers: KeyModifiers,
        kind: KeyEventKind,
    ) -> Vec<Stroke> {
        let event =
            crossterm::event::KeyEvent::new_with_kind(KeyCode::Char(letter), modifiers, kind);
        keyboard.strokes(&Event::Key(event).into(), true)
    }

    fn stroke(letter: char, state: KeyState) -> Stroke {
        Stroke::Key(KeyEvent::new(Key::Char(letter), state))
    }

    #[test]
    fn altgr_types_and_ctrl_c_quits_in_a_cyrillic_layout() {
        let mut keyboard = Keyboard::default();
        let altgr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        let typed = report(&mut keyboard, '@', altgr, KeyEventKind::Press);
        assert_eq!(typed, [stroke('@', KeyState::Pressed)]);
        let quit = report(&mut keyboard, 'с', KeyModifiers::CONTROL, KeyEventKind::Press);
        assert_eq!(quit, [Stroke::Interrupt]);
    }

    #[test]
    fn a_sign_is_released_though_shift_came_up_before_it() {
        let mut keyboard = Keyboard::default();
        report(&mut keyboard, '>', KeyModifiers::SHIFT, KeyEventKind::Press);
        let released = report(&mut keyboard, '.', KeyModifiers::NONE, KeyEventKind::Release);
        assert!(released.contains(&stroke('>', KeyState::Released)));
    }
}
