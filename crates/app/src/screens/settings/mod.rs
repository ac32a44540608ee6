//! The settings screen: pages of rows, and a small well in which to try the handling.

mod keys;
mod pages;
mod presets;
mod screen;
mod state;
mod view;

pub(super) use pages::Players;
pub(super) use state::SettingsScreen;
