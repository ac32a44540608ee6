//! Turns a puzzle's written solution into timed inputs.

use fourfall_engine::{Action, Game, Input, Script};

const BEFORE_PIECE_MS: u64 = 700;
const BETWEEN_PRESSES_MS: u64 = 280;
const SOFT_DROP_ROW_MS: u64 = 35;

pub(super) fn timed_inputs(game: Game, solution: &str) -> Vec<(u64, Input)> {
    let mut recorder = Recorder { game, ms: BEFORE_PIECE_MS, inputs: Vec::new() };
    for word in solution.split_whitespace() {
        if word == "sink" {
            recorder.soft_drop_to_rest();
            continue;
        }
        let script: Script = word.parse().expect("a test plays every solution");
        for (_, input) in script.timed(0) {
            if let Some(Input::Press(action)) = input {
                let is_drop = action == Action::HardDrop;
                recorder.tap(action, if is_drop { BEFORE_PIECE_MS } else { BETWEEN_PRESSES_MS });
            }
        }
    }
    recorder.inputs
}

/// Plays the inputs as it records them, to find how far each piece has to fall.
struct Recorder {
    game: Game,
    ms: u64,
    inputs: Vec<(u64, Input)>,
}

impl Recorder {
    fn soft_drop_to_rest(&mut self) {
        while self.game.falling().is_some_and(|piece| piece.ghost != Some(piece.cells)) {
            self.tap(Action::SoftDrop, SOFT_DROP_ROW_MS);
        }
        self.ms += BETWEEN_PRESSES_MS;
    }

    fn tap(&mut self, action: Action, then_wait_ms: u64) {
        for input in [Input::Press(action), Input::Release(action)] {
            self.game.input(self.ms, input);
            self.inputs.push((self.ms, input));
        }
        self.ms += then_wait_ms;
        self.game.advance(self.ms);
    }
}
