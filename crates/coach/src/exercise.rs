//! What practice, drills, puzzles and the lesson share: a game that can be laid anew while the
//! caller's clock runs on.

use fourfall_bot::Placement;
use fourfall_engine::{Cells, Event, Game, Handling, Input, Piece, Spin};

/// A place for a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub piece: Piece,
    pub cells: Cells,
    pub spin: Spin,
    /// The piece is the one that hold gives.
    pub via_hold: bool,
}

impl Move {
    pub(crate) fn new(placement: Placement, via_hold: bool) -> Self {
        let Placement { piece, spin, .. } = placement;
        Self { piece, cells: placement.cells().into(), spin, via_hold }
    }
}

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

#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub(crate) game: Game,
    /// What happened in the last call.
    pub(crate) events: Vec<Event>,
    pub(crate) now: u64,
    handling: Handling,
}

impl Table {
    pub(crate) fn new(game: Game, handling: Handling) -> Self {
        let mut table = Self { game: game.clone(), events: Vec::new(), now: 0, handling };
        table.lay(game);
        table
    }

    /// Puts another game on the table, with every key up.
    pub(crate) fn lay(&mut self, game: Game) {
        self.game = game;
        self.game.input(0, Input::ReleaseAll);
        self.game.input(0, Input::Handling(self.handling));
    }

    pub(crate) fn play(&mut self, ms: u64, input: Option<Input>) {
        let passed = ms.saturating_sub(self.now);
        let game_ms = (self.game.time().as_millis() as u64).saturating_add(passed);
        self.now += passed;
        if let Some(Input::Handling(handling)) = input {
            self.handling = handling;
        }
        self.events.clear();
        self.events.extend(match input {
            None | Some(Input::Stop | Input::Garbage(_)) => self.game.advance(game_ms),
            Some(input) => self.game.input(game_ms, input),
        });
    }

    /// The last piece that locked in the last call.
    pub(crate) fn lock(&self) -> Option<Placement> {
        (0..self.events.len()).rev().find_map(|index| Placement::locked(&self.events[index..]))
    }
}
