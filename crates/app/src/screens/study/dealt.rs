//! An exercise whose board comes from a search, and so may not be there yet.

use fourfall_coach::Exercise;
use fourfall_engine::{Event, Game, Input, Mode, Setup};

use crate::clock::Ms;

/// Each exercise that is put in starts at time 0, while the screen's clock runs on.
pub(crate) struct Dealt<E> {
    /// With the screen's time at its start.
    current: Option<(E, Ms)>,
    /// What is drawn until there is one.
    blank: Game,
    now: Ms,
}

impl<E> Dealt<E> {
    pub(crate) fn none() -> Self {
        let blank = Game::new(&Setup::new(Mode::MARATHON)).expect("a mode's defaults are allowed");
        Self { current: None, blank, now: 0 }
    }

    pub(crate) fn start(&mut self, exercise: E) {
        self.current = Some((exercise, self.now));
    }

    pub(crate) fn clear(&mut self) {
        self.current = None;
    }

    pub(crate) fn get(&self) -> Option<&E> {
        self.current.as_ref().map(|(exercise, _)| exercise)
    }

    pub(crate) fn get_mut(&mut self) -> Option<&mut E> {
        self.current.as_mut().map(|(exercise, _)| exercise)
    }
}

impl<E: Exercise> Exercise for Dealt<E> {
    fn play(&mut self, ms: u64, input: Option<Input>) -> &[Event] {
        self.now = ms;
        match &mut self.current {
            Some((exercise, start)) => exercise.play(ms - *start, input),
            None => &[],
        }
    }

    fn game(&self) -> &Game {
        self.get().map_or(&self.blank, Exercise::game)
    }
}
