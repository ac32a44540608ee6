//! Ten seconds of two fast bots as a GIF, and one moment of them as a PNG.

use std::time::Instant;

use fourfall_app::{ClipSource, FileContents, Stretch};
use fourfall_clip::{Encoder, Storyboard};
use fourfall_engine::{Playback, Replay, Seat};

const ROUND: &[u8] = include_bytes!("../../../tests/cases/bots.ffr");
const RUNS: usize = 7;

fn measure(name: &str, film: impl Fn() -> Storyboard) {
    let run = |_| {
        let started = Instant::now();
        let storyboard = film();
        let filming = started.elapsed();
        let bytes = Encoder::new(storyboard).run(|_| {});
        (started.elapsed(), filming, bytes.len())
    };
    let mut runs: Vec<_> = (0..RUNS).map(run).collect();
    runs.sort();
    let (all, filming, bytes) = runs[RUNS / 2];
    println!("{name}: {all:.2?}, of which {filming:.1?} filming; {:.2} MB", bytes as f64 / 1e6);
}

fn main() -> Result<(), fourfall_engine::Error> {
    let source = ClipSource::of_replay(Playback::new(Replay::from_bytes(ROUND)?)?, Seat::First);
    let stretch = Stretch::new(5_000, 15_000).expect("ten seconds are allowed");
    measure("GIF of ten seconds", || source.gif(stretch, &FileContents::Missing));
    measure("PNG", || source.png(10_200, &FileContents::Missing));
    Ok(())
}
