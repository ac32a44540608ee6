//! The league's rules in a whole game. `tests/attack.rs` has its formulas.

use fourfall_engine::{Ending, Spin};

use super::*;

const QUAD: &str = "cw right*4 drop ";

fn sent(play: &Play) -> Vec<u32> {
    let rows =
        |event: &Event| if let EventKind::Sent(rows) = event.kind { Some(rows) } else { None };
    play.events.iter().filter_map(rows).collect()
}

/// A well of `count` rows that hold no garbage, with a block on top so that no clear empties it.
fn quad_well(count: usize) -> String {
    format!("J........./{}", rows("JJJJJJJJJ.", count))
}

#[test]
fn breaking_back_to_back_sends_the_surge_in_three_parts() {
    let rules = "base = 'league'; height = 30; pieces = 'I'";
    let play = sheet(rules).board(&quad_well(21)).play(&QUAD.repeat(5));
    // 4, and then 5 with back-to-back, times 1.25, 1.5, 1.75 and 2 for the combo.
    assert_eq!(sent(&play), [4, 6, 7, 8, 10]);
    assert_eq!(play.game.rules().attack().surge(play.game.streak(), 0), 4);

    // A single in a combo of 5 sends ln 7.25, rounded down.
    let play = play.then(QUAD);
    assert_eq!(sent(&play)[5..], [1, 1, 2, 1]);
    assert_eq!((play.clears()[5].surge, play.clears()[5].attack), (4, 5));
}

#[test]
fn a_difficult_clear_of_garbage_sends_one_more() {
    let play = mode(Mode::LEAGUE, "I").board(&quad_well(4).replace("JJ", "XJ")).play(QUAD);
    assert_eq!(sent(&play), [5]);
}

#[test]
fn an_opening_attack_cancels_double_but_sends_no_more() {
    let table = mode(Mode::LEAGUE, "I").board(&quad_well(4));
    let play = table.play("").send(Input::Garbage(10)).then(QUAD);
    assert_eq!((play.game.pending_garbage(), sent(&play)), (2, vec![]));
    let play = table.play("").send(Input::Garbage(3)).then(QUAD);
    assert_eq!((play.game.pending_garbage(), sent(&play)), (0, vec![1]));
}

#[test]
fn any_piece_that_is_turned_into_a_place_where_it_cannot_move_is_a_mini() {
    let board = "X........./XXXX..XXXX/XXX..XXXXX";
    let spin = |game| mode(game, "S").board(board).play("cw left down*20 cw drop").clears()[0];
    assert_eq!((spin(Mode::LEAGUE).lines, spin(Mode::LEAGUE).spin), (2, Spin::Mini));
    assert_eq!((spin(Mode::VERSUS).lines, spin(Mode::VERSUS).spin), (2, Spin::None));
}

#[test]
fn a_clear_lets_the_next_piece_spawn_above_the_stack_and_locking_high_never_kills() {
    // The upright I clears the top row, and its own top then stands where the O would spawn.
    let board = format!("JJJJJ.JJJJ/{}", rows("JJJJJJJJJ.", 18));
    let play = |game| mode(game, "IO").board(&board).play("ccw right*2 drop");
    assert_eq!(play(Mode::VERSUS).game.ending(), Some(Ending::BlockOut));
    assert_eq!((play(Mode::LEAGUE).game.ending(), play(Mode::LEAGUE).y()), (None, 21));

    let high = |game| mode(game, "OO").board(&rows("JJJJJJJJJ.", 20)).play("left*4 drop");
    assert_eq!(high(Mode::VERSUS).game.ending(), Some(Ending::LockOut));
    assert_eq!(high(Mode::LEAGUE).game.ending(), None);
}

#[test]
fn attack_rises_after_three_minutes() {
    let rules = "base = 'league'; gravity = 'off'; pieces = 'I'";
    // 62.5 seconds late, the multiplier is 1.5.
    let play = sheet(rules).board(&quad_well(4)).play(&format!("242500ms {QUAD}"));
    assert_eq!(sent(&play), [6]);
}
