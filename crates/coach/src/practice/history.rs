//! The steps of undo.

use fourfall_engine::{Game, Input, Piece};

use super::conditions::Conditions;
use crate::position::{Position, pieces_dealt, start_game};

/// The step by which a snapshot's game is run to the end of a delay.
const SKIP_DELAY_STEP_MS: u64 = 10;

/// A state that undo can come back to.
#[derive(Clone, Debug)]
pub(super) struct Snapshot {
    pub(super) game: Game,
    /// They are fixed when a game starts.
    conditions: Conditions,
    /// The first piece, if it had no room to spawn, so that an edit can bring it back.
    blocked_piece: Option<Piece>,
    /// How many pieces, from the game's first, the player chose or had seen.
    known_pieces: usize,
    pub(super) source_page: Option<SourcePage>,
    /// Whether it was set up, and not reached by a lock.
    pub(super) is_edit: bool,
}

/// The page of the fumen that play began from.
#[derive(Clone, Copy, Debug)]
pub(super) struct SourcePage {
    pub(super) index: usize,
    /// There has been no lock or edit since it was shown.
    pub(super) is_untouched: bool,
}

impl Snapshot {
    pub(super) fn at(position: &Position, conditions: Conditions, seed: u64) -> Self {
        let game = start_game(&conditions.setup(position, seed));
        let is_blocked = game.ending().is_some();
        let blocked_piece = if is_blocked { position.queue.first().copied() } else { None };
        Self {
            game,
            conditions,
            blocked_piece,
            known_pieces: position.known_pieces,
            source_page: None,
            is_edit: true,
        }
    }

    /// Makes its game again, if that has other conditions.
    pub(super) fn set_conditions(&mut self, conditions: Conditions, seed: u64) {
        if self.conditions != conditions {
            let remade = Self::at(&self.position_of(&self.game), conditions, seed);
            *self = Self { source_page: self.source_page, is_edit: self.is_edit, ..remade };
        }
    }

    /// The next snapshot, once a piece has locked in a game that went on from this one.
    pub(super) fn after_lock(&self, mut game: Game) -> Self {
        // Undo comes back to the next piece's spawn, not into the clear before it.
        game.input(0, Input::ReleaseAll);
        while game.delay().is_some() {
            game.advance(game.time().as_millis() as u64 + SKIP_DELAY_STEP_MS);
        }
        Self {
            game,
            conditions: self.conditions,
            blocked_piece: None,
            known_pieces: self.known_pieces,
            source_page: None,
            is_edit: false,
        }
    }

    /// The position of this snapshot's game, or of one that went on from it.
    pub(super) fn position_of(&self, game: &Game) -> Position {
        let mut position = Position::of_snapshot(&fourfall_transcript::Snapshot::of(game));
        if let Some(piece) = self.blocked_piece {
            position.queue.insert(0, piece);
        }
        let in_play = usize::from(game.falling().is_some() || self.blocked_piece.is_some());
        let still_known = (self.known_pieces + in_play).saturating_sub(pieces_dealt(game) as usize);
        position.known_pieces = position.known_pieces.max(still_known);

        // The player may have chosen a longer queue than a position keeps.
        let known_to_come = game.pieces_to_come().take(still_known.saturating_sub(in_play));
        let already_kept = position.queue.len() - in_play;
        position.queue.extend(known_to_come.skip(already_kept));
        position
    }
}
