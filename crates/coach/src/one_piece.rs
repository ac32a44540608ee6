//! A position in which the player places one piece, to have it judged.

use fourfall_engine::{Action, Event, Game, Handling, Input};
use fourfall_transcript::Snapshot;

use crate::exercise::{Exercise, Runner};
use crate::moves::Move;
use crate::position::{Position, start_game};

pub struct OnePiece {
    runner: Runner,
    start: Game,
    placed: Option<Move>,
}

impl OnePiece {
    pub fn new(before: &Snapshot, handling: Handling) -> Self {
        let start = game_of(before);
        Self { runner: Runner::new(start.clone(), handling), start, placed: None }
    }

    /// Once there is one, the game is back at its start and takes no input.
    pub fn placed(&self) -> Option<Move> {
        self.placed
    }

    pub fn start_from(&mut self, before: &Snapshot) {
        self.start = game_of(before);
        self.placed = None;
        self.runner.replace_game(self.start.clone());
    }
}

fn game_of(before: &Snapshot) -> Game {
    let mut setup = Position::of_snapshot(before).setup();
    setup.bans_hold = !before.rules.allows(Action::Hold);
    setup.options.previews = Some(before.previews.len() as u8);
    start_game(&setup)
}

impl Exercise for OnePiece {
    fn play(&mut self, ms: u64, input: Option<Input>) -> &[Event] {
        self.runner.play(ms, input.filter(|_| self.placed.is_none()));
        if let Some(placement) = self.runner.last_lock() {
            self.placed = Some(Move::in_game(placement, &self.start));
            self.runner.replace_game(self.start.clone());
            self.runner.events.clear();
        }
        &self.runner.events
    }

    fn game(&self) -> &Game {
        &self.runner.game
    }
}
