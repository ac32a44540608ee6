//! Turns cues into samples. Its only clock is the count of frames that it has made.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};

use crate::frame::Frame;
use crate::gain::{Fader, Limiter};
use crate::music::MusicChannel;
use crate::note::Note;
use crate::synth::Synth;
use crate::{Effect, Mood, Music, Track, effects, tracks};

/// The peaks at full volume. They add up to less than 1, so the mix cannot clip.
const MUSIC_CEILING: f32 = 0.44;
const EFFECTS_CEILING: f32 = 0.55;
/// An effect is not repeated sooner: from about 20 a second, ticks fuse into a buzz.
const SHORTEST_REPEAT_SECONDS: f32 = 0.08;
/// A repeat within this time comes from a held key, and is played softer.
const HELD_SECONDS: f32 = 0.14;
const HELD_LEVEL: f32 = 0.6;
const MAX_VOICES: usize = 96;

/// What `Audio` plays, with no device, so that sound can also be rendered to a file.
pub struct Mixer {
    music: MusicChannel,
    effects: EffectsChannel,
}

impl Mixer {
    /// `rate` is in frames per second.
    pub fn new(rate: u32) -> Self {
        let mut mixer = Self { music: MusicChannel::new(rate), effects: EffectsChannel::new(rate) };
        mixer.set_volumes(100, 100);
        mixer
    }

    /// Starts an effect, in the key of the track that is heard.
    pub fn play(&mut self, effect: Effect) {
        self.effects.play(effect, self.music.track());
    }

    /// As `Audio::set_mood`.
    pub fn set_mood(&mut self, mood: Mood) {
        self.music.mood = mood;
    }

    /// As `Audio::set_music`.
    pub fn set_music(&mut self, music: Music) {
        self.music.set_state(music);
    }

    /// As `Audio::set_volumes`.
    pub fn set_volumes(&mut self, music: u8, effects: u8) {
        self.music.gain = MUSIC_CEILING * loudness(music);
        self.effects.set_gain(EFFECTS_CEILING * loudness(effects));
    }

    /// Whether it will make nothing but zeros until it is told something, and its clock may stop.
    pub fn is_silent(&self) -> bool {
        self.music.is_silent() && self.effects.is_idle()
    }

    /// The next samples for the left ear and the right.
    pub fn next_frame(&mut self) -> Frame {
        let (music, effects) = (self.music.next_frame(), self.effects.next_frame());
        [music[0] + effects[0], music[1] + effects[1]]
    }
}

/// Squared, so that the steps of a slider sound about even.
fn loudness(volume: u8) -> f32 {
    (f32::from(volume.min(100)) / 100.0).powi(2)
}

struct EffectsChannel {
    rate: f32,
    frame: u64,
    last_played: HashMap<Discriminant<Effect>, u64>,
    synth: Synth,
    limiter: Limiter,
    fader: Fader,
}

impl EffectsChannel {
    fn new(rate: u32) -> Self {
        Self {
            rate: rate as f32,
            frame: 0,
            last_played: HashMap::new(),
            synth: Synth::new(rate),
            limiter: Limiter::new(rate),
            fader: Fader::new(rate),
        }
    }

    fn set_gain(&mut self, gain: f32) {
        if self.synth.voices() == 0 {
            self.fader.jump_to(gain);
        } else {
            self.fader.glide_to(gain);
        }
    }

    /// The clock must run on after a short effect, or the next one would count as a quick repeat.
    fn is_idle(&self) -> bool {
        let is_past = |&played: &u64| (self.frame - played) as f32 / self.rate >= HELD_SECONDS;
        self.synth.voices() == 0 && self.last_played.values().all(is_past)
    }

    fn play(&mut self, effect: Effect, track: Track) {
        let last = self.last_played.get(&discriminant(&effect));
        let since = last.map_or(f32::INFINITY, |last| (self.frame - last) as f32 / self.rate);
        let crowded = self.synth.voices() >= MAX_VOICES;
        if since < SHORTEST_REPEAT_SECONDS || crowded || self.fader.is_closed() {
            return;
        }
        self.last_played.insert(discriminant(&effect), self.frame);
        let level = if since < HELD_SECONDS { HELD_LEVEL } else { 1.0 };
        for note in effects::notes(effect, tracks::score(track)) {
            self.synth.start(Note { level: note.level * level, ..note });
        }
    }

    fn next_frame(&mut self) -> Frame {
        self.frame += 1;
        self.fader.apply(self.limiter.apply(self.synth.next_frame()))
    }
}

#[cfg(test)]
mod tests;
