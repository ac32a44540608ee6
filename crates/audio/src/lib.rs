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
mod effects;
mod gain;
mod instruments;
mod mixer;
#[cfg(not(target_family = "wasm"))]
mod output;
mod pitch;
#[cfg(not(target_family = "wasm"))]
mod player;
mod room;
mod score;
mod song;
mod synth;

#[cfg(target_family = "wasm")]
pub use browser::Audio;
pub use cue::{Effect, Music};
#[cfg(not(target_family = "wasm"))]
pub use desktop::Audio;

/// One sample for the left ear and one for the right, each within ±1.
type Frame = [f32; 2];
