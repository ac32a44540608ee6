//! The settings screen as it is to be drawn.

use fourfall_engine::Mode;
use fourfall_words::tr;

use super::pages::{Item, Task, bindings, page_name, pages};
use super::state::{RowState, SettingsCommand, SettingsScreen};
use crate::command::CommandType;
use crate::front::Front;
use crate::play::still_scene;
use crate::play::touch_pad;
use crate::services::Services;
use crate::settings::WordSetting;
use crate::settings::{Field, Page};
use crate::style::Celebration;
use crate::view::{Button, KeyHint, ListRow, ListView, PlayView, RowValue, SmallWell, Stepper};

impl SettingsScreen {
    pub(super) fn list_view(&self, services: &Services) -> ListView<'_> {
        let items = self.items(services);
        let tab = |page: Page| Button {
            lit: page == self.page,
            ..Button::new(page_name(page, self.players), SettingsCommand::OpenPage(page))
        };
        let rows = items.iter().enumerate().map(|(row, &item)| self.row_view(row, item, services));
        ListView {
            tabs: pages(self.players, services.front).into_iter().map(tab).collect(),
            help: self.help_text(items[self.row], services),
            warning: self.warning(services),
            well: self.well(&items, services),
            hints: self.hints(items[self.row], services.front),
            ..ListView::new(tr!(settings_title), rows.collect())
        }
    }

    /// On a touch screen the trial takes the whole screen, to make room for thumbs.
    pub(super) fn trial_view(&self, services: &Services) -> PlayView<'_> {
        let (game, stop) = (self.trial.game(), SettingsCommand::Cancel.command());
        PlayView {
            title: tr!(settings_trying).into(),
            touch_pad: touch_pad(game.rules(), services),
            ..self.trial.presentation.view(game, &services.settings, stop)
        }
    }

    fn well(&self, items: &[Item], services: &Services) -> Option<SmallWell<'_>> {
        if matches!(items[self.row], Item::Field(field) if field.is_skin()) {
            let scene = still_scene(&self.sample, Mode::MARATHON, &services.settings);
            return Some(SmallWell::preview(scene, SettingsCommand::Activate(self.row).command()));
        }
        let row = items.iter().position(|item| matches!(item, Item::Task(Task::Try)))?;
        let on_click = match self.state {
            RowState::Trying => SettingsCommand::Cancel,
            _ => SettingsCommand::Activate(row),
        };
        Some(SmallWell {
            is_playing: self.state == RowState::Trying,
            ..SmallWell::new(
                self.trial.presentation.scene(self.trial.game(), &services.settings),
                on_click.command(),
            )
        })
    }

    fn warning(&self, services: &Services) -> Option<String> {
        let warning = match self.page {
            Page::Sound => return services.no_sound.map(|why| why.text().into()),
            Page::Look if services.settings.appearance.affordable != Celebration::Full => {
                tr!(warning_slow_machine)
            }
            Page::Gamepad | Page::SecondPad if services.input.has_gamepad => return None,
            Page::Gamepad | Page::SecondPad if services.front == Front::Browser => {
                tr!(warning_no_gamepad_in_browser)
            }
            Page::Gamepad | Page::SecondPad if cfg!(target_os = "linux") => {
                tr!(warning_no_gamepad_on_linux)
            }
            Page::Gamepad | Page::SecondPad => tr!(warning_no_gamepad),
            Page::Handling | Page::SecondHandling if !services.front.reports_releases() => {
                tr!(warning_no_releases)
            }
            _ => return None,
        };
        Some(warning.into())
    }

    fn row_view(&self, row: usize, item: Item, services: &Services) -> ListRow {
        let (label, mut value) = match item {
            Item::Field(field) => {
                ((field.label)(), RowValue::Stepper(stepper(row, field, services)))
            }
            Item::Binding(control) => {
                let cap = |key| {
                    Button::new(
                        services.input.labels.of(key),
                        SettingsCommand::AskToUnbind(key, control),
                    )
                };
                let caps = self.keys_of(control, services).into_iter().map(cap);
                (control.label(), RowValue::Keys(caps.collect()))
            }
            Item::Task(task) => {
                let text = task.text(services.front);
                (text.label, RowValue::Accented(text.verb.into()))
            }
        };
        let focused = row == self.row;
        if focused && let Some(prompt) = self.prompt() {
            value = RowValue::Prompt(prompt);
        }
        ListRow {
            label: label.into(),
            value,
            focused,
            command: SettingsCommand::Activate(row).command(),
        }
    }

    /// What stands in place of the focused row's value.
    fn prompt(&self) -> Option<String> {
        match &self.state {
            RowState::Idle | RowState::Asking => None,
            RowState::Typing { text, .. } => Some(format!("{text}_")),
            RowState::Listening if bindings(self.page).is_pad() => {
                Some(tr!(settings_press_a_button).into())
            }
            RowState::Listening => Some(tr!(settings_press_a_key).into()),
            RowState::Trying => Some(tr!(settings_escape_stops).into()),
        }
    }

    fn help_text(&self, item: Item, services: &Services) -> String {
        match (item, &self.state) {
            (Item::Field(field), RowState::Typing { was_refused: true, .. }) => {
                tr!(type_refused, help = field.kind.typing_help())
            }
            (Item::Field(field), RowState::Typing { .. }) => field.kind.typing_help(),
            (Item::Field(field), _) => match services.next_skin().filter(|_| field.is_skin()) {
                Some(skin) => tr!(
                    skin_next,
                    help = (field.help)(),
                    skin = skin.word().shown,
                    stars = skin.stars()
                ),
                None => (field.help)().into(),
            },
            // A plain terminal sends nothing for these keys, so they cannot be answered there.
            (Item::Binding(_), RowState::Listening) if !bindings(self.page).is_pad() => {
                tr!(settings_listening_help).into()
            }
            (Item::Binding(_), _) => tr!(settings_binding_help).into(),
            (Item::Task(task), _) => task.text(services.front).help.into(),
        }
    }

    fn hints(&self, item: Item, front: Front) -> Vec<KeyHint> {
        let enter = |label| KeyHint::new(tr!(key_enter), label);
        let escape = |label| KeyHint::new(tr!(key_escape), label).on_click(SettingsCommand::Cancel);
        match self.state {
            RowState::Typing { .. } => return vec![enter(tr!(hint_set)), escape(tr!(hint_cancel))],
            RowState::Listening | RowState::Asking => return vec![escape(tr!(hint_cancel))],
            RowState::Trying => return vec![escape(tr!(hint_stop))],
            RowState::Idle => {}
        }
        let mut hints = vec![KeyHint::new("↑ ↓", tr!(hint_choose))];
        match item {
            Item::Field(field) => {
                hints.push(KeyHint::new("← →", tr!(hint_change)));
                if field.kind.can_be_typed() {
                    hints.push(enter(tr!(hint_type)));
                }
            }
            Item::Binding(_) => {
                hints.extend([
                    enter(tr!(hint_add)),
                    KeyHint::new(tr!(key_delete_short), tr!(hint_remove)),
                ]);
            }
            Item::Task(task) => hints.push(enter(task.text(front).verb)),
        }
        hints.extend([KeyHint::new(tr!(key_tab), tr!(hint_page)), KeyHint::back()]);
        hints
    }
}

fn stepper(row: usize, field: &Field, services: &Services) -> Stepper {
    let value = (field.get)(&services.settings);
    let command = |step| {
        let can_step = field.kind.step(value, step) != value;
        can_step.then(|| SettingsCommand::Step { row, step }.command())
    };
    Stepper {
        less: command(-1),
        more: command(1),
        ..Stepper::new((field.label)(), field.kind.show(value))
    }
}
