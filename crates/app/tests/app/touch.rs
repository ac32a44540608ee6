//! Fingers, and what else a page has that a window has not.

use fourfall_app::{
    FileContents, Front, GameReply, KeyEvent, KeyState, Launch, Ms, Overlay, Touch, TouchPhase,
};
use fourfall_bot::Step;
use fourfall_coach::{HalfTurns, fewest_presses};
use fourfall_engine::{Action, Mode};

use crate::coach::practising;
use crate::{NO_COUNTDOWN, Player, key};

/// The pixels of drag for a column, at the default sensitivity.
const STEP: f32 = 26.0;

pub(crate) fn on_a_phone(settings: &str, mode: Mode) -> Player {
    let settings = FileContents::Text(format!("{NO_COUNTDOWN}[touch]\n{settings}"));
    let mut player = Player::launch(Launch { settings, ..Launch::default() }, Front::Browser);
    player.app.set_touch(true);
    player.start(mode, None)
}

fn with_gestures(mode: Mode) -> Player {
    on_a_phone("controls = 'gestures'", mode)
}

impl Player {
    pub(crate) fn finger(
        &mut self,
        finger: i32,
        phase: TouchPhase,
        at: [f32; 2],
        button: Option<Action>,
    ) {
        self.app.touch(self.now, Touch { finger, phase, at, button });
    }

    /// A straight stroke from the middle of the well, in cells.
    fn stroke(&mut self, [x, y]: [f32; 2], lasting: Ms) {
        self.finger(0, TouchPhase::Down, [0.0; 2], None);
        for tenth in 1..=10 {
            self.wait(lasting / 10);
            let share = STEP * tenth as f32 / 10.0;
            self.finger(0, TouchPhase::Move, [x * share, y * share], None);
        }
        self.finger(0, TouchPhase::Up, [x * STEP, y * STEP], None);
    }
}

#[test]
fn a_held_button_repeats_while_another_finger_turns() {
    let mut player = on_a_phone("", Mode::SPRINT);
    player.finger(0, TouchPhase::Down, [0.0; 2], Some(Action::Left));
    for phase in [TouchPhase::Down, TouchPhase::Up] {
        player.finger(1, phase, [0.0; 2], Some(Action::Clockwise));
    }
    player.wait(400);
    assert_eq!((player.place().0, player.game().stats().presses), (0, 2));
}

#[test]
fn a_thumb_rolls_from_left_to_right_but_never_onto_a_drop() {
    let mut player = on_a_phone("", Mode::SPRINT);
    let (start, _) = player.place();
    player.finger(0, TouchPhase::Down, [0.0; 2], Some(Action::Left));
    player.finger(0, TouchPhase::Move, [0.0; 2], Some(Action::Right));
    player.finger(0, TouchPhase::Move, [0.0; 2], Some(Action::HardDrop));
    player.finger(0, TouchPhase::Cancel, [0.0; 2], None);
    player.wait(400);
    assert_eq!((player.place().0, player.locks()), (start, 0));
}

#[test]
fn a_drag_shifts_a_column_for_each_step_and_sensitivity_shortens_the_step() {
    for (settings, columns) in [("", 2), ("sensitivity = 8", 3)] {
        let mut player = on_a_phone(&format!("controls = 'gestures'\n{settings}"), Mode::SPRINT);
        let (start, _) = player.place();
        player.stroke([-2.2, 0.3], 300);
        assert_eq!(player.place().0, start - columns);
    }
}

#[test]
fn a_slow_drag_down_soft_drops_and_a_slanting_flick_drops_straight() {
    let mut player = with_gestures(Mode::SPRINT);
    let (column, row) = player.place();
    player.stroke([0.0, 5.2], 700);
    assert_eq!((player.place(), player.locks()), ((column, row - 5), 0));
    player.stroke([1.5, 6.0], 80);
    assert_eq!(player.locks(), 1);
    assert_eq!(player.game().board().blocks().map(|(x, ..)| x).min(), Some(column));
}

#[test]
fn a_tap_turns_and_a_swipe_up_holds_once() {
    let (mut player, mut keyed) = (with_gestures(Mode::SPRINT), with_gestures(Mode::SPRINT));
    player.stroke([0.1, 0.1], 50);
    keyed.keys("50ms X");
    assert_eq!(player.game().falling().unwrap().cells, keyed.game().falling().unwrap().cells);
    let first = player.game().falling().unwrap().tile;
    player.stroke([0.0, -6.0], 100);
    assert_eq!(player.game().held(), Some(first));
}

#[test]
fn a_flick_sinks_one_piece_where_there_is_no_hard_drop() {
    let mut player = with_gestures(Mode::RETRO);
    player.stroke([0.0, 4.0], 60);
    player.wait(4_000);
    assert_eq!(player.locks(), 1);
}

#[test]
fn back_pauses_then_leaves_the_game_to_be_continued() {
    let mut player = on_a_phone("", Mode::SPRINT);
    player.keys("Space");
    player.app.back(player.now);
    assert_eq!((player.at().as_str(), player.app.is_under_way()), ("Paused", false));
    player.app.back(player.now);
    assert!(player.app.is_home());
    player.keys("C");
    assert_eq!(player.locks(), 1);
}

#[test]
fn with_ctrl_down_only_the_keys_that_move_the_piece_are_the_games() {
    let mut player = on_a_phone("", Mode::SPRINT);
    let mut claims = |name, with_ctrl| {
        player.app.claims(&KeyEvent::new(key(name), KeyState::Pressed), with_ctrl)
    };
    assert!(claims("Left", true) && claims("R", false) && claims("Space", false));
    assert!(!claims("R", true) && !claims("F5", false) && !claims("=", true));
}

#[test]
fn a_flick_that_is_handled_late_is_still_a_flick() {
    let mut player = with_gestures(Mode::SPRINT);
    for (stamp, phase, y) in
        [(0, TouchPhase::Down, 0.0), (30, TouchPhase::Move, 120.0), (40, TouchPhase::Up, 120.0)]
    {
        player.wait(150);
        player.app.touch(stamp, Touch { finger: 0, phase, at: [0.0, y], button: None });
    }
    assert_eq!(player.locks(), 1);
}

#[test]
fn a_flick_after_a_rest_drops_and_a_drag_after_one_does_not() {
    // The flick comes as four moves, or as one.
    for (moves, lasting, locks) in [(4, 64, 1), (1, 64, 1), (40, 640, 0)] {
        let mut player = with_gestures(Mode::SPRINT);
        player.finger(0, TouchPhase::Down, [0.0; 2], None);
        player.wait(250);
        for done in 1..=moves {
            player.wait(lasting / moves);
            player.finger(0, TouchPhase::Move, [0.0, 130.0 * done as f32 / moves as f32], None);
        }
        player.finger(0, TouchPhase::Up, [0.0, 130.0], None);
        assert_eq!(player.locks(), locks, "in {moves} moves");
    }
}

#[test]
fn the_editor_shows_its_cursor_only_to_those_with_keys_to_move_it() {
    let mut player = practising();
    player.keys("E");
    assert_eq!(player.study().play.scene.overlays, [Overlay::Cursor(0, 0)]);
    player.app.set_touch(true);
    assert_eq!(player.study().play.scene.overlays, []);
}

impl Player {
    /// Takes the drill's piece to its target by the route that the coach advises, and drops it.
    fn drill_by_gestures(&mut self) {
        let overlays = self.study().play.scene.overlays;
        let [Overlay::Target(piece, cells)] = overlays[..] else { panic!("there is no target") };
        for step in fewest_presses(piece, &cells, HalfTurns::Banned).unwrap() {
            match step {
                Step::Left => self.stroke([-1.2, 0.0], 100),
                Step::Right => self.stroke([1.2, 0.0], 100),
                Step::SlideLeft => self.stroke([-7.0, 0.0], 200),
                Step::SlideRight => self.stroke([7.0, 0.0], 200),
                turn => {
                    let at = [if turn == Step::Clockwise { 50.0 } else { -50.0 }, 0.0];
                    self.finger(0, TouchPhase::Down, at, None);
                    self.finger(0, TouchPhase::Up, at, None);
                }
            }
        }
        self.stroke([0.0, 4.0], 60);
        self.wait(300);
    }
}

#[test]
fn every_target_of_the_drill_can_be_passed_by_gestures_but_not_with_a_detour() {
    let settings = FileContents::Text("touch.controls = 'gestures'".into());
    let mut player = Player::launch(Launch { settings, ..Launch::default() }, Front::Browser);
    player.app.set_touch(true);
    player.click("Train").keys("Down Enter");
    let clean = |player: &Player| player.study().play.left[0].value.clone();
    for target in 1..=162 {
        player.drill_by_gestures();
        assert_eq!(clean(&player), target.to_string());
    }
    for columns in [-1.2, 1.2, -1.2, 1.2] {
        player.stroke([columns, 0.0], 100);
    }
    player.drill_by_gestures();
    assert_eq!(clean(&player), "162");
}

#[test]
fn a_game_has_the_date_that_the_host_last_gave() {
    const WOKE: u64 = 1_800_000_000_000;
    let mut player = Player::with(NO_COUNTDOWN);
    player.wait(5_000);
    player.app.set_date(player.now, WOKE);
    player.keys("2000ms Enter").lose();
    let GameReply::Found { finished, .. } = player.shelf.survey() else { panic!("no survey") };
    assert_eq!(finished[0].unix_ms, WOKE + 2_000);
}

#[test]
fn leaving_full_screen_from_outside_turns_the_setting_off_for_good() {
    let mut player = Player::with("window.full_screen = true");
    assert!(player.app.display().full_screen);
    player.app.set_full_screen(false);
    player.serve();
    assert!(!player.app.display().full_screen && !player.relaunch().app.display().full_screen);
}
