//! The description of one setting, which drives both the screen and the file.

use fourfall_engine::{Seat, SoftDrop};

use super::kind::{INSTANT, Kind};
use super::values::Settings;
use super::word::WordSetting;
use crate::front::Front;

/// A page of the settings screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Keys,
    Shortcuts,
    Gamepad,
    Touch,
    Handling,
    Game,
    Look,
    Sound,
    Data,
    /// This page and the next two are for two players at once.
    SharedKeys(Seat),
    SecondPad,
    SecondHandling,
}

pub(crate) struct Field {
    /// Its place in the file.
    pub(super) table: &'static str,
    pub(super) name: &'static str,
    pub(crate) label: fn() -> &'static str,
    pub(crate) help: fn() -> &'static str,
    pub(crate) kind: Kind,
    pub(crate) get: fn(&Settings) -> u32,
    pub(crate) set: fn(&mut Settings, u32),
}

impl Field {
    pub(crate) fn page(&self) -> Page {
        match self.table {
            "controls" => Page::Keys,
            "touch" => Page::Touch,
            "handling" => Page::Handling,
            "player2_handling" => Page::SecondHandling,
            "game" => Page::Game,
            "sound" => Page::Sound,
            _ => Page::Look,
        }
    }

    pub(crate) fn is_skin(&self) -> bool {
        (self.table, self.name) == ("look", "skin")
    }

    /// Whether it has any effect in this front end.
    pub(crate) fn applies_to(&self, front: Front) -> bool {
        match (self.table, self.name) {
            ("look", "skin") => !front.is_terminal(),
            ("controls", "mouse") | ("window", "full_screen") => !front.is_terminal(),
            ("window", _) => front == Front::Window,
            ("terminal", _) => front.is_terminal(),
            _ => true,
        }
    }
}

/// A setting's type, as the number that its [`Kind`] works with. That number is never stored.
pub(super) trait AsNumber {
    fn to_number(self) -> u32;
    fn from_number(number: u32) -> Self;
}

impl AsNumber for bool {
    fn to_number(self) -> u32 {
        self.into()
    }

    fn from_number(number: u32) -> Self {
        number != 0
    }
}

impl AsNumber for u8 {
    fn to_number(self) -> u32 {
        self.into()
    }

    fn from_number(number: u32) -> Self {
        number as Self
    }
}

impl AsNumber for u16 {
    fn to_number(self) -> u32 {
        self.into()
    }

    fn from_number(number: u32) -> Self {
        number as Self
    }
}

impl AsNumber for SoftDrop {
    fn to_number(self) -> u32 {
        match self {
            Self::Times(factor) => factor.into(),
            Self::Instant => INSTANT,
        }
    }

    fn from_number(number: u32) -> Self {
        if number == INSTANT { Self::Instant } else { Self::Times(number as u8) }
    }
}

impl<T: WordSetting> AsNumber for T {
    fn to_number(self) -> u32 {
        Self::ALL.iter().position(|&value| value == self).expect("`ALL` has every value") as u32
    }

    fn from_number(number: u32) -> Self {
        Self::ALL[number as usize]
    }
}
