//! What a track is made of. `notation` explains how its lines are written.

use crate::key::Key;
use crate::note::Instrument;
use crate::reverb::Room;

pub(crate) struct Score {
    pub(crate) key: Key,
    pub(crate) beats_per_minute: f32,
    pub(crate) beats_per_bar: usize,
    pub(crate) steps_per_beat: usize,
    /// How late every second step is, as a share of a step.
    pub(crate) swing: f32,
    /// Makes the track as loud as the others.
    pub(crate) level: f32,
    pub(crate) room: Room,
    /// What the effects' tunes are played on.
    pub(crate) chime: Performer,
    pub(crate) sections: &'static [&'static Section],
    /// The parts that are the same in every section.
    pub(crate) throughout: &'static [Part],
}

impl Score {
    pub(crate) fn steps_per_bar(&self) -> usize {
        self.beats_per_bar * self.steps_per_beat
    }

    pub(crate) fn step_seconds(&self) -> f32 {
        60.0 / self.beats_per_minute / self.steps_per_beat as f32
    }

    pub(crate) fn bars(&self) -> usize {
        self.sections.iter().map(|section| section.chords.len()).sum()
    }

    /// The section that a bar of the track is in, and which of that section's bars it is.
    pub(crate) fn locate(&self, mut bar: usize) -> (&'static Section, usize) {
        let mut index = 0;
        while bar >= self.sections[index].chords.len() {
            bar -= self.sections[index].chords.len();
            index += 1;
        }
        (self.sections[index], bar)
    }
}

pub(crate) struct Section {
    /// One for each bar: the bass note, and then the voicing from the bottom up.
    pub(crate) chords: &'static [&'static str],
    /// The parts that are this section's own.
    pub(crate) parts: &'static [Part],
    /// The accompaniment, which sections may share.
    pub(crate) groove: &'static [Part],
}

/// A player and their line, which repeats if it is shorter than the section.
pub(crate) type Part = (&'static Performer, &'static str);

/// When a player is heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Layer {
    /// At this intensity and above.
    Intensity(u8),
    Danger,
}

/// An instrument with its place in the mix.
#[derive(Clone, Copy)]
pub(crate) struct Performer {
    pub(crate) instrument: &'static Instrument,
    pub(crate) layer: Layer,
    pub(crate) level: f32,
    pub(crate) pan: f32,
    /// Semitones from the written pitch.
    pub(crate) transposition: i8,
    /// Seconds between the notes of a chord.
    pub(crate) strum: f32,
    /// Bass and drums stay out of the reverb, which would muddy them.
    pub(crate) is_dry: bool,
}

impl Performer {
    pub(crate) const fn new(instrument: &'static Instrument, layer: Layer, level: f32) -> Self {
        Self { instrument, layer, level, pan: 0.0, transposition: 0, strum: 0.0, is_dry: false }
    }

    pub(crate) const fn panned(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    pub(crate) const fn transposed(self, transposition: i8) -> Self {
        Self { transposition, ..self }
    }

    pub(crate) const fn strummed(self, strum: f32) -> Self {
        Self { strum, ..self }
    }

    pub(crate) const fn dry(self) -> Self {
        Self { is_dry: true, ..self }
    }
}
