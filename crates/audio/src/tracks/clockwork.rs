//! A waltz in G minor. The theme falls and then leaps, comes back with ornaments, gives way to a
//! trio in B flat, and loses the beat for eight bars before it returns.

use crate::instruments::*;
use crate::key::{Key, MINOR_WITH_LEADING_NOTE};
use crate::reverb::Room;
use crate::score::Layer::{Danger, Intensity};
use crate::score::{Part, Performer, Score, Section};

pub(super) static SCORE: Score = Score {
    key: Key { tonic: -5, scale: MINOR_WITH_LEADING_NOTE },
    beats_per_minute: 138.0,
    beats_per_bar: 3,
    steps_per_beat: 4,
    swing: 0.0,
    level: 0.79,
    room: Room { echo_steps: 4, echo_level: 0.08, wall_feedback: 0.8, wall_level: 0.11 },
    chime: Performer::new(&MUSIC_BOX, Intensity(0), 1.0),
    sections: &[&THEME, &ORNAMENTED, &TRIO, &UNWINDING, &ORNAMENTED],
    throughout: &[
        (&LOW_TINES, "1"),
        (&TICKING, "xoxoxo"),
        (&HEARTBEAT, "xo. xo."),
        (&TREMOLO, "cccc bbbb cccc"),
    ],
};

const MELODY: Performer = Performer::new(&MUSIC_BOX, Intensity(0), 0.22);
const LOW_TINES: Performer =
    Performer::new(&MUSIC_BOX, Intensity(0), 0.2).transposed(12).panned(-0.2);
const CHORDS: Performer = Performer::new(&MUSIC_BOX, Intensity(0), 0.075).strummed(0.008);
const BASSLINE: Performer = Performer::new(&PIZZICATO, Intensity(1), 0.27).dry();
const PLUCKS: Performer = Performer::new(&PIZZICATO, Intensity(2), 0.1);
const BRUSHES: Performer = Performer::new(&BRUSH, Intensity(2), 0.17).panned(0.3).dry();
const COUNTER: Performer = Performer::new(&CELLO, Intensity(3), 0.14).panned(-0.3);
const RUNS: Performer = Performer::new(&HARP, Intensity(4), 0.12);
const DRUM: Performer = Performer::new(&KICK, Intensity(4), 0.27).dry();
const TICKING: Performer = Performer::new(&KNOCK, Danger, 0.2).transposed(43).panned(0.3).dry();
const HEARTBEAT: Performer = Performer::new(&THUD, Danger, 0.28).transposed(12).dry();
const TREMOLO: Performer = Performer::new(&SAW_PLUCK, Danger, 0.13);

const G_MIN: &str = "G2 Bb3 D4 G4";
const GM_OVER_BB: &str = "Bb2 Bb3 D4 G4";
const GM_OVER_D: &str = "D2 Bb3 D4 G4";
const A_DIM: &str = "A2 C4 Eb4 G4";
const BB: &str = "Bb2 Bb3 D4 F4";
const C_MIN: &str = "C3 C4 Eb4 G4";
const D7: &str = "D2 A3 C4 F#4";
const EB: &str = "Eb2 Bb3 Eb4 G4";
const F: &str = "F2 A3 C4 F4";

const THEME: Section = Section {
    chords: &[
        G_MIN, G_MIN, EB, BB, C_MIN, G_MIN, A_DIM, D7, G_MIN, GM_OVER_BB, C_MIN, F, BB, EB, A_DIM,
        D7,
    ],
    parts: &[
        (
            &MELODY,
            "Bb5-- A5 G5 D5 | Bb5- D6--- | Eb6-- D6 Bb5 G5 | F5- D6--- |
                   C6-- Bb5 G5 Eb5 | D5- G5- Bb5- | A5- C6 Bb5 A5 G5 | F#5- A5- D5- |
                   Bb5-- A5 G5 D5 | Bb5- G6--- | G6-- F6 Eb6 C6 | A5- F6--- |
                   F6-- Eb6 D6 Bb5 | G5- Bb5- Eb6- | C6-- Bb5 A5 G5 | A5--- ..",
        ),
        (
            &COUNTER,
            "D4-- | G4-A4 | Bb4-G4 | F4-- | Eb4-G4 | Bb4-G4 | Eb4-- | D4-F#4 |
                    G4-- | D4-- | Eb4-G4 | F4-Eb4 | D4-F4 | Eb4-G4 | Eb4-- | D4-F#4",
        ),
    ],
    groove: WALTZ,
};

const ORNAMENTED: Section = Section {
    chords: &[
        G_MIN, G_MIN, EB, BB, C_MIN, G_MIN, A_DIM, D7, G_MIN, GM_OVER_BB, C_MIN, A_DIM, GM_OVER_D,
        D7, G_MIN, G_MIN,
    ],
    parts: &[
        (
            &MELODY,
            "Bb5 C6 Bb5 A5 G5 D5 | Bb5- D6- G5- | Eb6 F6 Eb6 D6 Bb5 G5 | F5- D6- Bb5- |
                   C6 D6 C6 Bb5 G5 Eb5 | D5 G5 Bb5 D6 G6- | Eb6- C6 Bb5 A5 G5 | F#5 A5 D6- C6- |
                   Bb5-- A5 G5 D5 | Bb5- G6--- | G6-- F6 Eb6 D6 | C6- Eb6- A5- |
                   Bb5-- D6 Bb5 G5 | A5- D5- F#5- | G5----- | ......",
        ),
        (
            &COUNTER,
            "G4-- | D4-- | G4-- | Bb4-F4 | G4-Eb4 | Bb3-D4 | C4-Eb4 | D4-F#4 |
                    G4-- | D4-- | Eb4-- | C4-Eb4 | D4-- | C4-- | Bb3-- | D4 C4 Bb3",
        ),
    ],
    groove: WALTZ,
};

const TRIO: Section = Section {
    chords: &[BB, BB, F, F, C_MIN, F, BB, BB, EB, EB, BB, G_MIN, C_MIN, A_DIM, D7, D7],
    parts: &[
        (
            &MELODY,
            "F5--- Bb5- | D6--- C6 Bb5 | C6--- F5- | A5----- |
                   G5--- C6- | Eb6--- D6 C6 | D6--- Bb5- | F5----- |
                   G5--- Bb5- | G6--- F6 Eb6 | F6--- D6- | Bb5--- D6- |
                   Eb6- D6- C6- | C6- Bb5- A5- | F#5- A5- C6- | D6--- ..",
        ),
        (
            &COUNTER,
            "D4-- | F4-- | A4-- | F4 Eb4 D4 | Eb4-- | A4-- | Bb4-F4 | D4 Eb4 F4 |
                    Eb4-- | Bb4-- | --F4 | G4-- | --- | Eb4-- | D4-- | F#4--",
        ),
    ],
    groove: &[
        (&CHORDS, ".abcec"),
        (&BASSLINE, "1.. | 1.>"),
        (&PLUCKS, ".** | .*."),
        (&BRUSHES, "o.x.xo"),
        (&RUNS, "efg... | ..gfec"),
        (&DRUM, "x.. | x.o"),
    ],
};

const UNWINDING: Section = Section {
    chords: &[EB, C_MIN, G_MIN, G_MIN, EB, C_MIN, D7, D7],
    parts: &[
        (&MELODY, "G5-Bb5 | -Eb6- | D6-Bb5 | -G5- | G5-Bb5 | -C6- | A5-F#5 | -D5-"),
        (&COUNTER, "Bb3 | C4 | D4 | Bb3 | Eb4 | G4 | F#4 | A4"),
    ],
    groove: &[
        (&CHORDS, ".*. | *.*"),
        (&BASSLINE, "1.1 | .1."),
        (&PLUCKS, ".*. | *.*"),
        (&BRUSHES, ".x. | x.x"),
        (&RUNS, "abcefg | gfecba"),
        (&DRUM, "x.o | .o."),
    ],
};

const WALTZ: &[Part] = &[
    (&CHORDS, ".**"),
    (&BASSLINE, "1.. | 1.. | 1.. | 1.8"),
    (&PLUCKS, "..*.*."),
    (&BRUSHES, "..x.x. | ..xox."),
    (&RUNS, ".cefec | .bcefg"),
    (&DRUM, "x.."),
];
