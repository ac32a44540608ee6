//! The field, the queue and the falling piece, and the moves that every driver shares.

use std::time::Duration;

use crate::board::CellSet;
use crate::dealer::Dealer;
use crate::garbage::Garbage;
use crate::kicks::Attempt;
use crate::piece::Turn;
use crate::rules::LockTest;
use crate::scoring::Streaks;
use crate::time::Micros;
use crate::{
    Board, Cells, Ending, Error, Event, EventKind, Goal, Piece, Rows, Rules, Setup, Stats, Tile,
};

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
        self.cells = self.cells.moved(dx, dy);
        self.last_turn = None;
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
    pub(super) now: Micros,
    pub(super) phase: Phase,
    pub(super) board: Board,
    pub(super) dealer: Dealer,
    pub(super) held: Option<Tile>,
    pub(super) hold_used: bool,
    pub(super) garbage: Garbage,
    pub(super) stats: Stats,
    pub(super) streaks: Streaks,
    /// Clears since the last lock.
    pub(super) chain: u32,
    /// The cells of the stones that are falling.
    pub(super) loose: CellSet,
    /// Whether the top grade is still within reach.
    pub(super) on_pace: bool,
    pub(super) events: Events,
}

impl Well {
    /// A well that waits for its first piece.
    pub(super) fn new(rules: Rules, setup: &Setup) -> Result<Self, Error> {
        let mode = setup.mode;
        let board = setup.board.clone().unwrap_or_else(|| rules.empty_board());
        if board.size() != (rules.width, rules.height) {
            return Err(Error::Board(format!("it was made for another field than {mode}'s")));
        }
        if let Some(y) = board.full_rows().iter().next() {
            let row = y + 1;
            return Err(Error::Board(format!(
                "row {row} from the floor is full; leave a gap in it"
            )));
        }
        let mut given = setup.queue.iter().chain(&setup.held);
        if let Some(piece) = given.find(|piece| !rules.pieces().contains(piece)) {
            return Err(Error::Queue(format!("{mode} has no {piece} piece")));
        }
        let supply = match rules.goal {
            Goal::Rubble(rows) if board.garbage_rows(Rows::default()) == 0 => rows,
            _ => 0,
        };
        let mut stats = Stats::default();
        stats.level = rules.start_level;
        let mut dealer = Dealer::new(rules.randomizer, rules.pieces(), setup.seed, &setup.queue);
        if setup.queue_ends {
            dealer.end_after(setup.queue.len());
        }
        Ok(Self {
            rules,
            now: 0,
            phase: Phase::Delay { wait: Wait::Entry, from: 0, until: 0 },
            board,
            dealer,
            held: setup.held.map(Tile::from),
            hold_used: false,
            garbage: Garbage::new(setup.seed, rules.width, supply),
            stats,
            streaks: Streaks::default(),
            chain: 0,
            loose: [0; _],
            on_pace: true,
            events: Events::default(),
        })
    }

    pub(super) fn emit(&mut self, kind: EventKind) {
        self.events.0.push(Event { time: Duration::from_micros(self.now), kind });
    }

    pub(super) fn end(&mut self, ending: Ending) {
        self.phase = Phase::Over(ending);
        self.emit(EventKind::Ended(ending));
    }

    /// Ends the game or, if it is endless, empties the field.
    pub(super) fn top_out(&mut self, ending: Ending) {
        if self.rules.goal == Goal::Endless {
            self.board = self.rules.empty_board();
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

    pub(super) fn is_resting(&self) -> bool {
        self.active().is_some() && !self.can_move(0, -1)
    }

    /// Brings in the next piece.
    pub(super) fn spawn(&mut self, buffered: Buffered) {
        if self.is_over() {
            return;
        }
        if self.stats.pieces > 0 {
            self.stats.level = self.rules.levels.after_spawn(self.stats.level);
        }
        self.hold_used = false;
        let Some(dealt) = self.deal().or_else(|| self.held.take()) else {
            return self.end(Ending::Finished);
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
        self.rules.shapes[piece as usize].states[state].moved(x, y)
    }

    fn enter(&mut self, tile: Tile, turn: Option<Turn>) {
        let corner = self.rules.shapes[tile.piece as usize].spawn;
        let fits = |state| self.board.fits(&self.cells(tile.piece, state, corner), 0, 0);
        let turn = turn.filter(|turn| fits(turn.applied_to(0)));
        let state = turn.map_or(0, |turn| turn.applied_to(0));
        if !fits(state) && self.rules.lock_test != LockTest::Overlap {
            self.top_out(Ending::BlockOut);
        }
        if !self.is_over() {
            let cells = self.cells(tile.piece, state, corner);
            let last_turn = turn.map(|turn| (turn, (0, 0)));
            self.phase = Phase::Falling(ActivePiece { tile, state, corner, cells, last_turn });
            self.emit(EventKind::Spawned(tile));
        }
    }

    /// Tries a shift. `bumped` is the press's own record of whether it has been blocked yet.
    pub(super) fn shift(&mut self, dx: i8, bumped: &mut bool) -> bool {
        let moved = self.can_move(dx, 0);
        if moved && let Phase::Falling(active) = &mut self.phase {
            active.step(dx, 0);
            self.emit(EventKind::Shifted);
        } else if !*bumped {
            *bumped = true;
            let cost = self.rules.scoring.bump_cost();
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

    pub(super) fn score_drop(&mut self, rows: i8, points_per_row: i64) {
        if self.rules.scoring.scores_drops() {
            self.stats.score += i64::from(rows) * points_per_row;
        }
    }

    pub(super) fn turn(&mut self, turn: Turn) -> bool {
        let Some(&active) = self.active() else { return false };
        let piece = active.tile.piece;
        let state = turn.applied_to(active.state);
        let attempt = Attempt {
            piece,
            state: active.state,
            turn,
            before: active.cells,
            after: self.cells(piece, state, active.corner),
            box_left: active.corner.0,
        };
        let Some(kick) = self.rules.kicks.find(&self.board, &attempt) else { return false };
        let mut turned = ActivePiece { state, cells: attempt.after, ..active };
        turned.step(kick.0, kick.1);
        turned.last_turn = Some((turn, kick));
        self.phase = Phase::Falling(turned);
        self.emit(EventKind::Turned);
        true
    }
}
