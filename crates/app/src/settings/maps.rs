//! The key maps, and the tables of the file that hold them.

use fourfall_engine::Seat;

use super::Settings;
use crate::input::{Control, KeyMap};

/// The bindings of one player on one device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Map {
    Keys,
    Pad,
    /// A seat's half of a keyboard that two players share.
    Shared(Seat),
    SecondPad,
}

impl Map {
    pub(super) const TABLES: [(&str, Self); 5] = [
        ("keys", Self::Keys),
        ("gamepad", Self::Pad),
        ("player1_keys", Self::Shared(Seat::First)),
        ("player2_keys", Self::Shared(Seat::Second)),
        ("player2_gamepad", Self::SecondPad),
    ];

    pub(crate) fn is_pad(self) -> bool {
        matches!(self, Self::Pad | Self::SecondPad)
    }

    /// Whether a key of the one cannot also be a key of the other.
    pub(super) fn shares_keys_with(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }

    /// What it can bind, each with its name in the file.
    pub(crate) fn controls(self) -> impl Iterator<Item = (Control, &'static str)> {
        let seat = match self {
            Self::Keys | Self::Pad => None,
            Self::Shared(seat) => Some(seat),
            Self::SecondPad => Some(Seat::Second),
        };
        let all = Control::ALL.into_iter();
        all.filter(move |(control, ..)| seat.is_none() || control.action().is_some())
            .map(move |(control, name, _)| (control.seated(seat.unwrap_or(Seat::First)), name))
    }

    pub(crate) fn of(self, settings: &Settings) -> &KeyMap {
        match self {
            Self::Keys => &settings.keys,
            Self::Pad => &settings.pad,
            Self::Shared(_) => &settings.shared_keys,
            Self::SecondPad => &settings.second_pad,
        }
    }

    pub(crate) fn of_mut(self, settings: &mut Settings) -> &mut KeyMap {
        match self {
            Self::Keys => &mut settings.keys,
            Self::Pad => &mut settings.pad,
            Self::Shared(_) => &mut settings.shared_keys,
            Self::SecondPad => &mut settings.second_pad,
        }
    }
}
