//! The first minute: a lesson on the controls.

use fourfall_bot::Placement;
use fourfall_engine::{Action, Event, Game, Handling, Input, Piece};

use crate::exercise::Table;
use crate::{Exercise, Move, Position};

/// How long a placement stays in view before the next step or try.
const PAUSE_MS: u64 = 700;

/// A step is done when a piece locks on its target.
#[derive(Debug)]
pub struct LessonStep {
    /// It names no key, since keys are the player's own.
    pub text: &'static str,
    /// The actions whose keys to show. The first is the new one.
    pub actions: &'static [Action],
    rows: &'static str,
    queue: &'static str,
    target: (Piece, [(i8, i8); 4]),
}

const STEPS: [LessonStep; 7] = [
    LessonStep {
        text: "Drop the piece into the gap. A full row clears.",
        actions: &[Action::HardDrop],
        rows: "XXX....XXX",
        queue: "I",
        target: (Piece::I, [(3, 0), (4, 0), (5, 0), (6, 0)]),
    },
    LessonStep {
        text: "Move the piece left, over the outline, and drop it.",
        actions: &[Action::Left, Action::HardDrop],
        rows: "XX..XXXXXX/XX..XXXXXX",
        queue: "O",
        target: (Piece::O, [(2, 0), (3, 0), (2, 1), (3, 1)]),
    },
    LessonStep {
        text: "Keep moving right, and the piece slides to the wall.",
        actions: &[Action::Right, Action::HardDrop],
        rows: "XXXXXXXX../XXXXXXXX..",
        queue: "O",
        target: (Piece::O, [(8, 0), (9, 0), (8, 1), (9, 1)]),
    },
    LessonStep {
        text: "Turn the piece clockwise, so that it fits.",
        actions: &[Action::Clockwise, Action::HardDrop],
        rows: "XXXX..XXXX/XXXX.XXXXX",
        queue: "T",
        target: (Piece::T, [(4, 0), (4, 1), (4, 2), (5, 1)]),
    },
    LessonStep {
        text: "It turns the other way, too.",
        actions: &[Action::CounterClockwise, Action::HardDrop],
        rows: "XXX..XXXXX/XXXX.XXXXX",
        queue: "T",
        target: (Piece::T, [(4, 0), (4, 1), (4, 2), (3, 1)]),
    },
    LessonStep {
        text: "Lower the piece to the floor, slide it under the ledge, and drop it.",
        actions: &[Action::SoftDrop, Action::Left, Action::HardDrop],
        rows: "XXXX....../XX....XXXX/XX....XXXX",
        queue: "O",
        target: (Piece::O, [(2, 0), (3, 0), (2, 1), (3, 1)]),
    },
    LessonStep {
        text: "Hold this piece for later. Stand the next in the gap: four rows are a quad.",
        actions: &[Action::Hold, Action::Clockwise, Action::HardDrop],
        rows: "XXXXX.XXXX/XXXXX.XXXX/XXXXX.XXXX/XXXXX.XXXX",
        queue: "SI",
        target: (Piece::I, [(5, 0), (5, 1), (5, 2), (5, 3)]),
    },
];

impl LessonStep {
    fn game(&self) -> Game {
        Position::written(self.rows, self.queue).exact_game(self.actions.contains(&Action::Hold))
    }

    fn target(&self) -> Option<Move> {
        let (piece, cells) = self.target;
        Some(Move::new(
            Placement::covering(piece, &cells)?,
            !self.queue.starts_with(piece.letter()),
        ))
    }
}

/// The steps in turn. One that is missed comes again.
#[derive(Clone, Debug)]
pub struct Lesson {
    table: Table,
    index: usize,
    /// When the piece locked, and whether on the target.
    placed: Option<(u64, bool)>,
}

impl Lesson {
    pub const STEPS: &[LessonStep] = &STEPS;

    pub fn new(handling: Handling) -> Self {
        Self { table: Table::new(STEPS[0].game(), handling), index: 0, placed: None }
    }

    /// The step and its index, or `None` once the lesson is over.
    pub fn step(&self) -> Option<(usize, &'static LessonStep)> {
        Some((self.index, Self::STEPS.get(self.index)?))
    }

    /// In the short pause after a piece locks: whether it was on the target.
    pub fn was_right(&self) -> Option<bool> {
        self.placed.map(|(_, right)| right)
    }
}

impl Exercise for Lesson {
    fn play(&mut self, ms: u64, input: Option<Input>) -> &[Event] {
        let is_open = self.placed.is_none() || !matches!(input, Some(Input::Press(_)));
        self.table.play(ms, input.filter(|_| is_open));
        if let Some(played) = self.table.lock() {
            let cells = Move::new(played, false).cells;
            let right = self.outline().is_some_and(|target| target.cells == cells);
            self.placed = Some((self.table.now, right));
        } else if let Some((_, right)) = self.placed.take_if(|(at, _)| ms >= *at + PAUSE_MS) {
            self.index += usize::from(right);
            if let Some((_, step)) = self.step() {
                self.table.lay(step.game());
            }
        }
        &self.table.events
    }

    fn game(&self) -> &Game {
        &self.table.game
    }

    fn outline(&self) -> Option<Move> {
        self.step().filter(|_| self.was_right() != Some(true))?.1.target()
    }
}
