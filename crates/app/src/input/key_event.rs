//! A key going down or up, and what it means in a menu.

use super::key::Key;
use super::pad_button::PadButton;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyState {
    Pressed,
    /// The keyboard's own auto-repeat.
    Repeated,
    Released,
    /// Pressed or repeated, from a terminal that tells neither apart and reports no release.
    Struck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyEvent {
    pub key: Key,
    pub state: KeyState,
    /// What it types in the player's layout.
    pub text: Option<char>,
    /// Whether Shift is down.
    pub shifted: bool,
}

impl KeyEvent {
    /// An event from a US keyboard.
    pub fn new(key: Key, state: KeyState) -> Self {
        let text = if let Key::Char(text) | Key::Numpad(text) = key { Some(text) } else { None };
        Self { key, state, text, shifted: false }
    }

    /// What it types, in lower case. If that is not ASCII, it is what a US layout would type, so
    /// that shortcuts work in every layout.
    pub(crate) fn typed(&self) -> Option<char> {
        let text = self.text.filter(char::is_ascii).or(Self::new(self.key, self.state).text);
        text.map(|letter| letter.to_ascii_lowercase())
    }

    /// What it means in a menu.
    pub(crate) fn nav(&self) -> Option<Nav> {
        use PadButton as Pad;
        Some(match (self.key, self.typed()) {
            (Key::Up | Key::Pad(Pad::Up | Pad::StickUp), _) => Nav::Up,
            (Key::Down | Key::Pad(Pad::Down | Pad::StickDown), _) => Nav::Down,
            (Key::Left | Key::Pad(Pad::Left | Pad::StickLeft), _) => Nav::Left,
            (Key::Right | Key::Pad(Pad::Right | Pad::StickRight), _) => Nav::Right,
            (Key::Enter | Key::Space | Key::Pad(Pad::South), _) => Nav::Accept,
            (Key::Escape | Key::Pad(Pad::East), _) => Nav::Back,
            (Key::Tab, _) if self.shifted => Nav::Previous,
            (Key::PageUp | Key::Pad(Pad::LeftBumper), _) => Nav::Previous,
            (Key::Tab | Key::PageDown | Key::Pad(Pad::RightBumper), _) => Nav::Next,
            (Key::Backspace | Key::Delete | Key::Pad(Pad::West), _) => Nav::Erase,
            (Key::Pad(Pad::RightTrigger), _) | (_, Some('+' | '=')) => Nav::More,
            (Key::Pad(Pad::LeftTrigger), _) | (_, Some('-' | '_')) => Nav::Less,
            _ => return None,
        })
    }
}

/// What a key means in a menu. These are fixed, so that no binding can lock a player out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nav {
    Up,
    Down,
    Left,
    Right,
    Accept,
    Back,
    Next,
    Previous,
    More,
    Less,
    Erase,
}

impl Nav {
    /// Whether holding its key does it again.
    pub(crate) fn repeats(self) -> bool {
        !matches!(self, Self::Accept | Self::Back)
    }

    /// -1 to go back along a list, 1 to go on, and 0 to stay.
    pub(crate) fn step(self) -> i8 {
        match self {
            Self::Up | Self::Left | Self::Previous | Self::Less => -1,
            Self::Down | Self::Right | Self::Next | Self::More => 1,
            Self::Accept | Self::Back | Self::Erase => 0,
        }
    }

    /// The next of `count` places, going round at the ends.
    pub(crate) fn cycle(self, index: usize, count: usize) -> usize {
        wrap_index(index, self.step(), count)
    }
}

/// The place one step back or on among `count`, going round at the ends.
pub(crate) fn wrap_index(index: usize, step: i8, count: usize) -> usize {
    (index + count).saturating_add_signed(step.into()) % count
}
