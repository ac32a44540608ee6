use fourfall_coach::{Exercise, Lesson};
use fourfall_engine::Handling;

use crate::support::Driver;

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
    let mut driver = Driver::new(Lesson::new(Handling::default()));
    for (number, script) in scripts.into_iter().enumerate() {
        assert_eq!(driver.exercise.step().map(|(index, _)| index), Some(number));
        assert_eq!(driver.play(script).was_right(), Some(true), "{script}");
        driver.play("700ms");
    }
    assert!(driver.exercise.step().is_none() && driver.exercise.outline().is_none());
}

#[test]
fn a_missed_step_comes_again() {
    let mut driver = Driver::new(Lesson::new(Handling::default()));
    assert_eq!(driver.play("left drop").was_right(), Some(false));
    assert_eq!(driver.play("700ms").step().map(|(index, _)| index), Some(0));
    assert_eq!(driver.board(), "XXX....XXX");
}
