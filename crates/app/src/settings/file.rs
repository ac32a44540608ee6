//! The two files.

use fourfall_words::tr;

use super::document::{self, Change, FileContents, FileError};
use super::values::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsFile {
    Settings,
    /// The last mode, each mode's options, and what has been achieved.
    Choices,
}

impl SettingsFile {
    pub fn name(self) -> &'static str {
        match self {
            Self::Settings => "settings.toml",
            Self::Choices => "choices.toml",
        }
    }

    /// The file's text with the changes made. With no text, it starts from a new file. A text that
    /// does not parse is an error, so that it is never replaced.
    pub fn rewrite(self, text: Option<&str>, changes: &[Change]) -> Result<String, FileError> {
        let Some(text) = text else { return document::apply(&self.default_text(), changes) };
        if self == Self::Choices {
            return document::apply(text, changes);
        }
        // Another copy of the game may have given one of these keys to another control.
        let (stored, _) = Settings::read(&FileContents::Text(text.into()));
        document::apply(text, &[&stored.unbinding_keys_of(changes), changes].concat())
    }

    fn default_text(self) -> String {
        match self {
            Self::Settings => Settings::default().commented_text(),
            Self::Choices => format!("# {}\n[home]\n", tr!(file_comment_choices)),
        }
    }
}
