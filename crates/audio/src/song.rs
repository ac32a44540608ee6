//! Performs the composition, over and over. Notes and echoes ring on into the next round, so the
//! loop has no seam.

use crate::composition::{
    BARS_PER_SECTION, BEATS_PER_MINUTE, Bar, Chord, Groove, REST, SECTIONS, STEPS_PER_BAR, Section,
};
use crate::frame::Frame;
use crate::instruments::{BASS, BELL, CYMBAL, HAT, KEYS, KICK, MALLET, PAD, SNARE};
use crate::pitch::{C2, FIFTH, G3, OCTAVE, Pitch};
use crate::reverb::Reverb;
use crate::synth::{Note, Synth};

const STEPS: usize = SECTIONS.len() * BARS_PER_SECTION * STEPS_PER_BAR;
const STEP_SECONDS: f32 = 15.0 / BEATS_PER_MINUTE as f32;
/// How late every second step is, as a share of a step.
const SWING: f32 = 0.14;
const CHORD_PANS: [f32; 3] = [-0.6, 0.1, 0.6];

pub(crate) struct Song {
    step_frames: usize,
    frame: usize,
    /// Bass and drums stay out of the reverb, which would muddy them.
    dry: Synth,
    wet: Synth,
    reverb: Reverb,
}

impl Song {
    pub(crate) fn new(rate: u32) -> Self {
        Self {
            step_frames: (STEP_SECONDS * rate as f32).round() as usize,
            frame: 0,
            dry: Synth::new(rate),
            wet: Synth::new(rate),
            reverb: Reverb::new(rate, 3.0 * STEP_SECONDS),
        }
    }

    pub(crate) fn loop_frames(&self) -> usize {
        STEPS * self.step_frames
    }

    pub(crate) fn next_frame(&mut self) -> Frame {
        if self.frame.is_multiple_of(self.step_frames) {
            self.start_notes(self.frame / self.step_frames);
        }
        self.frame = (self.frame + 1) % self.loop_frames();
        let dry = self.dry.next_frame();
        let wet = self.reverb.apply(self.wet.next_frame());
        [dry[0] + wet[0], dry[1] + wet[1]]
    }

    fn start_notes(&mut self, position: usize) {
        let step = position % STEPS_PER_BAR;
        let bar = position / STEPS_PER_BAR % BARS_PER_SECTION;
        let section = &SECTIONS[position / STEPS_PER_BAR / BARS_PER_SECTION];
        let chord = &section.bars[bar].chord;
        let late = if step % 2 == 1 { SWING * STEP_SECONDS } else { 0.0 };

        let wet = &mut |note: Note| self.wet.start(note.after(late));
        melody(section, &section.bars[bar], step, wet);
        harmony(&section.groove, chord, step, wet);
        let dry = &mut |note: Note| self.dry.start(note.after(late));
        bass(&section.groove, chord, step, dry);
        drums(section, bar, step, dry);
    }
}

fn melody(section: &Section, bar: &Bar, step: usize, play: &mut impl FnMut(Note)) {
    let mut start = 0;
    for &(pitch, steps) in bar.melody {
        if start == step && pitch != REST {
            let length = (steps as f32 - 0.35) * STEP_SECONDS;
            let level = if steps == 1 { 0.24 } else { 0.3 };
            play(section.melody_instrument.note(pitch, length, level));
            if section.bright {
                play(BELL.note(pitch + OCTAVE, length, 0.045).panned(0.4));
            }
        }
        start += steps;
    }
}

fn harmony(groove: &Groove, chord: &Chord, step: usize, play: &mut impl FnMut(Note)) {
    for (tone, pan) in chord.tones.into_iter().zip(CHORD_PANS) {
        if step == 0 {
            play(PAD.note(tone, (STEPS_PER_BAR - 1) as f32 * STEP_SECONDS, 0.05).panned(pan));
        }
        if let Some((_, length)) = note_at(groove.keys, step) {
            play(KEYS.note(tone, length, 0.065).panned(-pan));
        }
    }
    if let Some((digit, _)) = note_at(groove.arpeggio, step) {
        let tone = usize::from(digit - b'0');
        play(MALLET.note(chord.tones[tone] + OCTAVE, 0.15, 0.085).panned(CHORD_PANS[tone]));
    }
}

fn bass(groove: &Groove, chord: &Chord, step: usize, play: &mut impl FnMut(Note)) {
    if let Some((degree, length)) = note_at(groove.bass, step) {
        let (interval, level) = match degree {
            b'5' => (FIFTH, 0.19),
            b'8' => (OCTAVE, 0.17),
            _ => (0, 0.24),
        };
        play(BASS.note(chord.root + interval, length, level));
    }
}

fn drums(section: &Section, bar: usize, step: usize, play: &mut impl FnMut(Note)) {
    let groove = &section.groove;
    let snare = if bar + 1 == BARS_PER_SECTION { section.fill } else { groove.snare };
    // A hat has no pitch: the number seeds its noise, so that no two in a bar are alike.
    let kit = [
        (groove.kick, KICK.note(C2, 0.18, 0.42)),
        (snare, SNARE.note(G3, 0.15, 0.24).panned(-0.1)),
        (groove.hat, HAT.note(step as Pitch, 0.05, 0.2).panned(0.35)),
    ];
    for (pattern, note) in kit {
        if let Some((hit, _)) = note_at(pattern, step) {
            play(Note { level: if hit == b'x' { note.level } else { note.level * 0.45 }, ..note });
        }
    }
    if section.bright && (bar, step) == (0, 0) {
        play(CYMBAL.note(C2, 0.8, 0.07).panned(-0.35));
    }
}

/// The character that starts a note at this step of a pattern, and the note's length in seconds.
fn note_at(pattern: &str, step: usize) -> Option<(u8, f32)> {
    let (&symbol, later) = pattern.as_bytes()[step..].split_first()?;
    let held = later.iter().take_while(|&&next| next == b'-').count();
    (!matches!(symbol, b'.' | b'-')).then_some((symbol, (held as f32 + 0.8) * STEP_SECONDS))
}
