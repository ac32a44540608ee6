use std::collections::BTreeMap;

use fourfall_engine::Action;

use crate::PadButton;

/// A key, by its physical position, or a button of a gamepad or a touch screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    /// The key that types this on a US keyboard, in lower case.
    Char(char),
    Numpad(char),
    F(u8),
    Left,
    Right,
    Up,
    Down,
    Space,
    Enter,
    Escape,
    Tab,
    Backspace,
    Insert,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    Shift,
    Ctrl,
    Pad(PadButton),
    /// On the gamepad of the second of two players, while they play.
    SecondPad(PadButton),
    Touch(Action),
}

/// Each named key's own name, and then other spellings.
const NAMES: [(Key, &[&str]); 17] = [
    (Key::Left, &["Left", "ArrowLeft", "LeftArrow"]),
    (Key::Right, &["Right", "ArrowRight", "RightArrow"]),
    (Key::Up, &["Up", "ArrowUp", "UpArrow"]),
    (Key::Down, &["Down", "ArrowDown", "DownArrow"]),
    (Key::Space, &["Space", "Spacebar"]),
    (Key::Enter, &["Enter", "Return"]),
    (Key::Escape, &["Esc", "Escape"]),
    (Key::Tab, &["Tab"]),
    (Key::Backspace, &["Backspace"]),
    (Key::Insert, &["Insert", "Ins"]),
    (Key::Delete, &["Delete", "Del"]),
    (Key::Home, &["Home"]),
    (Key::End, &["End"]),
    (Key::PageUp, &["PageUp", "PgUp"]),
    (Key::PageDown, &["PageDown", "PgDn"]),
    (Key::Shift, &["Shift", "LeftShift", "RightShift"]),
    (Key::Ctrl, &["Ctrl", "Control", "LeftCtrl", "RightCtrl"]),
];

impl Key {
    /// Its name in the settings file.
    pub(crate) fn name(self) -> String {
        match self {
            Self::Char(letter) => capital(letter).into(),
            Self::Numpad(sign) => format!("Num{sign}"),
            Self::F(number) => format!("F{number}"),
            Self::Pad(button) => button.name().into(),
            _ => NAMES.iter().filter(|(key, _)| *key == self).map(|(_, names)| names[0]).collect(),
        }
    }

    /// The keyboard key of this name, whatever its letter case and spacing.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let only = |text: &str| text.parse::<char>().ok().filter(|c| !c.is_control());
        let name = name.to_lowercase();
        if let Some(letter) = only(&name).or_else(|| only(name.trim())) {
            return Some(if letter == ' ' { Self::Space } else { Self::Char(letter) });
        }
        let name = name.replace([' ', '_'], "");
        let numpad = name.strip_prefix("numpad").or(name.strip_prefix("num")).and_then(only);
        let number = name.strip_prefix('f').and_then(|number| number.parse().ok());
        let spelt =
            NAMES.iter().find(|(_, names)| names.iter().any(|n| n.eq_ignore_ascii_case(&name)));
        (spelt.map(|&(key, _)| key))
            .or(numpad.map(Self::Numpad))
            .or(number.filter(|number| (1..=24).contains(number)).map(Self::F))
    }

    /// The key with this `code` of the web's keyboard events, such as `KeyA` or `ShiftLeft`.
    pub fn from_code(code: &str) -> Option<Self> {
        const SPELT: [(&str, &str); 22] = [
            ("Backquote", "`"),
            ("Minus", "-"),
            ("Equal", "="),
            ("BracketLeft", "["),
            ("BracketRight", "]"),
            ("Backslash", "\\"),
            ("IntlBackslash", "<"),
            ("Semicolon", ";"),
            ("Quote", "'"),
            ("Comma", ","),
            ("Period", "."),
            ("Slash", "/"),
            ("ShiftLeft", "Shift"),
            ("ShiftRight", "Shift"),
            ("ControlLeft", "Ctrl"),
            ("ControlRight", "Ctrl"),
            ("NumpadEnter", "Enter"),
            ("NumpadAdd", "Num+"),
            ("NumpadSubtract", "Num-"),
            ("NumpadMultiply", "Num*"),
            ("NumpadDivide", "Num/"),
            ("NumpadDecimal", "Num."),
        ];
        let spelt = SPELT.iter().find(|&&(known, _)| known == code).map(|&(_, name)| name);
        Self::named(
            spelt.or(code.strip_prefix("Key")).or(code.strip_prefix("Digit")).unwrap_or(code),
        )
    }

    pub(crate) fn is_pad(self) -> bool {
        matches!(self, Self::Pad(_) | Self::SecondPad(_))
    }
}

/// The upper case of a letter, where that is one letter too.
fn capital(letter: char) -> char {
    letter.to_uppercase().to_string().parse().unwrap_or(letter)
}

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

    /// The lower-case ASCII that it types or, in a layout with none there, would type in a US one.
    pub(crate) fn typed(&self) -> Option<char> {
        let text = self.text.filter(char::is_ascii).or(Self::new(self.key, self.state).text);
        text.map(|letter| letter.to_ascii_lowercase())
    }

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
    pub(crate) fn repeats(self) -> bool {
        !matches!(self, Self::Accept | Self::Back)
    }

    /// Back or forward along a list.
    pub(crate) fn step(self) -> i8 {
        match self {
            Self::Up | Self::Left | Self::Previous | Self::Less => -1,
            Self::Down | Self::Right | Self::Next | Self::More => 1,
            Self::Accept | Self::Back | Self::Erase => 0,
        }
    }

    /// The next of `count` places, going round at the ends.
    pub(crate) fn cycle(self, index: usize, count: usize) -> usize {
        step_round(index, self.step(), count)
    }
}

/// The place one step back or on among `count`, going round at the ends.
pub(crate) fn step_round(index: usize, way: i8, count: usize) -> usize {
    (index + count).saturating_add_signed(way.into()) % count
}

/// What the player's layout prints on each key, as far as the platform has told.
#[derive(Clone, Debug, Default)]
pub(crate) struct Labels(BTreeMap<Key, char>);

impl Labels {
    pub(crate) fn learn(&mut self, key: Key, letter: char) {
        if matches!(key, Key::Char(_)) && !letter.is_control() && !letter.is_whitespace() {
            self.0.insert(key, capital(letter));
        }
    }

    pub(crate) fn of(&self, key: Key) -> String {
        match key {
            Key::Left => "←".into(),
            Key::Right => "→".into(),
            Key::Up => "↑".into(),
            Key::Down => "↓".into(),
            Key::Backspace => "Bksp".into(),
            _ => self.0.get(&key).map_or_else(|| key.name(), char::to_string),
        }
    }
}
