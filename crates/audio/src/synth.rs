//! Turns notes into samples. A tone is a sum of sine waves, so nothing aliases.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use crate::frame::Frame;
use crate::pitch::{Pitch, hertz};

const MAX_PARTIALS: usize = 5;
/// The share of the sample rate above which nothing is made.
const MAX_CYCLES_PER_FRAME: f32 = 0.45;
/// Bends and vibrato move in steps this long, which spares a sine for each sample.
const RETUNE_FRAMES: u32 = 16;
const VIBRATO_HERTZ: f32 = 5.2;
/// Quieter than this is cut to zero, before it decays into slow subnormal numbers.
const INAUDIBLE: f32 = 1e-6;

/// How a note sounds. Times are in seconds; a decay is the time to fall to 37%.
pub(crate) struct Instrument {
    pub(crate) partials: &'static [Partial],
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

pub(crate) struct Synth {
    rate: f32,
    voices: Vec<Voice>,
}

impl Synth {
    pub(crate) fn new(rate: u32) -> Self {
        Self { rate: rate as f32, voices: Vec::new() }
    }

    pub(crate) fn start(&mut self, note: Note) {
        self.voices.push(Voice::new(note, self.rate));
    }

    /// How many notes are sounding or yet to sound.
    pub(crate) fn voices(&self) -> usize {
        self.voices.len()
    }

    pub(crate) fn next_frame(&mut self) -> Frame {
        let mut frame = [0.0; 2];
        self.voices.retain_mut(|voice| {
            let sample = voice.next_sample(self.rate);
            frame[0] += sample * voice.gains[0];
            frame[1] += sample * voice.gains[1];
            voice.age < voice.end
        });
        frame
    }
}

/// A note as it sounds. Times are in frames.
struct Voice {
    instrument: &'static Instrument,
    hertz: f32,
    gains: Frame,
    wait: u32,
    age: u32,
    end: u32,
    attack: f32,
    release: f32,
    sines: [Sine; MAX_PARTIALS],
    noise: Option<Noise>,
}

impl Voice {
    fn new(note: Note, rate: f32) -> Self {
        let instrument = note.instrument;
        let mut sines = [Sine::default(); MAX_PARTIALS];
        for (sine, &Partial { ratio, level, decay }) in sines.iter_mut().zip(instrument.partials) {
            *sine = Sine { ratio, fade: fade(decay, rate), x: level, ..Sine::default() };
            sine.tune(hertz(note.pitch) / rate);
        }
        let (right, left) = ((note.pan + 1.0) * FRAC_PI_4).sin_cos();
        Self {
            instrument,
            hertz: hertz(note.pitch),
            gains: [left * note.level, right * note.level],
            wait: (note.delay * rate) as u32,
            age: 0,
            end: ((note.length + instrument.release) * rate) as u32,
            attack: instrument.attack * rate,
            release: instrument.release * rate,
            sines,
            noise: instrument.noise.map(|band| Noise::new(band, note.pitch, rate)),
        }
    }

    fn next_sample(&mut self, rate: f32) -> f32 {
        if self.wait > 0 {
            self.wait -= 1;
            return 0.0;
        }
        if self.age.is_multiple_of(RETUNE_FRAMES) {
            self.retune(rate);
        }
        let mut sample = self.noise.as_mut().map_or(0.0, Noise::next_sample);
        for sine in &mut self.sines[..self.instrument.partials.len()] {
            sample += sine.next_sample();
        }
        let rise = (self.age as f32 / self.attack).min(1.0);
        let fall = ((self.end - self.age) as f32 / self.release).min(1.0);
        self.age += 1;
        sample * rise * (2.0 - rise) * fall * fall
    }

    fn retune(&mut self, rate: f32) {
        let Instrument { bend, vibrato, partials, .. } = *self.instrument;
        let sines = &mut self.sines[..partials.len()];
        for sine in sines.iter_mut() {
            sine.cut_if_inaudible();
        }
        if bend.is_some() || vibrato > 0.0 {
            let time = self.age as f32 / rate;
            let bend =
                bend.map_or(0.0, |Bend { semitones, decay }| semitones * (-time / decay).exp());
            let wobble = vibrato * (2.0 * time).min(1.0) * (TAU * VIBRATO_HERTZ * time).sin();
            let cycles = self.hertz * ((bend + wobble) / 12.0).exp2() / rate;
            for sine in sines {
                sine.tune(cycles);
            }
        }
    }
}

/// What a level is multiplied by in each frame to give this decay.
fn fade(decay: f32, rate: f32) -> f32 {
    (-1.0 / (decay * rate)).exp()
}

/// A decaying sine wave, as a point that spirals inward: four multiplications a sample.
#[derive(Clone, Copy, Default)]
struct Sine {
    ratio: f32,
    fade: f32,
    x: f32,
    y: f32,
    cos: f32,
    sin: f32,
}

impl Sine {
    /// `cycles` is the note's frequency in cycles per frame.
    fn tune(&mut self, cycles: f32) {
        let cycles = cycles * self.ratio;
        let fade = if cycles < MAX_CYCLES_PER_FRAME { self.fade } else { 0.0 };
        let (sin, cos) = (TAU * cycles).sin_cos();
        (self.sin, self.cos) = (sin * fade, cos * fade);
    }

    fn cut_if_inaudible(&mut self) {
        if self.x.abs() + self.y.abs() < INAUDIBLE {
            (self.x, self.y) = (0.0, 0.0);
        }
    }

    fn next_sample(&mut self) -> f32 {
        (self.x, self.y) =
            (self.x * self.cos - self.y * self.sin, self.x * self.sin + self.y * self.cos);
        self.y
    }
}

/// Decaying white noise through a state-variable band-pass filter.
struct Noise {
    random: u32,
    level: f32,
    fade: f32,
    cutoff: f32,
    band: f32,
    low: f32,
}

impl Noise {
    const DAMPING: f32 = 0.6;

    fn new(NoiseBand { centre_hertz, level, decay }: NoiseBand, seed: Pitch, rate: f32) -> Self {
        Self {
            random: u32::from(seed),
            // At a higher rate less of the noise falls in the band.
            level: level * (rate / 48_000.0).sqrt(),
            fade: fade(decay, rate),
            cutoff: (PI * (centre_hertz / rate).min(MAX_CYCLES_PER_FRAME)).tan(),
            band: 0.0,
            low: 0.0,
        }
    }

    fn next_sample(&mut self) -> f32 {
        if self.level < INAUDIBLE {
            return 0.0;
        }
        self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let white = self.random.cast_signed() as f32 / i32::MAX as f32;
        let g = self.cutoff;
        let band = (self.band + g * (white - self.low)) / (1.0 + g * (g + Self::DAMPING));
        self.band = 2.0 * band - self.band;
        self.low += 2.0 * g * band;
        self.level *= self.fade;
        band * self.level
    }
}
