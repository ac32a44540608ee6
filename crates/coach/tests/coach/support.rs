//! Games and exercises that are played from scripts.

use fourfall_coach::Exercise;
use fourfall_engine::{Mode, Playback, Recording, Script, Setup, Start};

pub(crate) fn setup(mode: Mode, rows: &str, queue: &str) -> Setup {
    let mut setup = Setup::new(mode);
    setup.board = Some(mode.parse_board(rows).unwrap());
    setup.queue = mode.parse_queue(queue).unwrap();
    setup
}

pub(crate) fn playback(setup: Setup, script: &str) -> Playback {
    let mut recording = Recording::new(Start::new(setup, 0)).unwrap();
    for (ms, input) in script.parse::<Script>().unwrap().timed(0) {
        recording.advance(ms);
        if let Some(input) = input {
            recording.input(ms, input);
        }
    }
    Playback::new(recording.replay()).unwrap()
}

/// Plays scripts into an exercise, and keeps the caller's clock.
pub(crate) struct Driver<E> {
    pub(crate) exercise: E,
    ms: u64,
}

impl<E: Exercise> Driver<E> {
    pub(crate) fn new(exercise: E) -> Self {
        Self { exercise, ms: 0 }
    }

    pub(crate) fn play(&mut self, script: &str) -> &mut E {
        for (ms, input) in script.parse::<Script>().unwrap().timed(self.ms) {
            self.exercise.play(ms, input);
            self.ms = ms;
        }
        &mut self.exercise
    }

    pub(crate) fn board(&self) -> String {
        self.exercise.game().board().to_string()
    }
}
