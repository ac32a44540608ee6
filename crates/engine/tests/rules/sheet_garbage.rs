//! The garbage that a sheet supplies.

use fourfall_engine::Ending;

use super::*;

fn gaps(play: &Play) -> Vec<usize> {
    play.board()
        .split('/')
        .filter(|row| row.contains('X'))
        .filter_map(|row| row.find('.'))
        .collect()
}

#[test]
fn messiness_is_the_chance_that_the_gap_moves() {
    let moves = |percent: u32| -> usize {
        let table =
            sheet(&format!("base = 'zen'; height = 40; garbage_start = 21; messiness = {percent}"));
        let moves_in = |seed| {
            gaps(&table.clone().seed(seed).play("")).windows(2).filter(|it| it[0] != it[1]).count()
        };
        (0..50).map(moves_in).sum()
    };
    assert_eq!((moves(0), moves(100)), (0, 1000));
    assert!((250..350).contains(&moves(30)));
}

#[test]
fn a_kept_level_is_filled_again_after_a_clear() {
    let play = sheet("base = 'zen'; pieces = 'I'; garbage_kept = 3; board = 'XXX....XXX'").play("");
    assert_eq!(gaps(&play).len(), 3);
    let play = play.then("drop 200ms");
    assert_eq!((play.game.stats().garbage_lines, gaps(&play).len()), (1, 3));
}

#[test]
fn timed_rows_come_ever_faster_and_lift_the_piece() {
    let rules =
        "base = 'zen'; pieces = 'O'; lock = 'manual'; garbage_every = '2s'; garbage_speed_up = 50";
    let play = sheet(rules).play("down*20 4000ms");
    let raised = play.times(|kind| *kind == EventKind::Raised(1));
    assert_eq!(raised, [2_000_000, 3_000_000, 3_500_000, 3_750_000, 4_000_000]);
    assert_eq!(play.y(), 5);
}

#[test]
fn a_timed_row_that_falls_due_in_a_clear_waits_for_the_spawn() {
    let rules = "base = 'zen'; pieces = 'I'; board = 'XXX....XXX'; garbage_every = '1s'";
    let play = sheet(rules).play("900ms drop 300ms");
    assert_eq!(play.times(|kind| *kind == EventKind::Raised(1)), [1_100_000]);
}

#[test]
fn survival_ends_by_itself() {
    assert!(
        matches!(mode(Mode::SURVIVAL, "").play("600000ms").game.ending(), Some(ending) if ending != Ending::Finished)
    );
}

#[test]
fn in_backfire_a_quad_comes_back_as_four_rows() {
    let board = format!("X........./{}", rows("XXXXXXXXX.", 4));
    let play = mode(Mode::BACKFIRE, "IO").board(&board).play("cw right*4 drop");
    assert_eq!(play.game.pending_garbage(), 4);
    assert_eq!(play.then("500ms drop").times(|kind| *kind == EventKind::Raised(4)), [500_000]);
}

#[test]
fn big_garbage_has_gaps_that_a_big_piece_can_fill() {
    let play = sheet("base = 'big'; garbage_start = 3").play("");
    let gaps = gaps(&play);
    assert!(gaps.len() == 6 && gaps.chunks(2).all(|pair| pair[0] == pair[1] && pair[0] % 2 == 0));
    assert_eq!(play.game.board().blocks().count(), 6 * 8);
}
