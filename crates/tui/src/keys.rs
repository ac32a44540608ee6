//! crossterm's keys as the app's.

use crossterm::event::{KeyCode, KeyEventKind, KeyModifiers, ModifierKeyCode};
use fourfall_app::{Key, KeyEvent, KeyState};

/// A key for the app, or a Ctrl shortcut that every terminal program handles itself.
pub(crate) enum Stroke {
    Key(KeyEvent),
    /// A key went down that the game has no name for, such as Alt.
    Unbindable,
    Interrupt,
    Suspend,
    Redraw,
}

pub(crate) fn stroke(event: crossterm::event::KeyEvent, reports_releases: bool) -> Option<Stroke> {
    let Some(key) = key(event.code) else {
        return (event.kind == KeyEventKind::Press).then_some(Stroke::Unbindable);
    };
    let state = match event.kind {
        KeyEventKind::Release => KeyState::Released,
        _ if event.modifiers.contains(KeyModifiers::CONTROL) => {
            return match key {
                Key::Char('c') => Some(Stroke::Interrupt),
                Key::Char('z') => Some(Stroke::Suspend),
                Key::Char('l') => Some(Stroke::Redraw),
                _ => None,
            };
        }
        KeyEventKind::Repeat => KeyState::Repeated,
        KeyEventKind::Press if reports_releases => KeyState::Pressed,
        KeyEventKind::Press => KeyState::Struck,
    };
    // Caps Lock makes letters arrive as if shifted, and must change nothing.
    let shifted = event.modifiers.contains(KeyModifiers::SHIFT) && !matches!(key, Key::Char(_));
    let text = if key == Key::Space { None } else { event.code.as_char() };
    Some(Stroke::Key(KeyEvent { shifted, text, ..KeyEvent::new(key, state) }))
}

fn key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(' ') => Key::Space,
        KeyCode::Char(letter) if !letter.is_control() => Key::Char(letter.to_lowercase().next()?),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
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
