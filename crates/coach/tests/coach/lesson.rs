use fourfall_coach::{Exercise, Lesson};
use fourfall_engine::Handling;

use crate::Seated;

#[test]
fn each_step_is_done_by_the_actions_that_it_shows() {
    let scripts = [
        "drop",
        "left*2 drop",
        "+right 400ms -right drop",
        "cw drop",
        "ccw drop",
        "+down 1200ms -down left*2 drop",
        "hold cw drop",
    ];
    let mut seat = Seated::new(Lesson::new(Handling::default()));
    for (number, script) in scripts.into_iter().enumerate() {
        assert_eq!(seat.at.step().map(|(index, _)| index), Some(number));
        assert_eq!(seat.play(script).was_right(), Some(true), "{script}");
        seat.play("700ms");
    }
    assert!(seat.at.step().is_none() && seat.at.outline().is_none());
}

#[test]
fn a_missed_step_comes_again() {
    let mut seat = Seated::new(Lesson::new(Handling::default()));
    assert_eq!(seat.play("left drop").was_right(), Some(false));
    assert_eq!(seat.play("700ms").step().map(|(index, _)| index), Some(0));
    assert_eq!(seat.board(), "XXX....XXX");
}
