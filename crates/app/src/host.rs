//! What the app asks of the world, and what comes back.

use crate::{App, Change, File, Ms};

/// Something for the host to do, without making the app wait.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Apply these to the file as it is now, with [`File::rewrite`].
    Store(File, Vec<Change>),
    Cue(Cue),
    Sound(Sound),
}

/// News from the host.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    CannotStore(File, String),
    NoSound(String),
    Pad(crate::PadEvent),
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
