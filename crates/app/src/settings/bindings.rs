//! The key maps among the settings, and the tables of the file that hold them.

use fourfall_engine::Seat;

use super::values::Settings;
use crate::input::{Control, Key, KeyMap, PadButton};

/// The bindings of one player on one device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bindings {
    Keys,
    Pad,
    /// A seat's half of a keyboard that two players share.
    SharedKeys(Seat),
    SecondPad,
}

impl Bindings {
    pub(super) const ALL: [Self; 5] = [
        Self::Keys,
        Self::Pad,
        Self::SharedKeys(Seat::First),
        Self::SharedKeys(Seat::Second),
        Self::SecondPad,
    ];

    pub(super) fn table(self) -> &'static str {
        match self {
            Self::Keys => "keys",
            Self::Pad => "gamepad",
            Self::SharedKeys(Seat::First) => "player1_keys",
            Self::SharedKeys(Seat::Second) => "player2_keys",
            Self::SecondPad => "player2_gamepad",
        }
    }

    pub(crate) fn is_pad(self) -> bool {
        matches!(self, Self::Pad | Self::SecondPad)
    }

    /// The key or button that has this name in its table.
    pub(super) fn key_named(self, name: &str) -> Option<Key> {
        if self.is_pad() { PadButton::named(name).map(Key::Pad) } else { Key::named(name) }
    }

    /// Whether the two are in use on one device at one time, so that no key can be in both.
    pub(super) fn shares_keys_with(self, other: Self) -> bool {
        self == other || matches!((self, other), (Self::SharedKeys(_), Self::SharedKeys(_)))
    }

    /// What it can bind.
    pub(crate) fn controls(self) -> Vec<Control> {
        let seat = match self {
            Self::Keys | Self::Pad => return Control::all().collect(),
            Self::SharedKeys(seat) => seat,
            Self::SecondPad => Seat::Second,
        };
        Control::MOVES.map(|control| control.for_seat(seat)).into()
    }

    pub(crate) fn map(self, settings: &Settings) -> &KeyMap {
        match self {
            Self::Keys => &settings.keys,
            Self::Pad => &settings.pad,
            Self::SharedKeys(_) => &settings.shared_keys,
            Self::SecondPad => &settings.second_pad,
        }
    }

    pub(crate) fn map_mut(self, settings: &mut Settings) -> &mut KeyMap {
        match self {
            Self::Keys => &mut settings.keys,
            Self::Pad => &mut settings.pad,
            Self::SharedKeys(_) => &mut settings.shared_keys,
            Self::SecondPad => &mut settings.second_pad,
        }
    }
}
