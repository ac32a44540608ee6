//! A sheet's well, pieces and timing.

use super::*;

#[test]
fn a_piece_spawns_centred_just_above_a_well_of_any_size() {
    for (size, left, lowest) in
        [("width = 4; height = 4", 0, 3), ("width = 20; height = 40", 8, 39)]
    {
        let play = sheet(&format!("base = 'zen'; pieces = 'I'; {size}")).play("");
        assert_eq!((play.x(), play.y()), (left, lowest), "{size}");
    }
}

#[test]
fn the_widest_well_clears_a_line() {
    let rules = "base = 'sprint'; width = 20; pieces = 'I'; board = 'XXXXXXXXXXXXXXXX....'";
    let play = sheet(rules).play("right*8 drop");
    assert_eq!((play.game.stats().lines, play.board().as_str()), (1, ""));
}

#[test]
fn a_bag_holds_only_the_chosen_pieces_and_a_queue_can_repeat() {
    let dealt = |rules: &str| -> String {
        let game = sheet(rules).play("").game;
        let first = game.falling().unwrap().tile.piece;
        [first].into_iter().chain(game.pieces_to_come()).take(9).map(Piece::letter).collect()
    };
    for bag in dealt("base = 'zen'; pieces = 'TUI'").as_bytes().chunks(3) {
        assert!(b"TUI".iter().all(|letter| bag.contains(letter)));
    }
    assert_eq!(dealt("base = 'zen'; queue = 'SZZO'; after_queue = 'repeat'"), "SZZOSZZOS");
}

#[test]
fn an_own_shape_turns_about_the_centre_of_its_square() {
    let table = sheet("base = 'zen'; shapes = ['P=X./XX', 'Q=XXX']; queue = 'PQ'");
    assert_eq!(table.play("drop").board(), "....P...../....PP....");
    assert_eq!(
        table.play("cw drop cw drop").board(),
        "....Q...../....Q...../....Q...../....PP..../....P....."
    );
}

#[test]
fn a_big_piece_has_sixteen_cells_moves_two_columns_and_two_rows_make_a_line() {
    let play = mode(Mode::BIG, "TI").play("right drop");
    assert_eq!(play.board(), "....TT..../....TT..../..TTTTTT../..TTTTTT..");

    let play = mode(Mode::BIG, "I").board("........XX/........XX").play("drop");
    assert_eq!((play.clears()[0].lines, play.board().as_str()), (1, ""));
}

#[test]
fn a_big_t_spins_by_its_big_corners() {
    let board = ["XX........", "......XXXX", "XX..XXXXXX"].map(|row| rows(row, 2)).join("/");
    let play = mode(Mode::BIG, "T").board(&board).play("cw down*20 cw drop");
    assert_eq!((play.clears()[0].lines, play.clears()[0].spin), (2, fourfall_engine::Spin::Full));
}

#[test]
fn delays_resets_and_gravity_are_the_sheets() {
    let rules = "base = 'marathon'; gravity = 'instant'; lock_delay = '300ms'; lock_resets = 1; entry_delay = '70ms'";
    let play = sheet(rules).play("100ms left 100ms left 300ms");
    assert_eq!((play.lock_times(), play.spawn_times()), (vec![400_000], vec![470_000]));

    let rules = "base = 'marathon'; width = 4; pieces = 'I'; level_lines = 1; gravity = '1s'; gravity_growth = 10";
    let play = sheet(rules).play("drop 200ms drop 200ms");
    assert_eq!(play.game.fall_interval().unwrap().as_millis(), 810);
}

#[test]
fn cascade_clearing_chains_under_the_modern_rules() {
    let rules = "base = 'zen'; width = 4; pieces = 'I'; clearing = 'cascade'; board = 'XXX.'";
    let play = sheet(rules).play("drop 1000ms");
    assert_eq!((play.game.stats().lines, play.board().as_str()), (1, "XXX."));

    // The I clears the upper row, and its foot is already down. The J that lay on top then falls in.
    let rules =
        "base = 'zen'; width = 4; pieces = 'I'; clearing = 'cascade'; board = 'J.../XXX./.XX.'";
    let play = sheet(rules).play("cw right drop 2000ms");
    assert_eq!(play.clears().iter().map(|clear| clear.chain).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn a_sheet_gives_an_old_machine_hold_and_hard_drop() {
    let table = sheet("base = 'retro'; hold = true; hard_drop = true; queue = 'TO'");
    let play = table.play("hold 20ms drop 20ms");
    assert_eq!(play.board(), "....OO..../....OO....");
    assert_eq!(play.game.held().unwrap().piece, Piece::T);
}

#[test]
fn a_sheet_that_plays_itself_cannot_stop_the_clock() {
    let rules = "base = 'zen'; width = 4; pieces = 'I'; gravity = 'instant'; lock = 'touch'; clear_delay = 0";
    // The 101st lock is the first to wait, and then one comes every 50 ms.
    assert_eq!(sheet(rules).play("1000ms").locks(), 101 + 20);
}
