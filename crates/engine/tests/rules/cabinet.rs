//! `grade`, in frames of a sixtieth of a second.

use fourfall_engine::{Action, Ending, EventKind, Input, Mode};

use crate::{Play, Table, mode, rows};

fn grade(queue: &str) -> Table {
    mode(Mode::GRADE, queue)
}

fn frames(times: Vec<u64>) -> Vec<u64> {
    let frame = |&time: &u64| (time * 60).div_ceil(1_000_000);
    assert!(times.iter().all(|time| frame(time) * 1_000_000 / 60 == *time));
    times.iter().map(frame).collect()
}

#[test]
fn a_piece_falls_every_64_frames_locks_after_30_and_the_next_comes_after_30_more() {
    let play = grade("OO").play("21000ms");
    assert_eq!(frames(play.lock_times()), [18 * 64 + 30]);
    assert_eq!(frames(play.spawn_times()), [18 * 64 + 60]);
}

#[test]
fn only_falling_restarts_the_lock_delay() {
    let table = grade("OO").board(&rows("....XX....", 17));
    let shifted = table.play("1200ms left 100ms right 100ms cw 500ms");
    assert_eq!(frames(shifted.lock_times()), [64 + 30]);
    let off_a_ledge = grade("OO").board("....XX....").play("18400ms left 17ms left 2000ms");
    assert_eq!(frames(off_a_ledge.lock_times()), [18 * 64 + 30]);
}

#[test]
fn auto_shift_waits_16_frames_and_then_repeats_every_frame() {
    let play = grade("O").play("+right 500ms");
    assert_eq!(frames(play.times(|kind| *kind == EventKind::Shifted)), [0, 16, 17, 18]);
}

#[test]
fn auto_shift_stands_still_during_a_clear() {
    // The I locks by frame 20 and its clear lasts 41 frames. The charged right keeps its turn, since
    // the press of left in that time is not seen.
    let table = grade("IO").board("XXX....XXX");
    let play = table.play("+down 400ms -down").send(Input::Charge(Action::Right));
    assert_eq!(play.then("100ms +left 1300ms").x(), 8);
}

#[test]
fn a_soft_drop_is_a_row_a_frame_locks_on_contact_and_counts_in_the_score() {
    let play = grade("IO").board("X........./XXX....XXX").play("+down 400ms -down 1200ms");
    assert_eq!(frames(play.lock_times()), [18]);
    assert_eq!(frames(play.spawn_times()), [18 + 41 + 30]);
    assert_eq!((play.score(), play.game.stats().level), (1 + 19, 2));
}

#[test]
fn a_turn_held_during_the_entry_delay_applies_at_the_spawn() {
    let spawned = |script| grade("OT").play("+down 400ms -down").then(script).cells();
    assert_eq!(spawned("+ccw 400ms"), [(4, 18), (4, 19), (4, 20), (5, 19)]);
    for tap in ["ccw 400ms", "380ms ccw 10ms"] {
        assert_eq!(spawned(tap), [(3, 19), (4, 18), (4, 19), (5, 19)]);
    }
}

#[test]
fn kicks_try_right_then_left_and_never_move_an_i() {
    assert_eq!(grade("T").play("ccw +left 400ms -left cw 20ms").x(), 0);
    assert_eq!(grade("T").play("cw +right 400ms -right ccw 20ms").x(), 7);
    let either_way = grade("S").board(&format!("...X....../{}", rows("..........", 20)));
    assert_eq!(either_way.play("cw 1ms").x(), 4);
    let upright = grade("I").play("down 20ms cw +left 400ms -left cw 20ms");
    assert!(upright.cells().iter().all(|cell| cell.0 == 0));
}

#[test]
fn a_block_in_the_middle_column_forbids_a_kick_unless_another_comes_first() {
    let turns = |queue, top_rows: &str, turn| {
        let board = format!("{top_rows}/{}", rows("..........", 21 - top_rows.split('/').count()));
        let play = grade(queue).board(&board).play(turn).then("1ms");
        !play.times(|kind| *kind == EventKind::Turned).is_empty()
    };
    assert!(!turns("T", "....X.....", "cw"));
    assert!(!turns("J", "....X.....", "cw"));
    assert!(!turns("L", "....X.....", "cw"));
    assert!(!turns("L", "........../........../....X.....", "cw"));
    assert!(turns("L", "...X....../........../....X.....", "cw"));
    assert!(turns("S", "...X......", "cw"));
}

#[test]
fn a_spawn_into_the_stack_is_a_block_out() {
    let play = grade("OO").board(&rows("....X.....", 18)).play("down 600ms");
    assert_eq!(play.game.ending(), Some(Ending::BlockOut));
}

/// Steers the O to a column a tap a frame, locks it, and waits for the next piece.
fn place(mut play: Play, column: i8) -> Play {
    let locks = play.locks();
    while play.x() != column {
        let tap = if play.x() > column { "left 17ms" } else { "right 17ms" };
        play = play.then(tap);
    }
    while play.locks() == locks {
        play = play.then("down 1ms");
    }
    while play.game.falling().is_none() && play.game.ending().is_none() {
        play = play.then("1ms");
    }
    play
}

/// Plays Os, two lines to five pieces, and shows `check` each spawn with the level it must have.
/// The first five pieces are each left to fall for `dawdle` first.
fn play_through(dawdle: &str, mut check: impl FnMut(&Play, u32)) -> Play {
    let (mut play, mut level) = (grade(&"O".repeat(1000)).play(""), 0);
    for column in [0, 2, 8, 6, 4].into_iter().cycle() {
        check(&play, level);
        if play.locks() < 5 {
            play = play.then(dawdle);
        }
        play = place(play, column);
        level += if column == 4 { 2 } else { 0 };
        if level >= 999 {
            break;
        }
        level += u32::from(level % 100 != 99 && level != 998);
    }
    play
}

#[test]
fn the_level_counts_pieces_and_lines_stops_at_each_hundred_and_ends_at_999() {
    let end = play_through("", |play, level| {
        assert_eq!(play.game.stats().level, level);
        assert_eq!(play.game.falling().unwrap().ghost.is_some(), level < 100);
    });
    assert_eq!((end.game.ending(), end.game.stats().level), (Some(Ending::Finished), 999));
    assert_eq!(end.game.grade().unwrap().to_string(), "GM");
}

#[test]
fn gravity_follows_the_table() {
    let table = "0:4 30:6 35:8 40:10 50:12 60:16 70:32 80:48 90:64 100:80 120:96 140:112 160:128 \
                 170:144 200:4 220:32 230:64 233:96 236:128 239:160 243:192 247:224 251:256 300:512 \
                 330:768 360:1024 400:1280 420:1024 450:768 500:5120";
    let table: Vec<(u32, u64)> = table
        .split_whitespace()
        .filter_map(|row| row.split_once(':'))
        .map(|(level, gravity)| (level.parse().unwrap(), gravity.parse().unwrap()))
        .collect();
    play_through("", |play, level| {
        let gravity = table.iter().rfind(|&&(from, _)| from <= level).unwrap().1;
        let frames_to_land = if gravity == 5120 { 0 } else { (18 * 256_u64).div_ceil(gravity) };
        let idle = Play { game: play.game.clone(), events: Vec::new() }.then("21000ms");
        let spawn = frames(play.spawn_times()).last().copied().unwrap_or(0);
        assert_eq!(frames(idle.lock_times())[0] - spawn, frames_to_land + 30, "level {level}");
    });
}

#[test]
fn a_checkpoint_that_was_missed_costs_gm_however_well_the_game_ends() {
    let end = play_through("13000ms", |play, level| {
        assert!(level < 300 || play.game.time().as_secs() > 255);
    });
    assert!(end.score() >= 126_000 && end.game.time().as_secs() < 810);
    assert_eq!(end.game.grade().unwrap().to_string(), "S9");
}
