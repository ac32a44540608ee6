//! Every screen and dialog, drawn with no display and no terminal.
//!
//! `tour` goes through them all. `fit`, `notices`, `terminal` and `language` each take that tour,
//! and check every stop.
#![cfg(feature = "window")]

#[path = "../../crates/app/tests/app/online/club.rs"]
#[expect(dead_code, reason = "the app's own tests use all of it")]
mod club;
mod controls;
mod fit;
mod language;
mod lists;
mod notices;
mod odd_sheets;
mod online_tour;
mod parts;
mod phone;
mod player;
mod presses;
mod puzzles;
mod terminal;
mod thumbs;
mod tour;
mod window;
