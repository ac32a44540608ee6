//! Which language the game speaks. A browser must first fetch it.

use fourfall_words::{Language, is_loaded, set_language};

use super::state::Services;
use crate::request::Request;

impl Services {
    pub(super) fn follow_language_setting(&mut self) {
        let chosen = self.settings.language.or(self.system_language);
        self.want_language(chosen.unwrap_or(Language::ENGLISH));
    }

    /// The last language stays until this one has been loaded.
    pub(crate) fn want_language(&mut self, language: Language) {
        self.wanted_language = language;
        if is_loaded(language) {
            set_language(language);
        } else {
            self.requests.push(Request::Language(language));
        }
    }

    pub(crate) fn language_was_loaded(&mut self, language: Language) {
        if language == self.wanted_language {
            set_language(language);
        }
    }
}
