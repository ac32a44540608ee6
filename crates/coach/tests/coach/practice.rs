use fourfall_coach::{Brush, Exercise, Fumen, Position, Practice};
use fourfall_engine::{Ending, Game, Handling, Mode, Piece, Setup};

use crate::{Seated, playback, setup};

fn practice(rows: &str, queue: &str) -> Seated<Practice> {
    let position = Position::of(&Game::new(&setup(Mode::SPRINT, rows, queue)).unwrap()).unwrap();
    Seated::new(Practice::from_position(&position, Handling::default(), 0))
}

/// The piece in play and the previews.
fn pieces(game: &Game) -> String {
    let falling = game.falling().map(|falling| falling.tile);
    falling.iter().chain(game.previews()).map(|tile| tile.piece.letter()).collect()
}

#[test]
fn nothing_falls_or_locks_unless_gravity_is_asked_for() {
    let mut seat = practice("", "OO");
    assert_eq!(seat.play("600000ms +down 600000ms -down").game().stats().pieces, 0);
    seat.at.set_gravity(1);
    assert_eq!(seat.play("19000ms").game().stats().pieces, 0);
    assert_eq!(seat.play("500ms").game().stats().pieces, 1);
    seat.at.set_gravity(0);
    seat.at.undo();
    seat.play("600000ms");
    assert_eq!(seat.board(), "");
}

#[test]
fn undo_and_redo_pass_through_every_lock() {
    let mut seat = practice("", &"O".repeat(100));
    let state = |seat: &Seated<Practice>| (seat.board(), seat.at.game().stats().score);
    let mut states = vec![state(&seat)];
    for shift in ["left*4", "left*2", "", "right*2", "right*4"].repeat(20) {
        seat.play(&format!("{shift} drop 200ms"));
        states.push(state(&seat));
    }
    for expected in states.iter().rev() {
        assert_eq!(&state(&seat), expected);
        seat.at.undo();
    }
    assert_eq!(state(&seat), states[0]);
    for expected in &states {
        assert_eq!(&state(&seat), expected);
        seat.at.redo();
    }
    seat.at.undo();
    seat.play("drop 200ms");
    let branched = state(&seat);
    seat.at.redo();
    assert_eq!(state(&seat), branched);
}

#[test]
fn undo_takes_back_a_hold_first_and_a_top_out_too() {
    let mut seat = practice("", "OTI");
    seat.play("drop hold").undo();
    assert_eq!((seat.at.game().held(), seat.at.game().stats().pieces), (None, 1));
    assert!(seat.play("drop*30").game().ending().is_some());
    seat.at.undo();
    assert!(seat.at.game().falling().is_some());
}

#[test]
fn a_stroke_is_one_step_of_undo_and_leaves_a_gap() {
    let mut seat = practice("", "T");
    seat.at.paint(0, 0, Brush::Colour(Piece::J));
    let changed: Vec<_> = (1..12).map(|x| seat.at.drag(x, 0, Brush::Rubble)).collect();
    assert_eq!(changed, [[true; 8].as_slice(), &[false; 3]].concat());
    seat.at.paint(4, 0, Brush::Eraser);
    assert_eq!(seat.board(), "JXXX.XXXX.");
    seat.at.clear_board();
    for expected in ["", "JXXX.XXXX.", "JXXXXXXXX.", ""] {
        assert_eq!((seat.board().as_str(), &pieces(seat.at.game())[..1]), (expected, "T"));
        seat.at.undo();
    }
}

#[test]
fn a_chosen_queue_and_hold_come_out_in_the_fumen() {
    let mut seat = practice("XX........", "");
    seat.at.set_queue(&format!("o, t {}", "szjli".repeat(40))).unwrap();
    seat.at.set_hold(Some(Piece::L));
    assert!(seat.at.set_queue("TQ").unwrap_err().to_string().contains("'Q' is not a piece"));
    let text = seat.play("drop").position().fumen().unwrap();

    let mut other = practice("", "");
    other.at.load(Fumen::decode(&text).unwrap());
    let position = other.at.position();
    assert_eq!(other.board(), "....OO..../XX..OO....");
    assert_eq!((position.held(), pieces(other.at.game()).as_str()), (Some(Piece::L), "TSZJLI"));
    assert_eq!(position.fumen().unwrap(), text);
    assert!(text.len() > 200 * 5 / 4);
}

#[test]
fn a_board_that_blocks_the_spawn_keeps_its_piece_for_when_it_is_cleared() {
    let mut seat = practice("", "");
    seat.at.load(Fumen::decode(&Fumen::encode_rows(&"XXXXXXXXX./".repeat(23)).unwrap()).unwrap());
    seat.at.set_queue("JLO").unwrap();
    assert_eq!(seat.at.game().ending(), Some(Ending::BlockOut));
    seat.at.clear_board();
    assert!(pieces(seat.at.game()).starts_with("JLO"));
}

#[test]
fn a_position_goes_on_with_the_pieces_that_its_game_had_to_come() {
    let mut setup = Setup::new(Mode::ZEN);
    setup.seed = 9;
    let mut replay = playback(setup, "hold drop 300ms left*4 drop 300ms right*4 drop drop");
    replay.seek_piece(3);
    let position = Position::of(replay.game()).unwrap();
    let practice = Practice::from_position(&position, Handling::default(), 0);
    let (ours, theirs) = (practice.game(), replay.game());
    assert_eq!((ours.board(), pieces(ours)), (theirs.board(), pieces(theirs)));
    assert_eq!(ours.held().map(|tile| tile.piece), theirs.held().map(|tile| tile.piece));
    assert!(ours.pieces_to_come().take(100).eq(theirs.pieces_to_come().take(100)));
}

#[test]
fn a_hint_shows_the_clean_place_until_the_piece_locks() {
    let mut seat = practice(&"XXXXXXXXX./".repeat(8), "IOOOOO");
    seat.at.ask_hint();
    assert!(seat.at.is_thinking() && seat.at.outline().is_none());
    while seat.at.is_thinking() {
        seat.at.think(1_000);
    }
    let hint = seat.at.outline().unwrap();
    assert_eq!((hint.piece, hint.via_hold), (Piece::I, false));
    assert_eq!(hint.cells, [(9, 0), (9, 1), (9, 2), (9, 3)].into());
    assert_eq!(seat.play("left").outline(), Some(hint));
    assert_eq!(seat.play("drop").outline(), None);
}
