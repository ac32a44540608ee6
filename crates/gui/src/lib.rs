//! Internal to fourfall: draws the app with egui and, on a desktop, feeds it a window's input.

mod canvas;
mod colours;
mod fingers;
mod fit;
mod fonts;
mod frame;
mod geometry;
mod key_hints;
mod layout;
mod paint;
mod pointer;
mod presses;
mod screens;
mod text;
mod widgets;
#[cfg(not(target_family = "wasm"))]
mod window;

pub use fingers::{Finger, Fingers};
pub use fit::{Fit, Insets};
pub use fonts::install_fonts;
pub use frame::frame;
pub use layout::{FieldOverlay, Layout, Region};
#[cfg(not(target_family = "wasm"))]
pub use window::{NoWindow, run};
