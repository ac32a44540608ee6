//! What the player could see, and the lines of play that go on from there.

use fourfall_bot::{Board, Moves, Placement, SKYLINE};
use fourfall_engine::{Action, Game, Goal, Piece, Rules, Spin};

use super::shape::{best_spin, full_rows};
use super::worth;
use crate::Move;
use crate::finesse::{human_moves, is_tucked};

/// What a game is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// A clean stack, built fast.
    Clean,
    /// Points or attack.
    Points,
    Dig,
}

impl Aim {
    pub(crate) fn of(rules: &Rules) -> Self {
        match rules.goal() {
            Goal::Lines(_) | Goal::Endless => Self::Clean,
            Goal::Rubble(_) => Self::Dig,
            _ => Self::Points,
        }
    }
}

/// A game as its player saw it, with the piece at its spawn.
#[derive(Clone, Debug)]
pub(crate) struct Sight {
    pub(crate) board: Board,
    /// The piece in play, and the previews.
    pub(crate) queue: Vec<Piece>,
    pub(crate) held: Option<Piece>,
    pub(crate) aim: Aim,
    pub(crate) moves: Moves,
    /// Whether a T can spin.
    pub(crate) spins: bool,
    /// Whether the player has made a spin in this game, and so may be building another.
    pub(crate) has_spun: bool,
    /// How many rows from the floor are to be dug. To any other aim, rubble is just more stack.
    pub(crate) rubble: u32,
    /// The lines, or rows of rubble, that end the game.
    pub(crate) rows_left: Option<u32>,
    has_hold: bool,
    is_hold_spent: bool,
    drops_only: bool,
}

/// Where some placements have led.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    pub(crate) board: Board,
    pub(crate) held: Option<Piece>,
    /// The place in the queue of the piece in play.
    pub(crate) next: usize,
    pub(crate) rubble: u32,
    pub(crate) rows_left: Option<u32>,
    /// The game is won or lost.
    pub(crate) is_over: bool,
    /// The rewards on the way.
    gained: i32,
    /// Those, and what the board promises.
    pub(crate) value: i32,
}

impl Line {
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        (self.held, self.next, &self.board) == (other.held, other.next, &other.board)
    }

    pub(crate) fn is_won(&self) -> bool {
        self.rows_left == Some(0)
    }
}

impl Sight {
    /// `None` if no piece is in play, or the coach does not cover the game.
    pub(crate) fn of(game: &Game, aim: Aim) -> Option<Self> {
        let (rules, moves) = (game.rules(), human_moves(game)?);
        let tiles = std::iter::once(game.falling()?.tile).chain(game.previews().iter().copied());
        let rubble = game.board().blocks().filter(|(_, _, block)| block.tile().is_none()).last();
        Some(Self {
            board: game.board().into(),
            queue: tiles.map(|tile| tile.piece).collect(),
            held: game.held().map(|tile| tile.piece),
            aim,
            moves,
            spins: rules.has_spins() && !rules.locks_on_touch(),
            has_spun: game.stats().spins > 0,
            rubble: rubble.filter(|_| aim == Aim::Dig).map_or(0, |(_, y, _)| y as u32 + 1),
            rows_left: game.rows_left(),
            has_hold: rules.allows(Action::Hold),
            is_hold_spent: game.is_hold_spent(),
            drops_only: rules.locks_on_touch(),
        })
    }

    /// The lines and the board after the best T-spin here, if the player can be taken to mean it.
    pub(crate) fn planned_spin(&self, board: &Board) -> Option<(u32, Board)> {
        let is_possible = self.spins && self.aim != Aim::Dig;
        let (_, lines, after) = is_possible.then(|| best_spin(self.moves, board))??;
        (self.has_spun || lines >= 2).then_some((lines, after))
    }

    /// How many pieces every line can place. Filling an empty hold takes one from the queue.
    pub(crate) fn depth(&self) -> usize {
        (self.queue.len() - usize::from(self.has_hold && self.held.is_none())).max(1)
    }

    pub(crate) fn start(&self) -> Line {
        let Self { board, held, rubble, rows_left, .. } = *self;
        Line { board, held, next: 0, rubble, rows_left, is_over: false, gained: 0, value: 0 }
    }

    /// The piece in play, and the one that hold gives if that is another.
    pub(crate) fn pieces(&self, line: &Line) -> impl Iterator<Item = Piece> {
        let current = self.queue.get(line.next).copied().filter(|_| !line.is_over);
        let may_hold = self.has_hold && current.is_some() && (line.next > 0 || !self.is_hold_spent);
        let swapped = line.held.or(self.queue.get(line.next + 1).copied());
        current.into_iter().chain(swapped.filter(|&piece| may_hold && Some(piece) != current))
    }

    pub(crate) fn placements(&self, line: &Line) -> Vec<Placement> {
        let mut places = Vec::new();
        for piece in self.pieces(line) {
            self.moves.add_placements(&line.board, piece, &mut places);
        }
        places.retain(|place| self.spins || place.spin == Spin::None);
        if self.drops_only {
            places.retain(|&place| !is_tucked(&line.board, place));
        }
        places
    }

    /// The line after a placement, with no value yet, and the rows that it cleared as bits.
    pub(crate) fn play(&self, line: &Line, placement: Placement) -> (Line, u64) {
        let (mut after, current) = (*line, self.queue[line.next]);
        after.next += 1;
        if placement.piece != current && after.held.replace(current).is_none() {
            after.next += 1;
        }
        let lines = after.board.place(placement);
        let rows = if lines == 0 { 0 } else { full_rows(&line.board, placement) };
        let dug = (rows & ((1 << line.rubble) - 1)).count_ones();
        after.rubble -= dug;
        let counted = if self.aim == Aim::Dig { dug } else { lines };
        after.rows_left = line.rows_left.map(|left| left.saturating_sub(counted));
        let next = self.queue.get(after.next).copied().unwrap_or(Piece::O);
        let is_blocked =
            after.board.height() > SKYLINE as u32 && self.moves.spawn(&after.board, next).is_none();
        after.is_over = after.is_won() || is_blocked || placement.lowest() >= SKYLINE;
        (after, rows)
    }

    pub(crate) fn after(&self, line: &Line, placement: Placement) -> Line {
        let (mut after, rows) = self.play(line, placement);
        let (promise, upkeep) = worth::promise(self, &after);
        after.gained += worth::reward(self, line, placement, rows.count_ones(), &after) - upkeep;
        Line { value: after.gained + promise, ..after }
    }

    pub(crate) fn to_move(&self, placement: Placement) -> Move {
        Move::new(placement, placement.piece != self.queue[0])
    }
}
