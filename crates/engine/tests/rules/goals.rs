use std::time::Duration;

use fourfall_engine::{Ending, Input, Mode};

use crate::{Play, mode, rows};

/// Five Os clear two lines.
const DOUBLE: &str = "left*4 drop left*2 drop right*4 drop right*2 drop drop ";

fn all_os(of: Mode) -> crate::Table {
    mode(of, &"O".repeat(3000))
}

#[test]
fn sprint_ends_at_its_goal_at_level_one() {
    for (options, lines) in [("", 40), ("goal=20", 20), ("goal=100", 100), ("goal=1000", 1000)] {
        let almost = format!("10ms {DOUBLE}").repeat(lines / 2 - 1);
        let play = all_os(Mode::SPRINT).options(options).play(&almost);
        assert_eq!((play.game.ending(), play.game.rows_left()), (None, Some(2)));
        let play = play.then(&format!("10ms {DOUBLE} 500ms drop"));
        assert_eq!(play.game.ending(), Some(Ending::Finished));
        assert_eq!(play.game.time(), Duration::from_millis(5 * lines as u64));
        assert_eq!((play.game.stats().level, play.locks()), (1, lines as u32 / 2 * 5));
    }
}

#[test]
fn ultra_ends_after_two_minutes_and_challenge_after_ten() {
    let steady = format!("{DOUBLE} 1000ms ").repeat(119);
    let ultra = all_os(Mode::ULTRA).play(&steady).then("999ms");
    assert_eq!((ultra.game.ending(), ultra.game.stats().level), (None, 1));
    let ultra = ultra.then("1ms drop 5000ms");
    assert_eq!((ultra.game.ending(), ultra.locks()), (Some(Ending::Finished), 119 * 5));
    assert_eq!(ultra.game.time(), Duration::from_secs(120));

    let challenge = all_os(Mode::CHALLENGE).level(0).play("599999ms");
    assert_eq!(challenge.game.ending(), None);
    assert_eq!(challenge.then("7ms").game.time(), Duration::from_secs(600));
}

#[test]
fn master_and_minimal_stop_at_level_15() {
    for of in [Mode::MASTER, Mode::MINIMAL] {
        let play = all_os(of).level(14).play(&format!("{DOUBLE} 200ms ").repeat(16));
        assert_eq!((play.game.stats().lines, play.game.stats().level), (32, 15));
    }
}

fn gaps(play: &Play) -> Vec<usize> {
    let board = play.board();
    board.split('/').filter(|row| row.contains('X')).map(|row| row.find('.').unwrap()).collect()
}

#[test]
fn dig_starts_on_ten_rows_whose_gaps_never_line_up() {
    for seed in 0..50 {
        let play = mode(Mode::DIG, "").options("goal=100").seed(seed).play("");
        assert!(play.board().split('/').all(|row| row.matches('X').count() == 9));
        assert_eq!(gaps(&play).len(), 10);
        assert!(gaps(&play).windows(2).all(|pair| pair[0] != pair[1]), "{}", play.board());
    }
}

#[test]
fn dig_tops_its_rubble_up_while_more_is_to_come() {
    for (options, on_the_field, left) in [("goal=10", 9, 9), ("goal=18", 10, 17)] {
        let start = mode(Mode::DIG, "I").options(options).play("");
        let before = gaps(&start);
        let play = start.then(&format!("cw left*9 right*{} drop", before[0]));
        let after = gaps(&play);
        assert_eq!((after.len(), play.game.rows_left()), (on_the_field, Some(left)));
        assert_eq!(after[..9], before[1..]);
        assert!(after.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn dig_ends_when_the_rubble_is_gone_whatever_else_stands() {
    let table = mode(Mode::DIG, "II").board("JJJ....JJJ/XXX....XXX/....J.....");
    assert_eq!(table.play("drop").game.ending(), Some(Ending::Finished));
    let buried = mode(Mode::DIG, "II").board("JJJ....JJJ/.XXXXXXXXX").play("drop");
    assert_eq!((buried.game.stats().lines, buried.game.ending()), (1, None));
}

#[test]
fn zen_empties_the_field_instead_of_topping_out() {
    let blocked = all_os(Mode::ZEN).board("....X.....").play("drop*10");
    assert_eq!((blocked.board().as_str(), blocked.y()), ("", 19));
    let locked_out = all_os(Mode::ZEN).board(&rows("XXXXXX....", 20)).play("left*4 drop");
    assert_eq!((locked_out.board().as_str(), locked_out.game.ending()), ("", None));
}

#[test]
fn stopping_finishes_zen_and_abandons_anything_else() {
    let ending = |of| mode(of, "").play("100ms").send(Input::Stop).game.ending();
    assert_eq!(ending(Mode::ZEN), Some(Ending::Finished));
    assert_eq!(ending(Mode::SPRINT), Some(Ending::Abandoned));
}

#[test]
fn a_clear_that_passes_the_goal_ends_a_sprint_too() {
    let table = all_os(Mode::SPRINT).options("goal=20").board("XXXX..XXXX");
    let play = table.play("drop").then(&DOUBLE.repeat(9));
    assert_eq!(play.game.rows_left(), Some(1));
    let play = play.then("drop left*4 drop left*2 drop right*4 drop right*2 drop");
    assert_eq!((play.game.stats().lines, play.game.ending()), (21, Some(Ending::Finished)));
}
