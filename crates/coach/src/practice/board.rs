//! The practice board in play, and being edited.

use fourfall_bot::Placement;
use fourfall_engine::{Error, Event, EventKind, Game, Handling, Input, Mode, Piece};

use super::conditions::{Conditions, GarbageFlow};
use super::history::{Snapshot, SourcePage};
use crate::aim::Aim;
use crate::exercise::{Exercise, Runner};
use crate::fumen::{Fumen, Page};
use crate::hint::HintSearch;
use crate::moves::Move;
use crate::position::Position;
use crate::standard::{empty_board, is_standard};

/// What the editor puts in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Eraser,
    Garbage,
    Colour(Piece),
}

/// Which wall kicks a turn tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KickTable {
    Srs,
    SrsPlus,
}

/// A game with unlimited undo, hints and an editor. It has no gravity and no lock timer unless asked.
///
/// Each lock and each edit is one step of undo. After a top-out it waits for an undo or an edit.
#[derive(Clone, Debug)]
pub struct Practice {
    runner: Runner,
    history: Vec<Snapshot>,
    /// The index in `history` that the game in play went on from.
    current: usize,
    /// Whether the current snapshot came from a brush stroke that a drag may add to.
    is_painting: bool,
    gravity: u32,
    garbage: GarbageFlow,
    /// How long it has been played since the garbage was set.
    garbage_ms: u64,
    seed: u64,
    aim: Aim,
    fumen: Option<Fumen>,
    moment: u32,
}

impl Practice {
    /// The highest level of gravity.
    pub const MOST_GRAVITY: u32 = 20;

    /// An empty board, with the seed's pieces.
    pub fn new(handling: Handling, kicks: KickTable, seed: u64) -> Self {
        let mut position = Position::new(empty_board(), Vec::new());
        position.srs_plus = kicks == KickTable::SrsPlus;
        Self::from_position(&position, handling, seed)
    }

    /// The seed's pieces follow the position's own.
    pub fn from_position(position: &Position, handling: Handling, seed: u64) -> Self {
        let first = Snapshot::at(position, Conditions::default(), seed);
        Self {
            runner: Runner::new(first.game.clone(), handling),
            history: vec![first],
            current: 0,
            is_painting: false,
            gravity: 0,
            garbage: GarbageFlow::default(),
            garbage_ms: 0,
            seed,
            aim: position.aim,
            fumen: None,
            moment: 0,
        }
    }

    /// The board, hold and queue as they stand, for [`Position::fumen`].
    pub fn position(&self) -> Position {
        Position { aim: self.aim, ..self.snapshot().position_of(&self.runner.game) }
    }

    /// Takes back the hold of the piece in play, or else the last lock or edit.
    pub fn undo(&mut self) {
        if self.has_held_since_snapshot() {
            self.restore(self.current);
        } else {
            self.restore(self.current.saturating_sub(1));
        }
    }

    pub fn redo(&mut self) {
        if self.current + 1 < self.history.len() {
            self.restore(self.current + 1);
        }
    }

    /// Takes back the pieces that were placed since the last edit, as one step of undo.
    pub fn restart(&mut self) {
        let steps = &self.history[..=self.current];
        let last_edit = steps.iter().rposition(|snapshot| snapshot.is_edit).unwrap_or(0);
        if last_edit < self.current {
            let start = self.history[last_edit].clone();
            self.push_snapshot(start.clone());
            self.history[self.current].source_page = start.source_page;
        }
        self.restore(self.current);
    }

    /// The level whose gravity and lock timer apply, or 0 for neither.
    pub fn gravity(&self) -> u32 {
        self.gravity
    }

    /// The piece in play starts again, and so do the totals.
    pub fn set_gravity(&mut self, level: u32) {
        self.gravity = level.min(Self::MOST_GRAVITY);
        self.restore(self.current);
    }

    pub fn garbage(&self) -> GarbageFlow {
        self.garbage
    }

    /// The piece in play starts again.
    pub fn set_garbage(&mut self, garbage: GarbageFlow) {
        self.garbage = garbage;
        self.garbage_ms = 0;
        self.restore(self.current);
    }

    /// Takes the piece in play and those after it, such as `TIO`. The seed's pieces follow.
    pub fn set_queue(&mut self, letters: &str) -> Result<(), Error> {
        let queue = Mode::MARATHON.parse_queue(letters)?;
        self.apply_edit(&Position { known_pieces: queue.len(), queue, ..self.position() });
        Ok(())
    }

    /// A piece that the standard rules lack empties the hold.
    pub fn set_hold(&mut self, piece: Option<Piece>) {
        self.apply_edit(&Position { held: piece.filter(is_standard), ..self.position() });
    }

    pub fn clear_board(&mut self) {
        self.apply_edit(&Position { board: empty_board(), ..self.position() });
    }

    /// Paints a cell of the well, and says whether that changed it. A row's last gap stays open.
    pub fn paint(&mut self, x: i8, y: i8, brush: Brush) -> bool {
        self.is_painting = false;
        self.drag(x, y, brush)
    }

    /// As [`Self::paint`], within the same step of undo.
    pub fn drag(&mut self, x: i8, y: i8, brush: Brush) -> bool {
        if brush != Brush::Eraser && y >= self.game().rules().visible_rows() {
            return false;
        }
        let mut position = self.position();
        let before = position.board.to_string();
        match brush {
            Brush::Eraser => position.board.empty(x, y),
            Brush::Garbage => position.board.fill(x, y, None),
            Brush::Colour(piece) => position.board.fill(x, y, Some(piece).filter(is_standard)),
        }
        let filled_a_row = position.board.remove_full_rows().count() > 0;
        if filled_a_row || position.board.to_string() == before {
            return false;
        }
        if self.is_painting {
            // Overwrite the snapshot of the stroke so far.
            self.current -= 1;
        }
        self.apply_edit(&position);
        self.is_painting = true;
        true
    }

    /// Shows a fumen's first page.
    pub fn load(&mut self, fumen: Fumen) {
        for snapshot in &mut self.history {
            snapshot.source_page = None;
        }
        self.fumen = Some(fumen);
        self.show_page(0);
    }

    /// The page that play began from: its index, the number of pages, and the page.
    pub fn page(&self) -> Option<(usize, usize, &Page)> {
        let index = self.snapshot().source_page?.index;
        let pages = self.fumen.as_ref()?.pages();
        Some((index, pages.len(), &pages[index]))
    }

    /// Shows a page, if the fumen has it. Its full rows are gone, as they are on the page after.
    pub fn show_page(&mut self, index: usize) {
        if let Some(fumen) = &self.fumen
            && index < fumen.pages().len()
        {
            let srs_plus = self.game().rules().has_srs_plus();
            self.apply_edit(&Position { srs_plus, ..Position::of_page(fumen, index) });
            self.history[self.current].source_page = Some(SourcePage { index, is_untouched: true });
        }
    }

    /// It changes with each new piece, hold and edit, and so outdates a hint.
    pub fn moment(&self) -> u32 {
        self.moment
    }

    /// `None` if no piece is in play. While garbage is being sent, the hint is for digging.
    pub fn hint_search(&self) -> Option<HintSearch> {
        let mut snapshot = fourfall_transcript::Snapshot::of(self.game());
        if self.garbage.rows_per_minute > 0 {
            return HintSearch::new(&snapshot, Aim::Dig);
        }
        if self.aim == Aim::Dig {
            // No more is coming, so what is there is all that is left to dig.
            snapshot.rows_left = snapshot.garbage_rows().last().map(|y| y as u32 + 1);
        }
        HintSearch::new(&snapshot, self.aim)
    }

    fn conditions(&self) -> Conditions {
        let is_sent = self.garbage.rows_per_minute > 0;
        Conditions {
            gravity: self.gravity,
            messiness: if is_sent { self.garbage.messiness } else { 0 },
        }
    }

    fn send_garbage(&mut self, passed_ms: u64) {
        let sent = self.garbage.attacks_by(self.garbage_ms);
        self.garbage_ms += passed_ms;
        if self.garbage.attacks_by(self.garbage_ms) > sent {
            self.runner.receive(GarbageFlow::ATTACK_ROWS);
        }
    }

    /// Turns the page if a piece has locked where the page showed it.
    fn follow_page(&mut self, shown: SourcePage, locked: Placement) {
        let Some(pages) = self.fumen.as_ref().map(Fumen::pages) else { return };
        let is_on_target =
            pages[shown.index].placement().is_some_and(|it| it.cells() == locked.cells());
        let index = shown.index + 1;
        let Some(next) = pages.get(index).filter(|_| shown.is_untouched && is_on_target) else {
            return;
        };
        let cells = fourfall_bot::Board::from;
        if cells(&next.board()) == cells(self.snapshot().game.board()) {
            self.history[self.current].source_page = Some(SourcePage { index, is_untouched: true });
        } else {
            self.show_page(index);
        }
    }

    fn snapshot(&self) -> &Snapshot {
        &self.history[self.current]
    }

    fn has_held_since_snapshot(&self) -> bool {
        let game = self.game();
        game.falling().is_some() && game.is_hold_spent() && !self.snapshot().game.is_hold_spent()
    }

    /// Starts again from a position, as a new step of undo.
    fn apply_edit(&mut self, position: &Position) {
        self.push_snapshot(Snapshot::at(position, self.conditions(), self.seed));
        self.restore(self.current);
    }

    /// Adds a step of undo, and drops the steps of redo.
    fn push_snapshot(&mut self, mut snapshot: Snapshot) {
        if let Some(page) = self.snapshot().source_page {
            snapshot.source_page = Some(SourcePage { is_untouched: false, ..page });
        }
        self.current += 1;
        self.history.truncate(self.current);
        self.history.push(snapshot);
        self.is_painting = false;
    }

    fn restore(&mut self, index: usize) {
        let conditions = self.conditions();
        let snapshot = &mut self.history[index];
        snapshot.set_conditions(conditions, self.seed);
        self.runner.replace_game(snapshot.game.clone());
        self.current = index;
        self.moment += 1;
        self.is_painting = false;
    }
}

impl Exercise for Practice {
    fn play(&mut self, ms: u64, input: Option<Input>) -> &[Event] {
        let passed_ms = ms.saturating_sub(self.runner.now);
        self.runner.play(ms, input);
        self.send_garbage(passed_ms);
        if let Some(locked) = self.runner.last_lock() {
            let shown = self.snapshot().source_page;
            self.push_snapshot(self.snapshot().after_lock(self.runner.game.clone()));
            if let Some(shown) = shown {
                self.follow_page(shown, locked);
            }
        }
        let outdates_hint =
            |event: &Event| matches!(event.kind, EventKind::Locked(..) | EventKind::Spawned(_));
        if self.runner.events.iter().any(outdates_hint) {
            self.moment += 1;
        }
        &self.runner.events
    }

    fn game(&self) -> &Game {
        &self.runner.game
    }

    /// The piece of a fumen page that is still untouched.
    fn outline(&self) -> Option<Move> {
        if !self.snapshot().source_page?.is_untouched {
            return None;
        }
        let (_, _, page) = self.page()?;
        page.placement().map(Move::of)
    }
}
