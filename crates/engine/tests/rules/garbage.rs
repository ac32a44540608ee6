use fourfall_engine::{Ending, EventKind, Input};

use crate::{Play, rows, still};

fn rubble(play: &Play) -> Vec<String> {
    play.board().split('/').filter(|row| row.contains('X')).map(String::from).collect()
}

#[test]
fn rows_rise_after_a_lock_once_they_are_half_a_second_old() {
    let attacked = || still("OOO").play("").send(Input::Garbage(3));
    assert_eq!(rubble(&attacked().then("499ms drop")).len(), 0);
    assert_eq!(rubble(&attacked().then("5000ms")).len(), 0);
    let risen = attacked().then("500ms drop");
    assert_eq!((rubble(&risen).len(), risen.game.pending_garbage()), (3, 0));
    assert!(risen.board().starts_with("....OO..../....OO..../"));
}

#[test]
fn at_most_eight_rise_at_once_and_one_attack_keeps_one_gap() {
    let play = still("OOO").play("").send(Input::Garbage(11)).then("500ms drop");
    assert_eq!((rubble(&play).len(), play.game.pending_garbage()), (8, 3));
    let all = rubble(&play.then("drop"));
    assert_eq!(all, vec![all[0].clone(); 11]);
    assert_eq!(all[0].matches('.').count(), 1);
}

#[test]
fn gaps_fall_in_every_column() {
    let gap = |seed| {
        let play = still("O").seed(seed).play("").send(Input::Garbage(1)).then("500ms drop");
        rubble(&play)[0].find('.').unwrap()
    };
    let gaps: std::collections::BTreeSet<_> = (0..100).map(gap).collect();
    assert_eq!(gaps.len(), 10);
}

#[test]
fn attack_cancels_pending_rows_first_and_a_clear_holds_the_rest_back() {
    let table = still("IO").board(&format!("{}/.JJJJJJJJJ", rows("JJJJJJJJJ.", 4)));
    let quad =
        |pending| table.play("").send(Input::Garbage(pending)).then("500ms cw right*4 drop 200ms");
    let outweighed = quad(6);
    assert_eq!((outweighed.game.pending_garbage(), rubble(&outweighed).len()), (2, 0));
    assert!(outweighed.times(|kind| matches!(kind, EventKind::Sent(_))).is_empty());
    assert_eq!(quad(1).times(|kind| *kind == EventKind::Sent(3)), [500_000]);
    assert_eq!(quad(1).game.stats().attack, 4);
}

#[test]
fn a_stack_pushed_past_the_top_overflows() {
    let table = still("OO").board(&rows("J.........", 38));
    let after = |pending| table.play("").send(Input::Garbage(pending)).then("500ms drop");
    assert_eq!(after(2).game.ending(), None);
    assert_eq!(after(3).game.ending(), Some(Ending::Overflow));
}
