//! The question whether to take a backup's games, and its settings and names too.

use std::sync::Arc;

use fourfall_protocol::Accounts;
use fourfall_words::tr;

use super::parts::{Focus, key_in_dialog};
use crate::command::{Close, Command, CommandType};
use crate::library::{Backup, GameRequest};
use crate::online::{AccountChange, Online};
use crate::screen::{Description, KeyPress, Loss, Screen, Transition};
use crate::services::Services;
use crate::settings::{Choices, SettingsFile};
use crate::view::{Button, DialogView};

#[derive(Debug, PartialEq)]
enum Import {
    Everything,
    GamesOnly,
}

impl CommandType for Import {}

pub(crate) struct BackupDialog {
    backup: Arc<Backup>,
    /// Whether it has settings that can be read.
    has_settings: bool,
    accounts: Option<Accounts>,
    focus: Focus,
}

impl BackupDialog {
    pub(crate) fn new(backup: Arc<Backup>, services: &Services) -> Self {
        let has_settings = backup.settings(&services.settings).is_some();
        Self { accounts: backup.accounts(), backup, has_settings, focus: Focus::default() }
    }

    fn buttons(&self) -> Vec<Button> {
        let mut buttons = Vec::new();
        if self.has_settings {
            buttons.push(Button::new(tr!(import_games_and_settings), Import::Everything));
        } else if self.accounts.as_ref().is_some_and(|accounts| !accounts.servers.is_empty()) {
            buttons.push(Button::new(tr!(online_import_games_and_name), Import::Everything));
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
    }

    fn take_accounts(&self, online: &mut Online) {
        if let Some(accounts) = &self.accounts {
            online.change_accounts(AccountChange::Adopt(accounts.clone()));
        }
    }

    /// What will become of the backup's name, unless the player has it already.
    fn about_name(&self, online: &Online) -> Option<String> {
        let servers = &self.accounts.as_ref()?.servers;
        if let Some(imported) = online.server().and_then(|server| servers.get(server))
            && let Some(name) = &imported.name
        {
            let Some((account, own)) = online.account().zip(online.name()) else {
                return Some(tr!(online_import_name, name = name.as_str()));
            };
            return if !account.would_adopt(name) {
                Some(tr!(online_import_other_name, name = name.as_str(), own = own.as_str()))
            } else if account.tokens().contains(&imported.token) {
                None
            } else {
                Some(tr!(online_import_name, name = name.as_str()))
            };
        }
        servers.iter().find_map(|(server, imported)| {
            let name = imported.name.as_ref()?.as_str();
            Some(tr!(online_import_other_server, name = name, server = server.as_str()))
        })
    }
}

impl Screen for BackupDialog {
    fn describe(&self, services: &Services) -> Description<'_> {
        let mut paragraphs = vec![tr!(import_text, games = self.backup.game_count())];
        paragraphs.extend(self.about_name(&services.online));
        Description::Dialog(DialogView {
            title: tr!(import_title).into(),
            paragraphs,
            buttons: self.focus.mark(self.buttons()),
            ..DialogView::default()
        })
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        key_in_dialog(press, &self.buttons(), &mut self.focus)
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        match command.get() {
            Some(Import::Everything) => {
                self.take_settings(services);
                self.take_accounts(&mut services.online);
            }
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
