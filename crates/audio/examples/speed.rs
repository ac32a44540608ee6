//! Prints how many million frames a second each track is made at, at its thinnest and its fullest.

use std::hint::black_box;
use std::time::{Duration, Instant};

use fourfall_audio::{Mixer, Mood, Music, Track};

const RATE: u32 = 48_000;
const FRAMES: u32 = 80 * RATE;
const RUNS: usize = 5;

fn main() {
    for track in Track::ALL {
        let [thinnest, fullest] = [(0, false), (4, true)].map(|(intensity, is_in_danger)| {
            let mood = Mood { track, intensity, is_in_danger };
            let best = (0..RUNS).map(|_| time(mood)).min().unwrap_or_default();
            f64::from(FRAMES) / best.as_secs_f64() / 1e6
        });
        println!("| {track:?} | {thinnest:.1} | {fullest:.1} |");
    }
}

fn time(mood: Mood) -> Duration {
    let mut mixer = Mixer::new(RATE);
    mixer.set_mood(mood);
    mixer.set_music(Music::Playing);
    let start = Instant::now();
    for _ in 0..FRAMES {
        black_box(mixer.next_frame());
    }
    start.elapsed()
}
