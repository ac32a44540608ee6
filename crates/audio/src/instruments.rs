//! The timbres of the music and the effects. High partials die first, which keeps them soft.

use crate::note::{Bend, Instrument, NoiseBand, Partial, Saws};

const PLAIN: Instrument = Instrument {
    partials: &[],
    saws: None,
    noise: None,
    bend: None,
    vibrato: 0.0,
    attack: 0.002,
    release: 0.05,
};

const SQUARE_WAVE: Saws = Saws {
    second_level: -1.0,
    second_ratio: 1.0,
    second_phase: 0.5,
    decay: 1.2,
    cutoff_hertz: 4_500.0,
    sweep_hertz: 0.0,
    sweep_decay: 0.1,
};

const DETUNED_SAWS: Saws =
    Saws { second_level: 0.6, second_ratio: 1.005, second_phase: 0.2, ..SQUARE_WAVE };

/// Hollow like a wooden flute, with a small scoop into each note.
pub(crate) const LEAD: Instrument = Instrument {
    partials: &[
        Partial { ratio: 1.0, level: 1.0, decay: 1.1 },
        Partial { ratio: 2.0, level: 0.24, decay: 0.5 },
        Partial { ratio: 3.0, level: 0.24, decay: 0.25 },
        Partial { ratio: 4.0, level: 0.07, decay: 0.1 },
        Partial { ratio: 5.0, level: 0.06, decay: 0.08 },
    ],
    bend: Some(Bend { semitones: -0.4, decay: 0.015 }),
    vibrato: 0.13,
    attack: 0.01,
    release: 0.11,
    ..PLAIN
};

/// Its overtones carry the line on speakers too small for the fundamental.
pub(crate) const BASS: Instrument = Instrument {
    partials: &[
        Partial { ratio: 1.0, level: 1.0, decay: 0.9 },
        Partial { ratio: 2.0, level: 0.55, decay: 0.4 },
        Partial { ratio: 3.0, level: 0.3, decay: 0.18 },
        Partial { ratio: 4.0, level: 0.16, decay: 0.1 },
    ],
    attack: 0.006,
    release: 0.06,
    ..PLAIN
};

/// The two fundamentals beat slowly against each other.
pub(crate) const PAD: Instrument = Instrument {
    partials: &[
        Partial { ratio: 0.998, level: 0.7, decay: 5.0 },
        Partial { ratio: 1.003, level: 0.35, decay: 5.0 },
        Partial { ratio: 2.002, level: 0.3, decay: 3.0 },
        Partial { ratio: 2.997, level: 0.1, decay: 2.0 },
    ],
    attack: 0.3,
    release: 0.4,
    ..PLAIN
};

pub(crate) const KEYS: Instrument = Instrument {
    partials: &[
        Partial { ratio: 1.0, level: 1.0, decay: 0.5 },
        Partial { ratio: 2.0, level: 0.45, decay: 0.25 },
        Partial { ratio: 3.0, level: 0.15, decay: 0.12 },
        Partial { ratio: 6.0, level: 0.06, decay: 0.03 },
    ],
    attack: 0.004,
    release: 0.12,
    ..PLAIN
};

pub(crate) const MALLET: Instrument = Instrument {
    partials: &[
        Partial { ratio: 1.0, level: 1.0, decay: 0.12 },
        Partial { ratio: 2.0, level: 0.12, decay: 0.07 },
        Partial { ratio: 4.0, level: 0.25, decay: 0.025 },
    ],
    release: 0.1,
    ..PLAIN
};

pub(crate) const BELL: Instrument = Instrument {
    partials: &[
        Partial { ratio: 1.0, level: 1.0, decay: 0.45 },
        Partial { ratio: 2.0, level: 0.3, decay: 0.25 },
        Partial { ratio: 3.0, level: 0.1, decay: 0.12 },
        Partial { ratio: 5.04, level: 0.06, decay: 0.04 },
    ],
    release: 0.3,
    ..PLAIN
};

/// A pad that takes a second to swell and to fade.
pub(crate) const HAZE: Instrument = Instrument {
    partials: &[
        Partial { ratio: 0.9985, level: 0.7, decay: 12.0 },
        Partial { ratio: 1.002, level: 0.4, decay: 12.0 },
        Partial { ratio: 2.001, level: 0.35, decay: 8.0 },
        Partial { ratio: 3.002, level: 0.14, decay: 6.0 },
        Partial { ratio: 3.996, level: 0.07, decay: 5.0 },
    ],
    attack: 1.0,
    release: 1.1,
    ..PLAIN
};

pub(crate) const GLASS: Instrument = Instrument {
    partials: &[
        Partial { ratio: 1.0, level: 0.8, decay: 1.3 },
        Partial { ratio: 1.003, level: 0.2, decay: 1.6 },
        Partial { ratio: 2.0, level: 0.16, decay: 0.7 },
        Partial { ratio: 4.01, level: 0.07, decay: 0.25 },
    ],
    attack: 0.006,
    release: 0.7,
    ..PLAIN
};

pub(crate) const FLUTE: Instrument = Instrument {
    partials: &[
        Partial { ratio: 1.0, level: 1.0, decay: 5.0 },
        Partial { ratio: 2.0, level: 0.3, decay: 3.0 },
        Partial { ratio: 3.0, level: 0.12, decay: 2.0 },
        Partial { ratio: 4.0, level: 0.03, decay: 1.0 },
    ],
    vibrato: 0.1,
    attack: 0.12,
    release: 0.3,
    ..PLAIN
};

pub(crate) const HARP: Instrument = Instrument {
    partials: &[
        Partial { ratio: 1.0, level: 1.0, decay: 0.6 },
        Partial { ratio: 2.0, level: 0.4, decay: 0.3 },
        Partial { ratio: 3.0, level: 0.2, decay: 0.15 },
        Partial { ratio: 4.0, level: 0.08, decay: 0.08 },
    ],
    attack: 0.004,
    release: 0.5,
    ..PLAIN
};

pub(crate) const DEEP_BASS: Instrument = Instrument {
    partials: &[
        Partial { ratio: 1.0, level: 1.0, decay: 5.0 },
        Partial { ratio: 2.0, level: 0.45, decay: 4.0 },
        Partial { ratio: 3.0, level: 0.14, decay: 3.0 },
    ],
    attack: 0.15,
    release: 0.4,
    ..PLAIN
};

/// A steel tine, whose overtone is no harmonic.
pub(crate) const MUSIC_BOX: Instrument = Instrument {
    partials: &[
        Partial { ratio: 1.0, level: 1.0, decay: 0.55 },
        Partial { ratio: 2.0, level: 0.1, decay: 0.3 },
        Partial { ratio: 3.0, level: 0.06, decay: 0.15 },
        Partial { ratio: 6.27, level: 0.2, decay: 0.05 },
    ],
    attack: 0.001,
    release: 0.45,
    ..PLAIN
};

pub(crate) const PIZZICATO: Instrument = Instrument {
    partials: &[
        Partial { ratio: 1.0, level: 1.0, decay: 0.22 },
        Partial { ratio: 2.0, level: 0.6, decay: 0.13 },
        Partial { ratio: 3.0, level: 0.35, decay: 0.08 },
        Partial { ratio: 4.0, level: 0.2, decay: 0.05 },
        Partial { ratio: 5.0, level: 0.1, decay: 0.03 },
    ],
    attack: 0.005,
    release: 0.1,
    ..PLAIN
};

pub(crate) const CELLO: Instrument = Instrument {
    saws: Some(Saws { second_level: 0.3, decay: 6.0, cutoff_hertz: 1_300.0, ..DETUNED_SAWS }),
    vibrato: 0.14,
    attack: 0.13,
    release: 0.2,
    ..PLAIN
};

/// It wavers like a worn tape.
pub(crate) const ELECTRIC_PIANO: Instrument = Instrument {
    partials: &[
        Partial { ratio: 1.0, level: 1.0, decay: 1.4 },
        Partial { ratio: 2.0, level: 0.35, decay: 0.7 },
        Partial { ratio: 3.0, level: 0.12, decay: 0.3 },
        Partial { ratio: 7.0, level: 0.04, decay: 0.04 },
    ],
    vibrato: 0.05,
    attack: 0.006,
    release: 0.16,
    ..PLAIN
};

/// The two fundamentals beat as its tremolo.
pub(crate) const VIBRAPHONE: Instrument = Instrument {
    partials: &[
        Partial { ratio: 1.0, level: 0.85, decay: 0.9 },
        Partial { ratio: 1.007, level: 0.2, decay: 0.9 },
        Partial { ratio: 4.0, level: 0.2, decay: 0.18 },
        Partial { ratio: 10.0, level: 0.03, decay: 0.03 },
    ],
    attack: 0.003,
    release: 0.25,
    ..PLAIN
};

pub(crate) const REED: Instrument = Instrument {
    saws: Some(Saws { decay: 3.0, cutoff_hertz: 1_500.0, ..SQUARE_WAVE }),
    bend: Some(Bend { semitones: -0.6, decay: 0.04 }),
    vibrato: 0.12,
    attack: 0.04,
    release: 0.12,
    ..PLAIN
};

pub(crate) const PULSE: Instrument = Instrument {
    saws: Some(Saws { second_phase: 0.25, ..SQUARE_WAVE }),
    vibrato: 0.2,
    release: 0.03,
    ..PLAIN
};

pub(crate) const SQUARE: Instrument =
    Instrument { saws: Some(Saws { decay: 0.4, ..SQUARE_WAVE }), release: 0.04, ..PLAIN };

pub(crate) const THIN_PULSE: Instrument = Instrument {
    saws: Some(Saws { second_phase: 0.125, decay: 0.2, ..SQUARE_WAVE }),
    release: 0.02,
    ..PLAIN
};

pub(crate) const TRIANGLE: Instrument = Instrument {
    partials: &[
        Partial { ratio: 1.0, level: 1.0, decay: 4.0 },
        Partial { ratio: 3.0, level: 0.2, decay: 4.0 },
        Partial { ratio: 5.0, level: 0.08, decay: 4.0 },
        Partial { ratio: 7.0, level: 0.04, decay: 4.0 },
    ],
    attack: 0.003,
    release: 0.02,
    ..PLAIN
};

pub(crate) const SAW_LEAD: Instrument = Instrument {
    saws: Some(Saws { decay: 2.0, cutoff_hertz: 2_600.0, sweep_hertz: 3_000.0, ..DETUNED_SAWS }),
    vibrato: 0.1,
    attack: 0.006,
    release: 0.09,
    ..PLAIN
};

pub(crate) const SAW_PLUCK: Instrument = Instrument {
    partials: &[Partial { ratio: 1.0, level: 0.4, decay: 0.3 }],
    saws: Some(Saws {
        decay: 0.3,
        cutoff_hertz: 900.0,
        sweep_hertz: 4_500.0,
        sweep_decay: 0.06,
        ..DETUNED_SAWS
    }),
    release: 0.08,
    ..PLAIN
};

pub(crate) const SAW_BASS: Instrument = Instrument {
    saws: Some(Saws {
        second_level: 0.0,
        decay: 0.5,
        cutoff_hertz: 320.0,
        sweep_hertz: 1_500.0,
        sweep_decay: 0.05,
        ..SQUARE_WAVE
    }),
    attack: 0.003,
    release: 0.03,
    ..PLAIN
};

/// Struck on each beat, its slow attack makes way for the kick.
pub(crate) const SAW_PAD: Instrument = Instrument {
    saws: Some(Saws { decay: 6.0, cutoff_hertz: 1_700.0, ..DETUNED_SAWS }),
    attack: 0.25,
    release: 0.06,
    ..PLAIN
};

pub(crate) const KICK: Instrument = Instrument {
    partials: &[Partial { ratio: 1.0, level: 1.0, decay: 0.075 }],
    bend: Some(Bend { semitones: 20.0, decay: 0.016 }),
    ..PLAIN
};

pub(crate) const SNARE: Instrument = Instrument {
    partials: &[
        Partial { ratio: 1.0, level: 0.5, decay: 0.035 },
        Partial { ratio: 1.7, level: 0.2, decay: 0.025 },
    ],
    noise: Some(NoiseBand { centre_hertz: 2_200.0, level: 1.5, decay: 0.05 }),
    bend: Some(Bend { semitones: 4.0, decay: 0.01 }),
    attack: 0.001,
    ..PLAIN
};

pub(crate) const HAT: Instrument = Instrument {
    noise: Some(NoiseBand { centre_hertz: 7_500.0, level: 1.0, decay: 0.02 }),
    ..PLAIN
};

pub(crate) const BRUSH: Instrument = Instrument {
    noise: Some(NoiseBand { centre_hertz: 3_200.0, level: 1.2, decay: 0.07 }),
    attack: 0.012,
    release: 0.1,
    ..PLAIN
};

pub(crate) const SHAKER: Instrument = Instrument {
    noise: Some(NoiseBand { centre_hertz: 5_500.0, level: 1.0, decay: 0.035 }),
    attack: 0.015,
    ..PLAIN
};

pub(crate) const OPEN_HAT: Instrument = Instrument {
    noise: Some(NoiseBand { centre_hertz: 8_000.0, level: 1.0, decay: 0.08 }),
    release: 0.06,
    ..PLAIN
};

pub(crate) const CLAP: Instrument = Instrument {
    noise: Some(NoiseBand { centre_hertz: 1_500.0, level: 2.5, decay: 0.06 }),
    attack: 0.003,
    release: 0.1,
    ..PLAIN
};

pub(crate) const CYMBAL: Instrument = Instrument {
    noise: Some(NoiseBand { centre_hertz: 6_000.0, level: 1.0, decay: 0.35 }),
    attack: 0.01,
    release: 0.5,
    ..PLAIN
};

pub(crate) const NUDGE: Instrument = Instrument {
    partials: &[
        Partial { ratio: 1.0, level: 1.0, decay: 0.011 },
        Partial { ratio: 2.0, level: 0.25, decay: 0.006 },
    ],
    bend: Some(Bend { semitones: 3.0, decay: 0.004 }),
    release: 0.015,
    ..PLAIN
};

/// One tooth of a ratchet.
pub(crate) const TOOTH: Instrument = Instrument {
    partials: &[
        Partial { ratio: 1.0, level: 1.0, decay: 0.005 },
        Partial { ratio: 2.7, level: 0.3, decay: 0.003 },
    ],
    noise: Some(NoiseBand { centre_hertz: 3_000.0, level: 1.0, decay: 0.003 }),
    attack: 0.000_7,
    release: 0.01,
    ..PLAIN
};

pub(crate) const THUD: Instrument = Instrument {
    partials: &[
        Partial { ratio: 1.0, level: 1.0, decay: 0.04 },
        Partial { ratio: 2.0, level: 0.5, decay: 0.025 },
        Partial { ratio: 3.0, level: 0.2, decay: 0.015 },
    ],
    bend: Some(Bend { semitones: 6.0, decay: 0.012 }),
    attack: 0.003,
    release: 0.03,
    ..PLAIN
};

pub(crate) const KNOCK: Instrument = Instrument {
    partials: &[
        Partial { ratio: 1.0, level: 1.0, decay: 0.028 },
        Partial { ratio: 2.4, level: 0.4, decay: 0.014 },
        Partial { ratio: 4.1, level: 0.15, decay: 0.007 },
    ],
    noise: Some(NoiseBand { centre_hertz: 1_400.0, level: 0.9, decay: 0.008 }),
    attack: 0.001,
    release: 0.03,
    ..PLAIN
};

pub(crate) const AIR: Instrument = Instrument {
    noise: Some(NoiseBand { centre_hertz: 1_100.0, level: 2.0, decay: 0.05 }),
    attack: 0.008,
    ..PLAIN
};

/// Slides up into its pitch.
pub(crate) const SWOOP: Instrument = Instrument {
    partials: &[
        Partial { ratio: 1.0, level: 1.0, decay: 0.1 },
        Partial { ratio: 2.0, level: 0.2, decay: 0.06 },
    ],
    bend: Some(Bend { semitones: -9.0, decay: 0.022 }),
    attack: 0.012,
    release: 0.07,
    ..PLAIN
};

/// Dives into its pitch.
pub(crate) const ZAP: Instrument = Instrument {
    saws: Some(Saws { decay: 0.07, cutoff_hertz: 2_500.0, ..SQUARE_WAVE }),
    bend: Some(Bend { semitones: 12.0, decay: 0.02 }),
    attack: 0.004,
    ..PLAIN
};
