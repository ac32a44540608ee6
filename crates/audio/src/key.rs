//! The key of a track, and how effects are moved into it.

use crate::pitch::{OCTAVE, Pitch};

/// Scales, as semitones above the tonic.
pub(crate) const LYDIAN: &[u8] = &[0, 2, 4, 6, 7, 9, 11];
pub(crate) const MAJOR: &[u8] = &[0, 2, 4, 5, 7, 9, 11];
pub(crate) const MIXOLYDIAN: &[u8] = &[0, 2, 4, 5, 7, 9, 10];
pub(crate) const DORIAN: &[u8] = &[0, 2, 3, 5, 7, 9, 10];
pub(crate) const NATURAL_MINOR: &[u8] = &[0, 2, 3, 5, 7, 8, 10];
pub(crate) const MINOR_WITH_LEADING_NOTE: &[u8] = &[0, 2, 3, 5, 7, 8, 10, 11];

#[derive(Clone, Copy)]
pub(crate) struct Key {
    /// Semitones from C, within -5..=6, so that effects stay near the register they are written in.
    pub(crate) tonic: i8,
    pub(crate) scale: &'static [u8],
}

impl Key {
    pub(crate) fn contains(self, pitch: Pitch) -> bool {
        self.scale.contains(&(pitch.saturating_add_signed(-self.tonic) % OCTAVE))
    }

    /// The nearest note of the scale under `pitch`.
    pub(crate) fn note_below(self, pitch: Pitch) -> Pitch {
        (0..pitch).rfind(|&lower| self.contains(lower)).unwrap_or(pitch)
    }

    /// Moves a C, D, E, G or A into this key. In a minor key the third falls and the sixth becomes
    /// the seventh, so chords stay chords and a rising line still rises.
    pub(crate) fn transpose_from_c(self, pitch: Pitch) -> Pitch {
        let is_minor = self.scale.contains(&3);
        let adjusted = match pitch % OCTAVE {
            4 if is_minor => pitch - 1,
            9 if is_minor => pitch + 1,
            _ => pitch,
        };
        adjusted.saturating_add_signed(self.tonic)
    }
}
