//! Turns notes into samples, a block at a time.

mod decay;
mod filter;
mod noise;
mod saws;
mod sine;
mod voice;

use self::voice::Voice;
use crate::frame::{BLOCK_FRAMES, Block, Frame};
use crate::note::Note;

pub(crate) struct Synth {
    rate: f32,
    voices: Vec<Voice>,
    /// Seeds each note's noise, so that no two drum hits are alike.
    notes_started: u32,
    channels: [Block; 2],
    position: usize,
}

impl Synth {
    pub(crate) fn new(rate: u32) -> Self {
        Self {
            rate: rate as f32,
            voices: Vec::new(),
            notes_started: 0,
            channels: [[0.0; BLOCK_FRAMES]; 2],
            position: 0,
        }
    }

    /// The note's delay counts from the next block.
    pub(crate) fn start(&mut self, note: Note) {
        self.notes_started = self.notes_started.wrapping_add(1);
        self.voices.push(Voice::new(note, self.notes_started, self.rate));
    }

    /// How many notes are sounding or yet to sound.
    pub(crate) fn voices(&self) -> usize {
        self.voices.len()
    }

    pub(crate) fn next_frame(&mut self) -> Frame {
        if self.position == 0 {
            self.make_block();
        }
        let frame = [self.channels[0][self.position], self.channels[1][self.position]];
        self.position = (self.position + 1) % BLOCK_FRAMES;
        frame
    }

    fn make_block(&mut self) {
        self.channels = [[0.0; BLOCK_FRAMES]; 2];
        self.voices.retain(|voice| !voice.has_ended());
        for voice in &mut self.voices {
            voice.add_block(&mut self.channels);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::instruments::{FLUTE, HARP, REED, SQUARE};
    use crate::pitch::pitches;
    use crate::testing::RATE;

    #[test]
    fn sines_and_saws_are_in_tune_with_and_without_vibrato() {
        for instrument in [&HARP, &FLUTE, &SQUARE, &REED] {
            let mut synth = Synth::new(RATE);
            synth.start(instrument.note(pitches("A4")[0], 1.0, 0.5));
            let second: Vec<_> = (0..RATE).map(|_| synth.next_frame()[0]).collect();
            let cycles = second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
            assert!((438..=441).contains(&cycles), "{cycles}");
        }
    }
}
