//! A game in turns, in which thinking and keys take no time, for comparing bots.

use fourfall_engine::{Error, Game, Handling, Match, Player, Seat, Setup};

use crate::rehearsal::{KeyTiming, now_ms, rehearse};
use crate::{Moves, Placement};

/// What a move counts as on the game clock.
pub(crate) const MOVE_MS: u64 = 500;

/// Both sides moving at once, or one side alone, with the pace and keys of `versus` or `league`.
pub struct TurnGame(Sides);

enum Sides {
    One(Box<Game>),
    Two(Box<Match>),
}

impl TurnGame {
    /// After this many pieces each, the game is a draw. Until then the lock timer outlasts a move.
    pub const MAX_PIECES: u32 = 1000;

    pub fn solo(setup: &Setup) -> Result<Self, Error> {
        Ok(Self(Sides::One(Box::new(Game::new(setup)?))))
    }

    pub fn versus(setup: &Setup) -> Result<Self, Error> {
        let players = ["A", "B"].map(|name| Player::new(name, Handling::default()));
        Ok(Self(Sides::Two(Box::new(Match::new(setup, players, 0)?))))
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
            |game: &&Game| game.ending().is_some() || game.stats().pieces >= Self::MAX_PIECES;
        self.games().iter().any(is_over)
    }

    /// Plays a placement for each side.
    ///
    /// # Panics
    ///
    /// If one is not among its piece's [placements](Moves::placements).
    pub fn play(&mut self, placements: &[Placement]) {
        let start_ms = now_ms(self.games()[0]);
        let drop_ms = (start_ms / MOVE_MS + 1) * MOVE_MS;
        let timing = KeyTiming { start_ms, tap_ms: 0, drop_ms };
        let mut inputs = Vec::new();
        for ((game, &to), seat) in self.games().into_iter().zip(placements).zip(Seat::BOTH) {
            let own = Moves::of(game).and_then(|moves| rehearse(game, moves, to, timing));
            for (ms, input) in own.expect("a placement has a route") {
                inputs.push((ms, seat, input));
            }
        }
        inputs.sort_by_key(|&(ms, ..)| ms);
        match &mut self.0 {
            Sides::One(game) => {
                for (ms, _, input) in inputs {
                    game.input(ms, input);
                }
                game.advance(drop_ms);
            }
            Sides::Two(round) => {
                for (ms, seat, input) in inputs {
                    round.input(seat, ms, input);
                }
                // An attack arrives once the clock has passed it.
                round.advance(drop_ms + 1);
            }
        }
    }
}
