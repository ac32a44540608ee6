//! The question whether to take a backup's games, and its settings too.

use std::sync::Arc;

use fourfall_words::tr;

use super::parts::Focus;
use crate::command::{Close, Command, CommandType};
use crate::input::Nav;
use crate::library::{Backup, GameRequest};
use crate::online::AccountChange;
use crate::screen::{Description, KeyPress, Loss, Screen, Transition};
use crate::services::Services;
use crate::settings::{Choices, SettingsFile};
use crate::view::{Button, DialogView};

#[derive(Debug, PartialEq)]
enum Import {
    GamesAndSettings,
    GamesOnly,
}

impl CommandType for Import {}

pub(crate) struct ImportDialog {
    backup: Arc<Backup>,
    /// Whether it has settings that can be read.
    has_settings: bool,
    focus: Focus,
}

impl ImportDialog {
    pub(crate) fn new(backup: Arc<Backup>, services: &Services) -> Self {
        let has_settings = backup.settings(&services.settings).is_some();
        Self { backup, has_settings, focus: Focus::default() }
    }

    fn buttons(&self) -> Vec<Button> {
        let mut buttons = Vec::new();
        if self.has_settings {
            buttons.push(Button::new(tr!(import_games_and_settings), Import::GamesAndSettings));
        }
        buttons.push(Button::new(tr!(import_games_only), Import::GamesOnly));
        buttons.push(Button::new(tr!(button_no), Close).key(tr!(key_escape)));
        buttons
    }

    fn take_settings(&self, services: &mut Services) {
        let Some(imported) = self.backup.settings(&services.settings) else { return };
        services.change_settings(|settings| *settings = imported);
        services.choices.adopt(&Choices::read(&self.backup.stored(SettingsFile::Choices)));
        services.store_choices();
        if let Some(accounts) = self.backup.accounts() {
            services.online.change_accounts(AccountChange::Adopt(accounts));
        }
    }
}

impl Screen for ImportDialog {
    fn describe(&self, _: &Services) -> Description<'_> {
        Description::Dialog(DialogView {
            title: tr!(import_title).into(),
            paragraphs: vec![tr!(import_text, games = self.backup.game_count())],
            buttons: self.focus.mark(self.buttons()),
            ..DialogView::default()
        })
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        match press.nav()? {
            Nav::Back => Some(Close.command()),
            nav => self.focus.navigate(&self.buttons(), nav),
        }
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        match command.get() {
            Some(Import::GamesAndSettings) => self.take_settings(services),
            Some(Import::GamesOnly) => {}
            None => return Transition::Pass,
        }
        services.ask_library(GameRequest::Import(self.backup.clone()));
        Transition::Close
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
