//! The field, the queue and the falling piece, and the moves that every driver shares.

use std::sync::Arc;
use std::time::Duration;

use crate::board::CellSet;
use crate::dealer::Dealer;
use crate::garbage::Garbage;
use crate::kicks::Attempt;
use crate::piece::Turn;
use crate::rules::LockTest;
use crate::scoring::Bonuses;
use crate::shapes::Shape;
use crate::speed::Speed;
use crate::time::Micros;
use crate::{Board, Cells, Ending, Event, EventKind, Piece, Rows, Rules, Stats, Streak, Tile};

const HARD_DROP_POINTS: i64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ActivePiece {
    pub(super) tile: Tile,
    /// Clockwise quarters from the spawn state.
    pub(super) state: usize,
    /// The top left cell of its box.
    pub(super) corner: (i8, i8),
    pub(super) cells: Cells,
    /// The last successful move, if it was a turn, with its kick.
    pub(super) last_turn: Option<(Turn, (i8, i8))>,
}

impl ActivePiece {
    fn step(&mut self, dx: i8, dy: i8) {
        self.corner = (self.corner.0 + dx, self.corner.1 + dy);
        self.cells.step(dx, dy);
        self.last_turn = None;
    }

    pub(super) fn stepped(mut self, dx: i8, dy: i8) -> Self {
        self.step(dx, dy);
        self
    }
}

/// What the player asked for during a delay, to apply at the spawn.
#[derive(Clone, Copy, Default)]
pub(super) struct Buffered {
    pub(super) hold: bool,
    pub(super) turn: Option<Turn>,
}

/// What happens when a delay ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wait {
    /// These rows go.
    Clear(Rows),
    /// Loose stones fall a row.
    Settle,
    /// The next piece spawns.
    Entry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Falling(ActivePiece),
    Delay { wait: Wait, from: Micros, until: Micros },
    Over(Ending),
}

/// The last call's events. They are no part of the state, so all lists compare as equal.
#[derive(Clone, Debug, Default, Eq)]
pub(super) struct Events(pub(super) Vec<Event>);

impl PartialEq for Events {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Well {
    pub(super) rules: Rules,
    /// By piece, as the rules place them in this field.
    pub(super) shapes: Arc<[Shape]>,
    pub(super) now: Micros,
    pub(super) phase: Phase,
    pub(super) board: Board,
    pub(super) dealer: Dealer,
    /// How the game ends if the queue does.
    pub(super) out_of_pieces: Ending,
    /// Whether a player wrote the rules, so that they need guards which no built-in mode does.
    pub(super) has_own_sheet: bool,
    /// Whether the rules have any goal or limit.
    pub(super) has_targets: bool,
    pub(super) held: Option<Tile>,
    pub(super) hold_used: bool,
    pub(super) garbage: Garbage,
    /// The rows of garbage that the goal asks for in all, or 0.
    pub(super) garbage_goal: u32,
    /// Rows on the timer that fell due between two pieces.
    pub(super) timed_rows_owed: u32,
    /// Rows of attack that were left after cancelling.
    pub(super) sent: u32,
    pub(super) stats: Stats,
    pub(super) streak: Streak,
    pub(super) bonuses: Bonuses,
    /// Clears since the last lock.
    pub(super) chain: u32,
    pub(super) last_lock_cleared: bool,
    /// The time up to which the blocks' ages are counted.
    pub(super) aged_at: Micros,
    /// The cells of the stones that are falling.
    pub(super) loose: CellSet,
    /// Whether the top grade is still within reach.
    pub(super) on_pace: bool,
    pub(super) events: Events,
}

impl Well {
    pub(super) fn emit(&mut self, kind: EventKind) {
        self.events.0.push(Event { time: Duration::from_micros(self.now), kind });
    }

    pub(super) fn end(&mut self, ending: Ending) {
        self.phase = Phase::Over(ending);
        self.emit(EventKind::Ended(ending));
    }

    /// Ends the game or, if it is endless, empties the field.
    pub(super) fn top_out(&mut self, ending: Ending) {
        if self.rules.endless {
            self.board.wipe();
            self.emit(EventKind::Wiped);
        } else {
            self.end(ending);
        }
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    pub(super) fn active(&self) -> Option<&ActivePiece> {
        if let Phase::Falling(active) = &self.phase { Some(active) } else { None }
    }

    pub(super) fn can_move(&self, dx: i8, dy: i8) -> bool {
        self.active().is_some_and(|active| self.board.fits(&active.cells, dx, dy))
    }

    /// Whether the piece can go one step to the side, which is -1 or 1.
    pub(super) fn can_shift(&self, side: i8) -> bool {
        self.can_move(side * self.rules.piece_scale(), 0)
    }

    /// The lines that so many rows count as.
    pub(super) fn in_lines(&self, rows: u32) -> u32 {
        rows.div_ceil(self.rules.piece_scale() as u32)
    }

    /// The gravity of a piece that spawns now, on the clock of timers.
    pub(super) fn speed(&self) -> Speed {
        let timing = &self.rules.timing;
        timing.gravity.speed(timing.gravity_growth, self.rules.levels.start, &self.stats)
    }

    pub(super) fn is_resting(&self) -> bool {
        self.active().is_some() && !self.can_move(0, -1)
    }

    /// Brings in the next piece.
    pub(super) fn spawn(&mut self, buffered: Buffered) {
        if self.timed_rows_owed > 0 && !self.is_over() {
            self.raise_owed_rows();
        }
        if self.is_over() {
            return;
        }
        if self.stats.pieces > 0 {
            self.stats.level = self.rules.levels.after_spawn(self.stats.level);
        }
        self.hold_used = false;
        let Some(dealt) = self.deal().or_else(|| self.held.take()) else {
            return self.end(self.out_of_pieces);
        };
        let swapped = if buffered.hold { self.swap(dealt) } else { None };
        self.enter(swapped.unwrap_or(dealt), buffered.turn);
    }

    /// Swaps the falling piece for the held one, if that is allowed now.
    pub(super) fn hold(&mut self) -> bool {
        if self.hold_used {
            return false;
        }
        let Some(&ActivePiece { tile, .. }) = self.active() else { return false };
        let Some(incoming) = self.swap(tile) else { return false };
        self.enter(incoming, None);
        true
    }

    fn deal(&mut self) -> Option<Tile> {
        let tile = self.dealer.deal()?;
        self.stats.count_deal(tile.piece);
        Some(tile)
    }

    /// Holds `tile` and returns the piece that takes its place, unless there is none left.
    fn swap(&mut self, tile: Tile) -> Option<Tile> {
        let incoming = self.held.or_else(|| self.deal())?;
        self.held = Some(tile);
        self.hold_used = true;
        self.emit(EventKind::Held);
        Some(incoming)
    }

    fn cells(&self, piece: Piece, state: usize, (x, y): (i8, i8)) -> Cells {
        let mut cells = self.shapes[piece as usize].states[state];
        cells.step(x, y);
        cells
    }

    fn enter(&mut self, tile: Tile, turn: Option<Turn>) {
        let corner = self.shapes[tile.piece as usize].spawn;
        let turned = turn.map(|turn| {
            let state = turn.applied_to(0);
            let cells = self.cells(tile.piece, state, corner);
            ActivePiece { tile, state, corner, cells, last_turn: Some((turn, (0, 0))) }
        });
        let mut active =
            turned.filter(|it| self.board.fits(&it.cells, 0, 0)).unwrap_or_else(|| {
                let cells = self.cells(tile.piece, 0, corner);
                ActivePiece { tile, state: 0, corner, cells, last_turn: None }
            });
        if !self.board.fits(&active.cells, 0, 0) {
            if let Some(rows) = self.clutch_lift(&active.cells) {
                active.step(0, rows);
            } else if self.rules.lock_test != LockTest::Overlap {
                self.top_out(Ending::BlockOut);
            }
        }
        if !self.is_over() {
            self.phase = Phase::Falling(active);
            self.emit(EventKind::Spawned(tile));
        }
    }

    /// How far a blocked piece is lifted to where it fits, if the last lock earned that.
    fn clutch_lift(&self, cells: &Cells) -> Option<i8> {
        if !self.rules.clutch || !self.last_lock_cleared {
            return None;
        }
        (1..self.rules.height()).find(|&rows| self.board.fits(cells, 0, rows))
    }

    /// Tries a shift. `bumped` is the press's own record of whether it has been blocked yet.
    pub(super) fn shift(&mut self, side: i8, bumped: &mut bool) -> bool {
        let moved = self.can_shift(side);
        if moved && let Phase::Falling(active) = &mut self.phase {
            active.step(side * self.rules.piece_scale(), 0);
            self.emit(EventKind::Shifted);
        } else if !*bumped {
            *bumped = true;
            let cost = self.rules.scoring.bump;
            self.stats.score -= i64::from(cost);
            self.emit(EventKind::Bumped(cost));
        }
        moved
    }

    /// Moves the piece down by at most `rows`, and returns how far it went.
    pub(super) fn fall(&mut self, rows: i8) -> i8 {
        let Phase::Falling(active) = &mut self.phase else { return 0 };
        let rows = self.board.room_below(&active.cells, rows);
        if rows > 0 {
            active.step(0, -rows);
        }
        rows
    }

    /// Moves the piece to rest by a hard drop. The driver then locks it.
    pub(super) fn hard_drop(&mut self) {
        let rows = self.fall(i8::MAX);
        self.score_drop(rows, HARD_DROP_POINTS);
        self.emit(EventKind::HardDropped(rows));
    }

    pub(super) fn score_drop(&mut self, rows: i8, points_per_row: i64) {
        if self.rules.scoring.scores_drops_and_spins() {
            self.stats.score += i64::from(rows) * points_per_row;
        }
    }

    pub(super) fn turn(&mut self, turn: Turn) -> bool {
        let Some(active) = self.active() else { return false };
        let piece = active.tile.piece;
        let state = turn.applied_to(active.state);
        let attempt = Attempt {
            piece,
            state: active.state,
            turn,
            before: active.cells,
            after: self.cells(piece, state, active.corner),
            box_left: active.corner.0,
            scale: self.rules.piece_scale(),
        };
        let Some(kick) = self.rules.kicks.find(&self.board, &attempt) else { return false };
        let mut turned = ActivePiece { state, cells: attempt.after, ..*active };
        turned.step(kick.0, kick.1);
        turned.last_turn = Some((turn, kick));
        self.phase = Phase::Falling(turned);
        self.emit(EventKind::Turned);
        true
    }
}
