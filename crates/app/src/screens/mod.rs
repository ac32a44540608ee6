//! Every screen and dialog, each in a folder of its own. `parts` has what several of them share.

mod drill;
mod game;
mod home;
mod import;
mod imported;
mod info;
mod leaderboards;
mod lesson;
mod online;
mod parts;
mod pause;
pub(crate) mod practice;
mod prompt;
mod puzzle;
mod puzzle_list;
mod question;
mod records;
mod replay;
mod results;
mod room;
mod settings;
mod sheet_dialog;
mod sheet_editor;
mod shelf;
mod start_dialog;
mod study;
mod title;
mod unfinished;
mod unsafe_storage;
mod versus;

// The app itself opens these.
pub(crate) use game::GameScreen;
pub(crate) use home::HomeScreen;
pub(crate) use import::ImportDialog;
pub(crate) use imported::{ImportsScreen, MatchScreen, RoundScreen, WhoDialog};
pub(crate) use info::InfoDialog;
pub(crate) use online::pursue;
pub(crate) use question::Question;
pub(crate) use replay::ReplayScreen;
pub(crate) use sheet_dialog::SheetDialog;
pub(crate) use sheet_editor::SheetEditor;
pub(crate) use start_dialog::start_game;
pub(crate) use versus::{VersusScreen, opponent_for};
