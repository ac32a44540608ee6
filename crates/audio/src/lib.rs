//! Internal to fourfall: makes and plays its music and effects.
//!
//! Every sound is a list of notes, synthesised as it plays. `mixer` and all below it turn cues into
//! samples, and know of no thread, clock or device.

#![warn(missing_docs)]

#[cfg(target_family = "wasm")]
mod browser;
mod cue;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod device;
mod effects;
mod failure;
#[cfg(not(target_family = "wasm"))]
mod feeder;
mod frame;
mod gain;
mod instruments;
mod key;
#[cfg(not(target_family = "wasm"))]
mod message;
mod mixer;
mod music;
mod notation;
mod note;
#[cfg(not(target_family = "wasm"))]
mod output;
mod pitch;
#[cfg(not(target_family = "wasm"))]
mod reconnect;
mod reverb;
mod score;
mod song;
mod synth;
#[cfg(test)]
mod testing;
mod tracks;

#[cfg(target_family = "wasm")]
pub use browser::Audio;
pub use cue::{Effect, Mood, Music, Track};
#[cfg(not(target_family = "wasm"))]
pub use desktop::Audio;
pub use failure::Failure;
pub use mixer::Mixer;
