//! TOML as people type it, and changing it without disturbing what they wrote.

use std::borrow::Cow;
use std::ops::Range;

use fourfall_words::{sanitized, tr};
use toml_edit::{Document, Item, TableLike, Value};

/// A file as it was found at launch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum FileContents {
    #[default]
    Missing,
    Text(String),
    /// With the system's own error.
    Unreadable(String),
}

/// Why a file's text can be neither read nor changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    /// With the TOML parser's own message.
    Syntax { line: usize, message: String },
    /// This name has a plain value where a table is needed.
    NotATable(&'static str),
}

impl FileError {
    pub fn text(&self) -> String {
        match self {
            Self::Syntax { line, message } => {
                tr!(file_syntax, line = line.to_string(), message = sanitized(message, 120))
            }
            Self::NotATable(name) => tr!(file_not_a_table, name = *name),
        }
    }
}

/// A new value for one entry of a file.
#[derive(Clone, Debug)]
pub struct Change {
    pub(super) table: &'static str,
    pub(super) name: Cow<'static, str>,
    /// `None` takes the entry out.
    pub(super) value: Option<Value>,
}

impl PartialEq for Change {
    fn eq(&self, other: &Self) -> bool {
        let text = |change: &Self| change.value.as_ref().map(Value::to_string);
        (self.table, &self.name) == (other.table, &other.name) && text(self) == text(other)
    }
}

impl Change {
    pub(super) fn new(
        table: &'static str,
        name: impl Into<Cow<'static, str>>,
        value: impl Into<Value>,
    ) -> Self {
        Self { table, name: name.into(), value: Some(value.into()) }
    }

    pub(super) fn removal(table: &'static str, name: String) -> Self {
        Self { table, name: name.into(), value: None }
    }

    /// The entries of `new` that `old` does not have.
    pub(super) fn between(old: &[Self], mut new: Vec<Self>) -> Vec<Self> {
        new.retain(|entry| !old.contains(entry));
        new
    }
}

pub(super) fn parse(text: &str) -> Result<Document<&str>, FileError> {
    Document::parse(text).map_err(|error| FileError::Syntax {
        line: line_of(text, error.span()),
        message: error.message().into(),
    })
}

/// The text with the changes made, and its comments, spellings and line ends as they were.
pub(super) fn apply(text: &str, changes: &[Change]) -> Result<String, FileError> {
    let mut document = parse(text)?.into_mut();
    for change in changes {
        let table = entry(document.as_table_mut(), change.table, toml_edit::table());
        let table = table.as_table_like_mut().ok_or(FileError::NotATable(change.table))?;
        let Some(mut value) = change.value.clone() else {
            table.remove(&change.name);
            continue;
        };
        let item = entry(table, &change.name, toml_edit::value(value.clone()));
        if let Some(old) = item.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *item = Item::Value(value);
    }
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    Ok(document.to_string().lines().flat_map(|line| [line, newline]).collect())
}

/// The entry of this name, however it is spelt. If there is none, `default` is added.
fn entry<'a>(table: &'a mut dyn TableLike, name: &str, default: Item) -> &'a mut Item {
    let typed = table.iter().map(|(typed, _)| typed).find(|typed| is_spelling_of(typed, name));
    let key = typed.unwrap_or(name).to_owned();
    table.entry(&key).or_insert(default)
}

/// Letter case does not matter, and a dash or a space may stand for an underscore.
pub(super) fn is_spelling_of(typed: &str, name: &str) -> bool {
    typed.trim().replace(['-', ' '], "_").eq_ignore_ascii_case(name)
}

/// A value as its text, whether or not it was quoted.
pub(super) fn as_typed(value: &Value) -> String {
    match value.as_str() {
        Some(text) => text.into(),
        None => value.clone().decorated("", "").to_string(),
    }
}

/// The line, from 1, on which a span starts.
fn line_of(text: &str, span: Option<Range<usize>>) -> usize {
    let start = span.map_or(0, |span| span.start);
    1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count()
}
