//! The coach, through the engine.

mod all_clears;
mod digging;
mod finesse;
mod fumen;
mod lesson;
mod mined;
mod openers;
mod practice;
mod puzzles;
mod review;
mod review_cases;
mod support;

use fourfall_coach::covers;
use fourfall_engine::{Mode, Setup};

#[test]
fn the_coach_covers_the_standard_field_with_srs() {
    let covered = Mode::ALL.iter().filter(|&&mode| covers(&Setup::new(mode)));
    let names: Vec<_> = covered.map(|mode| mode.name()).collect();
    assert_eq!(names.join(" "), "marathon sprint ultra challenge dig master zen minimal");
    assert!(covers(&Setup::new(Mode::VERSUS)));
}
