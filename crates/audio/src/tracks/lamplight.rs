//! A slow swing in F Dorian. The tune climbs to the ninth and leans back off the beat. A reed has
//! the bridge, and the break passes scraps of the tune around.

use crate::instruments::*;
use crate::key::{DORIAN, Key};
use crate::reverb::Room;
use crate::score::Layer::{Danger, Intensity};
use crate::score::{Part, Performer, Score, Section};

pub(super) static SCORE: Score = Score {
    key: Key { tonic: 5, scale: DORIAN },
    beats_per_minute: 82.0,
    beats_per_bar: 4,
    steps_per_beat: 4,
    swing: 0.3,
    level: 0.91,
    room: Room { echo_steps: 4, echo_level: 0.14, wall_feedback: 0.7, wall_level: 0.09 },
    chime: Performer::new(&VIBRAPHONE, Intensity(0), 0.85),
    sections: &[&TUNE, &SECOND_CHORUS, &BRIDGE, &BREAK],
    throughout: &[
        (&PEDAL, "11.1 1.11 .11. 1.11"),
        (&RATTLE, "xoox ooxo oxoo xoxo"),
        (&SIREN, "hg.h g.hg .hg. hg.g"),
    ],
};

const MELODY: Performer = Performer::new(&VIBRAPHONE, Intensity(0), 0.24).panned(0.1);
const SOLOIST: Performer = Performer::new(&REED, Intensity(0), 0.115).panned(-0.1);
const CHORDS: Performer = Performer::new(&ELECTRIC_PIANO, Intensity(0), 0.075).strummed(0.014);
const BASSLINE: Performer = Performer::new(&BASS, Intensity(0), 0.2).dry();
const BRUSHES: Performer = Performer::new(&BRUSH, Intensity(0), 0.15).panned(-0.2).dry();
const DRUM: Performer = Performer::new(&KICK, Intensity(1), 0.42).transposed(-5).dry();
const BACKBEAT: Performer = Performer::new(&SNARE, Intensity(1), 0.26).transposed(12).dry();
const HATS: Performer = Performer::new(&HAT, Intensity(2), 0.25).panned(0.35).dry();
const GUITAR: Performer = Performer::new(&PIZZICATO, Intensity(2), 0.18);
const COUNTER: Performer = Performer::new(&FLUTE, Intensity(3), 0.1).panned(-0.4);
const STABS: Performer = Performer::new(&KEYS, Intensity(4), 0.085).transposed(12);
const SAND: Performer = Performer::new(&SHAKER, Intensity(4), 0.22).panned(-0.4).dry();
const PEDAL: Performer = Performer::new(&SAW_BASS, Danger, 0.2).transposed(12).dry();
const RATTLE: Performer = Performer::new(&KNOCK, Danger, 0.17).transposed(31).panned(0.3).dry();
const SIREN: Performer = Performer::new(&SAW_PLUCK, Danger, 0.13);

const F_MIN: &str = "F2 Ab3 C4 Eb4 G4";
const G_MIN: &str = "G2 F3 Bb3 D4 G4";
const AB: &str = "Ab2 G3 Bb3 C4 Eb4";
const BB13: &str = "Bb1 Ab3 C4 D4 G4";
const C_MIN: &str = "C2 G3 Bb3 Eb4 G4";
const EB: &str = "Eb2 G3 Bb3 D4 F4";

const TUNE: Section = Section {
    chords: &[F_MIN, BB13, F_MIN, BB13, AB, G_MIN, C_MIN, BB13],
    parts: &[
        (
            &MELODY,
            "..C5 Eb5 G5-- F5-- Eb5- C5- .. | ...Bb4 C5- D5- G4----- .. |
                   ..C5 Eb5 G5-- Ab5-- G5- F5- Eb5 F5 | G5-- D5------ ...... |
                   ..Eb5 G5 Bb5-- G5-- Eb5- C5- Eb5- | D5-- F5-- D5- Bb4--- ..G4 Bb4 |
                   D5-- Eb5-- D5- C5- Bb4- G4- Bb4 C5 | ------ .. ........",
        ),
        (
            &COUNTER,
            "Eb4------- | D4---F4--- | Eb4---C4--- | D4--.F4 G4 Ab4 Bb4 |
                    C5---G4--- | Bb4---F4--- | G4---Eb4--- | D4--.F4 Ab4 G4 F4",
        ),
    ],
    groove: LAZY,
};

const SECOND_CHORUS: Section = Section {
    chords: &[F_MIN, BB13, F_MIN, BB13, AB, G_MIN, BB13, F_MIN],
    parts: &[
        (
            &MELODY,
            "..C5 Eb5 G5-- F5-- Eb5- C5- Eb5 F5 | G5- F5 D5-- C5- D5--- .... |
                   ..F5 Ab5 C6-- Bb5-- Ab5- G5- F5 Ab5 | G5----- .... F5 G5 Ab5- Bb5- |
                   C6-- Bb5-- G5- Eb5--- ..C5 Eb5 | F5-- D5-- Bb4- D5--- .. F5- |
                   G5- F5 D5-- C5- Ab4- C5- D5- Eb5 F5 | -------- ........",
        ),
        (
            &COUNTER,
            "F4------- | ----Bb4-Ab4- | C5------- | D5---C5-Bb4- |
                    Eb5---C5--- | Bb4---G4--- | F4---D4--- | C4--.C5 Bb4 Ab4 F4",
        ),
    ],
    groove: LAZY,
};

const BRIDGE: Section = Section {
    chords: &[EB, AB, G_MIN, C_MIN, AB, G_MIN, F_MIN, BB13],
    parts: &[
        (
            &SOLOIST,
            "Bb5-- G5 F5- D5- | Eb5---- . C5 Eb5 | F5-- D5 Bb4- D5- | G5----- .. |
                    C6-- Bb5 G5- Eb5- | F5-- G5 Bb5- D5- | Eb5-- F5 Ab5- G5- | D5----- ..",
        ),
        (
            &COUNTER,
            "G4-Bb4- | C5-Ab4- | Bb4-G4- | Eb4 G4 Bb4 C5 | Eb5-C5- | D5-Bb4- | C5--- | Bb4-F4-",
        ),
    ],
    groove: &[
        (&CHORDS, "*--- --*- ---. .*-."),
        (&BASSLINE, "1--. 5--. 8-.5 1->-"),
        (&BRUSHES, "o.oo x..o o.oo x..o"),
        (&DRUM, "x... ...o x.o. ...."),
        (&BACKBEAT, ".... x... .... x... | .... x..o .... x.oo"),
        (&HATS, "x.xo x.xo x.xo x.xo"),
        (&GUITAR, "..ab d... ..cb a..."),
        (&STABS, "..*. .... ..*. ...."),
        (&SAND, "ooxo ooxo ooxo ooxo"),
    ],
};

const BREAK: Section = Section {
    chords: &[F_MIN, G_MIN, AB, G_MIN, F_MIN, G_MIN, AB, BB13],
    parts: &[
        (
            &MELODY,
            "..C5 Eb5 G5--- ........ | . | ..Eb5 G5 Bb5--- ........ | . |
                   ..Ab5 G5 F5- C5- ..Ab5 G5 F5- C5- | . |
                   ..C6 Bb5 G5- Eb5- ..C5 Eb5 G5- Bb5- | G5----- .. ........",
        ),
        (
            &SOLOIST,
            ". | ..F5 D5 Bb4----- ...... | . | ..G5 F5 D5----- ...... |
                    . | ..Bb5 G5 F5- D5----- .... | . | ........ ..D5 C5 Bb4- G4-",
        ),
        (&COUNTER, "F4 | Bb4 | C5 | Bb4 | F4 | G4 | Eb4 | D4"),
    ],
    groove: &[
        (&CHORDS, "*"),
        (&BASSLINE, "1--- ---. ..5. 1--."),
        (&BRUSHES, ".x.x"),
        (&DRUM, "x... .... ..o. ...."),
        (&BACKBEAT, "...x"),
        (&HATS, "xo xo xo xo"),
        (&GUITAR, ".... .... a.bc d..."),
        (&STABS, ".... ..*. ...* ...."),
        (&SAND, "..xo ..xo ..xo ..xo"),
    ],
};

const LAZY: &[Part] = &[
    (&CHORDS, "*--- --.* ---- --.. | *--. ..*- ---- -..."),
    (&BASSLINE, "1--- ...1 ..5- 8-.. | 1--- ...5 1--. ..>-"),
    (&BRUSHES, "o... x..o o... x..."),
    (&DRUM, "x... ...o ..x. .... | x... ...o x.o. ...."),
    (&BACKBEAT, ".... x... .... x... | .... x... .o.. x..o"),
    (&HATS, "x.o. x.oo x.o. x.xo"),
    (&GUITAR, "..c. ..b. ...d ..b. | ..c. .... .abd ..c."),
    (&STABS, "...* .... ..*. .... | .... ..*. .... .*.."),
    (&SAND, "ooxo ooxo ooxo ooxo"),
];
