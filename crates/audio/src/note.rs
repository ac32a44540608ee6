//! What the synthesiser is asked to play.

use crate::pitch::Pitch;

/// How a note sounds. Times are in seconds; a decay is the time to fall to 37%.
pub(crate) struct Instrument {
    pub(crate) partials: &'static [Partial],
    pub(crate) saws: Option<Saws>,
    pub(crate) noise: Option<NoiseBand>,
    pub(crate) bend: Option<Bend>,
    /// In semitones. It sets in slowly, so only long notes have it.
    pub(crate) vibrato: f32,
    pub(crate) attack: f32,
    pub(crate) release: f32,
}

/// One sine wave of a tone.
#[derive(Clone, Copy)]
pub(crate) struct Partial {
    /// Its frequency, as a multiple of the note's.
    pub(crate) ratio: f32,
    pub(crate) level: f32,
    pub(crate) decay: f32,
}

/// Two sawtooth waves through a low-pass filter. Subtracted they make a pulse, and detuned a chorus.
#[derive(Clone, Copy)]
pub(crate) struct Saws {
    /// The second wave's level, as a multiple of the first's.
    pub(crate) second_level: f32,
    /// The second wave's frequency, as a multiple of the first's.
    pub(crate) second_ratio: f32,
    /// How far into its cycle the second wave starts, which is a pulse's width.
    pub(crate) second_phase: f32,
    pub(crate) decay: f32,
    pub(crate) cutoff_hertz: f32,
    /// The filter starts this much higher, and closes.
    pub(crate) sweep_hertz: f32,
    pub(crate) sweep_decay: f32,
}

#[derive(Clone, Copy)]
pub(crate) struct NoiseBand {
    pub(crate) centre_hertz: f32,
    pub(crate) level: f32,
    pub(crate) decay: f32,
}

/// A note starts this far off its pitch, and slides to it.
#[derive(Clone, Copy)]
pub(crate) struct Bend {
    pub(crate) semitones: f32,
    pub(crate) decay: f32,
}

#[derive(Clone, Copy)]
pub(crate) struct Note {
    pub(crate) instrument: &'static Instrument,
    pub(crate) pitch: Pitch,
    /// Seconds before the note starts.
    pub(crate) delay: f32,
    /// Seconds from its start to its release.
    pub(crate) length: f32,
    pub(crate) level: f32,
    /// From -1 on the left to 1 on the right.
    pub(crate) pan: f32,
}

impl Instrument {
    pub(crate) fn note(&'static self, pitch: Pitch, length: f32, level: f32) -> Note {
        Note { instrument: self, pitch, delay: 0.0, length, level, pan: 0.0 }
    }
}

impl Note {
    pub(crate) fn after(self, delay: f32) -> Self {
        Self { delay: self.delay + delay, ..self }
    }

    pub(crate) fn panned(self, pan: f32) -> Self {
        Self { pan, ..self }
    }
}
