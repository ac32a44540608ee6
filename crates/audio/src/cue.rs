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
