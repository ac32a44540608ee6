//! A checked sheet: reading it, changing it, and writing it out.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use toml_writer::ToTomlValue;

use super::allowed::{Allowed, ValueKind};
use super::consistency::conflict;
use super::error::{SheetError, SheetFault};
use super::key::Section;
use super::keys;
use super::reading::{self, BASE, NAME, Written};
use crate::definition::Definition;
use crate::text::is_printable;
use crate::{Mode, Rules};

/// Rules as a document: a TOML text that names a `base` mode and changes what it likes. It is
/// checked once, as it is read, and is cheap to clone. It displays with every key that has an effect.
///
/// ```
/// use fourfall_engine::{Game, Setup, Sheet};
///
/// let sheet: Sheet = "name = 'Narrow'\nbase = 'sprint'\nwidth = 6".parse()?;
/// let sheet = sheet.with("time_limit", "120s")?;
/// assert_eq!(sheet.changes(), "name = \"Narrow\"\nbase = \"sprint\"\nwidth = 6\ntime_limit = \"2:00\"\n");
///
/// let game = Game::new(&Setup::of_sheet(&sheet))?;
/// assert_eq!(game.rules().width(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sheet(Arc<Checked>);

#[derive(Debug)]
struct Checked {
    name: String,
    base: Mode,
    definition: Definition,
    fingerprint: u64,
}

/// One key of a [`Sheet`], with its value. It displays as its line of TOML.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setting {
    /// Its name in the file.
    pub key: &'static str,
    /// The group that it belongs to.
    pub section: Section,
    /// Its value, as [`Sheet::with`] takes it.
    pub value: String,
    /// The value as a number, or a time's whole milliseconds. A word or a list has none.
    pub amount: Option<u64>,
    /// The values that it could have.
    pub allowed: Allowed,
}

impl Sheet {
    /// The longest text.
    pub const MOST_BYTES: usize = reading::MOST_BYTES;
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 80;

    /// A built-in mode's own sheet. It has no name.
    pub fn of(mode: Mode) -> Self {
        Self::new(String::new(), mode, mode.definition().clone())
    }

    /// What its author called it: one line of plain text, which may be empty.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The mode that it changes.
    pub fn base(&self) -> Mode {
        self.0.base
    }

    /// Its rules.
    pub fn rules(&self) -> &Rules {
        &self.0.definition.rules
    }

    /// A number that is the same for sheets that play the same, whatever their names and bases.
    /// It may differ in another release, so it is not for storing.
    pub fn fingerprint(&self) -> u64 {
        self.0.fingerprint
    }

    /// Every key that has an effect, but for `name` and `base`.
    pub fn settings(&self) -> Vec<Setting> {
        let mut definition = self.0.definition.clone();
        let mut settings = Vec::new();
        for (section, key) in keys::all() {
            if key.overruled_by(&definition).is_none() {
                let slot = (key.slot)(&mut definition);
                let (value, amount, allowed) = (slot.text(), slot.amount(), slot.allowed());
                settings.push(Setting { key: key.name, section, value, amount, allowed });
            }
        }
        settings
    }

    /// The same sheet with one key changed. `value` is written as in a file, without quotes or
    /// brackets. A new `base` keeps the changes that were made to the old one.
    pub fn with(&self, key: &str, value: &str) -> Result<Self, SheetError> {
        let unplaced = |fault: SheetFault| fault.at(None);
        let Checked { name, base, definition, .. } = &*self.0;
        let changed = match reading::key_name(key).map_err(unplaced)? {
            NAME => self.whole_text(&read_name(value).map_err(unplaced)?),
            BASE => heading(name, read_base(value).map_err(unplaced)?) + &self.changed_lines(),
            key => {
                let mut definition = definition.clone();
                let key = keys::named(key).expect("every other name is a rule's");
                reading::set(&mut definition, key, value).map_err(unplaced)?;
                if let Some((fault, _)) = conflict(&definition) {
                    return Err(unplaced(fault));
                }
                Self::new(name.clone(), *base, definition).to_string()
            }
        };
        // Reading it afresh leaves nothing of keys that no longer have an effect.
        changed.parse().map_err(|error: SheetError| unplaced(error.fault))
    }

    /// The settings that must be written for it to differ from its base as it does.
    pub fn changed_settings(&self) -> Vec<Setting> {
        let mut so_far = self.base().definition().clone();
        let mut changed = Vec::new();
        // One change can bring others, so each is applied before the next key is compared.
        for setting in self.settings() {
            let key = keys::named(setting.key).expect("a setting is of a key");
            if key.text(&mut so_far) != setting.value {
                reading::set(&mut so_far, key, &setting.value).expect("it was read before");
                changed.push(setting);
            }
        }
        changed
    }

    /// The shortest text that gives this sheet: its name, its base, and what it changes.
    pub fn changes(&self) -> String {
        heading(self.name(), self.base()) + &self.changed_lines()
    }

    /// Whether it plays exactly as the other definition does.
    pub(crate) fn plays_as(&self, other: &Definition) -> bool {
        values(self.0.definition.clone()).eq(values(other.clone()))
    }

    pub(crate) fn definition(&self) -> &Definition {
        &self.0.definition
    }

    fn new(name: String, base: Mode, definition: Definition) -> Self {
        let mut hasher = DefaultHasher::new();
        for value in values(definition.clone()) {
            value.hash(&mut hasher);
        }
        Self(Arc::new(Checked { name, base, definition, fingerprint: hasher.finish() }))
    }

    fn whole_text(&self, name: &str) -> String {
        let lines = self.settings().into_iter().map(|setting| format!("{setting}\n"));
        heading(name, self.base()) + &lines.collect::<String>()
    }

    fn changed_lines(&self) -> String {
        self.changed_settings().iter().map(|setting| format!("{setting}\n")).collect()
    }
}

/// Each key's value, or `None` where it has no effect.
fn values(mut definition: Definition) -> impl Iterator<Item = Option<String>> {
    keys::all().map(move |(_, key)| {
        key.overruled_by(&definition).is_none().then(|| key.text(&mut definition))
    })
}

fn heading(name: &str, base: Mode) -> String {
    let name = if name.is_empty() {
        String::new()
    } else {
        format!("{NAME} = {}\n", name.to_toml_value())
    };
    format!("{name}{BASE} = \"{base}\"\n")
}

fn read_name(written: &str) -> Result<String, SheetFault> {
    let name: String =
        written.replace('\u{a0}', " ").chars().filter(|&c| is_printable(c)).collect();
    if name.trim().chars().count() > Sheet::LONGEST_NAME {
        let allowed = Box::new(Allowed::new(&[], ValueKind::Text(Sheet::LONGEST_NAME)));
        return Err(SheetFault::Value { key: NAME, value: name, allowed });
    }
    Ok(name.trim().into())
}

fn read_base(written: &str) -> Result<Mode, SheetFault> {
    written.parse().map_err(|_| {
        let names: Vec<_> = Mode::every().map(Mode::name).collect();
        let allowed = Box::new(Allowed::new(&names, ValueKind::Word));
        SheetFault::Value { key: BASE, value: written.into(), allowed }
    })
}

impl FromStr for Sheet {
    type Err = SheetError;

    fn from_str(text: &str) -> Result<Self, SheetError> {
        let written = Written::parse(text)?;
        let name = read_name(written.value(NAME).unwrap_or_default());
        let name = name.map_err(|fault| fault.at(written.line(NAME)))?;
        let base = written.value(BASE).ok_or(SheetFault::NoBase).and_then(read_base);
        let base = base.map_err(|fault| fault.at(written.line(BASE)))?;
        Ok(Self::new(name, base, written.applied_to(base.definition().clone())?))
    }
}

impl PartialEq for Sheet {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.name(), self.base(), self.fingerprint())
                == (other.name(), other.base(), other.fingerprint())
                && self.plays_as(other.definition())
    }
}

impl Eq for Sheet {}

impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.whole_text(self.name()))
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { key, value, allowed, .. } = self;
        let is_word = allowed.words.contains(&value.as_str());
        match allowed.kind {
            ValueKind::Switch | ValueKind::Number(_) if !is_word => write!(f, "{key} = {value}"),
            ValueKind::Numbers { .. } => write!(f, "{key} = [{value}]"),
            ValueKind::Shapes => {
                let shapes: Vec<_> = value.split_terminator(", ").collect();
                write!(f, "{key} = {}", shapes.to_toml_value())
            }
            _ => write!(f, "{key} = \"{value}\""),
        }
    }
}
