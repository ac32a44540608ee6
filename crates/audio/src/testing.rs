//! Measures of sound that the tests share.

use crate::frame::Frame;
use crate::{Effect, Mixer, Mood, Music, Track};

/// Low, to keep the tests quick.
pub(crate) const RATE: u32 = 16_000;

pub(crate) fn every_effect() -> Vec<Effect> {
    use Effect::*;
    let moves = [Move, Turn, Bump, Lock, HardDrop, Hold];
    let feats = [Spin, Combo(1), BackToBack, AllClear, Attack, Garbage, KnockOut];
    let stages = [LevelUp, Countdown, Go, GameOver, Finished, NewBest];
    let counted = (1..=4).map(Clear).chain((1..=3).map(Star));
    moves.into_iter().chain(feats).chain(stages).chain(counted).collect()
}

pub(crate) fn mood(track: Track, intensity: u8) -> Mood {
    Mood { track, intensity, is_in_danger: false }
}

pub(crate) fn in_danger(mood: Mood) -> Mood {
    Mood { is_in_danger: true, ..mood }
}

pub(crate) fn playing(mood: Mood) -> Mixer {
    let mut mixer = Mixer::new(RATE);
    mixer.set_mood(mood);
    mixer.set_music(Music::Playing);
    mixer
}

pub(crate) fn frames(ms: usize) -> usize {
    ms * RATE as usize / 1_000
}

pub(crate) fn render(mixer: &mut Mixer, ms: usize) -> Vec<Frame> {
    render_frames(mixer, frames(ms))
}

pub(crate) fn render_frames(mixer: &mut Mixer, count: usize) -> Vec<Frame> {
    (0..count).map(|_| mixer.next_frame()).collect()
}

pub(crate) fn peak(sound: &[Frame]) -> f32 {
    assert!(sound.as_flattened().iter().all(|sample| sample.is_finite()));
    sound.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub(crate) fn energy(sound: &[Frame]) -> f64 {
    sound.as_flattened().iter().map(|&sample| f64::from(sample * sample)).sum()
}

pub(crate) fn difference(a: &[Frame], b: &[Frame]) -> Vec<Frame> {
    a.iter().zip(b).map(|(a, b)| [a[0] - b[0], a[1] - b[1]]).collect()
}

/// The largest second difference, in which a jump stands out from any smooth wave.
pub(crate) fn sharpness(sound: &[Frame]) -> f32 {
    let slopes = difference(&sound[1..], sound);
    peak(&difference(&slopes[1..], &slopes))
}

/// Whether the wave is sharper going into frame `join` than anywhere in the 100 ms before.
pub(crate) fn clicks_at(sound: &[Frame], join: usize) -> bool {
    sharpness(&sound[join - 2..=join]) > sharpness(&sound[join - frames(100)..join])
}
