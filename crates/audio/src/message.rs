use std::time::Instant;

use crate::{Effect, Music};

/// From the game or the device. They share a channel, so the feeder sleeps until there is work.
pub(crate) enum Message {
    /// An effect, and when it was asked for.
    Play(Effect, Instant),
    Music(Music),
    Volumes {
        music: u8,
        effects: u8,
    },
    Quit,
    DeviceHasRoom,
    DeviceLost,
}
