//! The stages' sheets, and how a stage is known by its own.

use std::collections::BTreeSet;

use fourfall_bot::{Computer, Partner};
use fourfall_engine::{Family, Game, Goal, Measure, Recording, Setup, Start};
use fourfall_journey::{Stage, StarGoal};

#[test]
fn there_are_eight_chapters_of_different_stages() {
    assert_eq!(Stage::all().len(), 8 * Stage::PER_CHAPTER);
    for (index, stage) in Stage::all().iter().enumerate() {
        assert_eq!(stage.index(), index);
        assert!(stage.id.chars().all(|it| it.is_ascii_lowercase() || it == '_'), "{}", stage.id);
        assert!("IOTSZJL".contains(stage.emblem.letter()), "{}", stage.id);
    }
    let rules = BTreeSet::from_iter(Stage::all().iter().map(|it| it.sheet().fingerprint()));
    assert_eq!(rules.len(), Stage::all().len());
}

#[test]
fn the_journey_visits_the_five_classics() {
    let bases = Stage::all().iter().map(|stage| stage.sheet().base());
    let classics = bases.filter(|mode| mode.family() == Family::Classic);
    assert_eq!(BTreeSet::from_iter(classics.map(|mode| mode.name())).len(), 5);
}

/// A sheet with a built-in mode's rules would lose its name in `Setup::of_sheet`.
#[test]
fn a_stage_is_known_again_after_a_journal() {
    for stage in Stage::all() {
        let mut recording = Recording::new(Start::new(Setup::of_sheet(&stage.sheet()), 0)).unwrap();
        let continued = Recording::from_journal(&recording.start_journal()).unwrap();
        assert_eq!(continued.start().setup.sheet().and_then(Stage::of_sheet), Some(stage));
    }
}

#[test]
fn an_edited_or_renamed_copy_is_no_stage() {
    let stage = Stage::named("journey/sunrise").unwrap();
    for (key, value) in [("goal_lines", "1"), ("queue", "IIII"), ("name", "journey/keyholes")] {
        assert_eq!(Stage::of_sheet(&stage.sheet().with(key, value).unwrap()), None, "{key}");
    }
    assert_eq!(Stage::named("sunrise"), None);
}

#[test]
fn the_first_star_is_the_goal_of_the_sheet() {
    for stage in Stage::all() {
        let expected = match stage.goals[0] {
            StarGoal::BeatRival => None,
            StarGoal::Lines(count) | StarGoal::FirstToLines(count) => Some((Measure::Lines, count)),
            StarGoal::Garbage(count) => Some((Measure::Garbage, count)),
            StarGoal::Score(count) | StarGoal::FirstToScore(count) => Some((Measure::Score, count)),
            StarGoal::Level(level) => Some((Measure::Level, level)),
            StarGoal::LastSeconds(count) => Some((Measure::Time, count * 1_000)),
            StarGoal::Spins(count) => Some((Measure::Spins, count)),
            StarGoal::AllClears(count) => Some((Measure::AllClears, count)),
            other => panic!("{} starts with {other:?}", stage.id),
        };
        let goals = stage.sheet().rules().targets().filter(|target| !target.is_limit);
        let goals: Vec<_> = goals.map(|target| (target.measure, target.amount as u32)).collect();
        assert_eq!(goals, expected.as_slice(), "{}", stage.id);
    }
}

#[test]
fn exactly_the_versus_sheets_have_an_opponent_who_can_play_them() {
    for stage in Stage::all() {
        let rules = *stage.sheet().rules();
        let can_play =
            |it: Partner| Computer::can_play(&rules) && Partner::SPEEDS.contains(&it.speed);
        let expected = (rules.goal() == Goal::Outlast).then_some(true);
        assert_eq!(stage.opponent.map(can_play), expected, "{}", stage.id);
    }
}

#[test]
fn a_stage_ends_if_it_is_left_alone() {
    for stage in Stage::all() {
        let mut game = Game::new(&Setup::of_sheet(&stage.sheet())).unwrap();
        game.advance(10 * 60_000);
        assert!(game.ending().is_some(), "{}", stage.id);
    }
}

/// Lines, points and time come to anyone who does not top out. The other goals can be missed for ever.
#[test]
fn a_goal_that_can_be_put_off_has_a_limit() {
    for stage in Stage::all() {
        if let StarGoal::Garbage(_) | StarGoal::Spins(_) | StarGoal::AllClears(_) = stage.goals[0] {
            assert!(stage.sheet().rules().targets().any(|target| target.is_limit), "{}", stage.id);
        }
    }
}
