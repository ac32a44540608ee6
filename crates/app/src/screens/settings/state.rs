//! The settings screen's state, and what each of its commands does.

use fourfall_engine::{Game, Mode, Seat, Setup};
use fourfall_words::tr;

use super::pages::{Item, Players, Task, bindings, items};
use super::presets::{Preset, has_own_choices};
use crate::command::CommandType;
use crate::input::{Control, Key, KeyMap};
use crate::library::GameRequest;
use crate::play::Session;
use crate::play::sample_game;
use crate::screen::Transition;
use crate::screens::question::Question;
use crate::services::Services;
use crate::settings::{Field, Page};
use crate::style::Skin;

/// Rows are counted on the open page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SettingsCommand {
    OpenPage(Page),
    Focus(usize),
    Step {
        row: usize,
        step: i8,
    },
    /// What Enter or a click on a row does.
    Activate(usize),
    /// Binds a key, or first asks if it belongs to another control.
    Bind(Key, Control),
    /// Binds it without asking.
    Rebind(Key, Control),
    AskToUnbind(Key, Control),
    Unbind(Key),
    /// Uses it without asking.
    UsePreset(Preset),
    /// Stops typing, listening or trying.
    Cancel,
}

impl CommandType for SettingsCommand {}

/// What is going on in the focused row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum RowState {
    Idle,
    Typing {
        text: String,
        was_refused: bool,
    },
    /// For the key to bind.
    Listening,
    /// The question about a key that is in use is open.
    Asking,
    /// The small well is being played in.
    Trying,
}

pub(crate) struct SettingsScreen {
    pub(super) players: Players,
    pub(super) page: Page,
    pub(super) row: usize,
    pub(super) state: RowState,
    pub(super) trial: Session<Game>,
    /// A stack to show the skin on.
    pub(super) sample: Game,
}

impl SettingsScreen {
    pub(crate) fn new(players: Players, services: &mut Services) -> Self {
        let mut setup = Setup::new(Mode::ZEN);
        setup.seed = services.next_seed();
        let game = Game::new(&setup).expect("a mode's defaults can be played");
        let page = match players {
            Players::Two => Page::SharedKeys(Seat::First),
            Players::One if services.input.by_touch => Page::Touch,
            Players::One => Page::Keys,
        };
        let trial = Session::new(game, &setup);
        Self {
            players,
            page,
            row: 0,
            state: RowState::Idle,
            trial,
            sample: sample_game(&Setup::new(Mode::MARATHON)),
        }
    }

    pub(super) fn items(&self, services: &Services) -> Vec<Item> {
        items(self.page, services.front)
    }

    pub(super) fn focused_item(&self, services: &Services) -> Item {
        self.items(services)[self.row]
    }

    /// A control's keys on the open page, less those that would not work.
    pub(super) fn keys_of(&self, control: Control, services: &Services) -> Vec<Key> {
        let map = bindings(self.page).map(&services.settings);
        map.keys(control)
            .filter(|&key| services.front.can_bind(key) && !map.rules_out(key))
            .collect()
    }

    pub(super) fn cancel(&mut self) {
        self.state = RowState::Idle;
        self.trial.pause();
    }

    /// Sets the number that is being typed, if any. Returns false if it is refused, and so is still
    /// being typed.
    pub(super) fn finish_typing(&mut self, services: &mut Services) -> bool {
        let item = self.focused_item(services);
        let (RowState::Typing { text, was_refused }, Item::Field(field)) = (&mut self.state, item)
        else {
            return true;
        };
        match field.kind.parse_typed(text) {
            Some(value) => services.change_settings(|settings| (field.set)(settings, value)),
            None if text.is_empty() => {}
            None => {
                *was_refused = true;
                return false;
            }
        }
        self.state = RowState::Idle;
        true
    }

    pub(super) fn apply(
        &mut self,
        command: SettingsCommand,
        services: &mut Services,
    ) -> Transition {
        if command != SettingsCommand::Cancel && !self.finish_typing(services) {
            return Transition::Stay;
        }
        let was_listening = self.state == RowState::Listening;
        self.cancel();
        match command {
            SettingsCommand::OpenPage(page) => {
                self.page = page;
                self.row = 0;
            }
            SettingsCommand::Focus(row) => {
                self.focus_row(row, services);
            }
            SettingsCommand::Step { row, step } => {
                if let Item::Field(field) = self.focus_row(row, services) {
                    step_field(field, step, services);
                }
            }
            SettingsCommand::Activate(row) => {
                let item = self.focus_row(row, services);
                // A touch screen has no Esc, so a second tap stops the listening.
                if !(was_listening && services.input.by_touch) {
                    return self.activate(item, services);
                }
            }
            SettingsCommand::Bind(key, control) => return self.bind_or_ask(key, control, services),
            SettingsCommand::Rebind(key, control) => self.bind(key, control, services),
            SettingsCommand::AskToUnbind(key, control) => {
                let title = tr!(unbind_question, key = services.input.labels.of(key));
                let text = tr!(unbind_consequence, control = control.label());
                return Transition::open(Question::new(
                    &title,
                    &text,
                    SettingsCommand::Unbind(key),
                ));
            }
            SettingsCommand::UsePreset(preset) => self.use_preset(preset, services),
            SettingsCommand::Unbind(key) => {
                services
                    .change_settings(|settings| bindings(self.page).map_mut(settings).unbind(key));
            }
            SettingsCommand::Cancel => {}
        }
        Transition::Stay
    }

    fn focus_row(&mut self, row: usize, services: &Services) -> Item {
        self.row = row.min(self.items(services).len() - 1);
        self.focused_item(services)
    }

    fn activate(&mut self, item: Item, services: &mut Services) -> Transition {
        match item {
            // A touch screen has no keys to type on, so there a number is only stepped.
            Item::Field(field) if field.kind.can_be_typed() && services.input.by_touch => {}
            Item::Field(field) if field.kind.can_be_typed() => {
                self.state = RowState::Typing { text: String::new(), was_refused: false };
            }
            Item::Field(field) => step_field(field, 1, services),
            Item::Binding(_) => self.state = RowState::Listening,
            Item::Task(task) => return self.do_task(task, services),
        }
        Transition::Stay
    }

    fn do_task(&mut self, task: Task, services: &mut Services) -> Transition {
        match task {
            Task::Preset(preset) => {
                if has_own_choices(self.page, bindings(self.page), &services.settings) {
                    let (title, text) = (tr!(preset_question), tr!(preset_consequence));
                    let yes = SettingsCommand::UsePreset(preset);
                    return Transition::open(Question::new(title, text, yes));
                }
                self.use_preset(preset, services);
            }
            Task::Try => {
                self.state = RowState::Trying;
                self.trial.resume_at(services.now);
            }
            Task::BackUp => services.back_up(),
            Task::Import => services.ask_library(GameRequest::Choose),
        }
        Transition::Stay
    }

    fn use_preset(&self, preset: Preset, services: &mut Services) {
        services.change_settings(|settings| preset.apply(bindings(self.page), settings));
    }

    fn bind_or_ask(&mut self, key: Key, control: Control, services: &mut Services) -> Transition {
        let map = bindings(self.page).map(&services.settings);
        match map.control(key) {
            _ if map.rules_out(key) => services.notify(tr!(ctrl_is_off)),
            None => self.bind(key, control, services),
            Some(owner) if owner == control => {}
            Some(owner) => {
                self.state = RowState::Asking;
                let title = tr!(conflict_title, key = services.input.labels.of(key));
                let text = self.conflict_text(owner, control, services);
                let question = Question::new(&title, &text, SettingsCommand::Rebind(key, control));
                return Transition::open(question.starting_on_yes());
            }
        }
        Transition::Stay
    }

    fn conflict_text(&self, owner: Control, wanted: Control, services: &Services) -> String {
        let is_only_key = self.keys_of(owner, services).len() == 1;
        let is_same_player = owner.seat() == wanted.seat();
        let (owner, control) = (owner.label(), wanted.label());
        match (is_same_player, is_only_key) {
            (true, false) => tr!(conflict_text, owner = owner, control = control),
            (true, true) => tr!(conflict_text_only_key, owner = owner, control = control),
            (false, false) => tr!(conflict_text_other_player, owner = owner, control = control),
            (false, true) => {
                tr!(conflict_text_other_player_only_key, owner = owner, control = control)
            }
        }
    }

    /// A control that already has its most keys gives up the oldest.
    fn bind(&self, key: Key, control: Control, services: &mut Services) {
        services.change_settings(|settings| {
            let map = bindings(self.page).map_mut(settings);
            map.bind(key, control);
            let keys: Vec<_> = map.keys(control).collect();
            if keys.len() > KeyMap::MOST_KEYS {
                map.unbind(keys[0]);
            }
        });
        let map = bindings(self.page).map(&services.settings);
        let had_ctrl = services.front.can_bind(Key::Ctrl) && map.control(Key::Ctrl).is_some();
        if had_ctrl && key == KeyMap::CLOSES_WITH_CTRL {
            services.notify(tr!(ctrl_is_off));
        }
    }
}

fn step_field(field: &Field, step: i8, services: &mut Services) {
    let mut value = field.kind.step((field.get)(&services.settings), step);
    // The first skin is always open.
    while field.is_skin() && !services.is_skin_open(Skin::ALL[value as usize]) {
        value = field.kind.step(value, step);
    }
    services.change_settings(|settings| {
        (field.set)(settings, value);
    });
}
