use std::collections::HashSet;

use fourfall_coach::{
    Attempt, AttemptState, Challenge, Exercise, Failure, MinedPuzzle, PlainPlay, PuzzleGoal,
    Solvable, Theme,
};
use fourfall_engine::{Handling, Mode};

use crate::support::Driver;

#[test]
fn there_are_a_thousand_different_ones_and_a_hundred_of_each_theme() {
    let ids: HashSet<_> = MinedPuzzle::all().map(|puzzle| puzzle.id()).collect();
    assert!(ids.len() >= 1_000 && ids.len() == MinedPuzzle::all().count());
    for theme in Theme::ALL {
        assert!(
            MinedPuzzle::all().filter(|it| Theme::of(it.challenge.goal) == theme).count() >= 100,
            "{theme:?}"
        );
    }
}

#[test]
fn the_engine_solves_each_with_the_pieces_in_view_and_greedy_play_does_not() {
    for puzzle in MinedPuzzle::all() {
        let challenge = &puzzle.challenge;
        assert_eq!(challenge.game().previews().len() + 1, challenge.queue.len(), "{puzzle}");
        let mut attempt = Attempt::new(challenge, Handling::default());
        for (ms, input) in challenge.solution() {
            attempt.input(ms, input);
        }
        assert_eq!(attempt.standing(), AttemptState::Solved, "{puzzle}");
        assert!(!PlainPlay::new(challenge).unwrap().is_solved_greedily(), "{puzzle}");
    }
}

#[test]
fn any_way_that_meets_the_goal_counts() {
    let standing = |goal, script| {
        let queue = Mode::MARATHON.parse_queue("II").unwrap();
        let rows = ".XXXXXXXXX/XXXXXXXXX./XXXXXXXXX.".into();
        let challenge = Challenge { rows, held: None, queue, goal, line: Vec::new() };
        Driver::new(Attempt::new(&challenge, Handling::default())).play(script).standing()
    };
    let left = "ccw left*4 drop 500ms drop 500ms";
    assert_eq!(standing(PuzzleGoal::Dig(1), left), AttemptState::Solved);
    assert_eq!(
        standing(PuzzleGoal::Dig(3), left),
        AttemptState::Failed(Failure::TooLittleDug { dug: 1, wanted: 3 })
    );
    let both = "ccw left*4 drop 500ms cw right*4 drop 500ms";
    assert_eq!(standing(PuzzleGoal::Dig(3), both), AttemptState::Solved);
    assert_eq!(
        standing(PuzzleGoal::Height(2), both),
        AttemptState::Failed(Failure::TooHigh { height: 3, wanted: 2 })
    );
}

#[test]
fn a_puzzle_is_near_the_rating_on_the_theme_and_not_seen_before() {
    let mut seen = Vec::new();
    for seed in 0..10 {
        let puzzle = MinedPuzzle::near(1_400, Some(Theme::Combo), &seen, seed).unwrap();
        assert!(puzzle.rating.abs_diff(1_400) < 200 && !seen.contains(&puzzle.id()), "{puzzle}");
        assert_eq!(Theme::of(puzzle.challenge.goal), Theme::Combo);
        seen.push(puzzle.id());
    }
    let all: Vec<_> = MinedPuzzle::all().map(|puzzle| puzzle.id()).collect();
    assert!(MinedPuzzle::near(0, None, &all, 0).is_some());
}

#[test]
fn each_day_of_a_month_has_a_puzzle_of_its_own() {
    let ids: HashSet<_> =
        (20_800..20_831).map(|day| MinedPuzzle::of_day(day).unwrap().id()).collect();
    assert_eq!(ids.len(), 31);
}
