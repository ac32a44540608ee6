//! The timbres of the music and the effects. High partials die first, which keeps them soft.

use crate::synth::Instrument;

const PLAIN: Instrument = Instrument {
    partials: &[],
    noise: None,
    bend: None,
    vibrato: 0.0,
    attack: 0.002,
    release: 0.05,
};

/// Hollow like a wooden flute, with a small scoop into each note.
pub(crate) const LEAD: Instrument = Instrument {
    partials: &[
        (1.0, 1.0, 1.1),
        (2.0, 0.24, 0.5),
        (3.0, 0.24, 0.25),
        (4.0, 0.07, 0.1),
        (5.0, 0.06, 0.08),
    ],
    bend: Some((-0.4, 0.015)),
    vibrato: 0.13,
    attack: 0.01,
    release: 0.11,
    ..PLAIN
};

/// Its overtones carry the line on speakers too small for the fundamental.
pub(crate) const BASS: Instrument = Instrument {
    partials: &[(1.0, 1.0, 0.9), (2.0, 0.55, 0.4), (3.0, 0.3, 0.18), (4.0, 0.16, 0.1)],
    attack: 0.006,
    release: 0.06,
    ..PLAIN
};

/// The two fundamentals beat slowly against each other.
pub(crate) const PAD: Instrument = Instrument {
    partials: &[(0.998, 0.7, 5.0), (1.003, 0.35, 5.0), (2.002, 0.3, 3.0), (2.997, 0.1, 2.0)],
    attack: 0.3,
    release: 0.4,
    ..PLAIN
};

pub(crate) const KEYS: Instrument = Instrument {
    partials: &[(1.0, 1.0, 0.5), (2.0, 0.45, 0.25), (3.0, 0.15, 0.12), (6.0, 0.06, 0.03)],
    attack: 0.004,
    release: 0.12,
    ..PLAIN
};

pub(crate) const MALLET: Instrument = Instrument {
    partials: &[(1.0, 1.0, 0.12), (2.0, 0.12, 0.07), (4.0, 0.25, 0.025)],
    release: 0.1,
    ..PLAIN
};

pub(crate) const BELL: Instrument = Instrument {
    partials: &[(1.0, 1.0, 0.45), (2.0, 0.3, 0.25), (3.0, 0.1, 0.12), (5.04, 0.06, 0.04)],
    release: 0.3,
    ..PLAIN
};

pub(crate) const KICK: Instrument =
    Instrument { partials: &[(1.0, 1.0, 0.075)], bend: Some((20.0, 0.016)), ..PLAIN };

pub(crate) const SNARE: Instrument = Instrument {
    partials: &[(1.0, 0.5, 0.035), (1.7, 0.2, 0.025)],
    noise: Some((2_200.0, 1.5, 0.05)),
    bend: Some((4.0, 0.01)),
    attack: 0.001,
    ..PLAIN
};

pub(crate) const HAT: Instrument = Instrument { noise: Some((7_500.0, 1.0, 0.02)), ..PLAIN };

pub(crate) const CYMBAL: Instrument =
    Instrument { noise: Some((6_000.0, 1.0, 0.35)), attack: 0.01, release: 0.5, ..PLAIN };

pub(crate) const NUDGE: Instrument = Instrument {
    partials: &[(1.0, 1.0, 0.011), (2.0, 0.25, 0.006)],
    bend: Some((3.0, 0.004)),
    release: 0.015,
    ..PLAIN
};

/// One tooth of a ratchet.
pub(crate) const TOOTH: Instrument = Instrument {
    partials: &[(1.0, 1.0, 0.005), (2.7, 0.3, 0.003)],
    noise: Some((3_000.0, 1.0, 0.003)),
    attack: 0.000_7,
    release: 0.01,
    ..PLAIN
};

pub(crate) const THUD: Instrument = Instrument {
    partials: &[(1.0, 1.0, 0.04), (2.0, 0.5, 0.025), (3.0, 0.2, 0.015)],
    bend: Some((6.0, 0.012)),
    attack: 0.003,
    release: 0.03,
    ..PLAIN
};

pub(crate) const KNOCK: Instrument = Instrument {
    partials: &[(1.0, 1.0, 0.028), (2.4, 0.4, 0.014), (4.1, 0.15, 0.007)],
    noise: Some((1_400.0, 0.9, 0.008)),
    attack: 0.001,
    release: 0.03,
    ..PLAIN
};

pub(crate) const AIR: Instrument =
    Instrument { noise: Some((1_100.0, 2.0, 0.05)), attack: 0.008, ..PLAIN };

/// Slides up into its pitch.
pub(crate) const SWOOP: Instrument = Instrument {
    partials: &[(1.0, 1.0, 0.1), (2.0, 0.2, 0.06)],
    bend: Some((-9.0, 0.022)),
    attack: 0.012,
    release: 0.07,
    ..PLAIN
};
