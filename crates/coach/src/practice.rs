//! The practice board.

use fourfall_engine::{Error, Event, EventKind, Game, Handling, Input, LockPolicy, Mode, Piece};

use crate::analysis::{Aim, Analysis, Sight};
use crate::exercise::Table;
use crate::position::{self, empty_board};
use crate::{Exercise, Fumen, Move, Page, Position};

/// What the editor puts in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Eraser,
    Rubble,
    Colour(Piece),
}

/// A state that undo can come back to.
#[derive(Clone, Debug)]
struct Moment {
    game: Game,
    /// The first piece, if it had no room to spawn, so that an edit can bring it back.
    blocked: Option<Piece>,
    /// How many pieces, from the game's first, the player chose or had seen.
    known: usize,
    /// The fumen page that is shown, and whether it is still untouched.
    page: Option<(usize, bool)>,
}

/// A game with unlimited undo, hints and an editor. It has no gravity and no lock timer unless asked.
///
/// Each lock and each edit is one step of undo. Topping out only waits for an undo or an edit.
#[derive(Clone, Debug)]
pub struct Practice {
    table: Table,
    history: Vec<Moment>,
    present: usize,
    /// Whether the present moment came from a stroke that a drag may add to.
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
    pub fn new(handling: Handling, srs_plus: bool, seed: u64) -> Self {
        let position = Position { srs_plus, ..Position::new(empty_board(), Vec::new()) };
        Self::from_position(&position, handling, seed)
    }

    /// The seed's pieces follow the position's own.
    pub fn from_position(position: &Position, handling: Handling, seed: u64) -> Self {
        let first = Moment::at(position, 0, seed);
        Self {
            table: Table::new(first.game.clone(), handling),
            history: vec![first],
            present: 0,
            is_painting: false,
            gravity: 0,
            seed,
            aim: position.aim,
            fumen: None,
            hint: None,
        }
    }

    /// The board, hold and queue as they stand, for [`Position::fumen`].
    pub fn position(&self) -> Position {
        let position = self.history[self.present].position_of(&self.table.game);
        Position { aim: self.aim, ..position }
    }

    /// Takes back the hold of the piece in play, or else the last lock or edit.
    pub fn undo(&mut self) {
        self.go_to(self.present.saturating_sub(usize::from(!self.has_held())));
    }

    pub fn redo(&mut self) {
        if self.present + 1 < self.history.len() {
            self.go_to(self.present + 1);
        }
    }

    /// Goes back to the start. Redo comes forward again.
    pub fn restart(&mut self) {
        self.go_to(0);
    }

    /// The level whose gravity and lock timer apply, or 0 for neither.
    pub fn gravity(&self) -> u32 {
        self.gravity
    }

    /// The piece in play starts again, and so do the totals.
    pub fn set_gravity(&mut self, level: u32) {
        self.gravity = level.min(Self::MOST_GRAVITY);
        self.go_to(self.present);
    }

    /// Takes the piece in play and those after it, such as `TIO`. The seed's pieces follow.
    pub fn set_queue(&mut self, letters: &str) -> Result<(), Error> {
        let queue = Mode::MARATHON.parse_queue(letters)?;
        self.arrange(&Position { known: queue.len(), queue, ..self.position() });
        Ok(())
    }

    /// A piece that the standard rules lack empties the hold.
    pub fn set_hold(&mut self, piece: Option<Piece>) {
        self.arrange(&Position { held: piece.filter(is_standard), ..self.position() });
    }

    pub fn clear_board(&mut self) {
        self.arrange(&Position { board: empty_board(), ..self.position() });
    }

    /// Paints a cell of the well, and says whether that changed it. A row's last gap stays open.
    pub fn paint(&mut self, x: i8, y: i8, brush: Brush) -> bool {
        self.is_painting = false;
        self.drag(x, y, brush)
    }

    /// As [`Self::paint`], within the same step of undo.
    pub fn drag(&mut self, x: i8, y: i8, brush: Brush) -> bool {
        let mut position = self.position();
        let before = position.board.to_string();
        match brush {
            Brush::Eraser => position.board.empty(x, y),
            _ if y >= self.game().rules().visible_rows() => {}
            Brush::Rubble => position.board.fill(x, y, None),
            Brush::Colour(piece) => position.board.fill(x, y, Some(piece).filter(is_standard)),
        }
        if position.board.remove_full_rows().count() > 0 || position.board.to_string() == before {
            return false;
        }
        self.present -= usize::from(self.is_painting);
        self.arrange(&position);
        self.is_painting = true;
        true
    }

    /// Shows a fumen's first page.
    pub fn load(&mut self, fumen: Fumen) {
        self.history.iter_mut().for_each(|moment| moment.page = None);
        self.fumen = Some(fumen);
        self.show_page(0);
    }

    /// The page that play began from: its index, the number of pages, and the page.
    pub fn page(&self) -> Option<(usize, usize, &Page)> {
        let ((index, _), pages) = (self.history[self.present].page?, self.fumen.as_ref()?.pages());
        Some((index, pages.len(), &pages[index]))
    }

    /// Shows a page, if the fumen has it. Its full rows are gone, as they are on the page after.
    pub fn show_page(&mut self, index: usize) {
        if let Some(fumen) = self.fumen.as_ref().filter(|fumen| index < fumen.pages().len()) {
            let srs_plus = self.game().rules().has_srs_plus();
            self.arrange(&Position { srs_plus, ..fumen.position(index) });
            self.history[self.present].page = Some((index, true));
        }
    }

    /// Starts on a hint for the piece in play. Once [thought](Self::think) out, it is the
    /// [outline](Exercise::outline) until the next lock, hold or edit.
    pub fn ask_hint(&mut self) {
        if self.hint.is_none() {
            self.hint = Sight::of(self.game(), self.aim).map(Analysis::of_all);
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

    fn has_held(&self) -> bool {
        let (game, then) = (self.game(), &self.history[self.present].game);
        game.falling().is_some() && game.is_hold_spent() && !then.is_hold_spent()
    }

    fn arrange(&mut self, position: &Position) {
        self.remember(Moment::at(position, self.gravity, self.seed));
        self.go_to(self.present);
    }

    fn remember(&mut self, moment: Moment) {
        let page = self.history[self.present].page.map(|(index, _)| (index, false));
        self.present += 1;
        self.history.truncate(self.present);
        self.history.push(Moment { page, ..moment });
        self.is_painting = false;
    }

    fn go_to(&mut self, index: usize) {
        let moment = &mut self.history[index];
        if moment.game.rules().start_level() != self.gravity {
            let position = moment.position_of(&moment.game);
            *moment =
                Moment { page: moment.page, ..Moment::at(&position, self.gravity, self.seed) };
        }
        self.table.lay(moment.game.clone());
        (self.present, self.hint, self.is_painting) = (index, None, false);
    }
}

fn is_standard(piece: &Piece) -> bool {
    Mode::MARATHON.rules().pieces().contains(piece)
}

impl Moment {
    fn at(position: &Position, gravity: u32, seed: u64) -> Self {
        let mut setup = position.setup();
        setup.seed = seed;
        if gravity > 0 {
            (setup.options.level, setup.options.lock) = (Some(gravity), LockPolicy::Limited);
        }
        let game = position::start(&setup);
        let blocked = position.queue.first().copied().filter(|_| game.ending().is_some());
        Self { game, blocked, known: position.known, page: None }
    }

    /// The position of this moment's game, or of one that went on from it.
    fn position_of(&self, game: &Game) -> Position {
        let mut position = Position::of_standard(game);
        position.queue.splice(..0, self.blocked);
        let in_play = usize::from(game.falling().is_some() || self.blocked.is_some());
        let chosen = (self.known + in_play).saturating_sub(position::dealt(game) as usize);
        let kept = position.queue.len() - in_play;
        position
            .queue
            .extend(game.pieces_to_come().take(chosen.saturating_sub(in_play)).skip(kept));
        Position { known: position.known.max(chosen), ..position }
    }
}

impl Exercise for Practice {
    fn play(&mut self, ms: u64, input: Option<Input>) -> &[Event] {
        self.table.play(ms, input);
        if self.table.lock().is_some() {
            // Undo comes back to the next piece's spawn, not into the clear before it.
            let mut game = self.table.game.clone();
            game.input(0, Input::ReleaseAll);
            while game.delay().is_some() {
                game.advance(game.time().as_millis() as u64 + 10);
            }
            let known = self.history[self.present].known;
            self.remember(Moment { game, blocked: None, known, page: None });
        }
        let changes = |event: &Event| matches!(event.kind, EventKind::Locked(..) | EventKind::Held);
        if self.table.events.iter().any(changes) {
            self.hint = None;
        }
        &self.table.events
    }

    fn game(&self) -> &Game {
        &self.table.game
    }

    /// The hint, or else the piece of a fumen page that is still untouched.
    fn outline(&self) -> Option<Move> {
        let is_untouched = self.history[self.present].page.is_some_and(|(_, untouched)| untouched);
        let shown = || self.page().filter(|_| is_untouched)?.2.settled_piece();
        self.hint.as_ref().and_then(Analysis::best_move).or_else(shown)
    }
}
