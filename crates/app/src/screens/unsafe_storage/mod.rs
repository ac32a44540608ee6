//! The warning, given once, that the browser may erase what the player has.

use fourfall_words::tr;

use super::parts::Focus;
use crate::command::{Close, Command, CommandType};
use crate::input::Nav;
use crate::screen::{Description, KeyPress, Loss, Screen, Transition};
use crate::services::Services;
use crate::settings::Achievement;
use crate::view::{Button, DialogView};

#[derive(Debug, PartialEq)]
struct MakeBackup;

impl CommandType for MakeBackup {}

pub(super) struct UnsafeStorageDialog {
    focus: Focus,
}

impl UnsafeStorageDialog {
    /// The dialog, if the player should see it now.
    pub(super) fn if_due(services: &mut Services) -> Option<Self> {
        if !services.is_storage_unsafe || services.choices.has(Achievement::WarnedOfStorage) {
            return None;
        }
        services.achieve(Achievement::WarnedOfStorage);
        Some(Self { focus: Focus::default() })
    }
}

fn buttons() -> Vec<Button> {
    vec![Button::new(tr!(unsafe_storage_backup), MakeBackup), Button::close()]
}

impl Screen for UnsafeStorageDialog {
    fn describe(&self, _: &Services) -> Description<'_> {
        Description::Dialog(DialogView {
            title: tr!(unsafe_storage_title).into(),
            paragraphs: vec![tr!(unsafe_storage_text).into(), tr!(unsafe_storage_install).into()],
            buttons: self.focus.mark(buttons()),
            ..DialogView::default()
        })
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        match press.nav()? {
            Nav::Back => Some(Close.command()),
            nav => self.focus.navigate(&buttons(), nav),
        }
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        match command.get() {
            // The dialog stays, since it also says how to install the game.
            Some(MakeBackup) => {
                services.back_up();
                Transition::Stay
            }
            None => Transition::Pass,
        }
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
