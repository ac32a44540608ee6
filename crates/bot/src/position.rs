//! What a player sees, and what a placement does to it.

use fourfall_engine::{Action, Game, Goal, Piece, Spin};

use crate::{Bag, Board, Moves, Placement};

const PLAIN_ATTACK: [u8; 5] = [0, 0, 1, 2, 4];
const COMBO_ATTACK: [u8; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PERFECT_CLEAR_ATTACK: u8 = 10;
const MAX_ROWS_PER_LOCK: u8 = 8;
/// A piece that locks wholly at or above this row ends the game.
pub const SKYLINE: i8 = 20;

/// The board, with all that one lock hands on to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stack {
    pub board: Board,
    /// How many pieces in a row have just cleared.
    pub combo: u8,
    /// Whether a difficult clear now would be back-to-back.
    pub back_to_back: bool,
    /// Rows of attack that wait to rise.
    pub pending: u8,
}

/// What a lock did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lock {
    pub lines: u8,
    /// Rows of attack, before cancelling.
    pub attack: u8,
}

impl Stack {
    /// Locks a piece that fits. A property test holds the result equal to the engine's.
    ///
    /// Nobody can see the gap of a pending row, so it is put where it is of least use.
    #[inline(always)]
    pub fn lock(&mut self, placement: Placement) -> Lock {
        let lines = self.board.place(placement).min(4) as u8;
        if lines == 0 {
            self.combo = 0;
            if self.pending > 0 {
                self.raise_pending();
            }
            return Lock::default();
        }
        let is_difficult = lines == 4 || placement.spin != Spin::None;
        let base = match placement.spin {
            Spin::None => PLAIN_ATTACK[usize::from(lines)],
            Spin::Mini => lines - 1,
            Spin::Full => 2 * lines,
        };
        let for_combo = COMBO_ATTACK[usize::from(self.combo).min(COMBO_ATTACK.len() - 1)];
        let attack = if self.board.is_empty() {
            PERFECT_CLEAR_ATTACK
        } else {
            base + u8::from(is_difficult && self.back_to_back) + for_combo
        };
        self.combo = self.combo.saturating_add(1);
        self.back_to_back = is_difficult;
        self.pending = self.pending.saturating_sub(attack);
        Lock { lines, attack }
    }

    fn raise_pending(&mut self) {
        let rows = self.pending.min(MAX_ROWS_PER_LOCK);
        let heights = self.board.heights();
        let tallest = (0..heights.len()).max_by_key(|&x| heights[x]).unwrap_or(0);
        self.board.raise(rows.into(), tallest);
        self.pending -= rows;
    }
}

/// Whether the piece in play may be swapped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hold {
    #[default]
    Ready,
    /// Not until the next lock.
    Spent,
    Never,
}

/// All that a player sees of a game, with the piece in play taken to be at its spawn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub stack: Stack,
    /// The piece in play, and then the previews. All are [tetrominoes](crate::TETROMINOES).
    pub queue: Vec<Piece>,
    pub held: Option<Piece>,
    pub hold: Hold,
    /// What is left after the queue, if the pieces seem to come in bags.
    pub bag: Option<Bag>,
    pub moves: Moves,
    /// Whether an opponent may attack.
    pub contested: bool,
}

impl Position {
    /// `None` if no piece is in play, or if [`Moves::of`] refuses the game.
    pub fn of(game: &Game) -> Option<Self> {
        let moves = Moves::of(game)?;
        let tiles = std::iter::once(game.falling()?.tile).chain(game.previews().iter().copied());
        let byte = |count: u32| u8::try_from(count).unwrap_or(u8::MAX);
        let hold = if !game.rules().allows(Action::Hold) {
            Hold::Never
        } else if game.is_hold_spent() {
            Hold::Spent
        } else {
            Hold::Ready
        };
        Some(Self {
            stack: Stack {
                board: game.board().into(),
                combo: byte(game.combo()),
                back_to_back: game.is_back_to_back(),
                pending: byte(game.pending_garbage()),
            },
            queue: tiles.map(|tile| tile.piece).collect(),
            held: game.held().map(|tile| tile.piece),
            hold,
            bag: Bag::counted(game),
            moves,
            contested: game.rules().goal() == Goal::Outlast,
        })
    }

    /// Whether this piece can be placed now, with or without hold.
    pub(crate) fn offers(&self, piece: Piece) -> bool {
        let Some(&current) = self.queue.first() else { return false };
        let swapped = self.held.or(self.queue.get(1).copied());
        piece == current || (self.hold == Hold::Ready && swapped == Some(piece))
    }

    /// Locks a piece, after a hold if it is not the one in play. Nothing happens if the piece is
    /// not on offer or does not fit.
    pub fn play(&mut self, placement: Placement) -> Option<Lock> {
        if !self.offers(placement.piece) || !self.stack.board.fits(placement) {
            return None;
        }
        let current = self.queue.remove(0);
        if placement.piece != current {
            // With an empty hold, the placed piece came from the queue.
            if self.held.is_none() {
                self.queue.remove(0);
            }
            self.held = Some(current);
        }
        if self.hold == Hold::Spent {
            self.hold = Hold::Ready;
        }
        Some(self.stack.lock(placement))
    }

    /// Adds a piece to the end of the queue.
    pub fn reveal(&mut self, piece: Piece) {
        self.queue.push(piece);
        self.bag = self.bag.and_then(|bag| bag.after(piece));
    }

    /// Forgets all but the first `previews` previews.
    pub fn shorten(&mut self, previews: usize) {
        for piece in self.queue.drain(self.queue.len().min(previews + 1)..).rev() {
            self.bag = self.bag.map(|bag| bag.before(piece));
        }
    }
}
