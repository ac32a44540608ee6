//! Turns a gamepad's analogue and untidy reports into clean presses and releases.

use crate::{Key, KeyState, Ms};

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
    pub(crate) const NAMES: [(Self, &str); 18] = [
        (Self::Up, "Up"),
        (Self::Down, "Down"),
        (Self::Left, "Left"),
        (Self::Right, "Right"),
        (Self::StickUp, "StickUp"),
        (Self::StickDown, "StickDown"),
        (Self::StickLeft, "StickLeft"),
        (Self::StickRight, "StickRight"),
        (Self::South, "South"),
        (Self::East, "East"),
        (Self::West, "West"),
        (Self::North, "North"),
        (Self::LeftBumper, "LB"),
        (Self::RightBumper, "RB"),
        (Self::LeftTrigger, "LT"),
        (Self::RightTrigger, "RT"),
        (Self::Select, "Select"),
        (Self::Start, "Start"),
    ];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let name = name.replace([' ', '_'], "");
        Self::NAMES.iter().find(|(_, known)| known.eq_ignore_ascii_case(&name)).map(|&(b, _)| b)
    }

    /// The two directions that make a diagonal with this one.
    fn across(self) -> &'static [Self] {
        match self {
            Self::Up | Self::Down => &[Self::Left, Self::Right],
            Self::StickUp | Self::StickDown => &[Self::StickLeft, Self::StickRight],
            _ => &[],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Connected,
    Disconnected,
    /// How far a button is pushed, from 0 to 1.
    Moved(PadButton, f32),
}

/// The gap between these keeps a jittering trigger from firing twice.
const PRESS_ABOVE: f32 = 0.6;
const RELEASE_BELOW: f32 = 0.3;
/// A thumb that means a diagonal closes both contacts within this time.
const DIAGONAL_GRACE: Ms = 30;

#[derive(Debug, Default)]
pub(crate) struct Pad {
    down: Vec<PadButton>,
    /// The buttons that the app has been told of, each with the key that it stood for.
    pub(crate) pressed: Vec<(PadButton, Key)>,
    /// A hard drop that waits to see whether it is half of a diagonal.
    waiting: Option<(PadButton, Ms)>,
}

impl Pad {
    /// `drops` says whether the button would hard-drop now.
    pub(crate) fn moved(
        &mut self,
        button: PadButton,
        depth: f32,
        drops: bool,
        now: Ms,
    ) -> Vec<(PadButton, KeyState)> {
        let was_down = self.down.contains(&button);
        if was_down && depth < RELEASE_BELOW {
            self.down.retain(|&down| down != button);
            let tapped = self.waiting.take_if(|&mut (waiting, _)| waiting == button);
            let press = tapped.map(|_| (button, KeyState::Pressed));
            return press.into_iter().chain([(button, KeyState::Released)]).collect();
        }
        if was_down || depth <= PRESS_ABOVE {
            return Vec::new();
        }
        self.down.push(button);
        self.waiting.take_if(|(waiting, _)| waiting.across().contains(&button));
        if !drops || button.across().is_empty() {
            return vec![(button, KeyState::Pressed)];
        }
        if !button.across().iter().any(|side| self.down.contains(side)) {
            self.waiting = Some((button, now + DIAGONAL_GRACE));
        }
        Vec::new()
    }

    pub(crate) fn deadline(&self) -> Option<Ms> {
        self.waiting.map(|(_, due)| due)
    }

    pub(crate) fn take_due(&mut self, now: Ms) -> Option<PadButton> {
        self.waiting.take_if(|&mut (_, due)| due <= now).map(|(button, _)| button)
    }
}
