//! The timbres of the music and the effects. High partials die first, which keeps them soft.

use crate::synth::{Bend, Instrument, NoiseBand, Partial};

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
