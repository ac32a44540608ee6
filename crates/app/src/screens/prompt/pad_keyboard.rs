//! A keyboard on the screen, for a player who has only a gamepad.

use crate::command::{Command, CommandType};
use crate::input::{Nav, wrap_index};
use crate::view::Button;

/// Enough for a name, a room's code, a server's address, a queue and a fumen. The rows are of one
/// length.
const LETTER_ROWS: [&str; 4] = ["1234567890-+", "qwertyuiop[]", "asdfghjkl:/_", "zxcvbnm.@#=?"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum PadKey {
    Type(char),
    Capitals,
    Erase,
}

impl CommandType for PadKey {
    fn expects_second_click(&self) -> bool {
        true
    }
}

pub(super) struct PadKeyboard {
    row: usize,
    column: usize,
    pub(super) has_capitals: bool,
}

impl PadKeyboard {
    /// The focus starts on the first letter.
    pub(super) fn new() -> Self {
        Self { row: 1, column: 0, has_capitals: false }
    }

    /// The rows of letters, and then the dialog's own `buttons` as the last row.
    pub(super) fn rows(&self, buttons: Vec<Button>) -> Vec<Vec<Button>> {
        let letter_key = |letter: char| {
            let letter = if self.has_capitals { letter.to_ascii_uppercase() } else { letter };
            Button::new(letter, PadKey::Type(letter))
        };
        let mut rows: Vec<Vec<Button>> =
            LETTER_ROWS.iter().map(|row| row.chars().map(letter_key).collect()).collect();
        rows.push(buttons);
        rows[self.row][self.column].focused = true;
        rows
    }

    /// Moves the focus, or returns the command of the key that is pressed.
    pub(super) fn navigate(&mut self, buttons: Vec<Button>, nav: Nav) -> Option<Command> {
        let rows = self.rows(buttons);
        let length = rows[self.row].len();
        match nav {
            Nav::Left | Nav::Right => self.column = wrap_index(self.column, nav.step(), length),
            Nav::Up | Nav::Down => {
                self.row = wrap_index(self.row, nav.step(), rows.len());
                // The key under the middle of the old one, since the last row has wider keys.
                self.column = (2 * self.column + 1) * rows[self.row].len() / (2 * length);
            }
            Nav::Accept => return Some(rows[self.row][self.column].command.clone()),
            Nav::Erase => return Some(PadKey::Erase.command()),
            Nav::Next | Nav::Previous => return Some(PadKey::Capitals.command()),
            Nav::Back | Nav::More | Nav::Less => {}
        }
        None
    }
}
