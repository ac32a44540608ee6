use std::time::Instant;

use crate::{Effect, Mood, Music};

/// From the game or the device. They share a channel, so the feeder sleeps until there is work.
pub(crate) enum Message {
    /// An effect, and when it was asked for.
    Play(Effect, Instant),
    Music(Music),
    Mood(Mood),
    Volumes {
        music: u8,
        effects: u8,
    },
    Quit,
    DeviceHasRoom,
    DeviceLost,
}
