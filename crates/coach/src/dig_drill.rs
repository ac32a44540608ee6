//! Digging with no clock, for the fewest pieces, and the bot's par for the same pieces and garbage.

use fourfall_bot::{Position, Search, Style, TurnGame};
use fourfall_engine::{Event, Game, Handling, Input, Setup, Sheet};
use fourfall_transcript::Snapshot;
use serde::{Deserialize, Serialize};

use crate::aim::Aim;
use crate::exercise::{Exercise, Runner};
use crate::hint::HintSearch;
use crate::position::start_game;

/// For each of the bot's moves. A par is the same on every machine.
const PAR_NODES: u32 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DigCourse {
    /// One of [`Self::ROWS`].
    pub rows: u32,
    pub seed: u64,
}

impl DigCourse {
    pub const ROWS: [u32; 5] = [5, 10, 18, 40, 100];

    fn setup(self) -> Setup {
        let text =
            format!("base = 'dig'\ngravity = 'off'\nlock = 'manual'\ngoal_garbage = {}", self.rows);
        let mut setup = Setup::of_sheet(&text.parse::<Sheet>().expect("a test tries every length"));
        setup.seed = self.seed;
        setup
    }
}

pub struct DigDrill {
    runner: Runner,
}

impl DigDrill {
    pub fn new(course: DigCourse, handling: Handling) -> Self {
        Self { runner: Runner::new(start_game(&course.setup()), handling) }
    }

    /// `None` if no piece is in play.
    pub fn hint_search(&self) -> Option<HintSearch> {
        HintSearch::new(&Snapshot::of(self.game()), Aim::Dig)
    }
}

impl Exercise for DigDrill {
    fn play(&mut self, ms: u64, input: Option<Input>) -> &[Event] {
        self.runner.play(ms, input);
        &self.runner.events
    }

    fn game(&self) -> &Game {
        &self.runner.game
    }
}

/// The bot's game of a course. It sees what the player sees.
pub struct ParSearch(TurnGame);

impl ParSearch {
    pub fn new(course: DigCourse) -> Self {
        Self(TurnGame::solo(&course.setup()).expect("a sheet's own set-up is allowed"))
    }

    /// Plays one piece, and returns the par once the game is over.
    pub fn step(&mut self) -> Option<u32> {
        let game = self.0.games()[0];
        let pieces = game.stats().pieces;
        let Some(mut position) = Position::of(game).filter(|_| !self.0.is_over()) else {
            return Some(pieces);
        };
        position.moves.half_turns = false;
        let mut search =
            Search::new(&position, Style::dig(&position, game.rows_left())).expecting(PAR_NODES);
        search.run(PAR_NODES);
        let Some(best) = search.choices().first().copied() else { return Some(pieces) };
        self.0.play(&[best.placement]);
        None
    }
}
