//! Pieces that several screens are built from.

mod focus;
pub(super) mod game_list;
mod help;
mod options;
pub(super) mod playing;
pub(super) mod saving;

pub(super) use focus::Focus;
pub(super) use help::{entry_help, screen_help};
pub(super) use options::{StepOption, option_stepper};
