//! A dialog over a screen.

use super::widgets::{Button, KeyHint, Stepper};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DialogView {
    pub title: String,
    pub keys: Vec<KeyHint>,
    pub paragraphs: Vec<String>,
    pub stepper: Option<Stepper>,
    pub field: Option<TextField>,
    /// Why the field's text was refused.
    pub error: Option<String>,
    /// The rows of a keyboard on the screen, for a gamepad. A terminal never has one.
    pub keyboard: Vec<Vec<Button>>,
    /// Unless the dialog is wide, more than two go one above the other.
    pub buttons: Vec<Button>,
    /// Makes it wide, although it has no keys or field and few words.
    pub wants_width: bool,
}

/// A line that is being typed, or is there to be copied.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TextField {
    pub text: String,
    /// What an input method has yet to add to the text.
    pub composing: String,
    pub is_read_only: bool,
}

impl DialogView {
    pub fn is_wide(&self) -> bool {
        self.wants_width
            || !self.keys.is_empty()
            || self.paragraphs.len() > 1
            || self.field.is_some()
    }
}
