//! The notes of each effect. They keep to C, D, E, G and A, which suit every chord of the music.

use crate::Effect;
use crate::instruments::*;
use crate::pitch::*;
use crate::synth::{Instrument, Note};

const COMBO_PITCHES: [Pitch; 10] = [G4, A4, C5, D5, E5, G5, A5, C6, D6, E6];

pub(crate) fn notes(effect: Effect) -> Vec<Note> {
    match effect {
        Effect::Move => vec![NUDGE.note(G4, 0.02, 0.4)],
        Effect::Turn => arpeggio(&TOOTH, &[C6, D6, E6], 0.017, 0.008, 0.25),
        Effect::Bump => vec![THUD.note(A2, 0.035, 0.36)],
        Effect::Lock => vec![KNOCK.note(G3, 0.06, 0.45)],
        Effect::HardDrop => {
            vec![KICK.note(E2, 0.14, 0.55), THUD.note(E3, 0.08, 0.25), AIR.note(C4, 0.08, 0.3)]
        }
        Effect::Hold => {
            vec![SWOOP.note(D5, 0.04, 0.3), MALLET.note(A4, 0.06, 0.25).after(0.07).panned(-0.4)]
        }
        Effect::Clear(..=1) => arpeggio(&MALLET, &[C5, G5], 0.05, 0.15, 0.4),
        Effect::Clear(2) => arpeggio(&KEYS, &[E5, G5, C6], 0.055, 0.14, 0.28),
        Effect::Clear(3) => arpeggio(&BELL, &[D5, G5, A5, D6], 0.055, 0.15, 0.26),
        Effect::Clear(4..) => [
            arpeggio(&BELL, &[C5, E5, G5, C6, E6, G6], 0.05, 0.3, 0.21),
            arpeggio(&KEYS, &[C3, G3, E4], 0.0, 0.45, 0.15),
            vec![CYMBAL.note(C4, 0.3, 0.12)],
        ]
        .concat(),
        Effect::Spin => arpeggio(&SWOOP, &[A5, E5, D6], 0.05, 0.07, 0.3),
        Effect::Combo(count) => {
            let pitch = COMBO_PITCHES[usize::from(count).clamp(1, COMBO_PITCHES.len()) - 1];
            // Late, so that it is heard apart from the clear that it comes with.
            vec![BELL.note(pitch, 0.08, 0.38).after(0.14)]
        }
        Effect::LevelUp => fanfare(&[G4, C5, D5, G5], 0.075, &[E5, A5, C6], 0.25),
        Effect::Countdown => vec![KEYS.note(G4, 0.1, 0.42)],
        Effect::Go => arpeggio(&KEYS, &[C5, G5, C6], 0.0, 0.3, 0.22),
        Effect::GameOver => fanfare(&[E5, D5, C5, G4], 0.17, &[A2, E3, C4, A4], 0.8),
        Effect::Finished => fanfare(&[E5, G5, D5, A5, G5], 0.11, &[C3, G4, E5, C6], 0.8),
    }
}

/// Notes `gap` seconds apart, moving from left to right.
fn arpeggio(
    instrument: &'static Instrument,
    pitches: &[Pitch],
    gap: f32,
    length: f32,
    level: f32,
) -> Vec<Note> {
    let middle = (pitches.len() - 1) as f32 / 2.0;
    let note = |(index, &pitch): (usize, &Pitch)| {
        let place = index as f32;
        instrument.note(pitch, length, level).after(place * gap).panned((place - middle) * 0.15)
    };
    pitches.iter().enumerate().map(note).collect()
}

/// A phrase that lands on a chord.
fn fanfare(phrase: &[Pitch], gap: f32, chord: &[Pitch], length: f32) -> Vec<Note> {
    let landing = arpeggio(&BELL, chord, 0.012, length, 0.2);
    let mut notes = arpeggio(&LEAD, phrase, gap, gap * 0.7, 0.34);
    notes.extend(landing.into_iter().map(|note| note.after(gap * phrase.len() as f32)));
    notes
}
