//! What practice, the drill, puzzles and the lesson share: a game that can be replaced by another
//! while the caller's clock runs on.

use fourfall_bot::Placement;
use fourfall_engine::{Event, Game, Handling, Input};

use crate::moves::Move;

/// A game with a purpose, driven as a [`Game`] is. Time counts from 0 when it is made, and only
/// goes forward. The game's own clock, which stamps the events, goes back when a move is taken back.
pub trait Exercise {
    /// Runs to `ms`, applies the input if there is one, and returns what happened.
    fn play(&mut self, ms: u64, input: Option<Input>) -> &[Event];

    /// The game to draw.
    fn game(&self) -> &Game;

    /// A target or hint to draw in the well.
    fn outline(&self) -> Option<Move> {
        None
    }

    fn input(&mut self, ms: u64, input: Input) -> &[Event] {
        self.play(ms, Some(input))
    }

    fn advance(&mut self, ms: u64) -> &[Event] {
        self.play(ms, None)
    }
}

/// Drives an exercise's current game from the caller's clock.
#[derive(Clone, Debug)]
pub(crate) struct Runner {
    pub(crate) game: Game,
    /// What happened in the last call to [`Self::play`].
    pub(crate) events: Vec<Event>,
    /// The caller's clock.
    pub(crate) now: u64,
    handling: Handling,
}

impl Runner {
    pub(crate) fn new(game: Game, handling: Handling) -> Self {
        let mut runner = Self { game, events: Vec::new(), now: 0, handling };
        runner.reset_controls();
        runner
    }

    /// The new game starts with every key up.
    pub(crate) fn replace_game(&mut self, game: Game) {
        self.game = game;
        self.reset_controls();
    }

    pub(crate) fn play(&mut self, ms: u64, input: Option<Input>) {
        let passed = ms.saturating_sub(self.now);
        let game_ms = (self.game.time().as_millis() as u64).saturating_add(passed);
        self.now += passed;
        if let Some(Input::Handling(handling)) = input {
            self.handling = handling;
        }
        let events = match input {
            None | Some(Input::Stop | Input::Garbage(_)) => self.game.advance(game_ms),
            Some(input) => self.game.input(game_ms, input),
        };
        self.events.clear();
        self.events.extend(events);
    }

    /// An attack arrives. It is among the events of the last call to [`Self::play`].
    pub(crate) fn receive(&mut self, rows: u8) {
        self.events.extend(self.game.input(0, Input::Garbage(rows)));
    }

    /// The last piece that locked in the last call to [`Self::play`].
    pub(crate) fn last_lock(&self) -> Option<Placement> {
        (0..self.events.len()).rev().find_map(|index| Placement::locked(&self.events[index..]))
    }

    fn reset_controls(&mut self) {
        self.game.input(0, Input::ReleaseAll);
        self.game.input(0, Input::Handling(self.handling));
    }
}
