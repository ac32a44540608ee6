//! Reading the settings file. A wrong entry is reported, and the others still count.

use fourfall_words::{sanitized, tr};
use toml_edit::{Item, TableLike, Value};

use super::bindings::Bindings;
use super::document::{FileContents, as_typed, is_spelling_of, parse};
use super::field::Field;
use super::field_list::fields;
use super::values::Settings;
use super::writing::allowed_names;
use crate::input::{Control, Key, KeyMap};

/// The most characters of a name or value that a message quotes.
const LONGEST_QUOTE: usize = 30;

/// What reading a file turned up, as messages that name their lines.
#[derive(Debug, Default)]
pub(crate) struct Warnings {
    pub(crate) problems: Vec<String>,
    /// Of names that are no setting. A newer version may have written them.
    pub(crate) unknown: Vec<String>,
}

impl Settings {
    /// Whether the file is new, or from a version that had no such setting.
    pub(crate) fn lacks_detail(contents: &FileContents) -> bool {
        let text = match contents {
            FileContents::Missing => return true,
            FileContents::Unreadable(_) => return false,
            FileContents::Text(text) => text,
        };
        let names_it =
            |table: &dyn TableLike| table.iter().any(|(name, _)| is_spelling_of(name, "detail"));
        parse(text)
            .is_ok_and(|file| !file.iter().filter_map(|(_, it)| it.as_table_like()).any(names_it))
    }

    pub(crate) fn read(contents: &FileContents) -> (Self, Warnings) {
        let parsed = match contents {
            FileContents::Missing => return Default::default(),
            FileContents::Text(text) => parse(text).map_err(|error| error.text()),
            FileContents::Unreadable(why) => Err(sanitized(why, 200)),
        };
        match parsed {
            Ok(document) => {
                let line_ends = document.raw().match_indices('\n').map(|(at, _)| at).collect();
                let mut reader = Reader { line_ends, ..Reader::default() };
                reader.read_file(document.as_table());
                (reader.settings, reader.warnings)
            }
            Err(why) => (Self::default(), Warnings { problems: vec![why], unknown: Vec::new() }),
        }
    }
}

#[derive(Default)]
struct Reader {
    line_ends: Vec<usize>,
    settings: Settings,
    warnings: Warnings,
    /// The keys that the file itself has bound so far.
    bound: Vec<(Bindings, Key, Control)>,
}

/// Where an entry is, for messages.
struct Location {
    line: String,
    name: String,
}

impl Reader {
    fn read_file(&mut self, root: &dyn TableLike) {
        for (table_name, item) in root.iter() {
            let Some(table) = item.as_table_like() else {
                self.note_unknown(&self.locate(root, table_name));
                continue;
            };
            for (name, item) in table.iter() {
                self.read_entry(table_name, name, item, &self.locate(table, name));
            }
        }
    }

    fn locate(&self, table: &dyn TableLike, name: &str) -> Location {
        let start = table.key(name).and_then(toml_edit::Key::span).map_or(0, |span| span.start);
        let line = 1 + self.line_ends.partition_point(|&end| end < start);
        Location { line: line.to_string(), name: sanitized(name, LONGEST_QUOTE) }
    }

    fn note_unknown(&mut self, Location { line, name }: &Location) {
        self.warnings.unknown.push(tr!(problem_unknown, line = line, name = name));
    }

    fn read_entry(&mut self, table: &str, name: &str, item: &Item, at: &Location) {
        let Some(value) = item.as_value() else { return self.note_unknown(at) };
        let outcome = if let Some((bindings, control)) = find_binding(table, name) {
            self.read_keys(bindings, control, value, at)
        } else if let Some(field) = find_field(table, name) {
            self.read_value(field, value, at)
        } else {
            return self.note_unknown(at);
        };
        if let Err(problem) = outcome {
            self.warnings.problems.push(problem);
        }
    }

    fn read_value(&mut self, field: &Field, value: &Value, at: &Location) -> Result<(), String> {
        let typed = as_typed(value);
        let Some(number) = field.kind.parse(&typed) else {
            let (value, allowed) = (sanitized(&typed, LONGEST_QUOTE), field.kind.allowed());
            let Location { line, name } = at;
            return Err(tr!(
                problem_value,
                line = line,
                name = name,
                value = value,
                allowed = allowed
            ));
        };
        (field.set)(&mut self.settings, number);
        Ok(())
    }

    fn read_keys(
        &mut self,
        bindings: Bindings,
        control: Control,
        value: &Value,
        at: &Location,
    ) -> Result<(), String> {
        let names: Vec<_> = match value.as_array() {
            Some(array) => array.iter().map(as_typed).collect(),
            None => vec![as_typed(value)],
        };
        if names.len() > KeyMap::MOST_KEYS {
            let (Location { line, name }, count, most) = (at, names.len(), KeyMap::MOST_KEYS);
            return Err(tr!(
                problem_many_keys,
                line = line,
                name = name,
                count = count,
                most = most
            ));
        }
        let mut keys = Vec::new();
        for name in names.iter().filter(|name| !name.is_empty()) {
            keys.push(self.read_key(bindings, name, at)?);
        }
        let map = bindings.map_mut(&mut self.settings);
        map.clear(control);
        for key in keys {
            map.bind(key, control);
            self.bound.push((bindings, key, control));
        }
        Ok(())
    }

    fn read_key(&self, bindings: Bindings, typed: &str, at: &Location) -> Result<Key, String> {
        let (Location { line, name }, quoted) = (at, sanitized(typed, LONGEST_QUOTE));
        let Some(key) = bindings.key_named(typed) else {
            let allowed = allowed_names(bindings);
            return Err(tr!(
                problem_key,
                line = line,
                name = name,
                key = quoted,
                allowed = allowed
            ));
        };
        for &(earlier, earlier_key, control) in &self.bound {
            if earlier_key == key && earlier.shares_keys_with(bindings) {
                let other = control.label();
                return Err(tr!(
                    problem_key_twice,
                    line = line,
                    name = name,
                    key = quoted,
                    other = other
                ));
            }
        }
        Ok(key)
    }
}

fn find_binding(table: &str, name: &str) -> Option<(Bindings, Control)> {
    let bindings = Bindings::ALL.into_iter().find(|known| is_spelling_of(table, known.table()))?;
    let mut controls = bindings.controls().into_iter();
    Some((bindings, controls.find(|known| is_spelling_of(name, known.stored_name()))?))
}

fn find_field(table: &str, name: &str) -> Option<&'static Field> {
    fields().find(|field| is_spelling_of(table, field.table) && is_spelling_of(name, field.name))
}
