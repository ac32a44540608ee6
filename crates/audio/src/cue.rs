//! What the game can ask to hear.

/// A short sound for something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The piece moved sideways.
    Move,
    /// The piece turned.
    Turn,
    /// A move or turn was blocked.
    Bump,
    /// The piece locked.
    Lock,
    /// The piece was dropped to the bottom.
    HardDrop,
    /// The piece went to the hold.
    Hold,
    /// One to four lines cleared; more sound as four.
    Clear(u8),
    /// A spin counted.
    Spin,
    /// A combo of this count, from 1. The pitch rises up to 10.
    Combo(u8),
    /// The level rose.
    LevelUp,
    /// One count before the game.
    Countdown,
    /// The countdown ended.
    Go,
    /// The game was lost.
    GameOver,
    /// The goal was reached.
    Finished,
    /// A difficult clear followed another.
    BackToBack,
    /// A clear left the well empty.
    AllClear,
    /// A record was beaten.
    NewBest,
    /// An opponent was knocked out.
    KnockOut,
    /// Rows were sent to an opponent.
    Attack,
    /// Rows rose from below.
    Garbage,
    /// The first, second or third star was won. Each is higher and fuller.
    Star(u8),
}

/// What the music should be doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Music {
    /// Silent; the next `Playing` starts from the top.
    Stopped,
    /// Silent; the next `Playing` goes on from here.
    Paused,
    /// Playing, in a loop.
    Playing,
}

/// A piece of music.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    /// Slow glass bells over long chords.
    Drift,
    /// A minor waltz on a music box.
    Clockwork,
    /// A lazy swing on vibraphone and electric piano.
    Lamplight,
    /// A bright, bouncing pop tune.
    Daybreak,
    /// A galloping chip-tune.
    Gallop,
    /// Fast sawtooth synthesisers over a steady kick.
    Overdrive,
}

impl Track {
    /// From the calmest to the most driving.
    pub const ALL: [Self; 6] = [
        Self::Drift,
        Self::Clockwork,
        Self::Lamplight,
        Self::Daybreak,
        Self::Gallop,
        Self::Overdrive,
    ];
}

/// Which music plays, and how much of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mood {
    /// It also gives the effects their key.
    pub track: Track,
    /// From 0 to 4; more sounds as 4. Layers join as it rises.
    pub intensity: u8,
    /// Adds an urgent layer, at any intensity.
    pub is_in_danger: bool,
}

impl Default for Mood {
    fn default() -> Self {
        Self { track: Track::Daybreak, intensity: 0, is_in_danger: false }
    }
}
