use fourfall_engine::{Action, Input, Mode, Piece};

use crate::{Table, mode, rows, still};

/// Dropping the I at once clears a line, which starts a delay of 200 ms.
fn about_to_clear(queue: &str) -> Table {
    still(queue).board("X........./XXX....XXX")
}

#[test]
fn a_press_shifts_once_and_repeats_after_das_every_arr() {
    assert_eq!(still("T").play("+right 1000ms").shift_ms(), [0, 150, 180, 210]);
    let slow = still("T").handling("das=400,arr=70");
    assert_eq!(slow.play("+right 1000ms").shift_ms(), [0, 400, 470, 540]);
}

#[test]
fn a_repeat_due_at_a_release_comes_first() {
    assert_eq!(still("T").play("+right 150ms -right 500ms").shift_ms(), [0, 150]);
    assert_eq!(still("T").play("+right 149ms -right 500ms").shift_ms(), [0]);
}

#[test]
fn arr_zero_slides_again_when_a_turn_a_fall_or_a_spawn_opens_the_way() {
    let fast = |table: Table| table.handling("das=50,arr=0");
    assert_eq!(fast(still("I")).play("+right 60ms cw").x(), 9);
    assert_eq!(fast(still("OO")).play("+left 60ms drop").x(), 0);

    let ledge = format!(".X......../{}", rows("..........", 19));
    let falling = fast(mode(Mode::MARATHON, "O").board(&ledge)).play("+left 1999ms");
    assert_eq!(falling.x(), 2);
    assert_eq!(falling.then("1ms").x(), 0);
}

#[test]
fn each_column_of_a_slide_spends_a_reset() {
    // Four columns left and eight right, then three more use the last of the fifteen.
    let script = "down*19 +left -left +right -right 100ms +left -left 100ms +right 400ms";
    let play = still("O").handling("das=0,arr=0").play(script);
    assert_eq!(play.lock_times(), [600_000]);
}

#[test]
fn blocked_repeats_keep_their_beat() {
    // The beat is 150, 180, ... 990, 1020.
    let play = still("I").play("+right 1000ms cw 100ms");
    assert_eq!(play.shift_ms(), [0, 150, 180, 1020]);
}

#[test]
fn soft_drop_repeats_at_the_interval_over_the_factor_rounded_down() {
    // 617,796 / 7 is 88,256 µs, so the sixth repeat is at 529,536.
    let table = mode(Mode::MARATHON, "T").level(3).handling("soft_drop=7");
    assert_eq!(table.play("+down 529ms").score(), 6);
    assert_eq!(table.play("+down 530ms").score(), 7);
}

#[test]
fn gravity_keeps_its_own_beat_under_a_soft_drop() {
    let play = mode(Mode::MARATHON, "T").handling("soft_drop=2").play("100ms +down 900ms");
    assert_eq!((play.score(), play.y()), (2, 16));
}

#[test]
fn instant_soft_drop_scores_its_rows_and_acts_while_held() {
    let table = still("OO").handling("soft_drop=instant").board("....XX....");
    let play = table.play("+down");
    assert_eq!((play.y(), play.score()), (1, 18));
    let play = play.then("left left");
    assert_eq!((play.y(), play.score()), (0, 19));
    assert_eq!(play.then("500ms").y(), 1);
    assert_eq!(table.play("down left left").y(), 1);
}

#[test]
fn with_instant_soft_drop_only_a_fresh_press_at_rest_is_blocked() {
    let landed = mode(Mode::MONO, "OO").handling("soft_drop=instant").play("+down 400ms");
    assert_eq!((landed.y(), landed.locks()), (0, 0));
    assert_eq!(landed.then("-down +down").locks(), 1);
}

#[test]
fn das_cut_puts_repeats_off_after_a_spawn_or_a_turn() {
    let table = still("TT").handling("das=100,arr=20,das_cut=70");
    assert_eq!(table.play("+right 90ms cw 200ms").shift_ms(), [0, 160, 180, 200]);
    let across_a_spawn = table.play("+left 305ms drop 200ms");
    assert_eq!(across_a_spawn.shift_ms(), [0, 100, 120, 375, 395, 415]);
}

#[test]
fn das_cut_leaves_a_fresh_press_alone() {
    assert_eq!(still("T").handling("das_cut=500").play("cw 1ms left").shift_ms(), [1]);
}

#[test]
fn drop_guard_ignores_a_drop_soon_after_a_piece_locked_by_itself() {
    assert_eq!(still("TO").play("down*19 599ms drop").locks(), 1);
    assert_eq!(still("TO").play("down*19 600ms drop").locks(), 2);
    assert_eq!(still("TO").handling("drop_guard=0").play("down*19 500ms drop").locks(), 2);
    assert_eq!(still("TO").play("drop drop").locks(), 2);
    assert_eq!(mode(Mode::MASTER, "TO").play("down*19 99ms drop").locks(), 1);

    let pastel = mode(Mode::PASTEL, "OO");
    assert_eq!(pastel.play("down*18 400ms drop").locks(), 1);
    assert_eq!(pastel.play("down*19 drop").locks(), 2);
}

#[test]
fn the_buffer_applies_hold_and_then_the_newest_turn_that_is_still_held() {
    let play = about_to_clear("ITJ").play("drop +cw +ccw +flip -flip +hold 200ms");
    assert_eq!(play.game.held().unwrap().piece, Piece::T);
    assert_eq!(play.cells(), [(3, 18), (4, 18), (4, 19), (4, 20)]);
    assert_eq!(play.then("hold").piece(), Piece::J);
}

#[test]
fn the_buffer_ignores_taps_older_presses_and_everything_when_off() {
    let unturned = about_to_clear("IT").play("drop 200ms").cells();
    assert_eq!(about_to_clear("IT").play("drop cw hold left down drop 200ms").cells(), unturned);
    assert_eq!(about_to_clear("IT").play("+flip drop 200ms").cells(), unturned);
    let off = about_to_clear("IT").handling("buffer=off");
    assert_eq!(off.play("drop +cw +hold 200ms").cells(), unturned);
}

#[test]
fn a_buffered_turn_never_kicks_and_can_save_from_a_block_out() {
    // The row's cell comes down to the given place once the four lines have gone.
    let with_cell = |row: &str, y| {
        let board = format!("{row}/{}/{}", rows("..........", y), rows("XXXXXXXXX.", 4));
        still("IT").board(&board)
    };
    let in_the_way = with_cell("....X.....", 19).play("cw right*4 drop +cw 200ms");
    assert_eq!(in_the_way.cells(), [(3, 20), (4, 20), (4, 21), (5, 20)]);

    let over_the_spawn = with_cell("...X......", 20);
    assert!(over_the_spawn.play("cw right*4 drop 200ms").game.ending().is_some());
    assert_eq!(over_the_spawn.play("cw right*4 drop +cw 200ms").x(), 4);
}

#[test]
fn the_older_shift_resumes_by_resume_charged() {
    let (on, off) = (still("T"), still("T").handling("resume_charged=off"));
    let late = "+left 100ms +right 100ms -right 170ms";
    assert_eq!(on.play(late).shift_ms(), [0, 100, 230, 260, 290]);
    assert_eq!(off.play(late).shift_ms(), [0, 100, 350]);
    assert_eq!(on.play("+left 10ms +right 10ms -right 140ms").shift_ms(), [0, 10, 150]);
}

#[test]
fn releasing_the_older_shift_changes_nothing() {
    let play = still("T").play("+left 10ms +right 100ms -left 60ms -right 300ms");
    assert_eq!(play.shift_ms(), [0, 10, 160]);
}

#[test]
fn a_press_in_a_delay_only_charges_and_a_due_repeat_comes_at_the_spawn() {
    let table = about_to_clear("IT");
    assert_eq!(table.play("drop 10ms +right 260ms").shift_ms(), [200, 230, 260]);
    assert_eq!(table.play("drop 100ms +right 190ms").shift_ms(), [250, 280]);
}

#[test]
fn a_held_soft_drop_keeps_its_beat_through_a_delay() {
    // Pressed at 30 ms, it repeats at 80, 130, 180, 230.
    let play = about_to_clear("IT").play("drop 30ms +down 199ms");
    assert_eq!(play.y(), 19);
    assert_eq!(play.then("1ms").y(), 18);
}

#[test]
fn a_lock_ends_a_held_soft_drop_only_where_a_blocked_one_locks() {
    let mono = mode(Mode::MONO, "OO").play("+down 490ms");
    assert_eq!((mono.locks(), mono.y()), (1, 13));
    let arcade = mode(Mode::ARCADE, "OO").play("+down 600ms");
    assert_eq!((arcade.locks(), arcade.y()), (1, 15));
}

#[test]
fn turns_and_hold_never_repeat() {
    assert_eq!(still("T").play("+cw 2000ms").cells(), still("T").play("cw").cells());
    assert_eq!(still("TOI").play("+hold drop 2000ms").piece(), Piece::I);
}

#[test]
fn a_charged_shift_repeats_from_the_start() {
    let play = still("T").play("").send(Input::Charge(Action::Right)).then("70ms");
    assert_eq!(play.shift_ms(), [0, 30, 60]);
}

#[test]
fn release_all_stops_everything_held() {
    let play = still("T").play("+left +right +down").send(Input::ReleaseAll).then("1000ms");
    assert_eq!((play.x(), play.y()), (3, 18));
}

#[test]
fn a_change_of_handling_applies_from_then_on() {
    let change = Input::Handling("arr=100".parse().unwrap());
    let play = still("T").play("+right 160ms").send(change).then("500ms");
    assert_eq!(play.shift_ms(), [0, 150, 180, 280]);
}

#[test]
fn a_new_repeat_time_beats_from_the_change_for_a_key_that_is_against_the_wall() {
    let change = Input::Handling("arr=100".parse().unwrap());
    let play =
        still("T").handling("arr=0").play("+right 220ms").send(change).then("50ms ccw 200ms");
    assert_eq!(play.shift_ms().last(), Some(&320));
}

#[test]
fn das_cut_puts_off_the_first_repeat_of_a_fresh_press_and_of_one_that_resumes() {
    let table = still("T").handling("das=50,arr=20,das_cut=200");
    assert_eq!(table.play("100ms cw 10ms +left 200ms").shift_ms(), [110, 300]);
    assert_eq!(table.play("+left 10ms +right 10ms -right 190ms").shift_ms(), [0, 10, 200]);
}
