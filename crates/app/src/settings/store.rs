//! The files, and changing them without disturbing what a person wrote there.

use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use super::Settings;
use crate::text::tamed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum File {
    Settings,
    /// The last mode, and each mode's options.
    Choices,
}

/// A file as it was found at launch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Stored {
    #[default]
    Missing,
    Text(String),
    /// It could not be read, for this reason.
    Unreadable(String),
}

/// A new value for one entry of a file.
#[derive(Clone, Debug)]
pub struct Change {
    pub(super) table: &'static str,
    pub(super) name: &'static str,
    pub(super) value: Value,
}

impl PartialEq for Change {
    fn eq(&self, other: &Self) -> bool {
        (self.table, self.name, self.value.to_string())
            == (other.table, other.name, other.value.to_string())
    }
}

impl Change {
    /// The entries of `new` that `old` does not have.
    pub(super) fn between(old: &[Self], mut new: Vec<Self>) -> Vec<Self> {
        new.retain(|entry| !old.contains(entry));
        new
    }
}

/// Whether a name as it was typed means this one.
pub(super) fn means(typed: &str, name: &str) -> bool {
    typed.trim().replace(['-', ' '], "_").eq_ignore_ascii_case(name)
}

pub(super) fn line_of(text: &str, span: Option<std::ops::Range<usize>>) -> usize {
    1 + text.bytes().take(span.map_or(0, |span| span.start)).filter(|&byte| byte == b'\n').count()
}

pub(super) fn parse(text: &str) -> Result<Document<&str>, String> {
    Document::parse(text).map_err(|error| {
        format!("line {}: {}", line_of(text, error.span()), tamed(error.message(), 120))
    })
}

fn entry<'a>(table: &'a mut dyn TableLike, name: &str, empty: Item) -> &'a mut Item {
    let typed = table.iter().map(|(typed, _)| typed).find(|typed| means(typed, name));
    let key = typed.unwrap_or(name).to_owned();
    table.entry(&key).or_insert(empty)
}

impl File {
    pub fn name(self) -> &'static str {
        match self {
            Self::Settings => "settings.toml",
            Self::Choices => "choices.toml",
        }
    }

    /// The file's text, or a fresh one's, with the changes made and all else as it was. A text that
    /// does not parse is an error, so that it is never replaced.
    pub fn rewrite(self, text: Option<&str>, changes: &[Change]) -> Result<String, String> {
        let text = text.map_or_else(|| self.fresh(), str::to_owned);
        let mut document: DocumentMut = parse(&text)?.into_mut();
        for Change { table, name, value } in changes {
            let found =
                entry(document.as_table_mut(), table, toml_edit::table()).as_table_like_mut();
            let found = found.ok_or_else(|| format!("{table} must be a [{table}] table"))?;
            let item = entry(found, name, toml_edit::value(value.clone()));
            let mut value = value.clone();
            if let Some(old) = item.as_value() {
                *value.decor_mut() = old.decor().clone();
            }
            *item = Item::Value(value);
        }
        let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
        Ok(document.to_string().lines().flat_map(|line| [line, newline]).collect())
    }

    fn fresh(self) -> String {
        match self {
            Self::Settings => Settings::default().commented(),
            Self::Choices => "# What was last chosen on fourfall's home screen.\n[home]\n".into(),
        }
    }
}
