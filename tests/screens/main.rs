//! Every screen and dialog, drawn with no display and no terminal.
//!
//! `tour` goes through them all. `fit`, `notices`, `terminal` and `language` each take that tour,
//! and check every stop.
#![cfg(feature = "window")]

mod controls;
mod fit;
mod language;
mod lists;
mod notices;
mod odd_sheets;
mod parts;
mod phone;
mod player;
mod presses;
mod puzzles;
mod terminal;
mod thumbs;
mod tour;
mod window;
