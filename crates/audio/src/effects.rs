//! The notes of each effect. They are written on C, D, E, G and A, and moved into the track's key.

use crate::Effect;
use crate::instruments::*;
use crate::note::{Instrument, Note};
use crate::pitch::pitches;
use crate::score::{Performer, Score};

const COMBO_LADDER: &str = "G4 A4 C5 D5 E5 G5 A5 C6 D6 E6";

pub(crate) fn notes(effect: Effect, score: &Score) -> Vec<Note> {
    let mut notes = notes_in_c(effect, &score.chime).concat();
    for note in &mut notes {
        note.pitch = score.key.transpose_from_c(note.pitch);
    }
    notes
}

fn notes_in_c(effect: Effect, chime: &Performer) -> Vec<Vec<Note>> {
    let chimes = |names, gap, length, level: f32| {
        arpeggio(chime.instrument, names, gap, length, level * chime.level)
    };
    match effect {
        Effect::Move => vec![chord(&NUDGE, "G4", 0.02, 0.4)],
        Effect::Turn => vec![arpeggio(&TOOTH, "C6 D6 E6", 0.017, 0.008, 0.25)],
        Effect::Bump => vec![chord(&THUD, "A2", 0.035, 0.36)],
        Effect::Lock => vec![chord(&KNOCK, "G3", 0.06, 0.45)],
        Effect::HardDrop => vec![
            chord(&KICK, "E2", 0.14, 0.55),
            chord(&THUD, "E3", 0.08, 0.25),
            chord(&AIR, "C4", 0.08, 0.3),
        ],
        Effect::Hold => {
            vec![chord(&SWOOP, "D5", 0.04, 0.3), later(0.07, chord(&MALLET, "A4", 0.06, 0.25))]
        }
        Effect::Clear(..=1) => vec![chimes("C5 G5", 0.05, 0.1, 0.22)],
        Effect::Clear(2) => vec![chimes("E5 G5 C6", 0.055, 0.12, 0.22)],
        Effect::Clear(3) => {
            vec![chimes("G4 D5 G5 D6", 0.055, 0.16, 0.22), chord(&KEYS, "G3", 0.2, 0.15)]
        }
        Effect::Clear(4..) => vec![
            chimes("C5 E5 G5 C6 E6 G6", 0.05, 0.25, 0.2),
            chord(&KEYS, "C3 G3 E4", 0.45, 0.15),
            cymbal(0.3),
        ],
        Effect::Spin => vec![arpeggio(&SWOOP, "A5 E5 D6", 0.05, 0.07, 0.3)],
        // These two are late, so that they are heard apart from the clear that they come with.
        Effect::Combo(count) => vec![later(0.14, combo(count))],
        Effect::BackToBack => {
            vec![later(0.26, arpeggio(&MALLET, "G5 C6 G6 C6 G6", 0.06, 0.08, 0.3))]
        }
        Effect::AllClear => vec![
            chimes("G4 C5 E5 G5 C6 E6 G6 C7", 0.07, 0.2, 0.2),
            later(0.56, chord(&BELL, "C5 G5 E6", 0.8, 0.2)),
            chord(&PAD, "C3 G3 E4 D5", 1.1, 0.13),
            later(0.56, cymbal(0.6)),
        ],
        Effect::Attack => {
            vec![arpeggio(&ZAP, "C5 G5", 0.06, 0.06, 0.2), chord(&AIR, "C4", 0.1, 0.2)]
        }
        Effect::Garbage => vec![arpeggio(&THUD, "C3 D3 G3", 0.055, 0.07, 0.45)],
        Effect::KnockOut => vec![
            chord(&KICK, "C2", 0.2, 0.5),
            arpeggio(&ZAP, "G5 C5 G4", 0.07, 0.08, 0.22),
            later(0.24, chord(&KEYS, "C3 G3 C4 G4", 0.5, 0.2)),
            cymbal(0.5),
        ],
        Effect::Star(..=1) => vec![arpeggio(&BELL, "C5 G5", 0.04, 0.15, 0.22)],
        Effect::Star(2) => vec![arpeggio(&BELL, "E5 G5 C6", 0.04, 0.25, 0.22)],
        Effect::Star(3..) => vec![arpeggio(&BELL, "G5 C6 E6 G6", 0.04, 0.5, 0.21), cymbal(0.3)],
        Effect::LevelUp => fanfare("G4 C5 D5 G5", 0.075, "E5 A5 C6", 0.25),
        Effect::Countdown => vec![chord(&KEYS, "G4", 0.1, 0.42)],
        Effect::Go => vec![chord(&KEYS, "C5 G5 C6", 0.3, 0.22)],
        Effect::GameOver => fanfare("E5 D5 C5 G4", 0.17, "C3 G3 C4 D4", 0.8),
        Effect::Finished => fanfare("E5 G5 D5 A5 G5", 0.11, "C3 G4 E5 C6", 0.8),
        Effect::NewBest => fanfare("C5 G5 E5 C6 G5 D6 E6", 0.09, "C4 G4 E5 C6 G6", 0.9),
    }
}

/// Notes `gap` seconds apart, moving from left to right.
fn arpeggio(
    instrument: &'static Instrument,
    names: &str,
    gap: f32,
    length: f32,
    level: f32,
) -> Vec<Note> {
    let pitches = pitches(names);
    let middle = (pitches.len() - 1) as f32 / 2.0;
    let note = |(index, pitch)| {
        let place = index as f32;
        instrument.note(pitch, length, level).after(place * gap).panned((place - middle) * 0.15)
    };
    pitches.into_iter().enumerate().map(note).collect()
}

fn chord(instrument: &'static Instrument, names: &str, length: f32, level: f32) -> Vec<Note> {
    arpeggio(instrument, names, 0.0, length, level)
}

fn cymbal(length: f32) -> Vec<Note> {
    chord(&CYMBAL, "C4", length, 0.12)
}

fn later(delay: f32, notes: Vec<Note>) -> Vec<Note> {
    notes.into_iter().map(|note| note.after(delay)).collect()
}

/// Higher and louder with each count.
fn combo(count: u8) -> Vec<Note> {
    let ladder = pitches(COMBO_LADDER);
    let rung = usize::from(count).clamp(1, ladder.len()) - 1;
    vec![BELL.note(ladder[rung], 0.08, 0.3 + 0.015 * rung as f32)]
}

/// A phrase that lands on a chord.
fn fanfare(phrase: &str, gap: f32, landing: &str, length: f32) -> Vec<Vec<Note>> {
    let phrase = arpeggio(&LEAD, phrase, gap, gap * 0.7, 0.34);
    let landing = later(gap * phrase.len() as f32, arpeggio(&BELL, landing, 0.012, length, 0.2));
    vec![phrase, landing]
}
