//! The coach, through the engine.

mod finesse;
mod fumen;
mod lesson;
mod practice;
mod puzzles;
mod review;

use fourfall_coach::{Exercise, covers};
use fourfall_engine::{Mode, Playback, Recording, Script, Setup, Start};

fn setup(mode: Mode, rows: &str, queue: &str) -> Setup {
    let mut setup = Setup::new(mode);
    setup.board = Some(mode.parse_board(rows).unwrap());
    setup.queue = mode.parse_queue(queue).unwrap();
    setup
}

fn playback(setup: Setup, script: &str) -> Playback {
    let mut recording = Recording::new(Start::new(setup, 0)).unwrap();
    for (ms, input) in script.parse::<Script>().unwrap().timed(0) {
        recording.advance(ms);
        input.into_iter().for_each(|input| _ = recording.input(ms, input));
    }
    Playback::new(recording.replay()).unwrap()
}

/// An exercise, with the caller's clock.
struct Seated<E> {
    at: E,
    ms: u64,
}

impl<E: Exercise> Seated<E> {
    fn new(at: E) -> Self {
        Self { at, ms: 0 }
    }

    fn play(&mut self, script: &str) -> &mut E {
        for (ms, input) in script.parse::<Script>().unwrap().timed(self.ms) {
            self.at.play(ms, input);
            self.ms = ms;
        }
        &mut self.at
    }

    fn board(&self) -> String {
        self.at.game().board().to_string()
    }
}

#[test]
fn the_coach_covers_the_standard_field_with_srs() {
    let covered = Mode::ALL.iter().filter(|&&mode| covers(&Setup::new(mode)));
    let names: Vec<_> = covered.map(|mode| mode.name()).collect();
    assert_eq!(names.join(" "), "marathon sprint ultra challenge dig master zen minimal");
    assert!(covers(&Setup::new(Mode::VERSUS)));
}
