//! Internal to fourfall: paints a game as a GIF or a PNG, with no display.
//!
//! The caller describes what is to be seen as a [`Storyboard`], with all its colours and words. An
//! [`Encoder`] paints that a frame at a time. Nothing here has I/O, a clock or a rule of the game.

mod animation;
mod backdrop;
mod blocks;
mod canvas;
mod card;
mod effects;
mod encoder;
mod layout;
mod painter;
mod palette;
mod panels;
mod storyboard;
mod text;
mod well;

pub use encoder::{Encoder, Encoding};
pub use storyboard::{
    Banner, BlockShape, Callout, Cell, Clearing, Colours, Event, EventKind, Figure, Format, Frame,
    Look, Rgb, Storyboard, Well,
};
