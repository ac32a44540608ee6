//! A gamepad's buttons, and their names.

use fourfall_words::tr;

/// A button by its place, or a direction of the left stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PadButton {
    Up,
    Down,
    Left,
    Right,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
}

impl PadButton {
    pub(crate) const ALL: [Self; 18] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::StickUp,
        Self::StickDown,
        Self::StickLeft,
        Self::StickRight,
        Self::South,
        Self::East,
        Self::West,
        Self::North,
        Self::LeftBumper,
        Self::RightBumper,
        Self::LeftTrigger,
        Self::RightTrigger,
        Self::Select,
        Self::Start,
    ];

    /// Its name in the settings file.
    pub(crate) fn stored_name(self) -> &'static str {
        match self {
            Self::Up => "Up",
            Self::Down => "Down",
            Self::Left => "Left",
            Self::Right => "Right",
            Self::StickUp => "StickUp",
            Self::StickDown => "StickDown",
            Self::StickLeft => "StickLeft",
            Self::StickRight => "StickRight",
            Self::South => "South",
            Self::East => "East",
            Self::West => "West",
            Self::North => "North",
            Self::LeftBumper => "LB",
            Self::RightBumper => "RB",
            Self::LeftTrigger => "LT",
            Self::RightTrigger => "RT",
            Self::Select => "Select",
            Self::Start => "Start",
        }
    }

    /// The button of this name, whatever its letter case and spacing.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let name = name.replace([' ', '_'], "");
        Self::ALL.into_iter().find(|button| button.stored_name().eq_ignore_ascii_case(&name))
    }

    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Up => tr!(pad_up),
            Self::Down => tr!(pad_down),
            Self::Left => tr!(pad_left),
            Self::Right => tr!(pad_right),
            Self::StickUp => tr!(pad_stick_up),
            Self::StickDown => tr!(pad_stick_down),
            Self::StickLeft => tr!(pad_stick_left),
            Self::StickRight => tr!(pad_stick_right),
            Self::South => tr!(pad_south),
            Self::East => tr!(pad_east),
            Self::West => tr!(pad_west),
            Self::North => tr!(pad_north),
            Self::LeftBumper => tr!(pad_left_bumper),
            Self::RightBumper => tr!(pad_right_bumper),
            Self::LeftTrigger => tr!(pad_left_trigger),
            Self::RightTrigger => tr!(pad_right_trigger),
            Self::Select => tr!(pad_select),
            Self::Start => tr!(pad_start),
        }
    }

    /// The two directions that make a diagonal with up or down.
    pub(super) fn diagonal_partners(self) -> &'static [Self] {
        match self {
            Self::Up | Self::Down => &[Self::Left, Self::Right],
            Self::StickUp | Self::StickDown => &[Self::StickLeft, Self::StickRight],
            _ => &[],
        }
    }
}
