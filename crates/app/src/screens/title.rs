//! A mode's title screen, with a keyboard that lights the keys that work.

use super::Legend;
use crate::command::Do;
use crate::{Button, Command, Hint, Key};

pub struct TitleView {
    pub name: String,
    pub prompt: &'static str,
    /// Rows of keys, each [`TitleView::WIDTH`] wide or less. A touch screen has none.
    pub keyboard: Vec<Vec<Keycap>>,
    /// How bright the lit keys are, from 0 to 1.
    pub pulse: f32,
    pub hints: Vec<Hint>,
    pub start: Command,
    pub back: Button,
}

/// A key of the pictured keyboard. Places and widths are in keys.
pub struct Keycap {
    pub label: String,
    pub x: f32,
    pub width: f32,
    pub lit: bool,
}

impl TitleView {
    pub const WIDTH: f32 = 15.0;

    pub(crate) fn new(name: String, legend: &Legend<'_>, pulse: f32) -> Self {
        let letters = |start: f32, row: &'static str| {
            row.chars()
                .zip(0_u8..)
                .map(move |(letter, i)| (Key::Char(letter), start + f32::from(i), 1.0))
        };
        let function_keys = (1..=12).map(|n| (Key::F(n), 2.0 + f32::from(n), 1.0));
        let arrows = [(Key::Left, 12.0, 1.0), (Key::Down, 13.0, 1.0), (Key::Right, 14.0, 1.0)];
        let rows: [Vec<_>; 6] = [
            [(Key::Escape, 0.0, 1.5)].into_iter().chain(function_keys).collect(),
            letters(0.0, "`1234567890-=").chain([(Key::Backspace, 13.0, 2.0)]).collect(),
            letters(2.0, "qwertyuiop[]\\").chain([(Key::Tab, 0.0, 2.0)]).collect(),
            letters(2.0, "asdfghjkl;'").chain([(Key::Enter, 13.0, 2.0)]).collect(),
            letters(2.5, "zxcvbnm,./")
                .chain([(Key::Shift, 0.0, 2.5), (Key::Up, 13.0, 1.0)])
                .collect(),
            [(Key::Ctrl, 0.0, 2.0), (Key::Space, 3.5, 7.0)].into_iter().chain(arrows).collect(),
        ];
        let cap = |(key, x, width)| Keycap {
            label: legend.labels.of(key),
            x,
            width,
            lit: legend.keys.control(key).is_some(),
        };
        Self {
            name,
            prompt: if legend.touch.is_some() { "Tap to start" } else { "Press any key" },
            keyboard: rows
                .into_iter()
                .filter(|_| legend.touch.is_none())
                .map(|row| row.into_iter().map(cap).collect())
                .collect(),
            pulse,
            hints: legend.table(),
            start: Command(Do::Start),
            back: Button::new("Menu", Do::Home),
        }
    }
}
