use std::collections::HashSet;

use fourfall_coach::{Attempt, AttemptState, Difficulty, Exercise, Puzzle, Solvable};
use fourfall_engine::Handling;
use fourfall_words::coach::puzzle_failure;

use crate::support::Driver;

fn standing(id: &str, script: &str) -> AttemptState {
    let puzzle = Puzzle::all().find(|puzzle| puzzle.id == id).unwrap();
    let attempt = Attempt::new(puzzle, Handling::default());
    Driver::new(attempt).play(script).standing()
}

#[test]
fn there_are_thirty_or_more_in_order_of_difficulty() {
    let ids: HashSet<_> = Puzzle::all().map(|puzzle| puzzle.id).collect();
    assert!(ids.len() >= 30 && ids.len() == Puzzle::all().count());
    let mut difficulties: Vec<_> = Puzzle::all().map(|puzzle| puzzle.difficulty).collect();
    difficulties.dedup();
    assert_eq!(difficulties, Difficulty::ALL);
}

#[test]
fn each_solution_solves_its_puzzle_with_its_last_press() {
    for puzzle in Puzzle::all() {
        let mut attempt = Attempt::new(puzzle, Handling::default());
        let mut inputs = puzzle.solution();
        // Leave out the release of the last key.
        inputs.pop();
        for (ms, input) in inputs {
            assert_eq!(attempt.standing(), AttemptState::Going, "{}", puzzle.id);
            attempt.input(ms, input);
        }
        assert_eq!(attempt.standing(), AttemptState::Solved, "{}", puzzle.id);
    }
}

#[test]
fn each_solution_plays_itself_and_ignores_the_watcher() {
    for puzzle in Puzzle::all() {
        let watched = Driver::new(Attempt::watch(puzzle)).play("100ms drop 30000ms").standing();
        assert_eq!(watched, AttemptState::Solved, "{}", puzzle.id);
    }
}

#[test]
fn no_puzzle_is_solved_by_dropping_every_piece() {
    for puzzle in Puzzle::all() {
        let standing = standing(puzzle.id, &"drop 300ms ".repeat(8));
        assert!(matches!(standing, AttemptState::Failed(_)), "{}", puzzle.id);
    }
}

#[test]
fn a_failure_says_what_was_lacking() {
    for (id, script, why) in [
        ("first-t-spin", "drop", "The pieces ran out before a T-spin double."),
        ("mini", "cw left*4 drop", "That was one line, not a mini T-spin single."),
        ("tuck", "drop drop", "That cleared no lines."),
        ("clean-sweep", "drop drop", "The pieces ran out before the well was empty."),
        ("first-combo", "drop drop drop", "That cleared no lines."),
    ] {
        let AttemptState::Failed(failure) = standing(id, &format!("{script} 200ms")) else {
            panic!("{id} did not fail")
        };
        assert_eq!(puzzle_failure(&failure), why);
    }
}

#[test]
fn a_piece_waits_for_as_long_as_the_player_thinks() {
    assert_eq!(standing("first-t-spin", "cw +down 600000ms -down cw drop"), AttemptState::Solved);
}
