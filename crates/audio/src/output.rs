//! What the player needs from a sound device, and the choice of one for the platform.

use std::fmt;

use crate::Frame;

#[cfg(not(target_os = "linux"))]
mod cpal;
#[cfg(target_os = "linux")]
mod pulse;

#[cfg(not(target_os = "linux"))]
pub(crate) use self::cpal::open;
#[cfg(target_os = "linux")]
pub(crate) use self::pulse::open;

/// A busy machine keeps 50 ms filled, but not 20.
const BUFFER_MS: u32 = 50;

/// A stereo output, at rest when opened. It sends the player `DeviceHungry` when it has room,
/// and `DeviceLost` when it breaks.
pub(crate) trait Device {
    /// Frames per second.
    fn rate(&self) -> u32;
    /// How many frames it wants now.
    fn room(&self) -> usize;
    fn write(&mut self, frames: &[Frame]) -> Result<(), Failure>;
    fn set_running(&mut self, running: bool) -> Result<(), Failure>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    NotFound,
    WouldNotOpen,
    Lost,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotFound if cfg!(target_os = "linux") => "no PulseAudio or PipeWire server found",
            Self::NotFound => "no sound device found",
            Self::WouldNotOpen => "the sound device could not be opened",
            Self::Lost => "the sound device was lost",
        })
    }
}
