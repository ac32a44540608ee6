//! `retro`, in frames of 16,639 µs.

use fourfall_engine::{Ending, EventKind, Mode};

use crate::{Play, Table, mode, rows};

const FRAME: u64 = 16_639;

fn retro(queue: &str) -> Table {
    mode(Mode::RETRO, queue)
}

fn frames(times: Vec<u64>) -> Vec<u64> {
    assert!(times.iter().all(|time| time % FRAME == 0));
    times.iter().map(|time| time / FRAME).collect()
}

fn shifts(play: &Play) -> Vec<u64> {
    frames(play.times(|kind| *kind == EventKind::Shifted))
}

#[test]
fn pieces_spawn_flat_side_up_in_the_top_row() {
    assert_eq!(retro("T").play("").cells(), [(4, 19), (5, 18), (5, 19), (6, 19)]);
    assert_eq!(retro("O").play("").cells(), [(4, 18), (4, 19), (5, 18), (5, 19)]);
    assert_eq!(retro("I").play("").cells(), [(3, 19), (4, 19), (5, 19), (6, 19)]);
    assert_eq!(retro("I").play("cw 1ms").cells(), [(5, 18), (5, 19), (5, 20), (5, 21)]);
}

#[test]
fn the_first_piece_waits_96_frames_and_then_falls_at_the_levels_pace() {
    let pace = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2];
    for (level, frames_a_row) in (0..).zip(pace) {
        // The O falls 18 rows, and its 19th step is blocked.
        let play = retro("OO").level(level).play("20000ms");
        assert_eq!(frames(play.lock_times())[0], 96 + 18 * frames_a_row, "level {level}");
    }
}

#[test]
fn an_input_applies_on_the_first_frame_at_or_after_it_even_if_released() {
    assert_eq!(shifts(&retro("T").play("left 16ms left 1ms left 100ms")), [0, 1, 2]);
}

#[test]
fn auto_shift_waits_16_frames_and_then_repeats_every_6() {
    assert_eq!(shifts(&retro("T").play("+left 1000ms")), [0, 16, 22, 28]);
}

#[test]
fn a_blocked_shift_charges_fully() {
    // The tap at frame 4 meets the block; the turn at frame 7 makes room, and frame 8 shifts.
    let table = retro("I").board(&format!("..X......./{}", rows("..........", 19)));
    assert_eq!(shifts(&table.play("60ms +left 50ms cw 40ms")), [8]);
}

#[test]
fn the_charge_is_frozen_during_delays() {
    // The lock is at frame 96 + 18 × 2, and the spawn at 142. Left is pressed in between, so it
    // does not shift, and its charge starts with frame 143.
    let play = retro("OO").level(19).play("2250ms +left 420ms");
    assert_eq!((frames(play.spawn_times()), shifts(&play)), (vec![142], vec![158]));
}

#[test]
fn right_beats_left_clockwise_beats_counter_and_down_blocks_shifting() {
    assert_eq!(retro("T").play("right left 1ms").x(), 5);
    assert_eq!(retro("T").play("cw ccw 1ms").cells(), retro("T").play("cw 1ms").cells());
    assert_eq!(retro("T").play("+down left 1ms").x(), 4);
}

#[test]
fn a_soft_drop_is_a_row_every_2_frames_pays_a_point_a_row_and_ends_at_the_lock() {
    let play = retro("OO").play("+down 1200ms");
    assert_eq!((frames(play.lock_times()), play.score(), play.y()), (vec![38], 18, 18));
}

#[test]
fn only_the_last_unbroken_drop_is_paid() {
    // Frames 2 to 10 drop five rows before the release.
    assert_eq!(retro("OO").play("+down 170ms -down 50ms +down 1000ms").score(), 13);
}

#[test]
fn a_shift_key_cancels_a_soft_drop_and_keeps_one_from_starting() {
    assert_eq!(retro("O").play("+down 40ms right 500ms").y(), 17);
    assert_eq!(retro("O").play("+right 20ms +down 20ms -right 500ms").y(), 18);
}

#[test]
fn a_tap_of_down_drops_one_row() {
    assert_eq!(retro("O").play("down 33ms").y(), 18);
    assert_eq!(retro("O").play("down 300ms").y(), 17);
}

#[test]
fn the_entry_delay_grows_with_the_height_of_the_lock() {
    // On a tower of this height the O's upper row is at y = height + 1.
    for (height, delay) in [(0, 10), (1, 12), (4, 12), (5, 14), (9, 16), (13, 18), (17, 18)] {
        let play = retro("OO").board(&rows("....X.....", height)).play("+down 1000ms");
        let waited = frames(play.spawn_times())[0] - frames(play.lock_times())[0];
        assert_eq!(waited, delay, "height {height}");
    }
}

#[test]
fn a_clear_adds_five_steps_on_frames_divisible_by_4() {
    // Pressed on frame f, the I locks on frame f + 40.
    for (wait, added) in [("0ms", 20), ("16ms", 19), ("33ms", 18), ("49ms", 17)] {
        let play = retro("IO").board("XXX....XXX").play(&format!("{wait} +down 1300ms"));
        let waited = frames(play.spawn_times())[0] - frames(play.lock_times())[0];
        assert_eq!(waited, 10 + added);
        assert_eq!(play.score(), 19 + 40);
    }
}

/// Waits for the next piece, steers it, and pushes it down.
fn place(mut play: Play, steer: &str) -> Play {
    let locks = play.locks();
    play = play.then(steer).then("17ms +down");
    while play.locks() == locks || play.game.falling().is_none() {
        play = play.then("5ms");
    }
    play.then("-down")
}

#[test]
fn the_first_rise_depends_on_the_start_level_and_then_comes_every_ten_lines() {
    for (start, first_rise) in [(0, 10), (5, 60), (9, 100), (15, 100), (16, 110), (19, 140)] {
        let mut play = retro(&"O".repeat(400)).level(start).play("");
        for lines in (2..=first_rise + 10).step_by(2) {
            for (key, taps) in [("left", 4), ("left", 2), ("right", 4), ("right", 2), ("left", 0)] {
                play = place(play, &format!("{key} 17ms ").repeat(taps));
            }
            let level =
                start + u32::from(lines >= first_rise) + u32::from(lines >= first_rise + 10);
            assert_eq!((play.game.stats().lines, play.game.stats().level), (lines, level));
            assert_eq!(play.clears().last().unwrap().points, 100 * u64::from(level + 1));
        }
    }
}

#[test]
fn the_game_ends_only_when_a_piece_locks_overlapping_the_stack() {
    let table = retro("OO").board(&rows("....X.....", 19));
    assert_eq!(table.play("1590ms").game.ending(), None);
    assert_eq!(table.play("1600ms").game.ending(), Some(Ending::TopOut));
    assert_eq!(table.play("right 1600ms").game.ending(), None);
}

#[test]
fn there_is_no_hold_hard_drop_ghost_or_kick() {
    let play = retro("IO").play("hold drop flip 20ms");
    assert_eq!((play.y(), play.game.falling().unwrap().ghost), (19, None));
    let at_the_wall = retro("I").play("cw +left 1000ms cw 20ms");
    assert_eq!(at_the_wall.cells(), [(0, 18), (0, 19), (0, 20), (0, 21)]);
}

#[test]
fn a_row_takes_two_frames_at_level_28_and_one_from_29() {
    let mut play = retro(&"O".repeat(600)).level(19).play("");
    for (lines, level, frames_a_row) in [(220, 28, 2), (230, 29, 1)] {
        while play.game.stats().lines < lines {
            for (key, taps) in [("left", 4), ("left", 2), ("right", 4), ("right", 2), ("left", 0)] {
                play = place(play, &format!("{key} 17ms ").repeat(taps));
            }
        }
        let idle = Play { game: play.game.clone(), events: Vec::new() }.then("1000ms");
        let took = frames(idle.lock_times())[0] - frames(play.spawn_times()).last().unwrap();
        assert_eq!((play.game.stats().level, took), (level, 19 * frames_a_row));
    }
}

#[test]
fn the_worst_drought_outlasts_the_i_that_ends_it() {
    let play = ["", "", ""].into_iter().fold(retro("OOIO").play(""), place);
    assert_eq!((play.game.stats().drought, play.game.stats().worst_drought), (1, 2));
}
