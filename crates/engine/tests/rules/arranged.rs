use fourfall_engine::{Ending, Piece, Playback, Recording, Replay, Start};

use crate::{Table, still};

fn arranged(queue: &str, held: Option<Piece>, bans_hold: bool) -> Table {
    let mut table = still(queue);
    (table.0.held, table.0.bans_hold, table.0.queue_ends) = (held, bans_hold, true);
    table
}

#[test]
fn a_queue_that_ends_is_followed_by_the_held_piece_and_then_the_finish() {
    let play = arranged("TO", Some(Piece::I), false).play("");
    assert_eq!(Vec::from_iter(play.game.pieces_to_come()), [Piece::O]);
    let play = play.then("drop drop");
    assert_eq!((play.piece(), play.game.held(), play.game.previews().len()), (Piece::I, None, 0));
    assert_eq!(play.then("hold drop").game.ending(), Some(Ending::Finished));
}

#[test]
fn hold_can_be_banned() {
    assert_eq!(arranged("TO", None, false).play("hold").piece(), Piece::O);
    assert_eq!(arranged("TO", None, true).play("hold").piece(), Piece::T);
}

#[test]
fn with_no_lock_timer_only_a_hard_drop_locks() {
    let play = still("O").level(20).options("lock=manual").play("3600000ms");
    assert_eq!((play.y(), play.locks()), (0, 0));
    assert!(play.game.rules().is_custom());
    assert_eq!(play.then("drop").locks(), 1);
}

#[test]
fn a_replay_keeps_what_was_arranged() {
    let setup = arranged("TO", Some(Piece::I), true).options("lock=manual").0;
    let bytes = Recording::new(Start::new(setup.clone(), 0)).unwrap().replay().to_bytes();
    let playback = Replay::from_bytes(&bytes).and_then(Playback::new).unwrap();
    assert_eq!(playback.replay().start().setup, setup);
}
