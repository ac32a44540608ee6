//! Every screen and dialog, drawn with no display and no terminal.
//!
//! `tour` goes through them all. `every_screen` takes that tour, and has `fit`, `notices`, `terminal`
//! and `language` check each stop.
#![cfg(feature = "window")]

#[path = "../../crates/app/tests/app/online/club.rs"]
#[expect(dead_code, reason = "the app's own tests use all of it")]
mod club;
mod controls;
mod every_screen;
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
mod rows_tour;
#[path = "../../crates/app/tests/app/searches.rs"]
mod searches;
mod terminal;
mod thumbs;
mod tour;
mod window;
