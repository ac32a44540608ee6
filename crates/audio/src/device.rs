//! What the feeder needs from a sound device.

use crate::Failure;
use crate::frame::Frame;

/// A busy machine keeps 50 ms filled, but not 20.
pub(crate) const BUFFER_MS: u32 = 50;

/// A stereo output, paused when opened. It sends the feeder `DeviceHasRoom` when it has room,
/// and `DeviceLost` when it breaks.
pub(crate) trait Device {
    /// Frames per second.
    fn rate(&self) -> u32;
    /// How many frames it wants now.
    fn room(&self) -> usize;
    fn write(&mut self, frames: &[Frame]) -> Result<(), Failure>;
    fn resume(&mut self) -> Result<(), Failure>;
    fn pause(&mut self) -> Result<(), Failure>;
}
