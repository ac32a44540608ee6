//! Two wells side by side.

use super::play::PlayView;
use super::widgets::{Button, Message, Readout};

pub struct DuelView<'a> {
    /// The first one has the keys, the touch buttons, the pause button and the transport.
    pub sides: [Side<'a>; 2],
    /// Such as `Versus · 1:07`.
    pub heading: String,
    /// The rounds that win the match. It is 0 where no score is kept.
    pub first_to: u32,
    /// Whether the wells should be the same size. If not, the first is the player's own.
    pub is_even: bool,
    /// Between rounds, this and the buttons stand in place of the keys.
    pub message: Option<String>,
    pub buttons: Vec<Button>,
}

pub struct Side<'a> {
    pub name: String,
    pub play: PlayView<'a>,
    pub figures: Vec<Readout>,
    pub wins: u32,
    /// A word across the well.
    pub banner: Option<Message>,
}
