//! The editor of a player's own mode. Each change is kept at once, as in the settings.

mod pages;
mod screen;
mod state;
mod steps;
mod view;

pub(crate) use state::SheetEditor;
