//! A sheet's goals and limits, and what can be seen.

use fourfall_engine::{Ending, Ranking};

use super::*;

/// Every hard drop clears one line and leaves the field empty.
const LINE_A_PIECE: &str =
    "base = 'zen'; endless = false; width = 4; pieces = 'I'; clear_delay = 0";

fn ending(more: &str, script: &str) -> Option<Ending> {
    sheet(&format!("{LINE_A_PIECE}; {more}")).play(script).game.ending()
}

#[test]
fn each_goal_finishes_the_game_on_the_piece_that_reaches_it() {
    // A line scores 100, 800 for the all clear, 40 for the drop, and 50 for each combo.
    for goal in ["lines = 3", "pieces = 3", "all_clears = 3", "combo = 2", "score = 2000"] {
        assert_eq!(ending(&format!("goal_{goal}"), "drop*2"), None, "{goal}");
        assert_eq!(ending(&format!("goal_{goal}"), "drop*3"), Some(Ending::Finished), "{goal}");
    }
}

#[test]
fn forty_lines_within_two_minutes_is_missed_at_two_minutes() {
    let rules = "goal_lines = 40; time_limit = '2:00'";
    assert_eq!(ending(rules, "drop*39 119999ms drop"), Some(Ending::Finished));
    assert_eq!(ending(rules, "drop*39 120000ms drop"), Some(Ending::Missed));
}

#[test]
fn goals_are_all_needed_unless_any_will_do() {
    let rules = "goal_lines = 2; goal_time = '10s'";
    assert_eq!(ending(rules, "drop*2 9999ms"), None);
    assert_eq!(ending(rules, "drop*2 10000ms"), Some(Ending::Finished));
    assert_eq!(ending(rules, "drop 20000ms"), None);
    assert_eq!(ending(&format!("{rules}; goals_needed = 'any'"), "drop*2"), Some(Ending::Finished));
}

#[test]
fn a_limit_finishes_a_game_with_no_goal_and_the_last_piece_may_still_reach_one() {
    assert_eq!(ending("piece_limit = 2", "drop*2"), Some(Ending::Finished));
    assert_eq!(ending("line_limit = 2; goal_score = 9000", "drop*2"), Some(Ending::Missed));
    assert_eq!(ending("piece_limit = 2; goal_lines = 2", "drop*2"), Some(Ending::Finished));
    assert_eq!(
        ending("queue = 'II'; after_queue = 'end'; goal_lines = 3", "drop*2"),
        Some(Ending::Missed)
    );
}

#[test]
fn the_ranking_follows_from_the_goals() {
    for (rules, ranking) in [
        ("goal_score = 100", Ranking::Time),
        ("goal_time = '1:00'", Ranking::Survival),
        ("piece_limit = 100", Ranking::Score),
        ("piece_limit = 100; ranked_by = 'lines'", Ranking::Lines),
        ("versus = true", Ranking::Wins),
    ] {
        let table = sheet(&format!("base = 'marathon'; {rules}"));
        assert_eq!(table.0.rules().unwrap().ranking(), ranking, "{rules}");
    }
}

#[test]
fn in_spins_only_a_plain_clear_ends_the_game_and_counts_for_nothing() {
    let spun = mode(Mode::SPINS_ONLY, "T").board("XX......../X...XXXXXX/XX.XXXXXXX");
    let play = spun.play("cw left*2 down*20 cw drop");
    assert_eq!((play.game.ending(), play.game.stats().lines), (None, 2));

    let play = mode(Mode::SPINS_ONLY, "I").board("XXX....XXX").play("drop");
    assert_eq!((play.game.ending(), play.game.stats().lines), (Some(Ending::Missed), 0));
}

#[test]
fn blocks_fade_each_by_its_own_age_and_show_again_at_the_end() {
    let rules =
        "base = 'zen'; pieces = 'O'; blocks = 'fading'; fade_time = '3s'; board = 'X.........'";
    let play = sheet(rules).play("drop 2000ms drop 500ms");
    let seen = |play: &Play| [(4, 0), (4, 2), (0, 0)].map(|(x, y)| play.game.opacity(x, y));
    // A block fades over its last second. Garbage never does.
    assert_eq!(seen(&play), [127, 255, 255]);
    let play = play.then("7200000ms drop");
    assert_eq!(seen(&play), [0, 0, 255]);
    assert_eq!(seen(&play.send(Input::Stop)), [255; 3]);

    assert_eq!(
        sheet("base = 'zen'; pieces = 'O'; blocks = 'invisible'").play("drop").game.opacity(4, 0),
        0
    );
}
