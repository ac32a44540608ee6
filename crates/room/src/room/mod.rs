//! One room. Each file adds methods to [`Room`], and uses only the files after it in this list:
//! `events`, `hosting`, `seating`, `flow`, `results`, `broadcast`, `state`.

mod broadcast;
mod events;
mod flow;
mod hosting;
mod results;
mod seating;
mod state;

pub use state::{Guest, Room};
