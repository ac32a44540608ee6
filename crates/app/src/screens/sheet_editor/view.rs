//! The editor as it is to be drawn.

use fourfall_words::engine::mode_name;
use fourfall_words::sheet::{key_help, key_label, sheet_name, value_text};
use fourfall_words::tr;

use super::pages::{Item, Page};
use super::state::{EditorCommand, SheetEditor};
use super::steps::{has_steps, is_choice, values_beyond};
use crate::command::CommandType;
use crate::services::Services;
use crate::view::{Button, KeyHint, ListRow, ListView, RowValue, SmallWell, Stepper};

impl SheetEditor {
    pub(super) fn list_view(&self, services: &Services) -> ListView<'_> {
        let tab = |page: Page| Button {
            lit: page == self.page,
            ..Button::new(page.name(), EditorCommand::OpenPage(page))
        };
        let rows = self.items.iter().enumerate().map(|(row, item)| self.row_view(row, item));
        let scene = self.preview.scene(&services.settings);
        ListView {
            tabs: Page::ALL.map(tab).into(),
            help: help(&self.items[self.row]).into(),
            warning: self.warning.clone().filter(|_| self.page == Page::Mode),
            well: Some(SmallWell::preview(scene, EditorCommand::Play.command())),
            hints: self.hints(),
            ..ListView::new(tr!(editor_title), rows.collect())
        }
    }

    fn row_view(&self, row: usize, item: &Item) -> ListRow {
        let step = |step| Some(EditorCommand::Step(row, step).command());
        let verb = |verb: &str| RowValue::Accented(verb.into());
        let label = label(item);
        let value = match item {
            Item::Name => RowValue::Plain(sheet_name(&self.sheet)),
            Item::Base => RowValue::Stepper(Stepper {
                less: step(-1),
                more: step(1),
                ..Stepper::new(label, mode_name(self.sheet.base()))
            }),
            Item::Play => verb(tr!(hint_play)),
            Item::Share => verb(tr!(hint_open)),
            Item::Copy => verb(tr!(hint_create)),
            Item::Revert if self.sheet == self.original => {
                RowValue::Plain(tr!(editor_unchanged).into())
            }
            Item::Revert => verb(tr!(editor_revert_verb)),
            Item::Setting(setting) if has_steps(setting) => {
                let step_if_any = |by| step(by).filter(|_| !values_beyond(setting, by).is_empty());
                RowValue::Stepper(Stepper {
                    lit: setting.value == "true",
                    less: step_if_any(-1),
                    more: step_if_any(1),
                    ..Stepper::new(label, value_text(setting))
                })
            }
            Item::Setting(setting) => RowValue::Plain(value_text(setting)),
        };
        let command = EditorCommand::Activate(row).command();
        ListRow { label: label.into(), value, focused: row == self.row, command }
    }

    fn hints(&self) -> Vec<KeyHint> {
        let mut hints = vec![KeyHint::new("↑ ↓", tr!(hint_choose))];
        let (steps, enter) = match &self.items[self.row] {
            Item::Setting(setting) if is_choice(setting) => (true, None),
            Item::Setting(setting) => (has_steps(setting), Some(tr!(hint_type))),
            Item::Base => (true, None),
            Item::Name => (false, Some(tr!(hint_type))),
            _ => (false, Some(tr!(hint_open))),
        };
        hints.extend(steps.then(|| KeyHint::new("← →", tr!(hint_change))));
        hints.extend(enter.map(|verb| KeyHint::new(tr!(key_enter), verb)));
        hints.push(KeyHint::new(tr!(key_tab), tr!(hint_page)));
        hints.push(KeyHint::new("P", tr!(hint_play)).on_click(EditorCommand::Play));
        hints.push(KeyHint::back());
        hints
    }
}

pub(super) fn label(item: &Item) -> &'static str {
    match item {
        Item::Name => tr!(editor_name),
        Item::Base => tr!(editor_base),
        Item::Play => tr!(editor_play),
        Item::Share => tr!(sheet_share),
        Item::Copy => tr!(editor_copy),
        Item::Revert => tr!(editor_revert),
        Item::Setting(setting) => key_label(setting.key),
    }
}

pub(super) fn help(item: &Item) -> &'static str {
    match item {
        Item::Name => tr!(editor_name_help),
        Item::Base => tr!(editor_base_help),
        Item::Play => tr!(editor_play_help),
        Item::Share => tr!(editor_share_help),
        Item::Copy => tr!(editor_copy_help),
        Item::Revert => tr!(editor_revert_help),
        Item::Setting(setting) => key_help(setting.key),
    }
}
