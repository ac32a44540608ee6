//! A built-in rule sheet, whose name says which stage or daily game it belongs to.

use std::sync::OnceLock;

use fourfall_engine::Sheet;

#[derive(Debug)]
pub(crate) struct NamedSheet {
    pub(crate) name: &'static str,
    /// All of the sheet but its name.
    text: &'static str,
    read: OnceLock<Sheet>,
}

impl NamedSheet {
    pub(crate) const fn new(name: &'static str, text: &'static str) -> Self {
        Self { name, text, read: OnceLock::new() }
    }

    pub(crate) fn get(&self) -> &Sheet {
        self.read.get_or_init(|| {
            let text = format!("name = '{}'\n{}", self.name, self.text);
            text.parse().unwrap_or_else(|error| panic!("{}: {error}", self.name))
        })
    }

    /// It compares fingerprints, since comparing sheets writes out every key of both.
    pub(crate) fn has_rules_of(&self, sheet: &Sheet) -> bool {
        self.get().fingerprint() == sheet.fingerprint()
    }
}
