//! The home screen: a rail of sections, the open section's entries as cards, and the chosen one's
//! options.

mod cards;
mod commands;
mod demo;
mod menu;
mod navigation;
mod open;
mod screen;

pub(crate) use screen::HomeScreen;
