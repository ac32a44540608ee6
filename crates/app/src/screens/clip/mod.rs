//! Something to show: a stretch of a replay as a GIF, and a position or a result as a PNG.
//!
//! The game is filmed here, as the viewers would show it, into a storyboard of plain data. A search
//! job then paints that.

mod filming;
mod footage;
mod imported;
pub(crate) mod pictures;
mod replay;
mod saving;
mod screen;
mod source;
mod storyboard;
mod stretch;

pub(crate) use screen::{OpenClip, is_clip_key, open};
pub use source::ClipSource;
pub use stretch::{BadStretch, Stretch};
