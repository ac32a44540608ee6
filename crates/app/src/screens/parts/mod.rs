//! Pieces that several screens are built from.

mod button_dialog;
mod focus;
pub(super) mod game_list;
mod help;
mod open_journey;
mod options;
pub(super) mod plain_list;
pub(super) mod playhead;
pub(super) mod playing;
pub(super) mod saving;
mod shared_sheet;
mod sheet_text;
pub(super) mod transport;

pub(crate) use button_dialog::key_in_dialog;
pub(super) use focus::Focus;
pub(super) use help::{entry_help, game_help, screen_help};
pub(super) use open_journey::OpenJourney;
pub(super) use options::{StepOption, option_stepper};
pub(crate) use shared_sheet::open_pasted_sheet;
pub(crate) use sheet_text::{about_sheet, beyond_coach_or_computer, why_no_review};
