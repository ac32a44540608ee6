//! Reading the settings file. What is wrong is reported, and costs only itself.

use toml_edit::{Item, TableLike, Value};

use super::store::{line_of, means, parse};
use super::writing::{KEY_NAMES, button_names};
use super::{Map, Settings, Stored, fields};
use crate::input::{Control, KeyMap};
use crate::text::tamed;
use crate::{Key, PadButton};

/// What reading a file turned up, each with its line.
#[derive(Debug, Default)]
pub(crate) struct Findings {
    pub(crate) problems: Vec<String>,
    /// Names that are no setting, which a newer version may have written.
    pub(crate) unknown: Vec<String>,
}

/// A value as its text, whether or not it was quoted.
pub(super) fn as_typed(value: &Value) -> String {
    value.as_str().map_or_else(|| value.clone().decorated("", "").to_string(), str::to_owned)
}

struct Reader<'a> {
    text: &'a str,
    settings: Settings,
    findings: Findings,
    /// The keys that the file itself has bound so far.
    bound: Vec<(Map, Key, Control)>,
}

impl Settings {
    pub(crate) fn read(stored: &Stored) -> (Self, Findings) {
        let parsed = match stored {
            Stored::Missing => parse(""),
            Stored::Text(text) => parse(text),
            Stored::Unreadable(why) => Err(tamed(why, 200)),
        };
        let document = match parsed {
            Ok(document) => document,
            Err(why) => {
                return (Self::default(), Findings { problems: vec![why], unknown: Vec::new() });
            }
        };
        let (text, settings, findings) = (document.raw(), Self::default(), Findings::default());
        let mut reader = Reader { text, settings, findings, bound: Vec::new() };
        reader.read_table(None, document.as_table());
        (reader.settings, reader.findings)
    }
}

impl Reader<'_> {
    fn read_table(&mut self, table_name: Option<&str>, table: &dyn TableLike) {
        for (name, item) in table.iter() {
            let line = line_of(self.text, table.key(name).and_then(toml_edit::Key::span));
            let place = format!("line {line}: {}", tamed(name, 30));
            let outcome = match (table_name, item.as_table_like()) {
                (None, Some(inner)) => {
                    self.read_table(Some(name), inner);
                    continue;
                }
                (None, None) => None,
                (Some(table_name), _) => self.read_entry(table_name, name, item),
            };
            match outcome {
                Some(Ok(())) => {}
                Some(Err(why)) => self.findings.problems.push(format!("{place} {why}")),
                None => self.findings.unknown.push(place),
            }
        }
    }

    /// `None` if there is no such setting.
    fn read_entry(&mut self, table: &str, name: &str, item: &Item) -> Option<Result<(), String>> {
        let value = item.as_value()?;
        if let Some(&(_, map)) = Map::TABLES.iter().find(|(known, _)| means(table, known)) {
            let (control, _) = map.controls().find(|(_, known)| means(name, known))?;
            return Some(self.read_keys(map, control, value));
        }
        let field = fields().find(|f| means(table, f.table) && means(name, f.name))?;
        let typed = as_typed(value);
        let number = field.kind.parse(&typed);
        let refusal = || format!("is {}; use {}", tamed(&typed, 30), field.kind.allowed());
        Some(number.map(|number| (field.set)(&mut self.settings, number)).ok_or_else(refusal))
    }

    fn read_keys(&mut self, map: Map, control: Control, value: &Value) -> Result<(), String> {
        let is_pad = map.is_pad();
        let names: Vec<_> = match value.as_array() {
            Some(array) => array.iter().map(as_typed).collect(),
            None => vec![as_typed(value)],
        };
        if names.len() > KeyMap::MOST_KEYS {
            return Err(format!("has {} keys; use at most {}", names.len(), KeyMap::MOST_KEYS));
        }
        let keys = names.iter().filter(|name| !name.is_empty()).map(|name| {
            let key = if is_pad { PadButton::named(name).map(Key::Pad) } else { Key::named(name) };
            let (name, known) = (tamed(name, 30), if is_pad { &button_names() } else { KEY_NAMES });
            let key = key.ok_or_else(|| format!("has {name}; use {known}"))?;
            match self.bound.iter().find(|bound| bound.0.shares_keys_with(map) && bound.1 == key) {
                Some((.., other)) => {
                    Err(format!("has {name}, as {} does; give it to one", other.label()))
                }
                None => Ok(key),
            }
        });
        let keys: Vec<_> = keys.collect::<Result<_, _>>()?;
        map.of_mut(&mut self.settings).clear(control);
        for key in keys {
            map.of_mut(&mut self.settings).bind(key, control);
            self.bound.push((map, key, control));
        }
        Ok(())
    }
}
