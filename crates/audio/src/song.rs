//! Performs one track, over and over. Layers only ever start or withhold notes, and notes and echoes
//! ring on into the next round, so neither a change of mood nor the loop has a seam.

use crate::frame::{BLOCK_FRAMES, Frame};
use crate::notation::{ScoredNote, notes_of_bar};
use crate::reverb::Reverb;
use crate::score::{Layer, Score};
use crate::synth::Synth;
use crate::{Mood, tracks};

pub(crate) struct Song {
    score: &'static Score,
    /// What is being played, which follows what is wanted at beats and bar lines.
    pub(crate) mood: Mood,
    step_frames: usize,
    frames_to_next_step: usize,
    /// The next step to start, counted from the top.
    step: usize,
    bar_notes: Vec<ScoredNote>,
    dry: Synth,
    wet: Synth,
    reverb: Reverb,
}

impl Song {
    pub(crate) fn new(mood: Mood, rate: u32) -> Self {
        let score = tracks::score(mood.track);
        // Whole blocks, or notes would start unevenly.
        let step_blocks = (score.step_seconds() * rate as f32 / BLOCK_FRAMES as f32).round();
        Self {
            score,
            mood,
            step_frames: step_blocks as usize * BLOCK_FRAMES,
            frames_to_next_step: 0,
            step: 0,
            bar_notes: Vec::new(),
            dry: Synth::new(rate),
            wet: Synth::new(rate),
            reverb: Reverb::new(rate, score.room, score.step_seconds()),
        }
    }

    #[cfg(test)]
    pub(crate) fn bar_frames(&self) -> usize {
        self.score.steps_per_bar() * self.step_frames
    }

    /// At a bar line, and in the first step, when the mood may come just after the start.
    pub(crate) fn can_hand_over(&self) -> bool {
        let is_at_bar_line =
            self.frames_to_next_step == 0 && self.step.is_multiple_of(self.score.steps_per_bar());
        is_at_bar_line || self.step == 1
    }

    pub(crate) fn next_frame(&mut self, wanted: Mood) -> Frame {
        if self.frames_to_next_step == 0 {
            self.start_step(wanted);
            self.frames_to_next_step = self.step_frames;
        }
        self.frames_to_next_step -= 1;
        self.ring_on()
    }

    /// The next frame of the notes that have started, with no new ones.
    pub(crate) fn ring_on(&mut self) -> Frame {
        let dry = self.dry.next_frame();
        let wet = self.reverb.apply(self.wet.next_frame());
        [(dry[0] + wet[0]) * self.score.level, (dry[1] + wet[1]) * self.score.level]
    }

    fn start_step(&mut self, wanted: Mood) {
        let steps_per_bar = self.score.steps_per_bar();
        let step_in_bar = self.step % steps_per_bar;
        if step_in_bar == 0 {
            self.bar_notes =
                notes_of_bar(self.score, self.step / steps_per_bar % self.score.bars());
            self.mood = Mood { track: self.mood.track, ..wanted };
        } else if step_in_bar.is_multiple_of(self.score.steps_per_beat) {
            // Danger cannot wait for the bar line, but lasts until it, so that it does not flicker.
            self.mood.is_in_danger |= wanted.is_in_danger;
        }
        for &ScoredNote { step, player, note } in &self.bar_notes {
            let is_heard = match player.layer {
                Layer::Intensity(least) => self.mood.intensity >= least,
                Layer::Danger => self.mood.is_in_danger,
            };
            if step == step_in_bar && is_heard {
                let synth = if player.is_dry { &mut self.dry } else { &mut self.wet };
                synth.start(note);
            }
        }
        self.step += 1;
    }
}
