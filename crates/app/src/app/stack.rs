//! The open screens and dialogs. It tells each one when it is shown, covered and closed.

use crate::screen::Screen;
use crate::services::Services;

/// What a screen was last told.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Visibility {
    New,
    Shown,
    Covered,
}

struct Layer {
    screen: Box<dyn Screen>,
    visibility: Visibility,
}

/// The home screen is at index 0, and is never closed.
pub(super) struct Stack {
    layers: Vec<Layer>,
    changes: u64,
}

impl Stack {
    pub(super) fn new(home: Box<dyn Screen>) -> Self {
        Self { layers: vec![Layer { screen: home, visibility: Visibility::New }], changes: 0 }
    }

    /// How often a screen has been opened or closed.
    pub(super) fn changes(&self) -> u64 {
        self.changes
    }

    pub(super) fn len(&self) -> usize {
        self.layers.len()
    }

    pub(super) fn top_index(&self) -> usize {
        self.layers.len() - 1
    }

    pub(super) fn get(&self, index: usize) -> &dyn Screen {
        &*self.layers[index].screen
    }

    pub(super) fn get_mut(&mut self, index: usize) -> &mut dyn Screen {
        &mut *self.layers[index].screen
    }

    pub(super) fn top(&self) -> &dyn Screen {
        self.get(self.top_index())
    }

    pub(super) fn top_mut(&mut self) -> &mut dyn Screen {
        self.get_mut(self.top_index())
    }

    pub(super) fn top_down(&self) -> impl Iterator<Item = &dyn Screen> {
        self.layers.iter().rev().map(|layer| &*layer.screen)
    }

    /// The index of the first screen at or below this one that is no dialog.
    pub(super) fn screen_under(&self, index: usize) -> usize {
        (0..=index).rfind(|&index| !self.get(index).is_dialog()).unwrap_or(0)
    }

    /// The screen that is drawn, under any dialogs.
    pub(super) fn visible_screen(&self) -> &dyn Screen {
        self.get(self.screen_under(self.top_index()))
    }

    pub(super) fn push(&mut self, screen: Box<dyn Screen>) {
        self.changes += 1;
        self.layers.push(Layer { screen, visibility: Visibility::New });
    }

    /// Closes the screen at this index and all above it, the top one first.
    pub(super) fn close_from(&mut self, index: usize, services: &mut Services) {
        for mut layer in self.layers.drain(index..).rev() {
            self.changes += 1;
            layer.screen.closing(services);
        }
    }

    /// Takes the dialogs off the top without closing them, the lowest one first.
    pub(super) fn take_dialogs(&mut self) -> Vec<Box<dyn Screen>> {
        let first_dialog = self.screen_under(self.top_index()) + 1;
        self.layers.drain(first_dialog..).map(|layer| layer.screen).collect()
    }

    /// Tells each screen whose place has changed. It is done after all of an input's transitions,
    /// so that a game is not resumed between two dialogs. Returns whether the top one is new there.
    pub(super) fn update_visibility(&mut self, services: &mut Services) -> bool {
        let (top, others) = self.layers.split_last_mut().expect("the home screen is never closed");
        for layer in others.iter_mut().filter(|layer| layer.visibility != Visibility::Covered) {
            layer.visibility = Visibility::Covered;
            layer.screen.covered(services);
        }
        let is_new = top.visibility != Visibility::Shown;
        if is_new {
            top.visibility = Visibility::Shown;
            top.screen.shown(services);
        }
        is_new
    }
}
