//! Settings as entries of the file.

use fourfall_engine::Seat;
use fourfall_words::tr;

use super::bindings::Bindings;
use super::document::Change;
use super::field::Field;
use super::field_list::fields;
use super::values::Settings;
use crate::input::{Key, PadButton};

/// The names that the file takes in such a table.
pub(super) fn allowed_names(bindings: Bindings) -> String {
    if bindings.is_pad() {
        PadButton::ALL.map(PadButton::stored_name).join(", ")
    } else {
        tr!(allowed_keys).into()
    }
}

impl Settings {
    pub(crate) fn changes_since(&self, old: &Self) -> Vec<Change> {
        Change::between(&old.entries(), self.entries())
    }

    /// The changes that take from these settings' controls every key that `changes` binds.
    pub(super) fn unbinding_keys_of(&self, changes: &[Change]) -> Vec<Change> {
        let mut unbound = self.clone();
        for bindings in Bindings::ALL {
            let entries = changes.iter().filter(|change| change.table == bindings.table());
            let names = entries.filter_map(|change| change.value.as_ref()?.as_array()).flatten();
            for key in names.filter_map(|name| bindings.key_named(name.as_str()?)) {
                bindings.map_mut(&mut unbound).unbind(key);
            }
        }
        unbound.changes_since(self)
    }

    fn entries(&self) -> Vec<Change> {
        let mut entries: Vec<_> = fields().map(|field| self.field_entry(field)).collect();
        for bindings in Bindings::ALL {
            entries.extend(self.binding_entries(bindings));
        }
        entries
    }

    fn field_entry(&self, field: &Field) -> Change {
        Change::new(field.table, field.name, field.kind.stored((field.get)(self)))
    }

    fn binding_entries(&self, bindings: Bindings) -> impl Iterator<Item = Change> {
        bindings.controls().into_iter().map(move |control| {
            let keys = bindings.map(self).keys(control).map(Key::stored_name);
            Change::new(bindings.table(), control.stored_name(), toml_edit::Array::from_iter(keys))
        })
    }

    /// A whole file, with a comment on every setting.
    pub(super) fn commented_text(&self) -> String {
        let comment = |text: &str| format!("# {text}\n");
        let line = |Change { name, value, .. }| {
            value.map(|value| format!("{name} = {value}\n")).unwrap_or_default()
        };
        let mut text = comment(tr!(file_comment_settings)) + &comment(tr!(file_comment_defaults));
        let mut table = "";
        for field in fields() {
            if field.table != table {
                table = field.table;
                text += &format!("\n[{table}]\n");
            }
            text += &comment((field.help)());
            text += &comment(&tr!(file_comment_takes, allowed = field.kind.allowed()));
            text += &line(self.field_entry(field));
        }
        for bindings in Bindings::ALL {
            text += &format!("\n[{}]\n", bindings.table());
            let names = allowed_names(bindings);
            match bindings {
                Bindings::Keys => text += &comment(&tr!(file_comment_keys, names = names)),
                Bindings::Pad => text += &comment(&tr!(file_comment_buttons, names = names)),
                Bindings::SharedKeys(Seat::First) => {
                    text += &comment(tr!(file_comment_two_players));
                }
                Bindings::SharedKeys(Seat::Second) | Bindings::SecondPad => {}
            }
            text.extend(self.binding_entries(bindings).map(line));
        }
        text
    }
}
