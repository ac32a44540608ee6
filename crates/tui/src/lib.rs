//! Internal to fourfall: draws the app with ratatui, and feeds it a terminal's input.

mod blocks;
mod canvas;
mod celebration;
mod colours;
mod frame;
mod geometry;
mod graph;
mod keys;
mod message;
mod plot;
mod screens;
mod session;
mod terminal;
mod text;
mod well;
mod well_cells;
mod widgets;

pub use frame::{ScreenText, snapshot};
pub use session::run;
pub use text::{padded, width_of};
