use std::collections::HashMap;

use fourfall_bot::Step;
use fourfall_coach::{Drill, Exercise, Finesse, fewest_presses};
use fourfall_engine::{Action, Game, Handling, Input, Mode, Setup};

use crate::{Seated, playback, setup};

/// Taps a key, or holds it for long enough to cross the well.
fn press(game: &mut Game, action: Action, is_held: bool) {
    let now = game.time().as_millis() as u64;
    game.input(now, Input::Press(action));
    game.input(now + if is_held { 1_000 } else { 0 }, Input::Release(action));
}

fn landing(game: &Game) -> Vec<(i8, i8)> {
    game.falling().unwrap().ghost.unwrap().to_vec()
}

#[test]
fn the_fewest_presses_agree_with_trying_every_sequence_in_the_engine() {
    use Action::{Clockwise, CounterClockwise, HalfTurn, Left, Right};
    let keys = [Left, Right, Clockwise, CounterClockwise].map(|action| (action, false));
    for (letter, places) in "IOTSZJL".chars().zip([17, 9, 34, 17, 17, 34, 34]) {
        for half_turns in [false, true] {
            let mut keys = [&keys[..], &[(Left, true), (Right, true)]].concat();
            keys.extend(half_turns.then_some((HalfTurn, false)));
            let start = Game::new(&setup(Mode::ZEN, "", &letter.to_string())).unwrap();
            let (mut games, mut fewest) =
                (vec![start.clone()], HashMap::from([(landing(&start), 0)]));
            for presses in 1..=4 {
                let each =
                    games.iter().flat_map(|game| keys.iter().map(|&key| (game.clone(), key)));
                let pressed = each.map(|(mut game, (action, is_held))| {
                    press(&mut game, action, is_held);
                    fewest.entry(landing(&game)).or_insert(presses);
                    game
                });
                games = pressed.collect();
            }
            assert_eq!(fewest.len(), places, "{letter}");
            for (cells, presses) in fewest {
                let (mut game, piece) = (start.clone(), start.falling().unwrap().tile.piece);
                let way = fewest_presses(piece, &cells, half_turns).unwrap();
                way.iter().for_each(|step| press(&mut game, step.action(), step.is_held()));
                assert_eq!((way.len(), landing(&game)), (presses, cells), "{letter}");
            }
        }
    }
}

/// How many placements were judged, and how many were faults.
fn count(setup: Setup, script: &str) -> (u32, u32) {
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
        assert_eq!(count(setup(Mode::ZEN, "", "TT"), script), (1, faults), "{script}");
    }
}

#[test]
fn a_tuck_or_a_spin_is_not_judged() {
    let tuck = setup(Mode::ZEN, "XXXX....../X.....XXXX/X.....XXXX", "O");
    assert_eq!(count(tuck, "right left down*20 left*3 drop"), (0, 0));
    assert_eq!(count(setup(Mode::ZEN, ".XXXXXXXXX", "T"), "left*3 down*20 cw drop"), (0, 0));
}

#[test]
fn in_a_delay_only_a_key_that_stays_down_counts() {
    let count = |script| count(setup(Mode::ZEN, "XXX....XXX", "IT"), script);
    assert_eq!(count("drop left right 200ms drop"), (2, 0));
    assert_eq!(count("drop +cw 200ms -cw ccw drop"), (2, 1));
}

#[test]
fn a_press_after_a_lock_by_the_timer_is_the_next_piece_s() {
    let mut game = Game::new(&setup(Mode::SPRINT, "", "OO")).unwrap();
    let mut finesse = Finesse::new(&game);
    for action in [Action::Right, Action::Left, Action::HardDrop] {
        let events = game.input(20_000, Input::Press(action)).to_vec();
        finesse.see(Some(Input::Press(action)), &game, &events);
    }
    assert_eq!((finesse.judged(), finesse.percent()), (2, Some(50)));
    assert_eq!(finesse.last().unwrap().text(), "Two presses where none would do: just drop");
}

#[test]
fn a_mode_that_is_not_covered_is_not_judged() {
    assert_eq!(count(Setup::new(Mode::PASTEL), "left right drop"), (0, 0));
}

fn script(way: &[Step]) -> String {
    let word = |step: &Step| match step {
        Step::Left => "left ",
        Step::Right => "right ",
        Step::SlideLeft => "+left 500ms -left ",
        Step::SlideRight => "+right 500ms -right ",
        Step::Clockwise => "cw ",
        _ => "ccw ",
    };
    way.iter().map(word).collect()
}

#[test]
fn the_drill_repeats_each_of_its_162_targets_until_it_is_clean() {
    let (mut seat, mut seen) = (Seated::new(Drill::new(Handling::default(), 3)), Vec::new());
    for _ in 0..162 {
        let target = seat.at.outline().unwrap();
        let way = script(&fewest_presses(target.piece, &target.cells, false).unwrap());
        assert!(
            seat.play(&format!("left right {way} drop")).advice().unwrap().contains("would do")
        );
        assert_eq!(seat.at.outline(), Some(target));
        assert_eq!(seat.play(&format!("{way} drop")).advice(), None);
        assert!(!seen.contains(&target));
        seen.push(target);
    }
    assert_eq!((seat.at.clean(), seat.at.tries(), seat.at.outline()), (162, 324, Some(seen[0])));
}
