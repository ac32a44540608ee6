//! What keys do on the settings screen.

use super::pages::{Item, bindings, pages};
use super::state::{RowState, SettingsCommand, SettingsScreen};
use crate::command::{Close, Command, CommandType};
use crate::input::{Control, Key, Nav};
use crate::screen::KeyPress;
use crate::services::Services;

/// In characters.
const LONGEST_NUMBER: usize = 10;

impl SettingsScreen {
    pub(super) fn command_for(
        &mut self,
        press: &KeyPress,
        services: &mut Services,
    ) -> Option<Command> {
        let is_back = press.nav() == Some(Nav::Back);
        let command = match (&self.state, self.focused_item(services)) {
            (RowState::Idle, _) if is_back => return Some(Close.command()),
            (RowState::Idle, item) => self.key_when_idle(press, item, services)?,
            (RowState::Listening, Item::Binding(control)) => self.key_to_bind(press.key(), control),
            (RowState::Trying, _) if press.shortcut == Some(Control::Pause) => {
                SettingsCommand::Cancel
            }
            _ if is_back => SettingsCommand::Cancel,
            (RowState::Typing { .. }, _) => return self.key_when_typing(press, services),
            _ => return None,
        };
        Some(command.command())
    }

    fn key_when_idle(
        &mut self,
        press: &KeyPress,
        item: Item,
        services: &Services,
    ) -> Option<SettingsCommand> {
        let Some(nav) = press.nav() else {
            // A digit starts typing a number.
            if let Item::Field(field) = item
                && field.kind.can_be_typed()
                && let Some(digit) = press.digit()
            {
                self.state = RowState::Typing { text: digit.to_string(), was_refused: false };
            }
            return None;
        };
        match (nav, item) {
            (Nav::Accept, _) => Some(SettingsCommand::Activate(self.row)),
            (Nav::Up | Nav::Down, _) => {
                self.row = nav.cycle(self.row, self.items(services).len());
                None
            }
            (Nav::Left | Nav::Right | Nav::Less | Nav::More, Item::Field(_)) => {
                Some(SettingsCommand::Step { row: self.row, step: nav.step() })
            }
            (Nav::Next | Nav::Previous | Nav::Left | Nav::Right, _) => {
                let pages = pages(self.players, services.front);
                let open = pages.iter().position(|&page| page == self.page)?;
                Some(SettingsCommand::OpenPage(pages[nav.cycle(open, pages.len())]))
            }
            (Nav::Erase, Item::Binding(control)) => {
                self.keys_of(control, services).pop().map(SettingsCommand::Unbind)
            }
            _ => None,
        }
    }

    /// A key of the other device cancels. So does Esc, unless it is being bound to pause.
    fn key_to_bind(&self, key: Key, control: Control) -> SettingsCommand {
        let is_other_device = key.is_pad() != bindings(self.page).is_pad();
        if is_other_device || key == Key::Escape && control != Control::Pause {
            SettingsCommand::Cancel
        } else {
            SettingsCommand::Bind(key, control)
        }
    }

    /// A key that leaves the row sets the number first, as Enter does.
    fn key_when_typing(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        match press.nav() {
            Some(Nav::Accept) if press.key() != Key::Space => {
                self.finish_typing(services);
            }
            Some(Nav::Up | Nav::Down | Nav::Next | Nav::Previous) => {
                if self.finish_typing(services) {
                    return self.command_for(press, services);
                }
            }
            _ => self.edit_number(press),
        }
        None
    }

    fn edit_number(&mut self, press: &KeyPress) {
        let RowState::Typing { text, was_refused } = &mut self.state else { return };
        *was_refused = false;
        if press.nav() == Some(Nav::Erase) {
            text.pop();
        } else if text.len() < LONGEST_NUMBER {
            text.extend(press.typed());
        }
    }
}
