//! What the app asks of the world, and what comes back.

use std::path::PathBuf;
use std::sync::Arc;

use fourfall_engine::{Mark, Playback, Recording};
use fourfall_protocol::{Accounts, Answer, Call, Failure, Order, ServerUrl, SocketEvent};

use crate::{AccountChange, App, Backup, Change, File, GameId, Ms, Record};

/// Something for the host to do, without making the app wait.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Apply these to the file as it is now, with [`File::rewrite`].
    Store(File, Vec<Change>),
    Cue(Cue),
    Sound(Sound),
    Game(GameRequest),
    Program(ProgramRequest),
    Online(OnlineRequest),
}

#[derive(Clone, Debug, PartialEq)]
pub enum OnlineRequest {
    /// Store this, and only then answer [`OnlineReply::Accounts`].
    Accounts(AccountChange),
    /// Answer [`OnlineReply::Answer`], with this number.
    Call(u32, ServerUrl, Call),
    Socket(Order),
}

#[derive(Clone, Debug)]
pub enum OnlineReply {
    Accounts(Result<Accounts, String>),
    Answer(u32, Result<Answer, Failure>),
    Socket(SocketEvent),
}

/// Something to do with the program that is the opponent. There is at most one.
#[derive(Clone, Debug, PartialEq)]
pub enum ProgramRequest {
    /// Runs this command, and answers with [`Reply::Program`] until it is stopped.
    Start(String),
    Send(String),
    Stop,
}

/// Something that only a front end can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Clipboard {
    Copy(String),
    /// Call [`App::paste`] with what is there.
    Paste,
}

/// Something to do with a kept game.
#[derive(Clone, Debug, PartialEq)]
pub enum GameRequest {
    /// Lock its journal, and replace that with these bytes.
    Begin(GameId, Vec<u8>),
    Append(GameId, Vec<u8>),
    /// Unlock its journal, so that it can be continued.
    Release(GameId),
    /// Delete its journal.
    Discard(GameId),
    /// Save this replay, and only then delete the journal.
    Keep(GameId, Vec<u8>),
    /// Lock its journal and answer [`GameReply::Claimed`].
    Claim(GameId),
    /// Answer [`GameReply::Opened`].
    Watch(GameId),
    /// The same for a file of the player's or, if it is a backup, [`GameReply::Offered`].
    Open(PathBuf),
    /// The same, for a file that the player is yet to name.
    Choose,
    /// Put a backup of everything, under this name, where the player can find it.
    BackUp(String),
    /// Keep the games that are new, and answer [`GameReply::Found`].
    Import(Arc<Backup>),
    /// Answer [`GameReply::Read`].
    Read(GameId),
    /// Answer [`GameReply::Measured`].
    Measure(GameId),
    /// Put these bytes, or else the kept replay, where the player can find them.
    Export(GameId, Option<Vec<u8>>),
    Delete(GameId),
}

#[derive(Clone, Debug)]
pub enum GameReply {
    /// What was kept at launch, or has come since. The unfinished games are oldest first.
    Found {
        finished: Vec<Record>,
        unfinished: Vec<Record>,
    },
    Claimed(GameId, Box<Recording>),
    Opened(Box<Playback>),
    Measured(GameId, Vec<Mark>),
    /// A replay's bytes, unless it is gone.
    Read(GameId, Option<Vec<u8>>),
    Offered(Arc<Backup>),
    /// These games are no longer kept, or have gone on in another copy of the game.
    Gone(Vec<GameId>),
    /// A game's journal or replay could not be written, for this reason.
    NotSaved(GameId, String),
    /// Something that the player should know.
    Say(String),
}

/// News from the host.
#[derive(Clone, Debug)]
pub enum Reply {
    Game(GameReply),
    Online(OnlineReply),
    CannotStore(File, String),
    NoSound(String),
    /// With a number that no other connected gamepad has.
    Pad(u32, crate::PadEvent),
    /// A line from the opponent's program, or why there will be no more.
    Program(Result<String, String>),
}

/// A moment that has a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Turn,
    Bump,
    Lock,
    HardDrop,
    Hold,
    Clear(u32),
    Spin,
    Combo(u32),
    LevelUp,
    Countdown,
    Go,
    GameOver,
    Finished,
}

/// What should be heard from now on. Volumes are 0 to 100.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sound {
    pub tune: Tune,
    pub music: u8,
    pub effects: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tune {
    #[default]
    Stopped,
    Paused,
    Playing,
}

/// The machine that the app runs on.
pub trait Host {
    /// A clock that never goes back, and that counts time spent asleep.
    fn now(&mut self) -> Ms;
    /// Takes the app's requests, and gives it the replies that have come.
    fn serve(&mut self, app: &mut App);
    /// Sets what to call, from any thread, when a reply is waiting.
    fn on_reply(&mut self, wake: Box<dyn Fn() + Send>);
}
