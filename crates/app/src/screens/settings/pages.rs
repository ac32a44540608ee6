//! The pages, and the rows that each one has.

use fourfall_engine::Seat;
use fourfall_words::tr;

use super::presets::Preset;
use crate::front::Front;
use crate::input::Control;
use crate::settings::{Bindings, Field, Page, fields};

/// The shortcuts that a gamepad's page lists. The file can bind the others too.
const PAD_SHORTCUTS: [Control; 5] =
    [Control::Pause, Control::Restart, Control::Quit, Control::Undo, Control::Hint];

/// Whose settings are shown. Two players at once have pages of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Players {
    One,
    Two,
}

#[derive(Clone, Copy)]
pub(super) enum Item {
    Field(&'static Field),
    Binding(Control),
    Task(Task),
}

/// A row that does something at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    Preset(Preset),
    Try,
    BackUp,
    Import,
}

pub(super) struct TaskText {
    pub(super) label: &'static str,
    pub(super) verb: &'static str,
    pub(super) help: &'static str,
}

pub(super) fn pages(players: Players, front: Front) -> Vec<Page> {
    use Page::*;
    let mut pages = match players {
        Players::One => vec![Keys, Shortcuts, Gamepad, Touch, Handling, Game, Look, Sound, Data],
        Players::Two => {
            let [first, second] = Seat::BOTH.map(SharedKeys);
            vec![first, Gamepad, Handling, second, SecondPad, SecondHandling]
        }
    };
    pages.retain(|page| match page {
        Gamepad | SecondPad => !front.is_terminal(),
        Touch => front == Front::Browser,
        _ => true,
    });
    pages
}

pub(super) fn page_name(page: Page, players: Players) -> &'static str {
    match page {
        Page::SharedKeys(Seat::First) => tr!(page_first_keys),
        Page::Gamepad if players == Players::Two => tr!(page_first_gamepad),
        Page::Handling if players == Players::Two => tr!(page_first_handling),
        Page::SharedKeys(Seat::Second) => tr!(page_second_keys),
        Page::SecondPad => tr!(page_second_gamepad),
        Page::SecondHandling => tr!(page_second_handling),
        Page::Keys => tr!(page_keys),
        Page::Shortcuts => tr!(page_shortcuts),
        Page::Gamepad => tr!(page_gamepad),
        Page::Touch => tr!(page_touch),
        Page::Handling => tr!(page_handling),
        Page::Game => tr!(page_game),
        Page::Look => tr!(page_look),
        Page::Sound => tr!(page_sound),
        Page::Data => tr!(page_data),
    }
}

/// The key map that a page's binding rows change.
pub(super) fn bindings(page: Page) -> Bindings {
    match page {
        Page::Gamepad => Bindings::Pad,
        Page::SharedKeys(seat) => Bindings::SharedKeys(seat),
        Page::SecondPad => Bindings::SecondPad,
        _ => Bindings::Keys,
    }
}

pub(super) fn items(page: Page, front: Front) -> Vec<Item> {
    let controls = match page {
        Page::Keys => Control::MOVES.to_vec(),
        Page::Shortcuts => Control::SHORTCUTS.to_vec(),
        Page::Gamepad => [&Control::MOVES[..], &PAD_SHORTCUTS].concat(),
        Page::SharedKeys(_) | Page::SecondPad => bindings(page).controls(),
        _ => Vec::new(),
    };
    let tasks: &[Task] = match page {
        Page::Handling | Page::Touch => &[Task::Try],
        Page::Data => &[Task::BackUp, Task::Import],
        _ => &[],
    };
    let mut items: Vec<_> = controls.into_iter().map(Item::Binding).collect();
    items.extend(fields().filter(|it| it.page() == page && it.applies_to(front)).map(Item::Field));
    items.extend(tasks.iter().copied().map(Item::Task));
    items.extend(Preset::of_page(page).iter().map(|&preset| Item::Task(Task::Preset(preset))));
    items
}

impl Task {
    pub(super) fn text(self, front: Front) -> TaskText {
        let text = |label, verb, help| TaskText { label, verb, help };
        match self {
            Self::Preset(Preset::DefaultKeys) => {
                text(tr!(task_default_keys), tr!(verb_reset), tr!(task_default_keys_help))
            }
            Self::Preset(Preset::WasdKeys) => {
                text(tr!(task_wasd), tr!(verb_use), tr!(task_wasd_help))
            }
            Self::Preset(Preset::DefaultButtons) => {
                text(tr!(task_default_buttons), tr!(verb_reset), tr!(task_default_buttons_help))
            }
            Self::Preset(Preset::DefaultSharedKeys) => {
                text(tr!(task_default_keys), tr!(verb_reset), tr!(task_shared_keys_help))
            }
            Self::Preset(Preset::FastHandling) => {
                text(tr!(task_fast), tr!(verb_use), tr!(task_fast_help))
            }
            Self::Preset(Preset::DefaultHandling) => {
                text(tr!(task_default_handling), tr!(verb_reset), tr!(task_default_handling_help))
            }
            Self::Try => text(tr!(task_try), tr!(hint_play), tr!(task_try_help)),
            Self::BackUp => text(tr!(task_back_up), tr!(verb_export), tr!(task_back_up_help)),
            Self::Import if front == Front::Browser => {
                text(tr!(task_open_file), tr!(hint_open), tr!(task_open_file_help))
            }
            Self::Import => text(tr!(task_import), tr!(verb_import), tr!(task_import_help)),
        }
    }
}
