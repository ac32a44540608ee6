use fourfall_bot::Placement;
use fourfall_coach::{Brush, Exercise, Fumen, GarbageFlow, KickTable, Position, Practice};
use fourfall_engine::{Ending, Game, Handling, Mode, Piece, Setup};

use crate::support::{Driver, playback, setup};

fn practice(rows: &str, queue: &str) -> Driver<Practice> {
    let position = Position::of(&Game::new(&setup(Mode::SPRINT, rows, queue)).unwrap()).unwrap();
    Driver::new(Practice::from_position(&position, Handling::default(), 0))
}

/// The piece in play and the previews.
fn pieces(game: &Game) -> String {
    let falling = game.falling().map(|falling| falling.tile);
    falling.iter().chain(game.previews()).map(|tile| tile.piece.letter()).collect()
}

#[test]
fn nothing_falls_or_locks_unless_gravity_is_asked_for() {
    let mut driver = practice("", "OO");
    assert_eq!(driver.play("600000ms +down 600000ms -down").game().stats().pieces, 0);
    driver.exercise.set_gravity(1);
    assert_eq!(driver.play("19000ms").game().stats().pieces, 0);
    assert_eq!(driver.play("500ms").game().stats().pieces, 1);
    driver.exercise.set_gravity(0);
    driver.exercise.undo();
    driver.play("600000ms");
    assert_eq!(driver.board(), "");
}

#[test]
fn undo_and_redo_pass_through_every_lock() {
    let mut driver = practice("", &"O".repeat(100));
    let state = |driver: &Driver<Practice>| (driver.board(), driver.exercise.game().stats().score);
    let mut states = vec![state(&driver)];
    for shift in ["left*4", "left*2", "", "right*2", "right*4"].repeat(20) {
        driver.play(&format!("{shift} drop 200ms"));
        states.push(state(&driver));
    }
    for expected in states.iter().rev() {
        assert_eq!(&state(&driver), expected);
        driver.exercise.undo();
    }
    assert_eq!(state(&driver), states[0]);
    for expected in &states {
        assert_eq!(&state(&driver), expected);
        driver.exercise.redo();
    }
    driver.exercise.undo();
    driver.play("drop 200ms");
    let branched = state(&driver);
    driver.exercise.redo();
    assert_eq!(state(&driver), branched);
}

#[test]
fn undo_takes_back_a_hold_first_and_a_top_out_too() {
    let mut driver = practice("", "OTI");
    driver.play("drop hold").undo();
    assert_eq!((driver.exercise.game().held(), driver.exercise.game().stats().pieces), (None, 1));
    assert!(driver.play("drop*30").game().ending().is_some());
    driver.exercise.undo();
    assert!(driver.exercise.game().falling().is_some());
}

#[test]
fn a_stroke_is_one_step_of_undo_and_leaves_a_gap() {
    let mut driver = practice("", "T");
    driver.exercise.paint(0, 0, Brush::Colour(Piece::J));
    let changed: Vec<_> = (1..12).map(|x| driver.exercise.drag(x, 0, Brush::Garbage)).collect();
    assert_eq!(changed, [[true; 8].as_slice(), &[false; 3]].concat());
    driver.exercise.paint(4, 0, Brush::Eraser);
    assert_eq!(driver.board(), "JXXX.XXXX.");
    driver.exercise.clear_board();
    for expected in ["", "JXXX.XXXX.", "JXXXXXXXX.", ""] {
        assert_eq!(
            (driver.board().as_str(), &pieces(driver.exercise.game())[..1]),
            (expected, "T")
        );
        driver.exercise.undo();
    }
}

#[test]
fn a_chosen_queue_and_hold_come_out_in_the_fumen() {
    let mut driver = practice("XX........", "");
    driver.exercise.set_queue(&format!("o, t {}", "szjli".repeat(40))).unwrap();
    driver.exercise.set_hold(Some(Piece::L));
    assert!(
        driver.exercise.set_queue("TQ").unwrap_err().to_string().contains("'Q' is not a piece")
    );
    let text = driver.play("drop").position().fumen().unwrap();

    let mut other = practice("", "");
    other.exercise.load(Fumen::decode(&text).unwrap());
    let position = other.exercise.position();
    assert_eq!(other.board(), "....OO..../XX..OO....");
    assert_eq!(
        (position.held(), pieces(other.exercise.game()).as_str()),
        (Some(Piece::L), "TSZJLI")
    );
    assert_eq!(position.fumen().unwrap(), text);
    assert!(text.len() > 200 * 5 / 4);
}

#[test]
fn a_board_that_blocks_the_spawn_keeps_its_piece_for_when_it_is_cleared() {
    let mut driver = practice("", "");
    driver
        .exercise
        .load(Fumen::decode(&Fumen::encode_rows(&"XXXXXXXXX./".repeat(23)).unwrap()).unwrap());
    driver.exercise.set_queue("JLO").unwrap();
    assert_eq!(driver.exercise.game().ending(), Some(Ending::BlockOut));
    driver.exercise.clear_board();
    assert!(pieces(driver.exercise.game()).starts_with("JLO"));
}

#[test]
fn a_position_goes_on_with_the_pieces_that_its_game_had_to_come() {
    let mut setup = Setup::new(Mode::ZEN);
    setup.seed = 9;
    let mut replay = playback(setup, "hold drop 300ms left*4 drop 300ms right*4 drop drop");
    replay.seek_piece(3);
    let position = Position::of(replay.game()).unwrap();
    let practice = Practice::from_position(&position, Handling::default(), 0);
    let retried = practice.game();
    let original = replay.game();
    assert_eq!((retried.board(), pieces(retried)), (original.board(), pieces(original)));
    assert_eq!(retried.held().map(|tile| tile.piece), original.held().map(|tile| tile.piece));
    assert!(retried.pieces_to_come().take(100).eq(original.pieces_to_come().take(100)));
}

#[test]
fn a_hint_shows_the_clean_place_until_the_piece_locks() {
    let mut driver = practice(&"XXXXXXXXX./".repeat(8), "IOOOOO");
    let (hint, moment) =
        (driver.exercise.hint_search().unwrap().run().unwrap(), driver.exercise.moment());
    assert_eq!((hint.piece, hint.via_hold), (Piece::I, false));
    assert_eq!(hint.cells, [(9, 0), (9, 1), (9, 2), (9, 3)].into());
    assert_eq!(driver.play("left").moment(), moment);
    assert_ne!(driver.play("drop").moment(), moment);
}

#[test]
fn a_piece_on_its_outline_turns_the_page_and_another_does_not() {
    let o_at =
        |x| Placement::covering(Piece::O, &[(x, 0), (x + 1, 0), (x, 1), (x + 1, 1)]).unwrap();
    let text = Fumen::encode_line(&Mode::MARATHON.parse_board("").unwrap(), &[4, 0, 8].map(o_at));
    let mut driver = practice("", "O");
    driver.exercise.load(Fumen::decode(&text).unwrap());
    assert_eq!(driver.play("drop").page().unwrap().0, 1);
    assert_eq!(driver.exercise.outline().unwrap().cells, o_at(0).cells().into());
    assert_eq!(driver.play("drop").page().unwrap().0, 1);
    driver.exercise.undo();
    assert_eq!(driver.play("left*4 drop").page().unwrap().0, 2);
}

#[test]
fn garbage_comes_at_its_rate_and_is_as_messy_as_was_asked() {
    for (messiness, gravity, gaps) in [(0, 0, 1), (100, 0, 4), (100, 1, 4)] {
        let mut driver = practice("", "O");
        driver.exercise.set_gravity(gravity);
        driver.exercise.set_garbage(GarbageFlow { rows_per_minute: 60, messiness });
        assert_eq!(driver.play("3999ms").game().pending_garbage(), 0);
        assert_eq!(driver.play("1ms").game().pending_garbage(), 4);
        driver.play("600ms drop");
        let board = driver.board();
        let mut rows: Vec<_> = board.split('/').filter(|row| row.contains('X')).collect();
        assert_eq!(rows.len(), 4);
        rows.dedup();
        assert_eq!(rows.len(), gaps);
    }
}

#[test]
fn every_gravity_goes_with_every_messiness() {
    for kicks in [KickTable::Srs, KickTable::SrsPlus] {
        let mut practice = Practice::new(Handling::default(), kicks, 0);
        for messiness in GarbageFlow::MESSINESSES {
            practice.set_garbage(GarbageFlow { rows_per_minute: 6, messiness });
            for level in 0..=Practice::MOST_GRAVITY {
                practice.set_gravity(level);
                let rules = practice.game().rules();
                assert_eq!(
                    (rules.start_level(), rules.has_srs_plus()),
                    (level, kicks == KickTable::SrsPlus)
                );
            }
        }
    }
}
