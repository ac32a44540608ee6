//! How fast a replay is read, checked and sought through.

use std::hint::black_box;
use std::time::{Duration, Instant};

use fourfall_engine::{Mode, Playback, Recording, Replay, Script, Setup, Start};

/// A game of `zen` at three pieces a second, with keys that are held as a player holds them.
fn game_of(hours: usize) -> Vec<u8> {
    let one_second = "+left 230ms -left 40ms +drop 40ms -drop 23ms +cw 40ms -cw +right 230ms -right +drop 40ms -drop 23ms \
                 +ccw 50ms -ccw 40ms +left 50ms -left 130ms +drop 40ms -drop 24ms";
    let script: Script = one_second.parse().expect("the script is well formed");
    let mut recording =
        Recording::new(Start::new(Setup::new(Mode::ZEN), 0)).expect("zen can be played");
    for (ms, input) in (0..hours as u64 * 3_600).flat_map(|second| script.timed(second * 1_000)) {
        recording.advance(ms);
        if let Some(input) = input {
            recording.input(ms, input);
        }
    }
    recording.replay().to_bytes()
}

fn time<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let started = Instant::now();
    let result = black_box(work());
    (started.elapsed(), result)
}

fn main() {
    for hours in [1, 24] {
        let bytes = game_of(hours);
        let open =
            || Replay::from_bytes(&bytes).and_then(Playback::new).expect("it was just recorded");
        let (took, mut playback) =
            (0..5).map(|_| time(open)).min_by_key(|&(took, _)| took).expect("five runs");
        let pieces = playback.marks().len();
        let end = playback.end_ms();
        let slowest = (0..2_000)
            .map(|n| time(|| playback.seek(n * 7_919_311 % end)).0)
            .max()
            .unwrap_or_default();
        println!(
            "{hours:>2} h: {} bytes, {pieces} pieces; read and checked in {took:.1?} ({:.2} million pieces a second); slowest of 2,000 seeks {slowest:.2?}",
            bytes.len(),
            pieces as f64 / took.as_secs_f64() / 1e6,
        );
    }
}
