use fourfall_engine::{Game, Mode, Piece, Setup};

use crate::mode;

#[test]
fn a_changed_rule_makes_a_game_custom_and_an_aid_does_not() {
    for (of, options, custom) in [
        (Mode::MARATHON, "", false),
        (Mode::MARATHON, "srs_plus=on,previews=0,pieces=bag,hold=on", false),
        (Mode::MARATHON, "lock=step", true),
        (Mode::SPRINT, "goal=20", false),
        (Mode::SPRINT, "pieces=uniform", true),
        (Mode::MASTER, "lock=infinite", false),
        (Mode::MINIMAL, "previews=1,pieces=bag,wall_kicks=on", false),
        (Mode::MINIMAL, "srs_plus=on", true),
        (Mode::MINIMAL, "hold=on", true),
        (Mode::ARCADE, "previews=3", true),
        (Mode::CASCADE, "pieces=bag", true),
        (Mode::PASTEL, "standard_scores=on", true),
        (Mode::PASTEL, "wall_kicks=on", true),
        (Mode::MONO, "wall_kicks=on,pieces=bag", false),
        (Mode::RETRO, "previews=5,hold=on,pieces=bag", false),
    ] {
        let rules = *mode(of, "").options(options).play("").game.rules();
        assert_eq!(rules.is_custom(), custom, "{of} {options}");
    }
}

#[test]
fn additions_to_a_classic_take_effect() {
    let hold = |options| mode(Mode::MONO, "TO").options(options).play("hold").piece();
    assert_eq!((hold(""), hold("hold=on")), (Piece::T, Piece::O));

    let scored = mode(Mode::PASTEL, "I").options("standard_scores=on").board("XXX....XXX");
    assert_eq!(scored.play("drop").score(), 100);

    let kicked = mode(Mode::CASCADE, "I").options("wall_kicks=on").play("left*3 cw");
    assert_eq!(kicked.cells(), [(0, 24), (1, 24), (2, 24), (3, 24)]);

    let shown = mode(Mode::ARCADE, "TOIS").options("previews=3").play("");
    let letters: String = shown.game.previews().iter().map(|tile| tile.piece.letter()).collect();
    assert_eq!(letters, "OIS");
}

#[test]
fn srs_plus_tries_the_nearer_kick_first_for_an_i() {
    let table = mode(Mode::MARATHON, "I").board(&crate::rows(".....X....", 18));
    assert_eq!(table.play("cw").x(), 3);
    assert_eq!(table.options("srs_plus=on").play("cw").x(), 6);
}

#[test]
fn a_board_or_queue_of_another_mode_is_refused() {
    let mut setup = Setup::new(Mode::MARATHON);
    setup.queue = vec![Piece::W];
    assert_eq!(Game::new(&setup).unwrap_err().to_string(), "bad queue: marathon has no W piece");
    setup.board = Some(Mode::CASCADE.parse_board("X.......").unwrap());
    assert!(Game::new(&setup).unwrap_err().to_string().starts_with("bad board"));
}
