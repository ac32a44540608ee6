//! Pitches as MIDI note numbers. All sound is in C major, so none needs a sharp or flat.

pub(crate) type Pitch = u8;

pub(crate) const OCTAVE: Pitch = 12;
pub(crate) const FIFTH: Pitch = 7;

pub(crate) const C2: Pitch = 36;
pub(crate) const D2: Pitch = 38;
pub(crate) const E2: Pitch = 40;
pub(crate) const F2: Pitch = 41;
pub(crate) const G2: Pitch = 43;
pub(crate) const A2: Pitch = 45;
pub(crate) const C3: Pitch = 48;
pub(crate) const E3: Pitch = 52;
pub(crate) const F3: Pitch = 53;
pub(crate) const G3: Pitch = 55;
pub(crate) const A3: Pitch = 57;
pub(crate) const B3: Pitch = 59;
pub(crate) const C4: Pitch = 60;
pub(crate) const D4: Pitch = 62;
pub(crate) const E4: Pitch = 64;
pub(crate) const G4: Pitch = 67;
pub(crate) const A4: Pitch = 69;
pub(crate) const B4: Pitch = 71;
pub(crate) const C5: Pitch = 72;
pub(crate) const D5: Pitch = 74;
pub(crate) const E5: Pitch = 76;
pub(crate) const F5: Pitch = 77;
pub(crate) const G5: Pitch = 79;
pub(crate) const A5: Pitch = 81;
pub(crate) const B5: Pitch = 83;
pub(crate) const C6: Pitch = 84;
pub(crate) const D6: Pitch = 86;
pub(crate) const E6: Pitch = 88;
pub(crate) const G6: Pitch = 91;

pub(crate) fn hertz(pitch: Pitch) -> f32 {
    440.0 * ((f32::from(pitch) - f32::from(A4)) / f32::from(OCTAVE)).exp2()
}
