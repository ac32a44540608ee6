//! The journey's words are all there, and fit their places.

use fourfall_journey::{DailyGame, Stage};
use fourfall_words::journey::{chapter_name, daily_title, stage_hint, stage_title, star_goal};
use fourfall_words::sheet::sheet_name;

fn assert_fits(text: &str, longest: usize) {
    assert!(text.starts_with(char::is_uppercase), "{text:?} is not from the catalogue");
    assert!(text.chars().count() <= longest, "{text:?} is longer than {longest}");
}

#[test]
fn every_stage_has_words_that_fit() {
    for stage in Stage::all() {
        assert_fits(chapter_name(stage.index() / Stage::PER_CHAPTER), 16);
        assert_fits(stage_title(stage), 16);
        assert_fits(stage_hint(stage), 110);
        for star in 0..3 {
            assert_fits(&star_goal(stage, star), 30);
        }
        assert_eq!(sheet_name(&stage.sheet()), stage_title(stage));
    }
}

#[test]
fn every_daily_game_has_a_title_that_fits() {
    for game in DailyGame::all() {
        assert_fits(daily_title(game), 28);
        assert_eq!(sheet_name(&game.sheet()), daily_title(game));
    }
}
