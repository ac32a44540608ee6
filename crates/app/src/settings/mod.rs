//! What the player has chosen, and the two files that keep it.

mod bindings;
mod choices;
mod document;
mod field;
mod field_list;
mod file;
mod game_option;
mod kind;
mod progress;
mod reading;
mod shelf;
mod training;
mod values;
mod word;
mod writing;

pub(crate) use bindings::Bindings;
pub(crate) use choices::{Achievement, Choices};
pub use document::{Change, FileContents, FileError};
pub(crate) use field::{Field, Page};
pub(crate) use field_list::fields;
pub use file::SettingsFile;
pub(crate) use game_option::GameOption;
pub(crate) use progress::DayTask;
pub(crate) use shelf::{MOST_SHEETS, SheetId};
pub(crate) use training::{
    GameSummary, Mastery, OpenerId, Openers, OwnOpener, RECENT_ROUNDS, Sparring,
};
pub use values::{Colours, Display};
pub(crate) use values::{Detail, Falling, Kicks, Settings, TouchControls};
pub(crate) use word::WordSetting;
