//! That game's rules, one at a time.

use fourfall_engine::{SoftDrop, Spin};
use fourfall_import::HandlingNote;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::{at_end, at_start, file, read};

/// The piece's leftmost column and lowest row.
fn place(script: &str, options: Value) -> (i8, i8) {
    let cells = at_end(script, options).snapshot().falling.unwrap().cells;
    (cells.iter().map(|cell| cell.0).min().unwrap(), cells.iter().map(|cell| cell.1).min().unwrap())
}

fn pieces(script: &str, options: Value) -> u32 {
    at_end(script, options).figures().pieces
}

#[test]
fn a_seed_deals_its_bag_and_pieces_spawn_above_the_well() {
    let start = at_start("", json!({})).snapshot();
    let queue: String = start.queue().unwrap().iter().map(|piece| piece.letter()).collect();
    assert_eq!((queue.as_str(), start.to_come[5].letter()), ("SLJTIZ", 'O'));
    assert_eq!(place("", json!({ "g": 0 })), (3, 21));
}

#[test]
fn a_held_key_shifts_once_and_then_after_das_at_every_arr() {
    // The last frame is played too, so `8f` holds it for nine.
    for (held, column) in [("8f", 4), ("9f", 5), ("10f", 5), ("11f", 6), ("13f", 7), ("60f", 7)] {
        assert_eq!(place(&format!("+right {held}"), json!({})).0, column, "{held}");
    }
    assert_eq!(place("+right 9f", json!({ "handling": { "arr": 0 } })).0, 7);
}

#[test]
fn releasing_the_newer_key_gives_way_to_the_older_unless_das_is_cancelled() {
    let script = "+left 20f +right 1f -right 1f";
    assert_eq!(place(script, json!({})).0, 0);
    assert_eq!(place(script, json!({ "handling": { "cancel": true } })).0, 1);
}

#[test]
fn das_is_cut_only_for_a_key_that_was_at_a_wall() {
    let options = || json!({ "handling": { "arr": 0, "dcd": 5 } });
    assert_eq!(place("+left 20f drop 2f", options()).0, 3);
    assert_eq!(place("+left 20f drop 3f", options()).0, 0);
}

#[test]
fn a_piece_falls_by_gravity_or_soft_drop_and_locks_after_thirty_frames_at_rest() {
    // From 22.04, a hundred frames at 0.02 bring the top of its box to row 20.
    assert_eq!(place("99f", json!({})).1, 19);
    // A factor of 10 moves half a row in each step.
    assert_eq!(place("+down 9f", json!({ "handling": { "sdf": 10 } })).1, 16);
    assert_eq!([pieces("+down 29f", json!({})), pieces("+down 30f", json!({}))], [0, 1]);
}

#[test]
fn the_fifteenth_move_at_rest_locks_the_piece() {
    let wiggle = |times| format!("+down 2f -down {}", "left right ".repeat(times));
    assert_eq!(pieces(&wiggle(7), json!({})), 0);
    assert_eq!(pieces(&(wiggle(7) + "left"), json!({})), 1);
}

#[test]
fn safelock_ignores_a_hard_drop_just_after_a_piece_has_locked_by_itself() {
    let safe = || json!({ "handling": { "safelock": true } });
    assert_eq!(pieces("+down 31f -down drop", json!({})), 2);
    assert_eq!(pieces("+down 31f -down drop", safe()), 1);
    assert_eq!(pieces("+down 31f -down 7f drop", safe()), 2);
}

#[test]
fn keys_that_stay_down_act_on_the_next_piece_only_if_the_handling_says_hold() {
    let next = |script, handling| {
        let snapshot = at_end(script, json!({ "g": 0, "handling": handling })).snapshot();
        let falling = snapshot.falling.unwrap();
        (falling.tile.piece.letter(), falling.cells.last().unwrap().1)
    };
    assert_eq!(next("+cw drop", json!({ "irs": "tap" })), ('L', 21));
    assert_eq!(next("+cw drop", json!({ "irs": "hold" })), ('L', 20));
    assert_eq!(next("+hold drop", json!({ "ihs": "tap" })).0, 'J');
    assert_eq!(next("+hold drop", json!({ "ihs": "hold" })).0, 'S');
}

#[test]
fn a_transcript_has_what_was_seen_before_a_hold_and_what_came_of_the_lock() {
    let script = "hold left left left drop drop drop right right right drop";
    let turns: Vec<_> = at_start(script, json!({})).transcript().collect();
    let letters = |turn: &fourfall_transcript::Turn| {
        (turn.before.queue().unwrap()[0].letter(), turn.piece.letter())
    };
    assert_eq!(
        turns.iter().map(letters).collect::<Vec<_>>(),
        [('S', 'L'), ('J', 'J'), ('T', 'T'), ('I', 'I')]
    );
    // The I locks in frame 10.
    assert_eq!((turns[3].clear.lines, turns[3].clear.spin, turns[3].ms), (1, Spin::None, 167));
    assert_eq!(at_end(script, json!({})).board().to_string(), "....T...../...TTT..../..LJ......");
}

#[test]
fn garbage_rises_twenty_frames_after_it_is_confirmed_and_eight_rows_at_a_time() {
    let risen = |script| -> Vec<_> {
        at_start(script, json!({})).transcript().map(|turn| turn.garbage).collect()
    };
    assert_eq!(risen("3rows 19f drop drop").iter().map(Vec::len).collect::<Vec<_>>(), [0, 3]);
    // The seed's first draw is the hole until the attack runs out.
    let first_hole =
        ((16_807 * i64::from(crate::SEED) % 2_147_483_647 - 1) * 10 / 2_147_483_646) as i8;
    assert_eq!(risen("10rows 20f drop drop"), [vec![first_hole; 8], vec![first_hole; 2]]);
    assert_eq!(at_end("10rows 2rows", json!({})).figures().received, 12);
}

#[test]
fn nothing_moves_once_a_piece_has_no_room_to_spawn() {
    let full = at_end(&"drop ".repeat(40), json!({}));
    assert_eq!(full.snapshot().falling, None);
    assert_eq!(at_end(&"drop ".repeat(60), json!({})).board(), full.board());
}

#[test]
fn handling_is_carried_over_with_a_note_of_what_could_not_be() {
    let carried = |handling| {
        read(&file("", json!({ "handling": handling }))).rounds[0].sides[0].handling().unwrap()
    };
    let fast =
        carried(json!({ "das": 7.1, "arr": 0.5, "safelock": true, "irs": "off", "ihs": "off" }));
    let ours = fast.handling;
    assert_eq!((ours.das, ours.arr, ours.drop_guard, ours.buffer), (118, 8, 117, false));
    assert_eq!((ours.soft_drop, fast.notes), (SoftDrop::Instant, vec![]));

    let slow = carried(json!({ "sdf": 6, "dcd": 3, "cancel": true, "irs": "hold", "ihs": "off" }));
    assert_eq!((slow.handling.soft_drop, slow.handling.das_cut), (SoftDrop::Times(18), 50));
    use HandlingNote::{Buffering, DasCutAlwaysApplies, SoftDropConverted};
    assert_eq!(slow.notes, [SoftDropConverted(6), DasCutAlwaysApplies, Buffering]);
    assert!(!slow.handling.resume_charged);
}

const WORDS: [&str; 16] = [
    "+left", "-left", "+right", "-right", "+down", "-down", "drop", "cw", "+ccw", "-ccw", "flip",
    "+hold", "-hold", "7f", "40f", "9rows",
];

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_keys_keep_the_count_of_cells_however_the_round_is_stepped(
        words in prop::collection::vec(select(&WORDS[..]), 0..150),
        gravity in select(&[0.0, 0.02, 1.0, 1_000.0][..]),
        arr in select(&[0.0, 1e-9, 2.0][..]),
        buffering in select(&["hold", "tap"][..]),
        step_ms in 1..500_usize,
    ) {
        let handling = json!({ "arr": arr, "may20g": true, "irs": buffering, "ihs": buffering });
        let options = json!({ "g": gravity, "spinbonuses": "all-mini+", "handling": handling });
        let start = at_start(&words.join(" "), options.clone());
        let mut stepped = start.clone();
        for ms in (0..110_000).step_by(step_ms) {
            stepped.play_to(ms, |_, _| {});
        }
        let end = at_end(&words.join(" "), options).snapshot();
        prop_assert_eq!(&stepped.snapshot(), &end);

        let risen: usize = start.transcript().map(|turn| turn.garbage.len()).sum();
        let cells = 4 * end.totals.pieces as usize + 9 * risen - 10 * end.totals.lines as usize;
        prop_assert_eq!(end.board.blocks().count(), cells);
    }
}
