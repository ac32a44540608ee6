//! A game being played, and all that is shown of it.

mod demo;
mod duel;
mod effects;
mod figures;
mod room;
mod sample;
mod scene;
mod session;
mod solo;
mod steer;
mod study;
mod viewer;

pub(crate) use demo::Demo;
pub(crate) use duel::{Duel, Mind, Opponent, Series};
pub use effects::{Callout, Effect};
pub(crate) use figures::Figure;
pub use figures::Readout;
pub(crate) use room::Room;
use sample::sample;
pub use sample::sample_moves;
pub(crate) use scene::Show;
pub use scene::{Overlay, PlayView, Scene};
pub(crate) use session::{Held, Session, Stage, Table};
pub(crate) use solo::{Saved, Solo};
pub(crate) use steer::can_shift;
pub(crate) use study::{BRUSHES, Study, Task, Tool};
pub use viewer::Transport;
pub(crate) use viewer::{Viewer, Wind};
