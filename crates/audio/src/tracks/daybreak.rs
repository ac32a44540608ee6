//! Pop in C major. The hook is four falling notes and a skip back up. The sections are a question,
//! its answer, a chorus, the answer again, and an interlude with the hook at half speed.

use crate::instruments::*;
use crate::key::{Key, MAJOR};
use crate::reverb::Room;
use crate::score::Layer::{Danger, Intensity};
use crate::score::{Part, Performer, Score, Section};

pub(super) static SCORE: Score = Score {
    key: Key { tonic: 0, scale: MAJOR },
    beats_per_minute: 116.0,
    beats_per_bar: 4,
    steps_per_beat: 4,
    swing: 0.14,
    level: 0.82,
    room: Room { echo_steps: 3, echo_level: 0.2, wall_feedback: 0.72, wall_level: 0.09 },
    chime: Performer::new(&BELL, Intensity(0), 1.0),
    sections: &[&QUESTION, &ANSWER, &CHORUS, &ANSWER, &INTERLUDE],
    throughout: &[
        (&CHORDS, "*"),
        (&CRASH, "x... | . | . | . | . | . | . | ."),
        (&PEDAL, "1111 1111 1111 1188"),
        (&TOMS, "x..x ..x. x..x ..xo"),
        (&SIREN, "gf gf gf gf"),
    ],
};

const MELODY: Performer = Performer::new(&LEAD, Intensity(0), 0.23);
const BELLS: Performer = Performer::new(&BELL, Intensity(0), 0.27);
const CHORDS: Performer = Performer::new(&PAD, Intensity(0), 0.06);
const BASSLINE: Performer = Performer::new(&BASS, Intensity(0), 0.21).dry();
const DRUM: Performer = Performer::new(&KICK, Intensity(1), 0.44).dry();
const HATS: Performer = Performer::new(&HAT, Intensity(1), 0.25).panned(0.35).dry();
const BACKBEAT: Performer =
    Performer::new(&SNARE, Intensity(2), 0.27).transposed(19).panned(-0.1).dry();
const STABS: Performer = Performer::new(&KEYS, Intensity(2), 0.1);
const ARPEGGIO: Performer = Performer::new(&MALLET, Intensity(3), 0.23);
const CRASH: Performer = Performer::new(&CYMBAL, Intensity(3), 0.08).panned(-0.35).dry();
const DOUBLING: Performer = Performer::new(&BELL, Intensity(4), 0.09).transposed(12).panned(0.4);
const COUNTER: Performer = Performer::new(&CELLO, Intensity(4), 0.12).panned(-0.4);
const PEDAL: Performer = Performer::new(&SAW_BASS, Danger, 0.17).transposed(12).dry();
const TOMS: Performer = Performer::new(&THUD, Danger, 0.24).transposed(7).dry();
const SIREN: Performer = Performer::new(&SAW_PLUCK, Danger, 0.13);

const A_MIN: &str = "A2 G3 C4 E4";
const C: &str = "C2 G3 C4 E4";
const D_MIN: &str = "D2 F3 A3 C4";
const E_MIN: &str = "E2 G3 B3 D4";
const F: &str = "F2 A3 C4 E4";
const G: &str = "G2 G3 B3 D4";

const QUESTION_TUNE: &str = "
    A5-- G5-- E5- C5- ..D5 E5-- | ..C5- D5- E5-- A4---- .. |
    G5-- E5-- D5- C5- ..D5 E5-- | ..G5- E5- D5------ ... |
    A5-- G5-- E5- C5- ..D5 E5-- | ..C5- D5- E5-- A5---- G5- |
    F5-- E5-- D5- A4- ..C5 D5-- | ..E5- D5- B4----- ....";

const QUESTION: Section = Section {
    chords: &[A_MIN, F, C, G, A_MIN, F, D_MIN, E_MIN],
    parts: &[
        (&MELODY, QUESTION_TUNE),
        (&DOUBLING, QUESTION_TUNE),
        (&COUNTER, "E4- | C4 A3 | C4 E4 | B4 G4 | A4- | -C5 | A4 F4 | G4-"),
    ],
    groove: &[
        (&BASSLINE, "1--. ..1- ..1- ..5-"),
        (&STABS, "...* -... ..*- -..."),
        (&ARPEGGIO, "..e. ..f. ..g. ..f."),
        (&DRUM, "x... ..o. ..x. ...."),
        (&BACKBEAT, ".x.x | .x.x | .x.x | .... x... .... x.oo"),
        (&HATS, "ox ox ox ox"),
    ],
};

const ANSWER_TUNE: &str = "
    A5-- G5-- E5- C5- ..D5 E5-- | ..C5- D5- E5-- A4---- .. |
    G5-- E5-- D5- C5- ..D5 E5-- | ..G5- E5- D5---- . E5- G5- |
    A5-- G5-- E5- C5- ..D5 E5-- | ..C5- D5- E5-- A5---- G5- |
    B5-- G5-- D5- B4- ..C5 D5-- | ..E5- D5- C5------ ...";

const ANSWER: Section = Section {
    chords: &[A_MIN, F, C, G, A_MIN, F, G, C],
    parts: &[
        (&MELODY, ANSWER_TUNE),
        (&DOUBLING, ANSWER_TUNE),
        (&COUNTER, "C4 E4 | A4 C4 | E4 G4 | -B4 | A4- | -C5 | G4 F4 | E4-"),
    ],
    groove: FULL,
};

const CHORUS_TUNE: &str = "
    ..C5- F5- G5- A5----- G5 A5 | B5--- A5- G5--- D5--- .. |
    ..B4- D5- E5- G5----- E5 G5 | A5--- G5- E5--- C5--- .. |
    ..A4- D5- E5- F5----- E5 F5 | G5--- E5- G5--- B5--- .. |
    C6----- A5--- G5- F5- A5- | G5--------- .. E5- G5-";

const CHORUS: Section = Section {
    chords: &[F, G, E_MIN, A_MIN, D_MIN, E_MIN, F, G],
    parts: &[
        (&MELODY, CHORUS_TUNE),
        (&DOUBLING, CHORUS_TUNE),
        (&COUNTER, "A4 C5 | G4 B4 | G4 E4 | C4 E4 | F4 D4 | B3 G4 | A4 C5 | B4-"),
    ],
    groove: &[
        (&BASSLINE, "1-8. 1-8. 1-8. 1-5."),
        (&STABS, "..*. ..*. ..*. ..*."),
        (&ARPEGGIO, "e.fg .fe. g.fe .fg."),
        (&DRUM, "x... x... x... x..."),
        (&BACKBEAT, ".x.x | .x.x | .x.x | .... x..o ..x. x.oo"),
        (&HATS, ".ox. .ox. .ox. .oxo"),
    ],
};

const INTERLUDE: Section = Section {
    chords: &[F, C, D_MIN, A_MIN, F, C, D_MIN, E_MIN],
    parts: &[
        (
            &BELLS,
            "A5-- G5-- E5- | C5--- .... | F5-- E5-- D5- | A4--- ..C5 E5 |
                  A5-- G5-- E5- | C5-- E5-- G5- | F5-- D5-- A4- | B4--- .D5 E5 G5",
        ),
        (&COUNTER, "C4--- | E4 G4 A4 G4 | F4--- | E4 D4 C4 E4 | A4--- | G4--- | A4-F4- | G4---"),
    ],
    groove: &[
        (&BASSLINE, "1--- ---- --.. 5--."),
        (&STABS, "*."),
        (&ARPEGGIO, "..e. f... g.f. ..e."),
        (&DRUM, "o... .... ..o. ...."),
        (&BACKBEAT, ". | . | . | . | . | . | . | .... .... o.o. o.xo"),
        (&HATS, ".o .o .o .o"),
    ],
};

const FULL: &[Part] = &[
    (&BASSLINE, "1-.1 ..8- ..1- 5-8."),
    (&STABS, "...* -... ..*- ..*."),
    (&ARPEGGIO, "..e. .f.. g..f .g.."),
    (&DRUM, "x... ..x. ..x. ...."),
    (&BACKBEAT, ".... x..o .... x... | .x.x | .... x..o .... x... | .... x... o.o. xoxx"),
    (&HATS, "o.x. o.xo o.x. o.xo"),
];
