//! What the app starts from.

use fourfall_protocol::{Accounts, RoomCode, ServerUrl};
use fourfall_words::Language;

use crate::settings::{FileContents, Settings};

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub settings: FileContents,
    pub choices: FileContents,
    /// Decides the seed of every game.
    pub entropy: u64,
    /// Milliseconds since 1970, when the host's clock read 0.
    pub epoch: u64,
    /// Starts with music and effects off, without storing that.
    pub quiet: bool,
    pub accounts: Accounts,
    /// In a browser, where the page came from.
    pub page_server: Option<ServerUrl>,
    /// The room that the page's link names.
    pub room: Option<RoomCode>,
    /// The first of the system's languages that the game has.
    pub system_language: Option<Language>,
    /// Stands in for the setting until the player changes that, and is not stored.
    pub forced_language: Option<Language>,
}

impl Launch {
    /// The language that the game starts in.
    pub fn language(&self) -> Language {
        let chosen = self.forced_language.or_else(|| Settings::read(&self.settings).0.language);
        chosen.or(self.system_language).unwrap_or(Language::ENGLISH)
    }
}
