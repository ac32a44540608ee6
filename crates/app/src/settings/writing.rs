//! Settings as entries of the file.

use super::{Change, FIELDS, Settings};
use crate::input::{Control, KeyMap};
use crate::{Key, PadButton};

fn bindings(table: &'static str, map: &KeyMap) -> impl Iterator<Item = Change> {
    Control::ALL.into_iter().map(move |(control, name, _)| Change {
        table,
        name,
        value: map.keys(control).map(Key::name).collect(),
    })
}

pub(super) const KEY_NAMES: &str = "a letter, digit or sign, Left, Right, Up, Down, Space, Enter, Esc, \
                                    Tab, Shift, Ctrl, F1 to F24, Num0 to Num9";

pub(super) fn button_names() -> String {
    PadButton::NAMES.map(|(_, name)| name).join(", ")
}

impl Settings {
    fn entries(&self) -> Vec<Change> {
        let fields = FIELDS.iter().map(|field| Change {
            table: field.table,
            name: field.name,
            value: field.kind.stored((field.get)(self)),
        });
        fields.chain(bindings("keys", &self.keys)).chain(bindings("gamepad", &self.pad)).collect()
    }

    pub(crate) fn changes_since(&self, old: &Self) -> Vec<Change> {
        Change::between(&old.entries(), self.entries())
    }

    /// A whole file, with a comment on every setting.
    pub(super) fn commented(&self) -> String {
        let mut lines = vec![
            "# fourfall's settings. Edit them here or in the game, which keeps your comments."
                .into(),
            "# A setting that is left out has its default.".into(),
        ];
        let mut last_table = "";
        for (index, Change { table, name, value }) in self.entries().into_iter().enumerate() {
            if std::mem::replace(&mut last_table, table) != table {
                lines.push(format!("\n[{table}]"));
                lines.extend(match table {
                    "keys" => Some(format!("# By their place on a US keyboard: {KEY_NAMES}.")),
                    "gamepad" => Some(format!("# {}.", button_names())),
                    _ => None,
                });
            }
            if let Some(field) = FIELDS.get(index) {
                lines.push(format!("# {}\n# Takes {}.", field.help, field.kind.allowed()));
            }
            lines.push(format!("{name} = {value}"));
        }
        lines.join("\n") + "\n"
    }
}
