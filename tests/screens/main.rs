//! Every screen and dialog, drawn with no display and no terminal.
//!
//! `tour` goes through them all. `fit`, `terminal` and `language` each take that tour, and check
//! every stop.
#![cfg(feature = "window")]

mod controls;
mod fit;
mod language;
mod player;
mod terminal;
mod tour;
mod window;
