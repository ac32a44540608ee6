//! A mode's title, with a keyboard that lights the keys that work.

use super::widgets::{Button, KeyHint};
use crate::command::Command;

pub struct TitleView {
    pub name: String,
    pub prompt: &'static str,
    /// Rows of keys, each [`TitleView::WIDTH`] wide or less. A touch screen has none.
    pub keyboard: Vec<Vec<Keycap>>,
    /// How bright the lit keys are, from 0 to 1.
    pub pulse: f32,
    pub hints: Vec<KeyHint>,
    pub start: Command,
    pub back: Button,
}

impl TitleView {
    pub const WIDTH: f32 = 15.0;
}

/// A key of the pictured keyboard. Its place and width are counted in letter keys.
pub struct Keycap {
    pub label: String,
    pub x: f32,
    pub width: f32,
    pub lit: bool,
}
