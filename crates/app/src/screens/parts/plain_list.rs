//! The keys of a list whose rows are only opened.

use fourfall_words::tr;

use crate::command::{Close, Command, CommandType};
use crate::input::Nav;
use crate::screen::KeyPress;
use crate::view::{FocusRow, KeyHint, ListRow};

pub(crate) fn key_in_list(press: &KeyPress, rows: &[ListRow]) -> Option<Command> {
    let focused = rows.iter().position(|row| row.focused)?;
    Some(match press.nav()? {
        Nav::Back => Close.command(),
        Nav::Accept => rows[focused].command.clone(),
        nav => FocusRow(nav.cycle(focused, rows.len())).command(),
    })
}

pub(crate) fn list_hints() -> Vec<KeyHint> {
    vec![
        KeyHint::new("↑ ↓", tr!(hint_choose)),
        KeyHint::new(tr!(key_enter), tr!(hint_open)),
        KeyHint::back(),
    ]
}
