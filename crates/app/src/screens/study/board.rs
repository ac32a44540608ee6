//! A task, as something that is played.

use fourfall_engine::{Game, Input, Seat};

use super::task::Task;
use crate::clock::Ms;
use crate::play::{Effects, Pausing, Playable};

pub(super) struct Board<T> {
    pub(super) task: T,
    elapsed: Ms,
    /// The part of that which was spent editing. The exercise does not see it.
    editing_time: Ms,
}

impl<T: Task> Board<T> {
    pub(super) fn new(task: T) -> Self {
        Self { task, elapsed: 0, editing_time: 0 }
    }

    fn play(&mut self, input: Option<Input>, effects: &mut Effects) {
        let exercise = self.task.exercise_mut();
        let before = exercise.game().time();
        let events = exercise.play(self.elapsed - self.editing_time, input);
        effects.add(events);
        let latest = events.last().map_or(before, |event| event.time);
        // The exercise has put out a new board, whose clock starts earlier.
        if exercise.game().time() < latest {
            effects.reset();
        }
        // Running out of its few pieces ends the game, but says nothing of the task.
        effects.drop_ending_cues();
    }
}

impl<T: Task> Playable for Board<T> {
    fn game(&self, _: Seat) -> &Game {
        self.task.exercise().game()
    }

    fn elapsed(&self) -> Ms {
        self.elapsed
    }

    fn advance(&mut self, ms: Ms, effects: &mut Effects) {
        if self.task.is_editing() {
            self.editing_time += ms - self.elapsed;
        }
        self.elapsed = ms;
        self.play(None, effects);
    }

    fn input(&mut self, _: Seat, input: Input, effects: &mut Effects) {
        self.play(Some(input), effects);
    }

    fn takes_moves(&self) -> bool {
        !self.task.is_editing() && !self.task.is_waiting() && self.task.outcome().is_none()
    }

    fn pausing(&self) -> Pausing {
        if self.task.has_gravity() { Pausing::OnInterruption } else { Pausing::OnRequest }
    }
}
