//! What a player sees, and what a placement does to it.

use fourfall_engine::{Action, Attack, Clear, Game, Goal, Piece, Rules, Spin, Streak};
use fourfall_transcript::Snapshot;
use serde::{Deserialize, Serialize};

use crate::{Bag, Lock, Moves, Placement, Stack, TopOut};

/// Whether the piece in play may be swapped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hold {
    #[default]
    Ready,
    /// Not until the next lock.
    Spent,
    Never,
}

/// All that a player sees of a game, with the piece in play taken to be at its spawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    pub attack: Attack,
    pub top_out: TopOut,
    /// The game clock, at which every lock to come is taken to happen.
    pub ms: u64,
}

/// An empty field under the standard rules, with no pieces.
impl Default for Position {
    fn default() -> Self {
        Self {
            stack: Stack::default(),
            queue: Vec::new(),
            held: None,
            hold: Hold::Ready,
            bag: None,
            moves: Moves::default(),
            contested: false,
            attack: Attack::STANDARD,
            top_out: TopOut::default(),
            ms: 0,
        }
    }
}

impl Position {
    /// An empty field with no pieces, or `None` if the rules' pieces are not the standard ones.
    pub fn empty(rules: &Rules) -> Option<Self> {
        Some(Self {
            hold: if rules.allows(Action::Hold) { Hold::Ready } else { Hold::Never },
            moves: Moves::of_rules(rules)?,
            contested: rules.goal() == Goal::Outlast,
            attack: attack_to_play_for(rules),
            top_out: TopOut::of(rules),
            ..Self::default()
        })
    }

    /// `None` if no piece is in play, or if [`Moves::of`] refuses the game.
    pub fn of(game: &Game) -> Option<Self> {
        Self::of_snapshot(&Snapshot::of(game))
    }

    pub fn of_snapshot(snapshot: &Snapshot) -> Option<Self> {
        let empty = Self::empty(&snapshot.rules)?;
        let is_spent = empty.hold == Hold::Ready && snapshot.is_hold_spent;
        Some(Self {
            stack: Stack::of(snapshot),
            queue: snapshot.queue()?,
            held: snapshot.held.map(|tile| tile.piece),
            hold: if is_spent { Hold::Spent } else { empty.hold },
            bag: Bag::counted(snapshot),
            moves: Moves::during(&snapshot.rules, snapshot.fall_interval, snapshot.streak)?,
            ms: snapshot.ms,
            ..empty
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
        let lock = self.stack.lock(placement, &self.attack, self.ms);
        self.moves.clutch = self.top_out.raises_spawn(&self.stack);
        Some(lock)
    }

    /// Adds a piece to the end of the queue.
    pub fn reveal(&mut self, piece: Piece) {
        self.queue.push(piece);
        self.bag = self.bag.and_then(|bag| bag.after(piece));
    }

    /// What is left in the bag before the piece in play is dealt.
    pub(crate) fn bag_before_queue(&self) -> Option<Bag> {
        Some(self.queue.iter().rev().fold(self.bag?, |bag, &piece| bag.before(piece)))
    }

    /// Forgets all but the first `previews` previews.
    pub fn shorten(&mut self, previews: usize) {
        for piece in self.queue.drain(self.queue.len().min(previews + 1)..).rev() {
            self.bag = self.bag.map(|bag| bag.before(piece));
        }
    }
}

/// The rules' own attack or, if they have none, the standard one. Good clears need some reward.
fn attack_to_play_for(rules: &Rules) -> Attack {
    let sends_rows = |spin| {
        let mut clear = Clear::default();
        (clear.lines, clear.spin) = (4, spin);
        rules.attack().parts(&clear, &mut Streak::default(), 0) != [0; 5]
    };
    let has_attack = sends_rows(Spin::None) || sends_rows(Spin::Full);
    if has_attack { *rules.attack() } else { Attack::STANDARD }
}
