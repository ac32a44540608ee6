use fourfall_coach::{DigCourse, DigDrill, Exercise, ParSearch};
use fourfall_engine::{Handling, Mode, Piece};

use crate::support::{Driver, setup};

#[test]
fn a_drill_has_its_rows_and_waits_for_the_player() {
    for rows in DigCourse::ROWS {
        let mut driver =
            Driver::new(DigDrill::new(DigCourse { rows, seed: 1 }, Handling::default()));
        let game = driver.play("+down 600000ms").game();
        assert_eq!((game.rows_left(), game.stats().pieces), (Some(rows), 0));
    }
}

#[test]
fn the_par_repeats_and_is_under_three_pieces_a_row() {
    let par = |seed| {
        let mut search = ParSearch::new(DigCourse { rows: 10, seed });
        std::iter::repeat_with(|| search.step()).flatten().next().unwrap()
    };
    let pars = [1, 2, 3].map(par);
    assert_eq!(par(1), pars[0]);
    assert!((3 * 5..3 * 30).contains(&pars.iter().sum::<u32>()), "{pars:?}");
}

#[test]
fn the_hint_in_a_dig_takes_the_last_row() {
    let game = fourfall_engine::Game::new(&setup(Mode::DIG, "XXXXXXXXX.", "JOOOOO")).unwrap();
    let position = fourfall_coach::Position::of(&game).unwrap();
    let practice = fourfall_coach::Practice::from_position(&position, Handling::default(), 0);
    let hint = practice.hint_search().unwrap().run().unwrap();
    assert!(hint.piece == Piece::J && hint.cells.contains(&(9, 0)), "{hint:?}");
}
