//! A first lesson on the controls.

use fourfall_bot::Placement;
use fourfall_engine::{Action, Event, Game, Handling, Input, Piece};

use crate::exercise::{Exercise, Runner};
use crate::moves::Move;
use crate::position::{HoldRule, Position};

/// How long a placement stays in view before the next step or try.
const PAUSE_MS: u64 = 700;

/// What a step teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonTopic {
    HardDrop,
    Shift,
    SlideToWall,
    TurnClockwise,
    TurnCounterClockwise,
    Tuck,
    Hold,
}

/// A step is done when a piece locks on its target.
#[derive(Debug)]
pub struct LessonStep {
    pub topic: LessonTopic,
    /// The actions whose keys to show. The first is the new one.
    pub actions: &'static [Action],
    rows: &'static str,
    queue: &'static str,
    target_piece: Piece,
    target_cells: [(i8, i8); 4],
}

const STEPS: [LessonStep; 7] = [
    LessonStep {
        topic: LessonTopic::HardDrop,
        actions: &[Action::HardDrop],
        rows: "XXX....XXX",
        queue: "I",
        target_piece: Piece::I,
        target_cells: [(3, 0), (4, 0), (5, 0), (6, 0)],
    },
    LessonStep {
        topic: LessonTopic::Shift,
        actions: &[Action::Left, Action::HardDrop],
        rows: "XX..XXXXXX/XX..XXXXXX",
        queue: "O",
        target_piece: Piece::O,
        target_cells: [(2, 0), (3, 0), (2, 1), (3, 1)],
    },
    LessonStep {
        topic: LessonTopic::SlideToWall,
        actions: &[Action::Right, Action::HardDrop],
        rows: "XXXXXXXX../XXXXXXXX..",
        queue: "O",
        target_piece: Piece::O,
        target_cells: [(8, 0), (9, 0), (8, 1), (9, 1)],
    },
    LessonStep {
        topic: LessonTopic::TurnClockwise,
        actions: &[Action::Clockwise, Action::HardDrop],
        rows: "XXXX..XXXX/XXXX.XXXXX",
        queue: "T",
        target_piece: Piece::T,
        target_cells: [(4, 0), (4, 1), (4, 2), (5, 1)],
    },
    LessonStep {
        topic: LessonTopic::TurnCounterClockwise,
        actions: &[Action::CounterClockwise, Action::HardDrop],
        rows: "XXX..XXXXX/XXXX.XXXXX",
        queue: "T",
        target_piece: Piece::T,
        target_cells: [(4, 0), (4, 1), (4, 2), (3, 1)],
    },
    LessonStep {
        topic: LessonTopic::Tuck,
        actions: &[Action::SoftDrop, Action::Left, Action::HardDrop],
        rows: "XXXX....../XX....XXXX/XX....XXXX",
        queue: "O",
        target_piece: Piece::O,
        target_cells: [(2, 0), (3, 0), (2, 1), (3, 1)],
    },
    LessonStep {
        topic: LessonTopic::Hold,
        actions: &[Action::Hold, Action::Clockwise, Action::HardDrop],
        rows: "XXXXX.XXXX/XXXXX.XXXX/XXXXX.XXXX/XXXXX.XXXX",
        queue: "SI",
        target_piece: Piece::I,
        target_cells: [(5, 0), (5, 1), (5, 2), (5, 3)],
    },
];

impl LessonStep {
    fn game(&self) -> Game {
        let uses_hold = self.actions.contains(&Action::Hold);
        let hold = if uses_hold { HoldRule::Allowed } else { HoldRule::Banned };
        Position::built_in(self.rows, self.queue).fixed_queue_game(hold)
    }

    fn target(&self) -> Option<Move> {
        let placement = Placement::covering(self.target_piece, &self.target_cells)?;
        let via_hold = !self.queue.starts_with(self.target_piece.letter());
        Some(Move { via_hold, ..Move::of(placement) })
    }
}

/// The steps in turn. One that is missed is repeated.
#[derive(Clone, Debug)]
pub struct Lesson {
    runner: Runner,
    index: usize,
    pause: Option<Pause>,
}

/// The wait after a piece locks.
#[derive(Clone, Copy, Debug)]
struct Pause {
    ends_ms: u64,
    was_on_target: bool,
}

impl Lesson {
    pub const STEPS: &[LessonStep] = &STEPS;

    pub fn new(handling: Handling) -> Self {
        Self { runner: Runner::new(STEPS[0].game(), handling), index: 0, pause: None }
    }

    /// The step and its index, or `None` once the lesson is over.
    pub fn step(&self) -> Option<(usize, &'static LessonStep)> {
        Some((self.index, Self::STEPS.get(self.index)?))
    }

    /// In the short pause after a piece locks: whether it was on the target.
    pub fn was_right(&self) -> Option<bool> {
        self.pause.map(|pause| pause.was_on_target)
    }
}

impl Exercise for Lesson {
    fn play(&mut self, ms: u64, input: Option<Input>) -> &[Event] {
        let input = match input {
            Some(Input::Press(_)) if self.pause.is_some() => None,
            other => other,
        };
        self.runner.play(ms, input);
        if let Some(played) = self.runner.last_lock() {
            let cells = Move::of(played).cells;
            let was_on_target = self.outline().is_some_and(|target| target.cells == cells);
            self.pause = Some(Pause { ends_ms: self.runner.now + PAUSE_MS, was_on_target });
        } else if let Some(pause) = self.pause
            && ms >= pause.ends_ms
        {
            self.pause = None;
            if pause.was_on_target {
                self.index += 1;
            }
            if let Some((_, step)) = self.step() {
                self.runner.replace_game(step.game());
            }
        }
        &self.runner.events
    }

    fn game(&self) -> &Game {
        &self.runner.game
    }

    fn outline(&self) -> Option<Move> {
        if self.was_right() == Some(true) {
            return None;
        }
        let (_, step) = self.step()?;
        step.target()
    }
}
