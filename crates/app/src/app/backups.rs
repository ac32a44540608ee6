//! Taking all of a player's data out, and another copy's in.

use std::sync::Arc;

use super::App;
use crate::screens::Topic;
use crate::settings::Choices;
use crate::{Backup, File, GameRequest};

impl App {
    pub(super) fn backup_name(&self) -> String {
        format!("backup-{}", self.unix_ms() / 1_000)
    }

    pub(super) fn offer(&mut self, backup: Arc<Backup>) {
        let has_settings = backup.settings(&self.settings).is_some();
        self.interrupt("The game waited while you chose a file.");
        self.open(Topic::AskImport(backup, has_settings));
    }

    pub(super) fn import(&mut self, takes_settings: bool) {
        let Some(Topic::AskImport(backup, _)) = self.top_topic().cloned() else { return };
        self.layers.pop();
        if let Some(settings) = backup.settings(&self.settings).filter(|_| takes_settings) {
            let before = std::mem::replace(&mut self.settings, settings);
            self.store_settings(&before);
            self.choices.adopt(&Choices::read(&backup.stored(File::Choices)));
            self.store_choices();
            backup.accounts().into_iter().for_each(|change| self.change_accounts(change));
        }
        self.ask(GameRequest::Import(backup));
    }
}
