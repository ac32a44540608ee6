use std::collections::HashMap;

use fourfall_bot::Step;
use fourfall_coach::{Drill, Exercise, Finesse, HalfTurns, fewest_presses};
use fourfall_engine::{Action, Game, Handling, Input, Mode, Setup};
use fourfall_words::coach::{drill_advice, extra_presses};

use crate::support::{Driver, playback, setup};

/// Taps a step's key, or holds it for long enough to cross the well.
fn press(game: &mut Game, step: Step) {
    let now = game.time().as_millis() as u64;
    let held_ms = if step.is_held() { 1_000 } else { 0 };
    game.input(now, Input::Press(step.action()));
    game.input(now + held_ms, Input::Release(step.action()));
}

fn landing(game: &Game) -> Vec<(i8, i8)> {
    game.falling().unwrap().ghost.unwrap().to_vec()
}

/// The fewest presses for each landing place, from trying every sequence of up to four.
fn fewest_by_brute_force(start: &Game, half_turns: HalfTurns) -> HashMap<Vec<(i8, i8)>, usize> {
    use Step::{Clockwise, CounterClockwise, HalfTurn, Left, Right, SlideLeft, SlideRight};
    let mut steps = vec![Left, Right, Clockwise, CounterClockwise, SlideLeft, SlideRight];
    if half_turns == HalfTurns::Allowed {
        steps.push(HalfTurn);
    }
    let mut fewest = HashMap::from([(landing(start), 0)]);
    let mut games = vec![start.clone()];
    for presses in 1..=4 {
        for earlier in std::mem::take(&mut games) {
            for &step in &steps {
                let mut game = earlier.clone();
                press(&mut game, step);
                fewest.entry(landing(&game)).or_insert(presses);
                games.push(game);
            }
        }
    }
    fewest
}

#[test]
fn the_fewest_presses_agree_with_trying_every_sequence_in_the_engine() {
    let places_by_piece =
        [("I", 17), ("O", 9), ("T", 34), ("S", 17), ("Z", 17), ("J", 34), ("L", 34)];
    for (letter, places) in places_by_piece {
        let start = Game::new(&setup(Mode::ZEN, "", letter)).unwrap();
        let piece = start.falling().unwrap().tile.piece;
        for half_turns in [HalfTurns::Banned, HalfTurns::Allowed] {
            let fewest = fewest_by_brute_force(&start, half_turns);
            assert_eq!(fewest.len(), places, "{letter}");
            for (cells, presses) in fewest {
                let route = fewest_presses(piece, &cells, half_turns).unwrap();
                let mut game = start.clone();
                for &step in &route {
                    press(&mut game, step);
                }
                assert_eq!((route.len(), landing(&game)), (presses, cells), "{letter}");
            }
        }
    }
}

fn judged_and_faults(setup: Setup, script: &str) -> (u32, u32) {
    let finesse = Finesse::of(&playback(setup, script));
    (finesse.judged(), finesse.faults())
}

#[test]
fn extra_presses_are_a_fault_that_a_soft_drop_does_not_hide() {
    for (script, faults) in [
        ("+left 400ms -left drop", 0),
        ("left*3 drop", 1),
        ("down left*3 drop", 1),
        ("+down 1000ms -down left*3 drop", 1),
        ("down*3 left drop", 0),
        ("cw*3 drop", 1),
        ("cw*2 drop", 0),
        ("flip drop", 0),
        ("left right hold drop", 0),
    ] {
        assert_eq!(judged_and_faults(setup(Mode::ZEN, "", "TT"), script), (1, faults), "{script}");
    }
}

#[test]
fn a_tuck_or_a_spin_is_not_judged() {
    let tuck = setup(Mode::ZEN, "XXXX....../X.....XXXX/X.....XXXX", "O");
    assert_eq!(judged_and_faults(tuck, "right left down*20 left*3 drop"), (0, 0));
    assert_eq!(
        judged_and_faults(setup(Mode::ZEN, ".XXXXXXXXX", "T"), "left*3 down*20 cw drop"),
        (0, 0)
    );
}

#[test]
fn in_a_delay_only_a_key_that_stays_down_counts() {
    let count = |script| judged_and_faults(setup(Mode::ZEN, "XXX....XXX", "IT"), script);
    assert_eq!(count("drop left right 200ms drop"), (2, 0));
    assert_eq!(count("drop +cw 200ms -cw ccw drop"), (2, 1));
}

#[test]
fn a_press_after_a_lock_by_the_timer_counts_for_the_next_piece() {
    let mut game = Game::new(&setup(Mode::SPRINT, "", "OO")).unwrap();
    let mut finesse = Finesse::new(&game);
    for action in [Action::Right, Action::Left, Action::HardDrop] {
        let events = game.input(20_000, Input::Press(action)).to_vec();
        finesse.see(Some(Input::Press(action)), &game, &events);
    }
    assert_eq!((finesse.judged(), finesse.percent()), (2, Some(50)));
    assert_eq!(
        extra_presses(finesse.last().unwrap()),
        "Two presses where none would do: just drop"
    );
}

#[test]
fn a_mode_that_is_not_covered_is_not_judged() {
    assert_eq!(judged_and_faults(Setup::new(Mode::PASTEL), "left right drop"), (0, 0));
}

fn script(route: &[Step]) -> String {
    let word = |step: &Step| match step {
        Step::Left => "left ",
        Step::Right => "right ",
        Step::SlideLeft => "+left 500ms -left ",
        Step::SlideRight => "+right 500ms -right ",
        Step::Clockwise => "cw ",
        _ => "ccw ",
    };
    route.iter().map(word).collect()
}

#[test]
fn the_drill_repeats_each_of_its_162_targets_until_it_is_clean() {
    let mut driver = Driver::new(Drill::new(Handling::default(), 3));
    let mut seen = Vec::new();
    for _ in 0..162 {
        let target = driver.exercise.outline().unwrap();
        let route =
            script(&fewest_presses(target.piece, &target.cells, HalfTurns::Banned).unwrap());
        let advice = driver.play(&format!("left right {route} drop")).advice().unwrap();
        assert!(drill_advice(advice).contains("would do"));
        assert_eq!(driver.exercise.outline(), Some(target));
        assert_eq!(driver.play(&format!("{route} drop")).advice(), None);
        assert!(!seen.contains(&target));
        seen.push(target);
    }
    let drill = driver.exercise;
    assert_eq!((drill.clean(), drill.tries(), drill.outline()), (162, 324, Some(seen[0])));
}
