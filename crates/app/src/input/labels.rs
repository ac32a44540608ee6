//! How keys are shown.

use std::collections::BTreeMap;

use fourfall_words::tr;

use super::control::Control;
use super::key::{Key, capital};

/// What the player's layout prints on each key, as far as the platform has told.
#[derive(Clone, Debug, Default)]
pub(crate) struct KeyLabels(BTreeMap<Key, char>);

impl KeyLabels {
    pub(crate) fn learn(&mut self, key: Key, letter: char) {
        if matches!(key, Key::Char(_)) && !letter.is_control() && !letter.is_whitespace() {
            self.0.insert(key, capital(letter));
        }
    }

    pub(crate) fn of(&self, key: Key) -> String {
        let word = match key {
            Key::Char(letter) => return self.0.get(&key).map_or(capital(letter), |&it| it).into(),
            Key::Numpad(sign) => return tr!(key_numpad, sign = sign.to_string()),
            Key::F(number) => return format!("F{number}"),
            Key::Left => "←",
            Key::Right => "→",
            Key::Up => "↑",
            Key::Down => "↓",
            Key::Space => tr!(key_space),
            Key::Enter => tr!(key_enter),
            Key::Escape => tr!(key_escape),
            Key::Tab => tr!(key_tab),
            Key::Backspace => tr!(key_backspace),
            Key::Insert => tr!(key_insert),
            Key::Delete => tr!(key_delete),
            Key::Home => tr!(key_home),
            Key::End => tr!(key_end),
            Key::PageUp => tr!(key_page_up),
            Key::PageDown => tr!(key_page_down),
            Key::Shift => tr!(key_shift),
            Key::Ctrl => tr!(key_ctrl),
            Key::Pad(button) | Key::SecondPad(button) => button.label(),
            Key::Touch(action) => Control::Play(action).label(),
        };
        word.into()
    }
}
