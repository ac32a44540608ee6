//! Internal to fourfall: every screen, dialog, key and setting, as plain state.
//!
//! A front end feeds an [`App`] its input and the time, and draws its [`View`]. The app does no I/O
//! of its own: it makes [`Request`]s, which a [`Host`] serves.
//!
//! `app` is a stack of the things in `screens`, which it knows only through `screen`. They share
//! the `services`, and describe themselves with the types in `view`.

mod app;
mod clock;
mod command;
mod entry;
mod front;
mod host;
mod input;
pub mod library;
mod online;
mod play;
mod records;
mod request;
mod rule_set;
mod screen;
mod screens;
mod services;
mod settings;
mod share_code;
mod sound;
mod style;
mod terms;
mod view;

pub use app::{App, MatchPlace};
pub use clock::{Ms, Wake};
pub use command::Command;
pub use front::{Front, HomeLayout, Interruption};
pub use host::Host;
pub use input::{Key, KeyEvent, KeyState, Mouse, PadButton, PadEvent, Touch, TouchPhase};
pub use library::{Backup, GameReply, GameRequest};
pub use online::{AccountChange, OnlineReply, OnlineRequest};
pub use play::sample_moves;
pub use records::{Category, GameId, Opponent, Record, RoundResult, SavedGame, Series};
pub use request::{Clipboard, ProgramRequest, Reply, Request};
pub use rule_set::RuleSet;
pub use screens::clip::{BadStretch, ClipSource, Stretch};
pub use services::Launch;
pub use settings::{Change, Colours, Display, FileContents, FileError, SettingsFile};
pub use share_code::{BadShareCode, read_share_code};
pub use sound::{Cue, Mood, NoSound, Sound, Track, Tune};
pub use style::{
    Arrangement, Backdrop, Blocks, Celebration, Rgb, Scenery, Style, Terrain, Theme, Weather,
};
pub use view::*;
