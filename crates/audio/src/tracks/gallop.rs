//! A chip-tune jig in A Mixolydian. The call leaps a fifth and is echoed a tone lower. A long line
//! climbs by step, and a cave in B minor creeps along on short notes.

use crate::instruments::*;
use crate::key::{Key, MIXOLYDIAN};
use crate::reverb::Room;
use crate::score::Layer::{Danger, Intensity};
use crate::score::{Part, Performer, Score, Section};

pub(super) static SCORE: Score = Score {
    key: Key { tonic: -3, scale: MIXOLYDIAN },
    beats_per_minute: 132.0,
    beats_per_bar: 4,
    steps_per_beat: 6,
    swing: 0.0,
    level: 0.8,
    room: Room { echo_steps: 4, echo_level: 0.2, wall_feedback: 0.4, wall_level: 0.03 },
    chime: Performer::new(&SQUARE, Intensity(0), 0.8),
    sections: &[&CALL, &RETURN, &CLIMB, &RETURN, &CAVE, &CLIMB],
    throughout: &[
        (&ALARM, "g.e.g. e.g.e. g.e.g. e.g.e."),
        (&PEDAL, "111 111 111 888"),
        (&ROLL, "xoo xoo xoo xxx"),
    ],
};

const MELODY: Performer = Performer::new(&PULSE, Intensity(0), 0.14);
const BASSLINE: Performer = Performer::new(&TRIANGLE, Intensity(0), 0.18).dry();
const CHORDS: Performer = Performer::new(&SQUARE, Intensity(0), 0.05).dry();
const DRUM: Performer = Performer::new(&KICK, Intensity(1), 0.42).dry();
const HATS: Performer = Performer::new(&HAT, Intensity(1), 0.2).panned(0.3).dry();
const BACKBEAT: Performer = Performer::new(&SNARE, Intensity(2), 0.3).transposed(24).dry();
const ARPEGGIO: Performer = Performer::new(&THIN_PULSE, Intensity(2), 0.11).dry();
const COUNTER: Performer = Performer::new(&SQUARE, Intensity(3), 0.1).panned(-0.4);
const DOUBLING: Performer =
    Performer::new(&THIN_PULSE, Intensity(4), 0.11).transposed(12).panned(0.4);
const OPEN_HATS: Performer = Performer::new(&OPEN_HAT, Intensity(4), 0.17).panned(-0.3).dry();
const ALARM: Performer = Performer::new(&SQUARE, Danger, 0.075).transposed(12).dry();
const PEDAL: Performer = Performer::new(&THIN_PULSE, Danger, 0.15).transposed(12).dry();
const ROLL: Performer = Performer::new(&THUD, Danger, 0.2).transposed(12).dry();

const A: &str = "A2 A3 C#4 E4";
const B_MIN: &str = "B2 B3 D4 F#4";
const D: &str = "D2 A3 D4 F#4";
const E_MIN: &str = "E2 G3 B3 E4";
const FS_MIN: &str = "F#2 A3 C#4 F#4";
const G: &str = "G2 G3 B3 D4";

const CALL_TUNE: &str = "
    A4-E5 E5-D5 C#5 D5 E5 A5-- | G5-E5 C#5-D5 E5---- . |
    G4-D5 D5-C#5 B4 C#5 D5 G5-- | F#5-D5 A4-B4 A4---- . |
    A4-E5 E5-D5 C#5 D5 E5 A5-B5 | C#6-B5 A5-G5 E5-- A5-- |
    B5-A5 G5-D5 B4 D5 G5 B5-A5 | G5-F#5 E5-D5 E5--- ..";

const CALL: Section = Section {
    chords: &[A, A, G, D, A, A, G, E_MIN],
    parts: &[
        (&MELODY, CALL_TUNE),
        (&DOUBLING, CALL_TUNE),
        (
            &COUNTER,
            "E4 C#4 E4 C#5 | E4-- A4-- C#5 B4 A4 G4-E4 | D4 B3 D4 B4 | A4-- F#4-- D4 E4 F#4 D4-- |
                    E4 C#4 E4 C#5 | E5 C#5 A4 C#5 | D5 B4 G4 D5 | B4-- G4-- B4 A4 G4 E4--",
        ),
    ],
    groove: RIDING,
};

const RETURN_TUNE: &str = "
    A4-E5 E5-D5 C#5 D5 E5 A5-- | G5 A5 G5 E5-D5 C#5-D5 E5-. |
    G4-D5 D5-C#5 B4 C#5 D5 G5-- | F#5 G5 F#5 D5-E5 F#5---- . |
    B4-F#5 F#5-E5 D5 E5 F#5 B5-- | A5-F#5 D5-F#5 A5-- D6-- |
    B5 A5 G5 D5-G5 B5-A5 G5-B5 | A5-------- ...";

const RETURN: Section = Section {
    chords: &[A, A, G, D, B_MIN, D, G, A],
    parts: &[
        (&MELODY, RETURN_TUNE),
        (&DOUBLING, RETURN_TUNE),
        (
            &COUNTER,
            "E4 C#4 E4 C#5 | C#5 A4 E4 A4 | D4 B3 D4 B4 | A4-- F#4-- A4 B4 C#5 D5-- |
                    F#4 D4 F#4 D5 | F#4 A4 D5 F#5 | D5 B4 D5 B4 | C#5-- E5 D5 C#5 A4-- E4--",
        ),
    ],
    groove: RIDING,
};

const CLIMB_TUNE: &str = "
    F#5---- E5 D5-- A5-- | G5---- F#5 E5-- B5-- | A5---- G5 F#5-- C#6-- | D6----- B5-- G5-- |
    A5-. A5 G5 F#5 D6-- A5-- | B5-. B5 A5 G5 E6-- B5-- |
    D6-B5 G5-B5 D6-B5 G5-D5 | G5 A5 B5 A5 B5 C#6 D6--- ..";

const CLIMB: Section = Section {
    chords: &[D, E_MIN, FS_MIN, G, D, E_MIN, G, G],
    parts: &[
        (&MELODY, CLIMB_TUNE),
        (&DOUBLING, CLIMB_TUNE),
        (
            &COUNTER,
            "D5 A4 F#4 F#5 | E5 B4 G4 G5 | F#5 C#5 A4 A5 | B4 D5 G5 D5 |
                    F#5 D5 F#5 D5 | G5 E5 G5 E5 | B4 D5 B4 G4 | B4 D5 G5 B4",
        ),
    ],
    groove: &[
        (&BASSLINE, "1.8 1.8 1.8 5.8"),
        (&CHORDS, "*-. ..* *-. ..."),
        (&DRUM, "xxxx"),
        (&HATS, "xox xox xox xox"),
        (&BACKBEAT, ".x.x | .x.x | .x.x | ... x.o x.o xxx"),
        (&ARPEGGIO, "abcefg gfecba abcefg gfecba"),
        (&OPEN_HATS, "..x ..x ..x ..x"),
    ],
};

const CAVE_TUNE: &str = "
    B4-. D5-. F#5-E5 D5-. | C#5-. A4-. F#4--- .. | G4-. B4-. D5-C#5 B4-. | A4-. F#4-. D4--- .. |
    E4-. G4-. B4-C#5 D5-. | F#5-. D5-. B4-C#5 D5-. |
    G5-. D5-. B4-. D5-. | G4 A4 B4 C#5 D5 E5 F#5 G5- ...";

const CAVE: Section = Section {
    chords: &[B_MIN, FS_MIN, G, D, E_MIN, B_MIN, G, G],
    parts: &[
        (&MELODY, CAVE_TUNE),
        (&DOUBLING, CAVE_TUNE),
        (
            &COUNTER,
            "F#5 B5 | A5-- ... C#6-B5 A5-- | D5 G5 | F#5-- ... A5-G5 F#5-- | G5 E5 | D5 F#5 | B5 G5 | D5 B4",
        ),
    ],
    groove: &[
        (&BASSLINE, "1-- --. 5-- -.1"),
        (&CHORDS, "... *.. ... *.."),
        (&DRUM, "x.. ... ..x ..."),
        (&HATS, "x.o x.o x.o x.o"),
        (&BACKBEAT, "..x. | ..x. | ..x. | ... ... x.o xox"),
        (&ARPEGGIO, "e.g .f. e.g .f."),
        (&OPEN_HATS, "... ... ... x.."),
    ],
};

const RIDING: &[Part] = &[
    (&BASSLINE, "1-1 5-. 8-1 5-. | 1-1 5-. 8-5 1->"),
    (&CHORDS, "... *.* ... *.."),
    (&DRUM, "x.. ..o x.. ..."),
    (&HATS, "x.o x.o x.o xoo"),
    (&BACKBEAT, ".x.x | .x.x | .x.x | ... x.. ..o xox"),
    (&ARPEGGIO, "efgefg ...... efgefg ...efg"),
    (&OPEN_HATS, "..x ... ..x ..x"),
];
