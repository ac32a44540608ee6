//! Settings as entries of the file.

use super::{Change, Map, Settings, fields};

use crate::{Key, PadButton};

pub(super) const KEY_NAMES: &str = "a letter, digit or sign, Left, Right, Up, Down, Space, Enter, Esc, \
                                    Tab, Shift, Ctrl, F1 to F24, Num0 to Num9";

pub(super) fn button_names() -> String {
    PadButton::NAMES.map(|(_, name)| name).join(", ")
}

impl Settings {
    fn entries(&self) -> Vec<Change> {
        let fields = fields().map(|field| Change {
            table: field.table,
            name: field.name,
            value: field.kind.stored((field.get)(self)),
        });
        let bindings = Map::TABLES.into_iter().flat_map(|(table, map)| {
            map.controls().map(move |(control, name)| Change {
                table,
                name,
                value: map.of(self).keys(control).map(Key::name).collect(),
            })
        });
        fields.chain(bindings).collect()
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
                    "player1_keys" => {
                        Some("# This table and the next two are for two players at once.".into())
                    }
                    _ => None,
                });
            }
            if let Some(field) = fields().nth(index) {
                lines.push(format!("# {}\n# Takes {}.", field.help, field.kind.allowed()));
            }
            lines.push(format!("{name} = {value}"));
        }
        lines.join("\n") + "\n"
    }
}
