//! Driving synthesisers in E minor. The riff is cut three, three and two. A sequence climbs to the
//! chorus, which stretches that rhythm out, and the breakdown has the riff at half speed.

use crate::instruments::*;
use crate::key::{Key, NATURAL_MINOR};
use crate::reverb::Room;
use crate::score::Layer::{Danger, Intensity};
use crate::score::{Part, Performer, Score, Section};

pub(super) static SCORE: Score = Score {
    key: Key { tonic: 4, scale: NATURAL_MINOR },
    beats_per_minute: 148.0,
    beats_per_bar: 4,
    steps_per_beat: 4,
    swing: 0.0,
    level: 0.71,
    room: Room { echo_steps: 3, echo_level: 0.3, wall_feedback: 0.78, wall_level: 0.08 },
    chime: Performer::new(&SAW_PLUCK, Intensity(0), 1.3),
    sections: &[&RIFF, &ASCENT, &CHORUS, &RIFF, &BREAKDOWN, &ASCENT, &CHORUS, &LAST_CHORUS],
    throughout: &[
        (&CRASH, "x. | . | . | . | . | . | . | ."),
        (&SIREN, "B5 C6 B5 C6 B5 C6 B5 G5"),
        (&TOMS, "x.xx .xx. x.xx .xxx"),
    ],
};

const MELODY: Performer = Performer::new(&SAW_LEAD, Intensity(0), 0.2);
const ECHOES: Performer = Performer::new(&GLASS, Intensity(0), 0.22);
const BASSLINE: Performer = Performer::new(&SAW_BASS, Intensity(0), 0.33).dry();
const CHORDS: Performer = Performer::new(&SAW_PAD, Intensity(0), 0.07);
const DRUM: Performer = Performer::new(&KICK, Intensity(0), 0.42).transposed(-5).dry();
const CLAPS: Performer = Performer::new(&CLAP, Intensity(1), 0.3).dry();
const OPEN_HATS: Performer = Performer::new(&OPEN_HAT, Intensity(1), 0.2).panned(-0.25).dry();
const ARPEGGIO: Performer = Performer::new(&SAW_PLUCK, Intensity(2), 0.15);
const HATS: Performer = Performer::new(&HAT, Intensity(3), 0.18).panned(0.35).dry();
const STABS: Performer = Performer::new(&KEYS, Intensity(3), 0.085);
const CRASH: Performer = Performer::new(&CYMBAL, Intensity(3), 0.1).panned(0.3).dry();
const DOUBLING: Performer = Performer::new(&PULSE, Intensity(4), 0.1).transposed(-12).panned(-0.3);
const ROLLS: Performer = Performer::new(&SNARE, Intensity(4), 0.26).transposed(12).dry();
const SIREN: Performer = Performer::new(&ZAP, Danger, 0.15).panned(0.3);
const TOMS: Performer = Performer::new(&THUD, Danger, 0.28).transposed(7).panned(-0.2).dry();

const E_MIN: &str = "E2 G3 B3 E4";
const G: &str = "G2 G3 B3 D4";
const A_MIN: &str = "A1 A3 C4 E4";
const B_MIN: &str = "B1 F#3 B3 D4";
const C: &str = "C2 G3 C4 E4";
const D: &str = "D2 F#3 A3 D4";

const RIFF_TUNE: &str = "
    E5-. E5-. B4- E5- F#5- G5- F#5- | E5-. B4-. G4- B4----- .. |
    E5-. E5-. C5- E5- F#5- G5- A5- | F#5-. D5-. A4- D5----- .. |
    E5-. E5-. B4- E5- F#5- G5- A5- | B5-. G5-. E5- G5----- .. |
    A5-. E5-. C5- E5- G5- A5- G5- | F#5----- D5- B4----- ..";

const RIFF: Section = Section {
    chords: &[E_MIN, E_MIN, C, D, E_MIN, E_MIN, A_MIN, B_MIN],
    parts: &[
        (&MELODY, RIFF_TUNE),
        (&DOUBLING, RIFF_TUNE),
        (&ROLLS, ". | . | . | .... .... ..o. xoxx"),
    ],
    groove: ROLLING,
};

const ASCENT_TUNE: &str = "
    C5-- B4 A4- E5- | D5-- F#5 B4--- | E5-- D5 C5- G5- | F#5-- A5 D5--- |
    A5-- G5 E5- A5- | B5-- A5 F#5- B5- | C6-- B5 G5- C6- | D6---- . A5 F#5";

const ASCENT: Section = Section {
    chords: &[A_MIN, B_MIN, C, D, A_MIN, B_MIN, C, D],
    parts: &[
        (&MELODY, ASCENT_TUNE),
        (&DOUBLING, ASCENT_TUNE),
        (&ROLLS, ". | . | . | . | oooo | oooo | oooo oooo | oooo oooo xoxo xxxx"),
    ],
    groove: ROLLING,
};

const CHORUS_TUNE: &str = "
    G5-- E5-- G5- C6--- B5- G5- | B5-- A5 G5- D5- | F#5-- D5-- F#5- A5--- G5- F#5- |
    G5-- F#5 E5- B4- | G5-- E5-- G5- C6--- D6- E6- | D6-- B5 G5- B5- |
    C6-- B5-- A5- E5--- A5- G5- | F#5-- .";

const CHORUS: Section = Section {
    chords: &[C, G, D, E_MIN, C, G, A_MIN, B_MIN],
    parts: &[(&MELODY, CHORUS_TUNE), (&DOUBLING, CHORUS_TUNE)],
    groove: SOARING,
};

const LAST_CHORUS_TUNE: &str = "
    E6-- C6-- G5- C6--- D6- E6- | D6-- B5 G5- B5- | A5-- F#5-- A5- D6--- C6- A5- |
    B5-- A5 G5- E5- | G5-- E5-- G5- C6--- B5- G5- | A5-- G5 E5- C5- |
    A5-- F#5-- D5- F#5--- G5- F#5- | E5-- .";

const LAST_CHORUS: Section = Section {
    chords: &[C, G, D, E_MIN, C, A_MIN, D, E_MIN],
    parts: &[(&MELODY, LAST_CHORUS_TUNE), (&DOUBLING, LAST_CHORUS_TUNE)],
    groove: SOARING,
};

const BREAKDOWN_TUNE: &str = "
    E5-- E5-- B4- | E5- F#5- G5--- | E5-- C5-- A4- | B4 |
    E5-- E5-- B4- | E5- G5- C6--- | A5-- E5-- C5- | D5 F#5";

const BREAKDOWN: Section = Section {
    chords: &[E_MIN, C, A_MIN, B_MIN, E_MIN, C, A_MIN, D],
    parts: &[(&ECHOES, BREAKDOWN_TUNE), (&DOUBLING, BREAKDOWN_TUNE)],
    groove: &[
        (&BASSLINE, "1-- 1-- 1-"),
        (&CHORDS, "*"),
        (&DRUM, "x... | x... | x... | x.o."),
        (&CLAPS, "..x."),
        (&ARPEGGIO, "a.ce .ca. e.cf .ec."),
        (&HATS, "ox ox ox ox"),
        (&STABS, "...* ..*."),
    ],
};

const ROLLING: &[Part] = &[
    (&BASSLINE, ".111 .111 .111 .181"),
    (&CHORDS, "****"),
    (&DRUM, "xxxx"),
    (&CLAPS, ".x.x"),
    (&OPEN_HATS, "..x. ..x. ..x. ..x."),
    (&ARPEGGIO, "eca eca ec fca fca ec"),
    (&HATS, "xo.o xo.o xo.o xo.x"),
    (&STABS, "*-.* -.*- .... .... | *-.* -.*- .... ..*-"),
];

const SOARING: &[Part] = &[
    (&BASSLINE, "1.88 1.88 1.88 1.58"),
    (&CHORDS, "****"),
    (&DRUM, "xxxx | xxxx | xxxx | x.x. x.xx"),
    (&CLAPS, ".x.x | .... x... .... x..o"),
    (&OPEN_HATS, "..x. ..x. ..x. ..x."),
    (&ARPEGGIO, "abce fgfe cbce fgfe"),
    (&HATS, "xo.o xo.o xo.o xo.o"),
    (&STABS, ".* .* .* .*"),
    (&ROLLS, ".x.x | .x.x | .x.x | .... x..o .ox. xoxx"),
];
