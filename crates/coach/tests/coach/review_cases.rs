//! The games of `tests/cases/review`. Their right answers are model-labelled.

use fourfall_coach::{
    Analysis, Challenge, ClearKind, HabitKind, PuzzleGoal, Reason, Review, Subject, Verdict,
};
use fourfall_engine::{Playback, Replay};
use fourfall_transcript::Snapshot;

fn playback(name: &str) -> Playback {
    let path = format!("{}/../../tests/cases/review/{name}.ffr", env!("CARGO_MANIFEST_DIR"));
    let replay = Replay::from_bytes(&std::fs::read(path).unwrap()).unwrap();
    Playback::new(replay).unwrap()
}

fn analysis(name: &str) -> Analysis {
    Review::new(playback(name)).unwrap().collect()
}

fn faults(analysis: &Analysis) -> Vec<(u32, Reason)> {
    analysis.findings().iter().map(|finding| (finding.piece, finding.reason())).collect()
}

#[test]
fn the_perfect_clear_opener_is_named_and_is_no_mistake() {
    let analysis = analysis("opener-perfect-clear");
    assert!(analysis.judgements.iter().all(|it| it.verdict <= Verdict::Good));
    let moments = analysis.moments();
    assert!(matches!(moments[0].subject, Subject::Opener(opener) if opener.id == "perfect-clear"));
    assert!(matches!(moments[1].subject, Subject::Clear(result) if result.is_all_clear));
}

#[test]
fn the_overhangs_of_a_dt_cannon_are_no_mistake() {
    let analysis = analysis("opener-dt");
    for piece in [4, 9] {
        assert!(analysis.at(piece).unwrap().verdict <= Verdict::Good, "{piece}");
    }
}

#[test]
fn an_ignored_all_clear_and_a_wasted_t_are_named() {
    assert_eq!(faults(&analysis("all-clear-ignored")), [(1, Reason::MissedAllClear)]);
    assert_eq!(faults(&analysis("t-wasted")), [(1, Reason::WastedT)]);
}

#[test]
fn they_come_back_as_puzzles_with_that_goal() {
    let goals = [
        ("all-clear-ignored", PuzzleGoal::PerfectClear),
        ("t-wasted", PuzzleGoal::Clear(ClearKind::T_SPIN_DOUBLE)),
    ];
    for (name, goal) in goals {
        let before = Snapshot::of(playback(name).game());
        let puzzle = analysis(name).findings()[0].missed_chance(&before).unwrap();
        assert_eq!(puzzle.goal, goal);
        assert_eq!(Challenge::read(&puzzle.to_string()), Some(puzzle));
    }
}

#[test]
fn two_minutes_of_singles_have_a_low_accuracy_and_one_habit() {
    let analysis = analysis("only-singles");
    assert!(analysis.accuracy() < 60, "{}", analysis.accuracy());
    assert_eq!(
        Vec::from_iter(analysis.habits().iter().map(|it| it.kind)),
        [HabitKind::BurnedLines]
    );
}

#[test]
fn the_last_seconds_of_a_lost_game_get_one_remark_at_most() {
    let analysis = analysis("gave-up");
    let end_ms = analysis.judgements.last().unwrap().ms;
    let moments = analysis.moments();
    let late = moments.iter().filter(|it| it.ms + 3_000 >= end_ms).count();
    assert!(late <= 1 && moments.len() > late, "{:?}", faults(&analysis));
}

#[test]
fn freezes_in_a_sprint_cost_more_than_its_misdrops() {
    let analysis = analysis("sprint-with-pauses");
    let reasons: Vec<_> = faults(&analysis).into_iter().map(|(_, reason)| reason).collect();
    assert_eq!(
        reasons[..4],
        [Reason::Pause, Reason::Pause, Reason::CoveredHole, Reason::BlockedWell]
    );
    assert_eq!(analysis.habits()[0].kind, HabitKind::Pauses);
}
