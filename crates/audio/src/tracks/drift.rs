//! Ambient, in D Lydian. Three rising notes sink onto the raised fourth. They are asked, answered,
//! left for a flute's song, and then turned upside down.

use crate::instruments::*;
use crate::key::{Key, LYDIAN};
use crate::reverb::Room;
use crate::score::Layer::{Danger, Intensity};
use crate::score::{Part, Performer, Score, Section};

pub(super) static SCORE: Score = Score {
    key: Key { tonic: 2, scale: LYDIAN },
    beats_per_minute: 66.0,
    beats_per_bar: 4,
    steps_per_beat: 4,
    swing: 0.0,
    level: 1.08,
    room: Room { echo_steps: 3, echo_level: 0.35, wall_feedback: 0.9, wall_level: 0.11 },
    chime: Performer::new(&GLASS, Intensity(0), 0.85),
    sections: &[&QUESTION, &ANSWER, &SONG, &STILLNESS],
    throughout: &[
        (&CHORDS, "*"),
        (&GROUND, "1"),
        (&HEARTBEAT, "xo..xo..xo..xo.."),
        (&SHIVER, "gfgfgfgfgfgfgfgf"),
    ],
};

const MELODY: Performer = Performer::new(&GLASS, Intensity(0), 0.19);
const SINGER: Performer = Performer::new(&FLUTE, Intensity(0), 0.125);
const CHORDS: Performer = Performer::new(&HAZE, Intensity(0), 0.06);
const GROUND: Performer = Performer::new(&DEEP_BASS, Intensity(0), 0.12).dry();
const RIPPLE: Performer = Performer::new(&HARP, Intensity(1), 0.11);
const DRUM: Performer = Performer::new(&KICK, Intensity(2), 0.35).dry();
const SAND: Performer = Performer::new(&SHAKER, Intensity(2), 0.22).panned(0.4);
const COUNTER: Performer = Performer::new(&CELLO, Intensity(3), 0.11).panned(-0.35);
const SPARKLE: Performer = Performer::new(&MALLET, Intensity(4), 0.17).transposed(12);
const WOOD: Performer = Performer::new(&KNOCK, Intensity(4), 0.24).transposed(31).panned(-0.2);
const HEARTBEAT: Performer = Performer::new(&THUD, Danger, 0.33).dry();
const SHIVER: Performer = Performer::new(&PIZZICATO, Danger, 0.11);

const D: &str = "D2 A3 C#4 F#4";
const E_OVER_D: &str = "D2 G#3 B3 E4";
const E: &str = "E2 G#3 B3 E4";
const FS_MIN: &str = "F#2 A3 C#4 E4";
const A: &str = "A2 A3 C#4 E4";
const B_MIN: &str = "B1 A3 D4 F#4";
const CS_MIN: &str = "C#2 G#3 B3 E4";

const QUESTION: Section = Section {
    chords: &[D, E_OVER_D, D, E_OVER_D, B_MIN, FS_MIN, B_MIN, E],
    parts: &[
        (
            &MELODY,
            "..F#5 A5 C#6-- B5 | G#5----- .. | ..F#5 A5 E6-- C#6 | B5----- .. |
                   ..D6 C#6 B5- F#5- | A5--- E5- C#5- | D5-- E5 F#5- A5- | G#5----- ..",
        ),
        (&COUNTER, "A4--- | B4--G#4 | A4--- | G#4-E4- | F#4--- | E4-A4- | B4--- | --E4-"),
    ],
    groove: FLOWING,
};

const ANSWER: Section = Section {
    chords: &[D, E_OVER_D, FS_MIN, CS_MIN, B_MIN, E, D, D],
    parts: &[
        (
            &MELODY,
            "..F#5 A5 C#6-- B5 | G#5--- B5- E6- | ..A5 C#6 F#6-- E6 | E6- B5- G#5--- |
                   ..F#5 A5 D6-- C#6 | B5-- A5 G#5- E5- | F#5------- | ........",
        ),
        (&COUNTER, "A4--- | B4--- | C#5--- | B4-E4- | D4-F#4- | G#4-B4- | A4--C#5 | E5-C#5-"),
    ],
    groove: FLOWING,
};

const SONG: Section = Section {
    chords: &[B_MIN, FS_MIN, A, E, B_MIN, CS_MIN, D, E],
    parts: &[
        (
            &SINGER,
            "B4-- C#5 D5- F#5- | E5-- C#5 A4--- | C#5-- D5 E5- A5- | G#5-- F#5 E5--- |
                   D5-- E5 F#5- B5- | B5- G#5- E5- G#5- | A5----- F#5- | E5------ .",
        ),
        (&COUNTER, "F#4-D4- | C#4-F#4- | E4-C#4- | B3-G#4- | F#4-D4- | E4-B4- | F#4-A4- | G#4---"),
    ],
    groove: &[
        (&RIPPLE, "abce .fc. abce .gf."),
        (&DRUM, "x..o x... | x..o x..o"),
        (&SAND, "o.xo o.x. o.xo o.xo"),
        (&SPARKLE, "..g. .f.. e..f ..g."),
        (&WOOD, "..x. ..x. | ..x. ..xo"),
    ],
};

const STILLNESS: Section = Section {
    chords: &[FS_MIN, D, FS_MIN, E_OVER_D, B_MIN, D, CS_MIN, E_OVER_D],
    parts: &[
        (
            &MELODY,
            "..E6 C#6 A5--- | ....F#5--- | ..C#6 A5 E5--- | ....G#5--- |
                   ..A5 F#5 D5--- | ....C#5- A5- | G#5--- E5--- | B4----- ..",
        ),
        (&COUNTER, "C#4--E4 | F#4-A4- | ---- | B4 G#4 E4- | F#4--- | A4 F#4 E4- | ---- | G#4---"),
    ],
    groove: &[
        (&RIPPLE, "c.b. a.e. | a.c. f..."),
        (&DRUM, "x."),
        (&SAND, ".o.x.o.x"),
        (&SPARKLE, "efg. .... gfe. .... | .... efg. .... g.e."),
        (&WOOD, "...x"),
    ],
};

const FLOWING: &[Part] = &[
    (&RIPPLE, "abce cb.c | acef ec.b"),
    (&DRUM, "x... .o.. | x... o..o"),
    (&SAND, "ox ox ox ox"),
    (&SPARKLE, "g..e ..f. .g.. e.f. | e..f ..g. .f.. g.e."),
    (&WOOD, ".... x... | .... x..o"),
];
