//! The review of a game.
//!
//! A search decides what each placement cost (`judge`), and what the player went on to do may lower
//! that (`plan`). Rules of thumb only say why (`explanation`). [`Review`] gives the judgements one by
//! one, and an [`Analysis`] of them gives the accuracy, the moments and the habits.

mod alternative;
mod analysis;
mod chance;
mod detection;
mod ending;
mod explanation;
mod finding;
mod flaw;
mod habits;
mod judge;
mod judgement;
mod missed_chance;
mod moments;
mod plan;
mod source;
mod stored;
mod stream;
mod verdict;

pub use alternative::{Alternative, Contrast, Fit, Location, Orientation};
pub use analysis::Analysis;
pub use chance::{Prospects, chances, turning_point};
pub use ending::Downfall;
pub use explanation::Payoff;
pub use finding::{Explanation, Finding};
pub use flaw::{Availability, Flaw, Reason};
pub use habits::{Habit, HabitKind};
pub use judge::{Judge, Ruling, Suggestion};
pub use judgement::{Judgement, Outcome};
pub use moments::{Moment, Subject};
pub use stream::Review;
pub use verdict::{Loss, Unit, Verdict};
