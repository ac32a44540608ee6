//! A game in turns, in which thinking and keys take no time, for comparing bots.

use fourfall_engine::{Game, Handling, Match, Mode, Player, Seat, Setup};

use crate::hands::{Pace, now_ms, rehearse};
use crate::{Moves, Placement};

/// What a move counts as on the game clock.
pub(crate) const MOVE_MS: u64 = 500;

/// `versus`, with both sides moving at once, or with one side alone.
pub struct Bout(Sides);

enum Sides {
    One(Box<Game>),
    Two(Box<Match>),
}

impl Bout {
    /// After this many pieces each, a bout is a draw. Until then the lock timer outlasts a move.
    pub const MOST_PIECES: u32 = 1000;

    pub fn new(seed: u64, alone: bool) -> Self {
        let mut setup = Setup::new(Mode::VERSUS);
        setup.seed = seed;
        let players = ["A", "B"].map(|name| Player::new(name, Handling::default()));
        let sides = if alone {
            Game::new(&setup).map(|game| Sides::One(game.into()))
        } else {
            Match::new(&setup, players, 0).map(|round| Sides::Two(round.into()))
        };
        Self(sides.expect("a mode's own set-up is sound"))
    }

    /// Each side's game.
    pub fn games(&self) -> Vec<&Game> {
        match &self.0 {
            Sides::One(game) => vec![game],
            Sides::Two(round) => Seat::BOTH.map(|seat| round.game(seat)).into(),
        }
    }

    /// Whether a side has topped out, or the pieces are up.
    pub fn is_over(&self) -> bool {
        let is_over =
            |game: &&Game| game.ending().is_some() || game.stats().pieces >= Self::MOST_PIECES;
        self.games().iter().any(is_over)
    }

    /// Plays a placement for each side.
    ///
    /// # Panics
    ///
    /// If one is not among its piece's [placements](Moves::placements).
    pub fn play(&mut self, placements: &[Placement]) {
        let start_ms = now_ms(self.games()[0]);
        let pace = Pace { start_ms, tap_ms: 0, drop_ms: start_ms + MOVE_MS };
        let mut inputs = Vec::new();
        for ((game, &to), seat) in self.games().into_iter().zip(placements).zip(Seat::BOTH) {
            let own = Moves::of(game).and_then(|moves| rehearse(game, moves, to, pace));
            inputs.extend(own.expect("a placement has a route").into_iter().map(|it| (it, seat)));
        }
        inputs.sort_by_key(|&((ms, _), _)| ms);
        for ((ms, input), seat) in inputs {
            match &mut self.0 {
                Sides::One(game) => _ = game.input(ms, input),
                Sides::Two(round) => round.input(seat, ms, input),
            }
        }
        match &mut self.0 {
            Sides::One(game) => _ = game.advance(pace.drop_ms),
            Sides::Two(round) => round.advance(pace.drop_ms),
        }
    }
}
