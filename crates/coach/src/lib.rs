//! Internal to fourfall: review, finesse, practice, openers, puzzles, drills and fumen.
//!
//! ```
//! use fourfall_coach::{Exercise, Fumen, KickTable, Practice};
//! use fourfall_engine::{Action, Handling, Input};
//!
//! let mut practice = Practice::new(Handling::default(), KickTable::Srs, 0);
//! practice.load(Fumen::decode("https://example.org/?v115@bhC8DeC8JeAgH").unwrap());
//! practice.set_queue("I")?;
//! practice.input(100, Input::Press(Action::HardDrop));
//! assert_eq!(practice.game().stats().lines, 1);
//!
//! practice.undo();
//! assert_eq!(practice.game().board().to_string(), "XXX....XXX");
//! # Ok::<(), fourfall_engine::Error>(())
//! ```
//!
//! It has no I/O, clock, thread or floats. Long work is budgeted in search nodes, so it always
//! gives the same answer. It returns values, which `fourfall_words::coach` puts into
//! words.

#![deny(clippy::float_arithmetic)]

mod aim;
mod dig_drill;
mod exercise;
mod finesse;
mod fumen;
mod hint;
mod lesson;
mod lookahead;
mod moves;
mod one_piece;
mod opener;
mod position;
mod practice;
mod puzzle;
mod review;
mod standard;

pub use dig_drill::{DigCourse, DigDrill, ParSearch};
pub use exercise::Exercise;
pub use finesse::{Advice, Counting, Drill, Finesse, HalfTurns, Presses, fewest_presses};
pub use fumen::{Damage, Fumen, FumenError, Page, RowsError};
pub use hint::HintSearch;
pub use lesson::{Lesson, LessonStep, LessonTopic};
pub use lookahead::Effort;
pub use moves::Move;
pub use one_piece::OnePiece;
pub use opener::{
    BookOpener, Finish, Miss, Opener, OpenerDeal, OpenerError, Share, Trainer, recognise,
};
pub use position::Position;
pub use practice::{Brush, GarbageFlow, KickTable, Practice};
pub use puzzle::{
    AllClearDeal, Attempt, AttemptState, Challenge, ClearKind, Difficulty, Failure, MinedPuzzle,
    PlainPlay, Puzzle, PuzzleGoal, Solvable, Theme,
};
pub use review::{
    Alternative, Analysis, Availability, Contrast, Downfall, Explanation, Finding, Fit, Flaw,
    Habit, HabitKind, Judge, Judgement, Location, Loss, Moment, Orientation, Outcome, Payoff,
    Prospects, Reason, Review, Ruling, Subject, Suggestion, Unit, Verdict, chances, turning_point,
};
pub use standard::{UnknownRule, covers, unknown_rule};
