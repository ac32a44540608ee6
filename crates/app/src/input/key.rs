//! Keys, and their names in the settings file.

use fourfall_engine::Action;

use super::pad_button::PadButton;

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

/// The spellings that the settings file takes for each key that has a word for a name.
const SPELLINGS: [(Key, &[&str]); 17] = [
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

/// The `code`s of the web's keyboard events that are not a key's name in the settings file.
const WEB_CODES: [(&str, &str); 22] = [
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

impl Key {
    /// Its name in the settings file. The last two kinds are never stored.
    pub(crate) fn stored_name(self) -> String {
        let word = match self {
            Self::Char(letter) => return capital(letter).into(),
            Self::Numpad(sign) => return format!("Num{sign}"),
            Self::F(number) => return format!("F{number}"),
            Self::Left => "Left",
            Self::Right => "Right",
            Self::Up => "Up",
            Self::Down => "Down",
            Self::Space => "Space",
            Self::Enter => "Enter",
            Self::Escape => "Esc",
            Self::Tab => "Tab",
            Self::Backspace => "Backspace",
            Self::Insert => "Insert",
            Self::Delete => "Delete",
            Self::Home => "Home",
            Self::End => "End",
            Self::PageUp => "PageUp",
            Self::PageDown => "PageDown",
            Self::Shift => "Shift",
            Self::Ctrl => "Ctrl",
            Self::Pad(button) => button.stored_name(),
            Self::SecondPad(_) | Self::Touch(_) => "",
        };
        word.into()
    }

    /// The keyboard key of this name, whatever its letter case and spacing.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        match single_char(&name).or_else(|| single_char(name.trim())) {
            Some(' ') => return Some(Self::Space),
            Some(letter) => return Some(Self::Char(letter)),
            None => {}
        }
        let name = name.replace([' ', '_'], "");
        for (key, spellings) in SPELLINGS {
            if spellings.iter().any(|spelling| spelling.eq_ignore_ascii_case(&name)) {
                return Some(key);
            }
        }
        if let Some(sign) = name.strip_prefix("numpad").or(name.strip_prefix("num")) {
            return single_char(sign).map(Self::Numpad);
        }
        let number = name.strip_prefix('f')?.parse().ok()?;
        (1..=24).contains(&number).then_some(Self::F(number))
    }

    /// The key with this `code` of the web's keyboard events, such as `KeyA` or `ShiftLeft`.
    pub fn from_code(code: &str) -> Option<Self> {
        let name = match WEB_CODES.iter().find(|(known, _)| *known == code) {
            Some((_, name)) => name,
            None => code.strip_prefix("Key").or(code.strip_prefix("Digit")).unwrap_or(code),
        };
        Self::named(name)
    }

    pub(crate) fn is_pad(self) -> bool {
        matches!(self, Self::Pad(_) | Self::SecondPad(_))
    }
}

fn single_char(text: &str) -> Option<char> {
    text.parse::<char>().ok().filter(|letter| !letter.is_control())
}

/// The upper case of a letter, unless that is several letters, as for `ß`.
pub(super) fn capital(letter: char) -> char {
    letter.to_uppercase().to_string().parse().unwrap_or(letter)
}
