//! Gravity, the lock timer and spins.

use fourfall_engine::{Mode, Spin};

use crate::{Play, mode, rows, still};

#[test]
fn each_level_falls_at_the_interval_of_the_formula() {
    for level in 1..=19_u32 {
        let steps = f64::from(level - 1);
        let interval = ((0.8 - 0.007 * steps).powf(steps) * 1e6).round() as u64;
        let timer = 500_000 - 20_000 * u64::from(level.saturating_sub(15));
        let play = mode(Mode::MARATHON, "O").level(level).play("20000ms");
        assert_eq!(play.lock_times()[0], 19 * interval + timer, "level {level}");
    }
}

/// Starts at level 20 and clears ten lines for each level after that, two lines to five Os.
fn at_level(level: u32) -> Play {
    let table = mode(Mode::MARATHON, &"O".repeat(400)).level(20);
    let double = "left*4 drop left*2 drop right*4 drop right*2 drop drop 200ms ";
    table.play(&double.repeat(5 * (level as usize - 20)))
}

#[test]
fn the_timer_and_the_stock_shrink_above_level_15() {
    for (level, timer_ms, stock) in [(20, 400, 13), (21, 380, 12), (30, 200, 8)] {
        let play = at_level(level);
        assert_eq!(play.game.stats().level, level);
        let (start, locks) = (play.game.time().as_micros() as u64, play.locks() as usize);
        let play = play.then(&"10ms cw ".repeat(16)).then("1000ms");
        assert_eq!(play.lock_times()[locks] - start, (10 * stock + timer_ms) * 1000);
    }
}

#[test]
fn the_level_stops_at_30_and_level_0_never_rises() {
    assert_eq!(at_level(32).game.stats().level, 30);
    let board = format!("{}/X.........", rows("XXXXXXXXX.", 12));
    let play = still("III").board(&board).play(&"cw right*4 drop 200ms ".repeat(3));
    assert_eq!((play.game.stats().lines, play.game.stats().level), (11, 0));
}

#[test]
fn the_infinite_policy_always_resets_and_step_never_does() {
    let script = format!("down*19 {}1000ms", "400ms cw ".repeat(40));
    assert_eq!(still("O").options("lock=infinite").play(&script).lock_times(), [16_500_000]);
    assert_eq!(still("O").options("lock=step").play(&script).lock_times()[0], 500_000);
}

#[test]
fn a_new_low_refills_the_timer_and_the_stock() {
    let table = still("O").board("....XX....");
    let play = table.play("down*18 cw*15 400ms left left down 400ms cw 1000ms");
    assert_eq!(play.lock_times(), [1_300_000]);
}

#[test]
fn a_piece_whose_timer_ran_out_in_the_air_locks_as_it_comes_to_rest() {
    let ledge = rows("..X.......", 19);
    let play = still("O").board(&ledge).play("cw*15 600ms left 50ms left");
    assert_eq!(play.lock_times(), [650_000]);
}

#[test]
fn a_fall_to_no_new_low_does_not_restart_the_timer() {
    // The turn kicks the T up a row, and the turn back leaves it there to fall again.
    let play = still("T").play("down*19 cw 100ms ccw 100ms down 1000ms");
    assert_eq!(play.lock_times(), [600_000]);
}

#[test]
fn instant_gravity_drops_after_each_column_of_a_slide() {
    let table = mode(Mode::MARATHON, "O").level(20).board("XX..XXXXXX").handling("das=0,arr=0");
    assert_eq!(table.play("+left").cells(), [(2, 0), (2, 1), (3, 0), (3, 1)]);
}

#[test]
fn gravity_keeps_its_beat_while_the_piece_rests() {
    let table = mode(Mode::MARATHON, "O").options("lock=infinite").board(&rows("....X.....", 19));
    let play = table.play("400ms cw 400ms cw 400ms right 799ms");
    assert_eq!(play.y(), 19);
    assert_eq!(play.then("1ms").y(), 18);
}

#[test]
fn a_spin_without_lines_scores_and_a_shift_after_the_turn_cancels_it() {
    let table = still("T").board("XXXX....../XXX....XX./XXXX.XXXX.");
    let spun = table.play("cw down*18 cw drop").clears();
    assert_eq!((spun[0].lines, spun[0].spin, spun[0].points), (0, Spin::Full, 400));

    let open = still("T").board(".X......../........../XX.XXXXXX.");
    assert!(open.play("down*18 left*2 drop").clears().is_empty());
}

#[test]
fn the_floor_counts_as_corners() {
    let table = still("T").board("X..X....../...XXXXXX.");
    let play = table.play("ccw left*2 down*19 cw drop");
    assert_eq!(play.board(), "XT.X....../TTTXXXXXX.");
    assert_eq!(play.clears()[0].spin, Spin::Mini);
}

#[test]
fn the_incoming_piece_of_a_hold_spawns_afresh() {
    let play = mode(Mode::MARATHON, "TOI").play("cw left down*5 hold drop 700ms hold 999ms");
    assert_eq!(play.cells(), [(3, 19), (4, 19), (4, 20), (5, 19)]);
}
