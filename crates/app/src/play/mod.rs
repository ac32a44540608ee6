//! A game being played, and all that is shown of it.

mod effects;
mod figures;
mod sample;
mod scene;
mod session;
mod steer;
mod viewer;

pub use effects::{Callout, Effect};
pub(crate) use figures::Figure;
pub use figures::Readout;
pub(crate) use sample::sample;
pub use sample::sample_moves;
pub(crate) use scene::Show;
pub use scene::{PlayView, Scene};
pub(crate) use session::{Saved, Session, Stage};
pub(crate) use steer::can_shift;
pub use viewer::Transport;
pub(crate) use viewer::{Viewer, Wind};
