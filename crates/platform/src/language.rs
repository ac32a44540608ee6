//! The language that the system or the browser is set to.

use fourfall_words::{Language, set_language};

/// Finds the first of the user's languages that the game has. It is spoken from now on, so that
/// even a failure to read the settings is told in it.
pub(crate) fn speak_system_language() -> Option<Language> {
    let language = sys_locale::get_locales().find_map(|tag| Language::of_tag(&tag))?;
    set_language(language);
    Some(language)
}
