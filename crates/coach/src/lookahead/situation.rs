//! What the player could see as a piece spawned, and the states that play can reach from there.

use fourfall_bot::{Board, Moves, Placement, Position, SKYLINE, TopOut};
use fourfall_engine::{Action, Piece, Spin};
use fourfall_transcript::Snapshot;
use serde::{Deserialize, Serialize};

use super::shape::{Shape, TSpin, best_spin, full_rows};
use crate::aim::Aim;
use crate::moves::{Move, human_moves, is_tucked};
use crate::standard::WIDTH;

/// Above this height the stack is in danger, and any clear is a good one.
pub(super) const SAFE_HEIGHT: u32 = 11;
/// A slot for a T-spin of fewer lines is not worth keeping.
pub(crate) const LEAST_SLOT_LINES: u32 = 2;

/// A game as its player saw it, with the piece at its spawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Situation {
    pub(crate) board: Board,
    /// The same game, as the bot takes it: with its streaks, its bag and the garbage on its way.
    pub(crate) position: Position,
    /// The piece in play, and the previews.
    pub(crate) queue: Vec<Piece>,
    pub(crate) held: Option<Piece>,
    pub(crate) aim: Aim,
    pub(crate) moves: Moves,
    /// Whether the rules have spins.
    pub(crate) can_spin: bool,
    /// Whether the player has made a spin in this game, and so may be building another.
    pub(crate) has_spun: bool,
    /// How many rows from the floor are to be dug. It is 0 unless the aim is to dig.
    pub(crate) garbage_rows: u32,
    /// The lines, or rows of garbage, still to clear to win.
    pub(crate) rows_left: Option<u32>,
    has_hold: bool,
    is_hold_spent: bool,
    /// A piece locks as it lands, so it cannot be tucked.
    locks_on_touch: bool,
    top_out: TopOut,
}

/// A state of the search: the game after some placements.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub(crate) board: Board,
    pub(crate) held: Option<Piece>,
    /// The index in the situation's queue of the piece in play.
    pub(crate) queue_index: usize,
    pub(crate) garbage_rows: u32,
    pub(crate) rows_left: Option<u32>,
    /// The piece in play is raised if it has no room to spawn.
    has_clutch: bool,
    /// The game is won or lost.
    pub(crate) is_over: bool,
    /// The sum of the rewards of the placements that led here.
    pub(super) rewards: i32,
    /// The rewards, plus the value of the stack.
    pub(super) value: i32,
}

impl Node {
    pub(super) fn has_same_state(&self, other: &Self) -> bool {
        self.held == other.held
            && self.queue_index == other.queue_index
            && self.board == other.board
    }

    pub(crate) fn is_won(&self) -> bool {
        self.rows_left == Some(0)
    }
}

impl Situation {
    /// `None` if no piece is in play, or the coach does not cover the game.
    pub(crate) fn of(snapshot: &Snapshot, aim: Aim) -> Option<Self> {
        let rules = &snapshot.rules;
        let garbage_height = || snapshot.garbage_rows().last().map_or(0, |y| y as u32 + 1);
        let moves = human_moves(rules, snapshot.fall_interval, snapshot.streak)?;
        Some(Self {
            position: Position { moves, ..Position::of_snapshot(snapshot)? },
            moves,
            board: (&snapshot.board).into(),
            queue: snapshot.queue()?,
            held: snapshot.held.map(|tile| tile.piece),
            aim,
            can_spin: rules.has_spins() && !rules.locks_on_touch(),
            has_spun: snapshot.totals.spins > 0,
            garbage_rows: if aim == Aim::Dig { garbage_height() } else { 0 },
            rows_left: snapshot.rows_left,
            has_hold: rules.allows(Action::Hold),
            is_hold_spent: snapshot.is_hold_spent,
            locks_on_touch: rules.locks_on_touch(),
            top_out: TopOut::of(rules),
        })
    }

    /// How many cells a placement covers, apart from those of a T-spin's slot.
    pub(crate) fn holes_made(&self, placement: Placement) -> u32 {
        let holes = |node: &Node| {
            let shape = self.shape_of(node);
            (0..WIDTH).map(|x| shape.holes(x).count_ones()).sum::<u32>()
        };
        let (after, _) = self.play(&self.root(), placement);
        let made = holes(&after).saturating_sub(holes(&self.root()));
        if made > 0 && self.makes_spin_slot(&after.board) { 0 } else { made }
    }

    /// Whether a placement clears lines for next to nothing, on a low stack with nothing to dig.
    pub(crate) fn is_needless_burn(&self, placement: Placement) -> bool {
        let mut after = self.board;
        let is_plain = (1..4).contains(&after.place(placement)) && placement.spin == Spin::None;
        let stack = &self.position.stack;
        let is_at_ease = stack.garbage_rows == 0 && stack.pending == 0 && self.board.holes() == 0;
        self.aim.rewards_big_clears()
            && is_plain
            && !after.is_empty()
            && is_at_ease
            && self.board.height() <= SAFE_HEIGHT
    }

    /// The part of a stack that matters to the goal.
    pub(super) fn shape_of(&self, node: &Node) -> Shape {
        match node.rows_left {
            Some(needed) if self.aim == Aim::Clean => Shape::of_needed_rows(&node.board, needed),
            _ => Shape::of(&node.board),
        }
    }

    /// Whether a board has a new slot, whose T-spin will uncover what was covered. A slot that was
    /// there before does not count, since the old holes that its spin removes would hide a new one.
    pub(crate) fn makes_spin_slot(&self, after: &Board) -> bool {
        let slot_on =
            |board| self.planned_spin(board).filter(|spin| spin.lines >= LEAST_SLOT_LINES);
        slot_on(after).is_some_and(|spin| spin.board_after.holes() <= self.board.holes())
            && slot_on(&self.board).is_none()
    }

    /// The best T-spin on a board, if the player probably means to play it.
    pub(crate) fn planned_spin(&self, board: &Board) -> Option<TSpin> {
        if !self.can_spin || self.aim == Aim::Dig {
            return None;
        }
        // A slot for less than a double often comes about by accident.
        best_spin(self.moves, board).filter(|spin| self.has_spun || spin.lines >= 2)
    }

    /// Whether a spin is worth making. Where every piece spins, most spins are minis, which keep
    /// back-to-back going.
    pub(crate) fn values_spin(&self, spin: Spin) -> bool {
        spin == Spin::Full || (spin == Spin::Mini && self.moves.all_spins)
    }

    /// How many pieces every line of play can place. Filling an empty hold takes one from the queue.
    pub(super) fn depth(&self) -> usize {
        let for_hold = usize::from(self.has_hold && self.held.is_none());
        (self.queue.len() - for_hold).max(1)
    }

    /// The state before any placement.
    pub(crate) fn root(&self) -> Node {
        Node {
            board: self.board,
            held: self.held,
            queue_index: 0,
            garbage_rows: self.garbage_rows,
            rows_left: self.rows_left,
            has_clutch: self.moves.clutch,
            is_over: false,
            rewards: 0,
            value: 0,
        }
    }

    /// Every placement of the piece in play, and of the one that hold gives.
    pub(crate) fn placements(&self, node: &Node) -> Vec<Placement> {
        let mut placements = Vec::new();
        if node.is_over {
            return placements;
        }
        let Some(&current) = self.queue.get(node.queue_index) else { return placements };
        let moves = self.moves_at(node);
        moves.add_placements(&node.board, current, &mut placements);
        if let Some(other) = self.piece_from_hold(node)
            && other != current
        {
            moves.add_placements(&node.board, other, &mut placements);
        }
        if !self.can_spin {
            placements.retain(|placement| placement.spin == Spin::None);
        }
        if self.locks_on_touch {
            placements.retain(|&placement| !is_tucked(&node.board, placement));
        }
        placements
    }

    /// The state after a placement, not yet scored, and the rows that it cleared as bits.
    pub(crate) fn play(&self, node: &Node, placement: Placement) -> (Node, u64) {
        let mut child = *node;
        let current = self.queue[node.queue_index];
        child.queue_index += 1;
        if placement.piece != current {
            child.held = Some(current);
            if node.held.is_none() {
                child.queue_index += 1;
            }
        }

        let lines = child.board.place(placement);
        let cleared_rows = if lines == 0 { 0 } else { full_rows(&node.board, placement) };
        let dug = (cleared_rows & ((1 << node.garbage_rows) - 1)).count_ones();
        child.garbage_rows -= dug;
        child.has_clutch = self.top_out.clutch && lines > 0;
        let towards_goal = if self.aim == Aim::Dig { dug } else { lines };
        child.rows_left = node.rows_left.map(|left| left.saturating_sub(towards_goal));

        // Beyond the previews, assume the piece that needs the fewest columns to spawn.
        let next = self.queue.get(child.queue_index).copied().unwrap_or(Piece::O);
        let is_block_out = child.board.height() > SKYLINE as u32
            && self.moves_at(&child).spawn(&child.board, next).is_none();
        child.is_over = child.is_won() || is_block_out || self.top_out.locks_out(placement);
        (child, cleared_rows)
    }

    pub(crate) fn to_move(&self, placement: Placement) -> Move {
        Move { via_hold: placement.piece != self.queue[0], ..Move::of(placement) }
    }

    fn moves_at(&self, node: &Node) -> Moves {
        Moves { clutch: node.has_clutch, ..self.moves }
    }

    /// The piece that hold would give, if hold may be used and that piece is in view.
    fn piece_from_hold(&self, node: &Node) -> Option<Piece> {
        let is_spent = node.queue_index == 0 && self.is_hold_spent;
        if !self.has_hold || is_spent {
            return None;
        }
        node.held.or(self.queue.get(node.queue_index + 1).copied())
    }
}
