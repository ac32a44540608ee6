//! The keys of a dialog that is only some words and buttons.

use super::focus::Focus;
use crate::command::{Close, Command, CommandType};
use crate::input::Nav;
use crate::screen::KeyPress;
use crate::view::Button;

/// Back closes the dialog, and the other keys move along its buttons or press one.
pub(crate) fn key_in_dialog(
    press: &KeyPress,
    buttons: &[Button],
    focus: &mut Focus,
) -> Option<Command> {
    match press.nav()? {
        Nav::Back => Some(Close.command()),
        nav => focus.navigate(buttons, nav),
    }
}
