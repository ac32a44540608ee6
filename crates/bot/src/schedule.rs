//! Inputs that wait for their time.

use std::collections::VecDeque;

use fourfall_engine::{Game, Input};

use crate::rehearsal::{TimedInputs, now_ms};

/// The inputs for one piece.
#[derive(Default)]
pub(crate) struct Schedule {
    inputs: VecDeque<(u64, Input)>,
    /// How many pieces had locked before it.
    piece: u32,
}

impl Schedule {
    pub(crate) fn new(game: &Game, inputs: TimedInputs) -> Self {
        Self { inputs: inputs.into(), piece: game.stats().pieces }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.inputs.is_empty()
    }

    /// The next input, if it is due. No key is pressed for a piece that has gone.
    pub(crate) fn next(&mut self, game: &Game, until_ms: u64) -> Option<(u64, Input)> {
        let (ms, input) = *self.inputs.front()?;
        if game.stats().pieces != self.piece && matches!(input, Input::Press(_)) {
            self.inputs.clear();
            return Some((now_ms(game), Input::ReleaseAll));
        }
        if ms <= until_ms { self.inputs.pop_front() } else { None }
    }
}
