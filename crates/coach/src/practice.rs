//! The practice board.

use fourfall_engine::{Error, Event, EventKind, Game, Handling, Input, LockPolicy, Mode, Piece};

use crate::aim::Aim;
use crate::analysis::{Analysis, Situation};
use crate::exercise::{Exercise, Runner};
use crate::fumen::{Fumen, Page};
use crate::moves::Move;
use crate::position::{Position, pieces_dealt, start_game};
use crate::standard::{empty_board, is_standard};

/// The step by which a snapshot's game is run to the end of a delay.
const SKIP_DELAY_STEP_MS: u64 = 10;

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
    seed: u64,
    aim: Aim,
    fumen: Option<Fumen>,
    hint: Option<Analysis>,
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
        let gravity = 0;
        let first = Snapshot::at(position, gravity, seed);
        Self {
            runner: Runner::new(first.game.clone(), handling),
            history: vec![first],
            current: 0,
            is_painting: false,
            gravity,
            seed,
            aim: position.aim,
            fumen: None,
            hint: None,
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

    /// Starts the search for a hint for the piece in play. Once [`Self::think`] has finished it, the
    /// hint is the [outline](Exercise::outline) until the next lock, hold or edit.
    pub fn ask_hint(&mut self) {
        if self.hint.is_none() {
            self.hint = Situation::of(&fourfall_transcript::Snapshot::of(self.game()), self.aim)
                .map(Analysis::of_all_placements);
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.hint.as_ref().is_some_and(|hint| !hint.is_done())
    }

    /// Works on the hint, as [`Review::step`](crate::Review::step) does on a review.
    pub fn think(&mut self, nodes: u32) {
        if let Some(hint) = &mut self.hint {
            hint.run(nodes);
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
        self.push_snapshot(Snapshot::at(position, self.gravity, self.seed));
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
        let snapshot = &mut self.history[index];
        // Gravity is fixed when a game starts, so a snapshot with another level is made again.
        if snapshot.game.rules().start_level() != self.gravity {
            let position = snapshot.position_of(&snapshot.game);
            let remade = Snapshot::at(&position, self.gravity, self.seed);
            let (source_page, is_edit) = (snapshot.source_page, snapshot.is_edit);
            *snapshot = Snapshot { source_page, is_edit, ..remade };
        }
        self.runner.replace_game(snapshot.game.clone());
        self.current = index;
        self.hint = None;
        self.is_painting = false;
    }
}

impl Exercise for Practice {
    fn play(&mut self, ms: u64, input: Option<Input>) -> &[Event] {
        self.runner.play(ms, input);
        if self.runner.last_lock().is_some() {
            self.push_snapshot(self.snapshot().after_lock(self.runner.game.clone()));
        }
        let outdates_hint =
            |event: &Event| matches!(event.kind, EventKind::Locked(..) | EventKind::Held);
        if self.runner.events.iter().any(outdates_hint) {
            self.hint = None;
        }
        &self.runner.events
    }

    fn game(&self) -> &Game {
        &self.runner.game
    }

    /// The hint, or else the piece of a fumen page that is still untouched.
    fn outline(&self) -> Option<Move> {
        if let Some(hint) = self.hint.as_ref().and_then(Analysis::best_move) {
            return Some(hint);
        }
        if !self.snapshot().source_page?.is_untouched {
            return None;
        }
        let (_, _, page) = self.page()?;
        page.piece_without_full_rows()
    }
}

/// A state that undo can come back to.
#[derive(Clone, Debug)]
struct Snapshot {
    game: Game,
    /// The first piece, if it had no room to spawn, so that an edit can bring it back.
    blocked_piece: Option<Piece>,
    /// How many pieces, from the game's first, the player chose or had seen.
    known_pieces: usize,
    source_page: Option<SourcePage>,
    /// Whether it was set up, and not reached by a lock.
    is_edit: bool,
}

/// The page of the fumen that play began from.
#[derive(Clone, Copy, Debug)]
struct SourcePage {
    index: usize,
    /// There has been no lock or edit since it was shown.
    is_untouched: bool,
}

impl Snapshot {
    fn at(position: &Position, gravity: u32, seed: u64) -> Self {
        let mut setup = position.setup();
        setup.seed = seed;
        if gravity > 0 {
            setup.options.level = Some(gravity);
            setup.options.lock = LockPolicy::Limited;
        }
        let game = start_game(&setup);
        let is_blocked = game.ending().is_some();
        let blocked_piece = if is_blocked { position.queue.first().copied() } else { None };
        Self {
            game,
            blocked_piece,
            known_pieces: position.known_pieces,
            source_page: None,
            is_edit: true,
        }
    }

    /// The next snapshot, once a piece has locked in a game that went on from this one.
    fn after_lock(&self, mut game: Game) -> Self {
        // Undo comes back to the next piece's spawn, not into the clear before it.
        game.input(0, Input::ReleaseAll);
        while game.delay().is_some() {
            game.advance(game.time().as_millis() as u64 + SKIP_DELAY_STEP_MS);
        }
        Self {
            game,
            blocked_piece: None,
            known_pieces: self.known_pieces,
            source_page: None,
            is_edit: false,
        }
    }

    /// The position of this snapshot's game, or of one that went on from it.
    fn position_of(&self, game: &Game) -> Position {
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
