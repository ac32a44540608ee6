//! What the app asks of its host, and what comes back.

use fourfall_bot::Stopped;
use fourfall_search::{SearchReply, SearchRequest};
use fourfall_words::Language;

use crate::input::PadEvent;
use crate::library::{GameReply, GameRequest, StorageError};
use crate::online::{OnlineReply, OnlineRequest};
use crate::settings::{Change, SettingsFile};
use crate::sound::{Cue, NoSound, Sound};

/// Something for the host to do, without making the app wait.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Apply these to the file as it is now, with [`SettingsFile::rewrite`].
    Store(SettingsFile, Vec<Change>),
    Cue(Cue),
    Sound(Sound),
    Game(GameRequest),
    Program(ProgramRequest),
    Online(OnlineRequest),
    /// Give it to a searcher on another thread, and answer with [`Reply::Search`].
    Search(SearchRequest),
    /// Fetch it and its font, and answer with [`Reply::LanguageLoaded`]. Only a browser has to.
    Language(Language),
}

/// Something to do with the program that is the opponent. There is at most one.
#[derive(Clone, Debug, PartialEq)]
pub enum ProgramRequest {
    /// Run this command, and answer with [`Reply::Program`] until it is stopped.
    Start(String),
    /// Write this line to it.
    Send(String),
    Stop,
}

/// News from the host.
#[derive(Clone, Debug)]
pub enum Reply {
    Game(GameReply),
    Online(OnlineReply),
    Search(SearchReply),
    /// The browser's search worker did not load. The host keeps trying.
    CannotSearch,
    LanguageLoaded(Language),
    /// The host keeps trying.
    CannotLoadLanguage,
    CannotStore(SettingsFile, StorageError),
    /// Why there is no sound, or `None` once it is back.
    NoSound(Option<NoSound>),
    /// The browser has made no promise to keep what is stored.
    StorageIsUnsafe,
    /// With a number that no other connected gamepad has.
    Pad(u32, PadEvent),
    /// A line from the opponent's program, or why there will be no more.
    Program(Result<String, Stopped>),
}

/// A request that the front end serves, since only it can reach the clipboard.
#[derive(Clone, Debug, PartialEq)]
pub enum Clipboard {
    Copy(String),
    /// Call `App::paste` with what is there.
    Paste,
}
