//! The sound device of each system.

#[cfg(not(target_os = "linux"))]
mod cpal;
#[cfg(target_os = "linux")]
mod pulse;
#[cfg(target_os = "linux")]
mod pulse_address;

#[cfg(not(target_os = "linux"))]
pub(crate) use self::cpal::open;
#[cfg(target_os = "linux")]
pub(crate) use self::pulse::open;
