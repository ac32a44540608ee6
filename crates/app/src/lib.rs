//! Internal to fourfall: every screen, dialog, key and setting, as plain state.
//!
//! A front end feeds an [`App`] its input and the time, and draws its [`View`]. The app does no I/O
//! of its own: it makes [`Request`]s, which a [`Host`] serves.

mod accounts;
mod app;
mod backup;
mod command;
mod entry;
mod host;
mod input;
mod play;
mod records;
mod screens;
mod settings;
mod style;
mod text;

pub use accounts::AccountChange;
pub use app::{App, Front, Launch, Screen, View, Wake};
pub use backup::{Arrival, Backup, BadBackup, Import};
pub use command::{Button, Command, Dial, Hint};
pub use host::{
    Clipboard, Cue, GameReply, GameRequest, Host, OnlineReply, OnlineRequest, ProgramRequest,
    Reply, Request, Sound, Tune,
};
pub use input::{Key, KeyEvent, KeyState, Mouse, PadButton, PadEvent, Phase, Touch, TouchPad};
pub use play::{Callout, Effect, Overlay, PlayView, Readout, Scene, Transport, sample_moves};
pub use records::{Category, GameId, Plot, Record, expendable};
pub use screens::{
    Card, DuelView, HomeView, Keycap, ListView, RecordRow, RecordsView, Remark, Results,
    ReviewView, Row, Sheet, Side, StudyView, TitleView, Value,
};
pub use settings::{Change, Colours, Display, File, Stored};
pub use style::{Arrangement, Backdrop, Blocks, Rgb, Style, Theme};

/// Milliseconds on the host's clock.
pub type Ms = u64;
