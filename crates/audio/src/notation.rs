//! Reads a score's lines into notes.
//!
//! `|` ends a bar, and spaces mean nothing. The symbols of a bar share its time equally.
//!
//! | Symbol | Plays |
//! |---|---|
//! | `C5`, `F#4`, `Bb2` | That pitch |
//! | `-`, `.` | The last note for longer; nothing |
//! | `1`, `5`, `8` | The chord's bass note, its fifth, its octave |
//! | `>` | The note of the scale under the next bar's bass note |
//! | `a` to `d` | A note of the chord's voicing, from the bottom; `e` to `h` are an octave higher |
//! | `*` | The whole voicing |
//! | `x`, `o` | A drum's hit and its soft hit, tuned to the key |

use crate::note::Note;
use crate::pitch::{FIFTH, OCTAVE, Pitch, pitches, read_pitch};
use crate::score::{Part, Performer, Score};

const DRUM_PITCH_IN_C: Pitch = 36;
const SOFT_HIT_LEVEL: f32 = 0.45;
const OFFBEAT_LEVEL: f32 = 0.85;
/// A note is let go this share of a step early, so that the next one speaks.
const GAP_STEPS: f32 = 0.3;
/// How far to each side the outer notes of a voicing are panned.
const VOICING_WIDTH: f32 = 0.5;

#[derive(Clone, Copy)]
pub(crate) struct ScoredNote {
    /// Counted from the start of the bar.
    pub(crate) step: usize,
    pub(crate) player: &'static Performer,
    pub(crate) note: Note,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Symbol {
    Pitch(Pitch),
    Sign(u8),
}

/// The notes of every layer in one bar.
pub(crate) fn notes_of_bar(score: &Score, bar: usize) -> Vec<ScoredNote> {
    let (section, bar_in_section) = score.locate(bar);
    let (next_section, next_bar) = score.locate((bar + 1) % score.bars());
    let chord = pitches(section.chords[bar_in_section]);
    let next_bass = pitches(next_section.chords[next_bar])[0];
    let reader =
        BarReader { score, bar_in_section, bass: chord[0], voicing: &chord[1..], next_bass };
    let mut notes = Vec::new();
    for part in section.parts.iter().chain(section.groove).chain(score.throughout) {
        reader.read(part, &mut notes);
    }
    notes
}

pub(crate) fn symbols(bar: &str) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    let mut text = bar.as_bytes();
    while let Some((&first, after_first)) = text.split_first() {
        if let Some((pitch, rest)) = read_pitch(text) {
            symbols.push(Symbol::Pitch(pitch));
            text = rest;
        } else {
            if !first.is_ascii_whitespace() {
                symbols.push(Symbol::Sign(first));
            }
            text = after_first;
        }
    }
    symbols
}

struct BarReader<'a> {
    score: &'a Score,
    bar_in_section: usize,
    bass: Pitch,
    voicing: &'a [Pitch],
    next_bass: Pitch,
}

impl BarReader<'_> {
    fn read(&self, &(player, line): &Part, notes: &mut Vec<ScoredNote>) {
        let mut bars = line.split('|').cycle().skip(self.bar_in_section).map(symbols);
        let mut symbols = bars.next().unwrap_or_default();
        let count = symbols.len();
        let symbol_steps = self.score.steps_per_bar() / count;
        // A note may be held on through the next bar.
        symbols.extend(bars.next().unwrap_or_default());

        for (index, &symbol) in symbols[..count].iter().enumerate() {
            let step = index * symbol_steps;
            let held = symbols[index + 1..].iter().take_while(|&&it| it == Symbol::Sign(b'-'));
            let steps = (1 + held.count()) * symbol_steps;
            let length = (steps as f32 - GAP_STEPS) * self.score.step_seconds();
            let swing = if step % 2 == 1 { self.score.swing } else { 0.0 };
            let level = player.level * self.accent(symbol, step);
            for (order, (pitch, pan)) in self.tones(symbol).into_iter().enumerate() {
                let pitch = pitch.saturating_add_signed(player.transposition);
                let delay = swing * self.score.step_seconds() + order as f32 * player.strum;
                let note = player.instrument.note(pitch, length, level);
                let note = note.after(delay).panned(player.pan + pan);
                notes.push(ScoredNote { step, player, note });
            }
        }
    }

    fn accent(&self, symbol: Symbol, step: usize) -> f32 {
        if symbol == Symbol::Sign(b'o') {
            SOFT_HIT_LEVEL
        } else if step.is_multiple_of(self.score.steps_per_beat) {
            1.0
        } else {
            OFFBEAT_LEVEL
        }
    }

    /// The pitches that a symbol starts, each with its pan.
    fn tones(&self, symbol: Symbol) -> Vec<(Pitch, f32)> {
        let centred = |pitch| vec![(pitch, 0.0)];
        match symbol {
            Symbol::Pitch(pitch) => centred(pitch),
            Symbol::Sign(b'-' | b'.') => Vec::new(),
            Symbol::Sign(b'1') => centred(self.bass),
            Symbol::Sign(b'5') => centred(self.bass + FIFTH),
            Symbol::Sign(b'8') => centred(self.bass + OCTAVE),
            Symbol::Sign(b'>') => centred(self.score.key.note_below(self.next_bass)),
            Symbol::Sign(b'x' | b'o') => centred(self.score.key.transpose_from_c(DRUM_PITCH_IN_C)),
            Symbol::Sign(b'*') => (0..self.voicing.len()).map(|it| self.voiced(it, 0)).collect(),
            Symbol::Sign(sign @ b'a'..=b'd') => vec![self.voiced(usize::from(sign - b'a'), 0)],
            Symbol::Sign(sign @ b'e'..=b'h') => vec![self.voiced(usize::from(sign - b'e'), OCTAVE)],
            Symbol::Sign(sign) => panic!("{} is no symbol of the notation", char::from(sign)),
        }
    }

    fn voiced(&self, index: usize, raised_by: Pitch) -> (Pitch, f32) {
        let place = 2.0 * index as f32 / (self.voicing.len() - 1) as f32 - 1.0;
        (self.voicing[index] + raised_by, place * VOICING_WIDTH)
    }
}
