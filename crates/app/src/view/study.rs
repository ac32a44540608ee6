//! A well with the coach's words and buttons beside it.

use super::play::PlayView;
use super::widgets::{Button, KeyHint, Message};
use crate::command::{Command, CommandType};
use crate::style::Rgb;

pub struct StudyView<'a> {
    /// Its title is the heading.
    pub play: PlayView<'a>,
    pub text: String,
    /// A hint, or what came of the last try.
    pub feedback: Option<Message>,
    /// The keys that the text calls for.
    pub keys: Vec<KeyHint>,
    pub buttons: Vec<Button>,
    /// There are some only while the board is being edited.
    pub brushes: Vec<BrushButton>,
}

/// Chooses a colour to paint the board with.
pub struct BrushButton {
    pub colour: Rgb,
    pub button: Button,
}

impl StudyView<'_> {
    /// The pointer has come down on this cell.
    pub fn start_stroke(x: i8, y: i8) -> Command {
        Paint::Start(x, y).command()
    }

    /// The pointer has been dragged onto this cell.
    pub fn continue_stroke(x: i8, y: i8) -> Command {
        Paint::Continue(x, y).command()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paint {
    Start(i8, i8),
    Continue(i8, i8),
}

impl CommandType for Paint {
    fn expects_second_click(&self) -> bool {
        true
    }
}
