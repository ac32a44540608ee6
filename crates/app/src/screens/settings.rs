//! The settings screen: what its keys and clicks do.

use fourfall_engine::{Mode, Seat, Setup};

use crate::command::Do;
use crate::input::{Control, KeyMap, Nav};
use crate::play::Session;
use crate::settings::{Field, Map, Page, Settings, fields};
use crate::{Front, Key, KeyEvent, Ms};

/// A change asked of the settings screen. Rows are counted on the open page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Open(Page),
    Step(usize, i8),
    Activate(usize),
    Unbind(Key),
    /// Moves the key that is in conflict.
    Confirm,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    Arrows,
    Wasd,
    ResetPad,
    ResetShared,
    Fast,
    DefaultHandling,
    Try,
    BackUp,
    Import,
}

#[derive(Clone, Copy)]
pub(super) enum Item {
    Field(&'static Field),
    Binding(Control),
    Task(Task),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Activity {
    Browsing,
    /// A number, and whether it has been refused.
    Typing(String, bool),
    Listening,
    /// This key was pressed, and belongs to that control.
    Conflict(Key, Control),
    Trying,
}

pub(crate) struct SettingsScreen {
    pub(super) front: Front,
    pub(crate) by_touch: bool,
    /// Whether it has the pages for two players at once, in place of the usual ones.
    pub(super) is_for_two: bool,
    pub(super) page: Page,
    pub(super) row: usize,
    pub(super) activity: Activity,
    /// The small well in which handling is tried.
    pub(crate) trial: Box<Session>,
}

impl SettingsScreen {
    pub(crate) fn new(front: Front, by_touch: bool, is_for_two: bool, seed: u64) -> Self {
        let mut setup = Setup::new(Mode::ZEN);
        setup.seed = seed;
        let trial = Session::unkept(setup);
        let page = match (is_for_two, by_touch) {
            (true, _) => Page::SharedKeys(Seat::First),
            (_, true) => Page::Touch,
            _ => Page::Keys,
        };
        Self { front, by_touch, is_for_two, page, row: 0, activity: Activity::Browsing, trial }
    }

    pub(crate) fn is_trying(&self) -> bool {
        self.activity == Activity::Trying
    }

    /// Whether every key is wanted here, whatever it is bound to.
    pub(crate) fn wants_every_key(&self) -> bool {
        !matches!(self.activity, Activity::Browsing | Activity::Trying)
    }

    pub(super) fn pages(&self) -> Vec<Page> {
        use Page::*;
        let is_here = |page: &Page| match page {
            Gamepad | SecondPad => !self.front.is_terminal(),
            Touch => self.front == Front::Browser,
            _ => true,
        };
        let [first, second] = Seat::BOTH.map(SharedKeys);
        let all: &[_] = match self.is_for_two {
            true => &[first, Gamepad, Handling, second, SecondPad, SecondHandling],
            false => &[Keys, Shortcuts, Gamepad, Touch, Handling, Game, Look, Sound, Data],
        };
        all.iter().copied().filter(is_here).collect()
    }

    pub(super) fn items(&self) -> Vec<Item> {
        let (controls, tasks): (_, &[Task]) = match self.page {
            Page::Keys => (0..8, &[Task::Arrows, Task::Wasd]),
            Page::Shortcuts => (8..Control::ALL.len(), &[]),
            Page::Gamepad => (0..13, &[Task::ResetPad]),
            Page::Handling => (0..0, &[Task::Try, Task::Fast, Task::DefaultHandling]),
            Page::Touch => (0..0, &[Task::Try]),
            Page::Data => (0..0, &[Task::BackUp, Task::Import]),
            Page::SharedKeys(_) => (0..8, &[Task::ResetShared]),
            Page::SecondPad => (0..8, &[Task::ResetPad]),
            Page::Game | Page::Look | Page::Sound | Page::SecondHandling => (0..0, &[]),
        };
        let bindings = self.which_map().controls().take(controls.end).skip(controls.start);
        let bindings = bindings.map(|(control, _)| Item::Binding(control));
        let fields = fields().filter(|field| field.is_on(self.page, self.front));
        bindings
            .chain(fields.map(Item::Field))
            .chain(tasks.iter().copied().map(Item::Task))
            .collect()
    }

    pub(super) fn which_map(&self) -> Map {
        match self.page {
            Page::Gamepad => Map::Pad,
            Page::SharedKeys(seat) => Map::Shared(seat),
            Page::SecondPad => Map::SecondPad,
            _ => Map::Keys,
        }
    }

    pub(super) fn map<'a>(&self, settings: &'a Settings) -> &'a KeyMap {
        self.which_map().of(settings)
    }

    fn map_mut<'a>(&self, settings: &'a mut Settings) -> &'a mut KeyMap {
        self.which_map().of_mut(settings)
    }

    pub(crate) fn edit(&mut self, edit: Edit, settings: &mut Settings, now: Ms) {
        let activity = std::mem::replace(&mut self.activity, Activity::Browsing);
        self.trial.pause();
        if let Edit::Step(row, _) | Edit::Activate(row) = edit {
            self.row = row.min(self.items().len() - 1);
        }
        match (edit, self.items()[self.row]) {
            (Edit::Open(page), _) => (self.page, self.row) = (page, 0),
            (Edit::Step(_, way), Item::Field(field)) => step(field, way, settings),
            // With no keys to type on, a number is stepped, and a second tap stops the listening.
            (Edit::Activate(_), Item::Field(field)) if field.kind.is_typed() => {
                if !self.by_touch {
                    self.activity = Activity::Typing(String::new(), false);
                }
            }
            (Edit::Activate(_), _) if self.by_touch && activity == Activity::Listening => {}
            (Edit::Activate(_), Item::Field(field)) => step(field, 1, settings),
            (Edit::Activate(_), Item::Binding(_)) => self.activity = Activity::Listening,
            (Edit::Activate(_), Item::Task(task)) => self.perform(task, settings, now),
            (Edit::Unbind(key), _) => self.map_mut(settings).unbind(key),
            (Edit::Confirm, Item::Binding(control)) => {
                if let Activity::Conflict(key, _) = activity {
                    self.bind(key, control, settings);
                }
            }
            (Edit::Step(..) | Edit::Confirm | Edit::Cancel, _) => {}
        }
    }

    fn perform(&mut self, task: Task, settings: &mut Settings, now: Ms) {
        match task {
            Task::Arrows => settings.keys = KeyMap::arrows(),
            Task::Wasd => settings.keys = KeyMap::wasd(),
            Task::ResetPad | Task::ResetShared => {
                *self.map_mut(settings) = self.map(&Settings::default()).clone();
            }
            Task::Fast => settings.use_fast_handling(),
            Task::DefaultHandling => settings.use_default_handling(),
            Task::BackUp | Task::Import => {}
            Task::Try => {
                self.activity = Activity::Trying;
                self.trial.resume(now, 0);
            }
        }
    }

    /// A control that has its most keys gives up the oldest.
    fn bind(&self, key: Key, control: Control, settings: &mut Settings) {
        let map = self.map_mut(settings);
        map.bind(key, control);
        let keys: Vec<_> = map.keys(control).collect();
        if keys.len() > KeyMap::MOST_KEYS {
            map.unbind(keys[0]);
        }
    }

    /// What choosing a row does.
    pub(super) fn activation(&self, row: usize) -> Do {
        match self.items()[row] {
            Item::Task(Task::BackUp) => Do::BackUp,
            Item::Task(Task::Import) => Do::ChooseFile,
            _ => Do::Edit(Edit::Activate(row)),
        }
    }

    /// Takes a key, and returns what is left for the app to do.
    pub(crate) fn key(&mut self, event: &KeyEvent, settings: &mut Settings, now: Ms) -> Option<Do> {
        let (item, nav) = (self.items()[self.row], event.nav());
        let edit = match (self.activity.clone(), item, nav) {
            (Activity::Browsing, _, Some(Nav::Back)) => return Some(Do::Close),
            (Activity::Browsing, _, Some(Nav::Accept)) => return Some(self.activation(self.row)),
            (Activity::Browsing, ..) => self.browse(event, item, settings),
            (Activity::Listening, Item::Binding(control), _) => {
                self.listen(event.key, control, settings)
            }
            (Activity::Conflict(..), _, Some(Nav::Accept)) => Some(Edit::Confirm),
            (Activity::Conflict(..), ..) if event.typed() == Some('y') => Some(Edit::Confirm),
            (Activity::Conflict(..), ..) if event.typed() == Some('n') => Some(Edit::Cancel),
            (.., Some(Nav::Back)) => Some(Edit::Cancel),
            (Activity::Typing(text, _), Item::Field(field), _) => {
                self.type_into(text, event, field, settings)
            }
            _ => None,
        };
        if let Some(edit) = edit {
            self.edit(edit, settings, now);
        }
        None
    }

    fn browse(&mut self, event: &KeyEvent, item: Item, settings: &Settings) -> Option<Edit> {
        let pages = self.pages();
        let page = pages.iter().position(|&page| page == self.page)?;
        let digit = event.typed().filter(char::is_ascii_digit);
        match (event.nav(), item) {
            (Some(nav @ (Nav::Up | Nav::Down)), _) => {
                self.row = nav.cycle(self.row, self.items().len());
            }
            (Some(nav @ (Nav::Left | Nav::Right | Nav::Less | Nav::More)), Item::Field(_)) => {
                return Some(Edit::Step(self.row, nav.step()));
            }
            (Some(nav @ (Nav::Next | Nav::Previous | Nav::Left | Nav::Right)), _) => {
                return Some(Edit::Open(pages[nav.cycle(page, pages.len())]));
            }

            (Some(Nav::Erase), Item::Binding(control)) => {
                return self
                    .map(settings)
                    .keys(control)
                    .filter(|&key| self.front.can_bind(key))
                    .last()
                    .map(Edit::Unbind);
            }
            (None, Item::Field(field)) if field.kind.is_typed() => {
                self.activity = Activity::Typing(digit?.into(), false);
            }
            _ => {}
        }
        None
    }

    fn listen(&mut self, key: Key, control: Control, settings: &mut Settings) -> Option<Edit> {
        // Esc cancels, except for the one control that it can stand for.
        if key.is_pad() != self.which_map().is_pad()
            || key == Key::Escape && control != Control::Pause
        {
            return Some(Edit::Cancel);
        }
        match self.map(settings).control(key) {
            Some(other) if other != control => {
                self.activity = Activity::Conflict(key, other);
                return None;
            }
            Some(_) => {}
            None => self.bind(key, control, settings),
        }
        Some(Edit::Cancel)
    }

    fn type_into(
        &mut self,
        mut text: String,
        event: &KeyEvent,
        field: &Field,
        settings: &mut Settings,
    ) -> Option<Edit> {
        let is_done = event.nav() == Some(Nav::Accept) && event.key != Key::Space;
        match (is_done, field.kind.parse(&text)) {
            (true, Some(value)) => {
                (field.set)(settings, value);
                return Some(Edit::Cancel);
            }
            (true, None) if text.is_empty() => return Some(Edit::Cancel),
            (false, _) if event.nav() == Some(Nav::Erase) => _ = text.pop(),
            (false, _) if text.len() < 10 => text.extend(event.typed()),
            _ => {}
        }
        self.activity = Activity::Typing(text, is_done);
        None
    }
}

fn step(field: &Field, way: i8, settings: &mut Settings) {
    (field.set)(settings, field.kind.step((field.get)(settings), way));
}
