//! What the worked cases leave out of the five classics.

use fourfall_engine::Mode;

use crate::{mode, rows};

#[test]
fn arcade_tests_its_top_row_once_the_full_rows_are_gone() {
    let board = format!("{}/XXXX..XXXX", rows("X.........", 19));
    let play = mode(Mode::ARCADE, "OO").board(&board).play("down*25 500ms");
    assert_eq!((play.game.stats().lines, play.game.ending()), (1, None));
}

#[test]
fn a_cut_stone_falls_a_row_in_100_ms() {
    let play = mode(Mode::CASCADE, "OO").board("XXX..XXX").play("down*30 200ms");
    assert_eq!((play.spawn_times(), play.board()), (vec![100_000], "...OO...".into()));
}

#[test]
fn mono_kicks_down_when_neither_side_has_room() {
    let play =
        mode(Mode::MONO, "I").board(&format!("...XXX..../{}", rows("..........", 15))).play("ccw");
    assert_eq!(play.cells(), [(4, 11), (4, 12), (4, 13), (4, 14)]);
}

#[test]
fn each_classic_pays_its_table_for_one_to_four_lines() {
    for (of, steer, gap, lock, points) in [
        (Mode::CASCADE, "", 3, 100, [1_000, 2_500, 7_000, 18_000]),
        (Mode::ARCADE, "", 5, 10, [100, 250, 500, 1_000]),
        (Mode::PASTEL, "down*3 cw", 4, 0, [1, 2, 3, 4]),
        (Mode::MONO, "ccw", 4, 0, [1, 2, 3, 4]),
    ] {
        let row: String =
            (0..of.rules().width()).map(|x| if x == gap { '.' } else { 'X' }).collect();
        for (lines, points) in (1..).zip(points) {
            let play = mode(of, "I").board(&rows(&row, lines)).play(steer).then("down*25 500ms");
            assert_eq!(play.clears()[0].points, lock + points, "{of}, {lines} lines");
        }
    }
}

#[test]
fn each_classic_falls_at_its_own_pace() {
    // The O falls to the floor, and one more step is blocked.
    for (of, steps, interval) in [
        (Mode::CASCADE, 24, 500_000),
        (Mode::ARCADE, 21, 500_000),
        (Mode::PASTEL, 19, 333_333),
        (Mode::MONO, 14, 500_000),
    ] {
        assert_eq!(mode(of, "O").play("13000ms").lock_times()[0], steps * interval, "{of}");
    }
}
