//! The music, written out: 40 bars of 16 steps.
//!
//! The hook is four falling notes and a skip back up. The sections are a question, its answer, a
//! chorus, the answer again, and a quiet interlude that leads back to the start.

use crate::instruments::{BELL, LEAD};
use crate::pitch::*;
use crate::synth::Instrument;

pub(crate) const BEATS_PER_MINUTE: u32 = 116;
pub(crate) const STEPS_PER_BAR: usize = 16;
pub(crate) const BARS_PER_SECTION: usize = 8;
pub(crate) const REST: Pitch = 0;

pub(crate) struct Chord {
    pub(crate) root: Pitch,
    pub(crate) tones: [Pitch; 3],
}

pub(crate) struct Bar {
    pub(crate) chord: Chord,
    /// Pitches, and their lengths in steps.
    pub(crate) melody: &'static [(Pitch, usize)],
}

/// The accompaniment of one bar, a character for each step; `.` is silence.
pub(crate) struct Groove {
    /// `1` is the root, `5` the fifth and `8` the octave; `-` holds the note.
    pub(crate) bass: &'static str,
    /// `x` strikes the chord; `-` holds it.
    pub(crate) keys: &'static str,
    /// A digit picks a tone of the chord.
    pub(crate) arpeggio: &'static str,
    /// In the drums `x` is a hit and `o` a soft one.
    pub(crate) kick: &'static str,
    pub(crate) snare: &'static str,
    pub(crate) hat: &'static str,
}

pub(crate) struct Section {
    pub(crate) bars: [Bar; BARS_PER_SECTION],
    pub(crate) melody_instrument: &'static Instrument,
    pub(crate) groove: Groove,
    /// The snare of the last bar, which announces the next section.
    pub(crate) fill: &'static str,
    /// Opens with a cymbal, and has a bell double the melody an octave up.
    pub(crate) bright: bool,
}

pub(crate) static SECTIONS: [Section; 5] = [
    Section {
        bars: QUESTION,
        melody_instrument: &LEAD,
        groove: EASY,
        fill: "....x.......x.oo",
        bright: false,
    },
    Section {
        bars: ANSWER,
        melody_instrument: &LEAD,
        groove: FULL,
        fill: "....x...o.o.xoxx",
        bright: false,
    },
    Section {
        bars: CHORUS,
        melody_instrument: &LEAD,
        groove: LIFT,
        fill: "....x..o..x.x.oo",
        bright: true,
    },
    Section {
        bars: ANSWER,
        melody_instrument: &LEAD,
        groove: FULL,
        fill: "....x.......x...",
        bright: true,
    },
    Section {
        bars: INTERLUDE,
        melody_instrument: &BELL,
        groove: CALM,
        fill: "........o.o.o.xo",
        bright: false,
    },
];

const A_MINOR: Chord = Chord { root: A2, tones: [G3, C4, E4] };
const C_MAJOR: Chord = Chord { root: C2, tones: [G3, C4, E4] };
const D_MINOR: Chord = Chord { root: D2, tones: [F3, A3, C4] };
const E_MINOR: Chord = Chord { root: E2, tones: [G3, B3, D4] };
const F_MAJOR: Chord = Chord { root: F2, tones: [A3, C4, E4] };
const G_MAJOR: Chord = Chord { root: G2, tones: [G3, B3, D4] };

const fn bar(chord: Chord, melody: &'static [(Pitch, usize)]) -> Bar {
    Bar { chord, melody }
}

const HOOK: Bar = bar(A_MINOR, &[(A5, 3), (G5, 3), (E5, 2), (C5, 2), (REST, 2), (D5, 1), (E5, 3)]);
const DIP: Bar = bar(F_MAJOR, &[(REST, 2), (C5, 2), (D5, 2), (E5, 3), (A4, 5), (REST, 2)]);
const ECHO: Bar = bar(C_MAJOR, &[(G5, 3), (E5, 3), (D5, 2), (C5, 2), (REST, 2), (D5, 1), (E5, 3)]);
const LEAP: Bar = bar(F_MAJOR, &[(REST, 2), (C5, 2), (D5, 2), (E5, 3), (A5, 5), (G5, 2)]);

const QUESTION: [Bar; BARS_PER_SECTION] = [
    HOOK,
    DIP,
    ECHO,
    bar(G_MAJOR, &[(REST, 2), (G5, 2), (E5, 2), (D5, 7), (REST, 3)]),
    HOOK,
    LEAP,
    bar(D_MINOR, &[(F5, 3), (E5, 3), (D5, 2), (A4, 2), (REST, 2), (C5, 1), (D5, 3)]),
    bar(E_MINOR, &[(REST, 2), (E5, 2), (D5, 2), (B4, 6), (REST, 4)]),
];

const ANSWER: [Bar; BARS_PER_SECTION] = [
    HOOK,
    DIP,
    ECHO,
    bar(G_MAJOR, &[(REST, 2), (G5, 2), (E5, 2), (D5, 5), (REST, 1), (E5, 2), (G5, 2)]),
    HOOK,
    LEAP,
    bar(G_MAJOR, &[(B5, 3), (G5, 3), (D5, 2), (B4, 2), (REST, 2), (C5, 1), (D5, 3)]),
    bar(C_MAJOR, &[(REST, 2), (E5, 2), (D5, 2), (C5, 7), (REST, 3)]),
];

const CHORUS: [Bar; BARS_PER_SECTION] = [
    bar(F_MAJOR, &[(REST, 2), (C5, 2), (F5, 2), (G5, 2), (A5, 6), (G5, 1), (A5, 1)]),
    bar(G_MAJOR, &[(B5, 4), (A5, 2), (G5, 4), (D5, 4), (REST, 2)]),
    bar(E_MINOR, &[(REST, 2), (B4, 2), (D5, 2), (E5, 2), (G5, 6), (E5, 1), (G5, 1)]),
    bar(A_MINOR, &[(A5, 4), (G5, 2), (E5, 4), (C5, 4), (REST, 2)]),
    bar(D_MINOR, &[(REST, 2), (A4, 2), (D5, 2), (E5, 2), (F5, 6), (E5, 1), (F5, 1)]),
    bar(E_MINOR, &[(G5, 4), (E5, 2), (G5, 4), (B5, 4), (REST, 2)]),
    bar(F_MAJOR, &[(C6, 6), (A5, 4), (G5, 2), (F5, 2), (A5, 2)]),
    bar(G_MAJOR, &[(G5, 10), (REST, 2), (E5, 2), (G5, 2)]),
];

/// The hook's four notes at half speed.
const INTERLUDE: [Bar; BARS_PER_SECTION] = [
    bar(F_MAJOR, &[(A5, 6), (G5, 6), (E5, 4)]),
    bar(C_MAJOR, &[(C5, 8), (REST, 8)]),
    bar(D_MINOR, &[(F5, 6), (E5, 6), (D5, 4)]),
    bar(A_MINOR, &[(A4, 8), (REST, 4), (C5, 2), (E5, 2)]),
    bar(F_MAJOR, &[(A5, 6), (G5, 6), (E5, 4)]),
    bar(C_MAJOR, &[(C5, 6), (E5, 6), (G5, 4)]),
    bar(D_MINOR, &[(F5, 6), (D5, 6), (A4, 4)]),
    bar(E_MINOR, &[(B4, 8), (REST, 2), (D5, 2), (E5, 2), (G5, 2)]),
];

const EASY: Groove = Groove {
    bass: "1--...1-..1-..5-",
    keys: "...x-.....x--...",
    arpeggio: "................",
    kick: "x.....o...x.....",
    snare: "....x.......x...",
    hat: "o.x.o.x.o.x.o.x.",
};

const FULL: Groove = Groove {
    bass: "1-.1..8-..1-5-8.",
    keys: "...x-.....x-..x.",
    arpeggio: "..0..1..2..1.2..",
    kick: "x.....x...x.....",
    snare: "....x..o....x...",
    hat: "o.x.o.xoo.x.o.xo",
};

const LIFT: Groove = Groove {
    bass: "1-8.1-8.1-8.1-5.",
    keys: "..x...x...x...x.",
    arpeggio: "0.12.10.2.10.12.",
    kick: "x...x...x...x...",
    snare: "....x.......x...",
    hat: ".ox..ox..ox..oxo",
};

const CALM: Groove = Groove {
    bass: "1---------..5--.",
    keys: "x-------........",
    arpeggio: "..0.1...2.1...0.",
    kick: "o.........o.....",
    snare: "................",
    hat: "..o...o...o...o.",
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bar_and_pattern_is_full() {
        for Section { bars, groove, fill, .. } in &SECTIONS {
            for bar in bars {
                assert_eq!(bar.melody.iter().map(|note| note.1).sum::<usize>(), STEPS_PER_BAR);
            }
            let Groove { bass, keys, arpeggio, kick, snare, hat } = groove;
            for pattern in [bass, keys, arpeggio, kick, snare, hat, fill] {
                assert_eq!(pattern.len(), STEPS_PER_BAR, "{pattern}");
            }
        }
    }
}
