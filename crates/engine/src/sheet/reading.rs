//! From a sheet's text to a definition that cannot be wrong.

use super::consistency::{conflict, fit_later_keys};
use super::error::{SheetError, SheetFault};
use super::key::Key;
use super::keys;
use super::syntax::{Entry, read_entries};
use crate::definition::Definition;

pub(super) const MOST_BYTES: usize = 64 << 10;
/// The two keys that are no rules.
pub(super) const NAME: &str = "name";
pub(super) const BASE: &str = "base";

/// A sheet whose keys are known, and whose values have yet to be read.
pub(crate) struct Written(Vec<(&'static str, Entry)>);

impl Written {
    pub(crate) fn parse(text: &str) -> Result<Self, SheetError> {
        if text.len() > MOST_BYTES {
            return Err(SheetFault::TooLong.at(None));
        }
        // Text that is copied from a page often has no-break spaces.
        let text = text.trim_start_matches('\u{feff}').replace('\u{a0}', " ");
        let mut written = Self(Vec::new());
        read_entries(&text, |entry| {
            let key = key_name(&entry.key).map_err(|fault| fault.at(Some(entry.line)))?;
            if written.value(key).is_some() {
                return Err(SheetFault::Repeated { key }.at(Some(entry.line)));
            }
            written.0.push((key, entry));
            Ok(())
        })?;
        Ok(written)
    }

    pub(crate) fn value(&self, key: &str) -> Option<&str> {
        self.entry(key).map(|entry| entry.value.as_str())
    }

    pub(super) fn line(&self, key: &str) -> Option<u32> {
        self.entry(key).map(|entry| entry.line)
    }

    pub(crate) fn applied_to(&self, mut base: Definition) -> Result<Definition, SheetError> {
        for (_, key) in keys::all() {
            if let Some(entry) = self.entry(key.name) {
                set(&mut base, key, &entry.value).map_err(|fault| fault.at(Some(entry.line)))?;
            }
        }
        match conflict(&base) {
            Some((fault, keys)) => Err(fault.at(keys.iter().find_map(|key| self.line(key)))),
            None => Ok(base),
        }
    }

    fn entry(&self, key: &str) -> Option<&Entry> {
        self.0.iter().find(|(name, _)| *name == key).map(|(_, entry)| entry)
    }
}

/// Sets one key. A key that has no effect may be given only the value that it has, so that one
/// line of a whole sheet can be changed without taking others out.
pub(super) fn set(definition: &mut Definition, key: &Key, value: &str) -> Result<(), SheetFault> {
    let before = key.text(definition);
    let overruled_by = key.overruled_by(definition).and_then(keys::named);
    let mut slot = (key.slot)(definition);
    let is_read = slot.read(value).is_some();
    if is_read && slot.text() == before {
        return Ok(());
    }
    let allowed = Box::new(slot.allowed());
    if let Some(other) = overruled_by {
        let value = other.text(definition);
        return Err(SheetFault::NoEffect { key: key.name, other: other.name, value });
    }
    if !is_read {
        return Err(SheetFault::Value { key: key.name, value: value.into(), allowed });
    }
    if let Some(bring) = key.brings {
        bring(definition);
    }
    fit_later_keys(definition);
    Ok(())
}

/// The key that a player means, in any letter case and with `-` for `_`.
pub(super) fn key_name(written: &str) -> Result<&'static str, SheetFault> {
    // No key is this long, and comparing longer text would take time.
    let start: String = written.trim().chars().take(40).collect();
    let plain = start.to_lowercase().replace(['-', ' '], "_");
    let names = || [NAME, BASE].into_iter().chain(keys::all().map(|(_, key)| key.name));
    if let Some(name) = names().find(|&name| name == plain) {
        return Ok(name);
    }
    // A slip of a letter or two is likeliest, and then a key with a word left out or added.
    let remoteness = |name: &&str| {
        let distance = strsim::osa_distance(name, &plain);
        let is_slip = distance <= 2 && 2 * distance < plain.len();
        (!is_slip, !name.contains(&plain) && !plain.contains(name), distance)
    };
    let nearest = names().min_by_key(remoteness).unwrap_or(BASE);
    Err(SheetFault::UnknownKey { key: start, nearest })
}
