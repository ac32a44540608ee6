//! One well in play, with its panel.

use fourfall_engine::{Action, Piece, Tile};
use fourfall_words::tr;

use super::cheer::SceneryView;
use super::journey::StarRow;
use super::scene::Scene;
use super::widgets::{Button, KeyHint, Readout};
use crate::command::{Command, CommandType};
use crate::style::Arrangement;

pub struct PlayView<'a> {
    pub title: String,
    pub scene: Scene<'a>,
    pub scenery: Option<SceneryView>,
    pub arrangement: Arrangement,
    /// Whether it keeps to the figures that the game is played for.
    pub(crate) is_calm: bool,
    pub left: Vec<Readout>,
    /// The main figure.
    pub lead: Readout,
    /// Those that follow the main figure.
    pub right: Vec<Readout>,
    /// The goals of a stage.
    pub stars: Vec<StarRow>,
    /// How many of each piece have come.
    pub counts: Vec<(Piece, u32)>,
    /// `None` if the mode has no hold.
    pub hold: Option<Hold>,
    pub callout: Option<Callout>,
    pub countdown: Option<Countdown>,
    /// The keys to show under the countdown, where they are not the player's usual ones.
    pub own_keys: Vec<KeyHint>,
    pub hints: Vec<KeyHint>,
    /// If there are any, they take the place of the hints. Each is held while its key is.
    pub presses: Vec<TouchButton>,
    /// The buttons of [`Arrangement::Corners`].
    pub corner: Vec<CornerButton>,
    pub pause: Command,
    pub touch_pad: Option<TouchPad>,
    /// A replay has this in place of its keys.
    pub transport: Option<Transport>,
}

impl PlayView<'_> {
    /// The figures at the right of the well, in order.
    pub fn lead_and_right(&self) -> Vec<&Readout> {
        std::iter::once(&self.lead).chain(&self.right).collect()
    }
}

pub struct CornerButton {
    /// It is lit unless it is a switch that is off.
    pub button: Button,
    /// For where dimming cannot show that it is off, such as `music off`.
    pub label_with_state: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hold {
    pub tile: Option<Tile>,
    /// Whether it has been used for this piece.
    pub is_spent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Countdown {
    /// The number to show.
    pub second: u64,
    /// How much of that second has passed, from 0 to 1.
    pub elapsed: f32,
}

impl Countdown {
    pub(crate) fn with_ms_left(ms: u64) -> Self {
        let second = ms.div_ceil(1_000);
        Self { second, elapsed: (1_000 * second - ms) as f32 / 1_000.0 }
    }
}

/// The name of a clear.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Callout {
    /// A small line above the name, such as `T-SPIN`.
    pub kicker: Option<String>,
    /// Such as `DOUBLE`.
    pub name: String,
    pub notes: Vec<CalloutNote>,
    /// Such as `+800`, in a game that is played for points.
    pub points: Option<String>,
    /// As a [`Burst`](super::Burst)'s. The name is larger for a greater one.
    pub power: u8,
    /// From 0 when it appears to 1 when it is gone.
    pub age: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CalloutNote {
    /// Such as `back-to-back ×3`.
    pub text: String,
    /// For a narrow place, such as `b2b×3`.
    pub short_text: String,
}

/// The buttons under the thumbs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TouchPad {
    /// Those that the mode has.
    pub buttons: Vec<TouchButton>,
    /// Whether the right thumb moves and the left one turns.
    pub mirrored: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TouchButton {
    pub action: Action,
    /// What is written on it.
    pub face: &'static str,
    /// For a screen reader.
    pub name: &'static str,
    pub is_held: bool,
}

impl TouchButton {
    pub(crate) fn face_of(action: Action) -> &'static str {
        match action {
            Action::Left => "←",
            Action::Right => "→",
            Action::SoftDrop => "↓",
            Action::Clockwise => "↻",
            Action::CounterClockwise => "↺",
            Action::HalfTurn => "180",
            Action::Hold => tr!(touch_button_hold),
            _ => tr!(touch_button_drop),
        }
    }
}

/// The controls under a replay.
#[derive(Clone, Debug, PartialEq)]
pub struct Transport {
    /// From 0 to 1.
    pub progress: f32,
    /// The moment and the length.
    pub position: String,
    pub speed: String,
    pub buttons: Vec<Button>,
    /// The same commands, for a front end that shows keys and not buttons. The way back is last.
    pub hints: Vec<KeyHint>,
    /// Those that are left out of `hints`, to keep that to one line.
    pub secondary_hints: Vec<KeyHint>,
}

impl Transport {
    /// Goes to this share, from 0 to 1, of the replay.
    pub fn seek(share: f32) -> Command {
        Seek { thousandths: (share.clamp(0.0, 1.0) * 1_000.0).round() as u16 }.command()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seek {
    pub(crate) thousandths: u16,
}

impl CommandType for Seek {
    fn expects_second_click(&self) -> bool {
        true
    }
}
