//! Internal to fourfall: the searches that run away from the drawing thread.
//!
//! The app sends [`SearchRequest`]s. A [`Searcher`], on a thread or in a browser's worker, takes
//! turns on them and sends [`SearchReply`]s back. Neither side has I/O or a clock.
//!
//! ```
//! use fourfall_coach::DigCourse;
//! use fourfall_search::{Answer, Job, SearchRequest, Searcher};
//!
//! let mut searcher = Searcher::default();
//! searcher.receive(SearchRequest::Start(1, Job::Par(DigCourse { rows: 5, seed: 0 })));
//! let mut last = None;
//! while searcher.is_busy() {
//!     last = searcher.step();
//! }
//! assert!(matches!(last.unwrap().answer, Answer::Par(5..=20)));
//! ```

mod messages;
mod running;
mod searcher;

pub use messages::{Answer, Job, JobId, PuzzleWanted, ReviewedGame, SearchReply, SearchRequest};
pub use searcher::Searcher;
