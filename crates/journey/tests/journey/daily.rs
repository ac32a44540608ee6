//! The games of the day.

use std::collections::BTreeSet;

use fourfall_engine::{Goal, Setup};
use fourfall_journey::{DailyGame, Stage};

use crate::players::daily::play_daily;

const SOME_DAY: u64 = 20_000;

#[test]
fn ten_days_running_have_ten_games_and_ten_seeds() {
    let days = || SOME_DAY..SOME_DAY + 10;
    assert_eq!(BTreeSet::from_iter(days().map(|day| DailyGame::of_day(day).id)).len(), 10);
    assert_eq!(BTreeSet::from_iter(days().map(DailyGame::seed)).len(), 10);
}

#[test]
fn a_daily_game_is_known_by_its_name_and_rules() {
    for game in DailyGame::all() {
        let sheet = game.sheet();
        assert_eq!(sheet.name(), format!("today/{}", game.id));
        assert_eq!(Setup::of_sheet(&sheet).sheet().and_then(DailyGame::of_sheet), Some(game));
        assert_eq!(DailyGame::of_sheet(&sheet.with("previews", "6").unwrap()), None);
        assert_eq!(Stage::of_sheet(&sheet), None);
        assert_ne!(sheet.rules().goal(), Goal::Outlast);
    }
}

#[test]
fn each_daily_game_can_be_finished() {
    for game in DailyGame::all() {
        assert!((0..3).any(|seed| play_daily(game, seed).has_won), "{}", game.id);
    }
}
