use fourfall_coach::{Analysis, Finding, Reason, Review};
use fourfall_engine::{Mode, Piece, Setup, Spin};
use fourfall_words::coach::finding_text;

use crate::support::{playback, setup};

fn report(setup: Setup, script: &str) -> Analysis {
    Review::new(playback(setup, script)).unwrap().collect()
}

/// The finding of a game of one placement.
fn finding_of(mode: Mode, rows: &str, queue: &str, script: &str) -> Option<Finding> {
    report(setup(mode, rows, queue), &format!("{script} drop")).findings().pop()
}

fn reason(mode: Mode, rows: &str, queue: &str, script: &str) -> Option<Reason> {
    finding_of(mode, rows, queue, script).map(|finding| finding.reason())
}

fn well(rows: usize) -> String {
    "XXXXXXXXX./".repeat(rows)
}

/// A quad would leave a cell, and so be no all clear.
fn ready_well() -> String {
    "....X...../".to_owned() + &well(4)
}

const SLOT: &str = "JJJJ....../JJJ...JJJJ/JJJJ.JJJJJ";

#[test]
fn covering_a_hole_is_remarked_on_unless_nothing_else_would_do() {
    let finding = finding_of(Mode::MINIMAL, "...JJJJJJJ", "SO", "").unwrap();
    assert_eq!(finding_text(&finding), "Covered a hole; the S fitted flat two columns left");
    assert_eq!((finding.piece, finding.highlight), (1, vec![(5, 1)]));
    assert_eq!(finding.played.cells, [(3, 1), (4, 1), (4, 2), (5, 2)].into());
    assert_eq!(finding.better.cells, [(1, 0), (2, 0), (2, 1), (3, 1)].into());
    assert_eq!(reason(Mode::MINIMAL, "", "SO", ""), None);
}

#[test]
fn the_roof_of_a_slot_is_no_hole() {
    let rows = "JJJ...JJJJ/JJJJ.JJJJJ";
    assert_eq!(reason(Mode::MARATHON, rows, "OIIIII", "left*2"), None);
    assert_eq!(reason(Mode::MARATHON, rows, "OIIIII", ""), Some(Reason::CoveredHole));
}

#[test]
fn blocking_the_well_is_remarked_on_and_filling_it_is_not() {
    let finding = finding_of(Mode::MARATHON, &ready_well(), "OIJLTO", "right*4").unwrap();
    let text = finding_text(&finding);
    assert!(text.starts_with("Blocked the well with an I next; "), "{text}");
    assert_eq!(finding.highlight, [(9, 0), (9, 1), (9, 2), (9, 3)]);
    assert_eq!(reason(Mode::MARATHON, &ready_well(), "IOJLTO", "cw right*4"), None);
}

#[test]
fn spoiling_a_spin_matters_where_points_do_and_a_t_is_in_view() {
    let spoil = |mode, queue| reason(mode, SLOT, queue, "cw down*20 ccw cw");
    let finding = finding_of(Mode::MARATHON, SLOT, "TOILJO", "cw right*4 left*4").unwrap();
    assert_eq!(
        finding_text(&finding),
        "Wasted the T with a T-spin double open; the T could have spun in for two lines"
    );
    assert_eq!(reason(Mode::MARATHON, SLOT, "OTILJO", ""), Some(Reason::SpoiledSpin));
    assert_ne!(spoil(Mode::SPRINT, "TOILJO"), Some(Reason::WastedT));
    assert_ne!(spoil(Mode::MARATHON, "JOILJO"), Some(Reason::SpoiledSpin));
    assert_eq!(reason(Mode::MARATHON, SLOT, "TOILJO", "cw down*20 cw"), None);
}

#[test]
fn leaving_no_place_for_the_next_piece_matters_only_if_it_was_in_view() {
    let rows = "JJJJJJ..../JJJJJJJJJ.";
    let finding = finding_of(Mode::MINIMAL, rows, "IZ", "right*3").unwrap();
    let text = finding_text(&finding);
    assert!(text.starts_with("Left no clean place for the Z that came next; "), "{text}");
    assert_eq!(reason(Mode::MINIMAL, rows, "IO", "right*3"), None);
    let mut blind = setup(Mode::MINIMAL, rows, "IZ");
    blind.options.previews = Some(0);
    assert_eq!(report(blind, "right*3 drop").findings(), []);
}

#[test]
fn stacking_over_the_next_gap_matters_in_dig() {
    let rows = "JJ......../XXXXXXX.XX/X.XXXXXXXX/XXXX.XXXXX";
    let finding = finding_of(Mode::DIG, rows, "OLIJTO", "right*3").unwrap();
    assert_eq!((finding.reason(), finding.highlight), (Reason::BuriedGap, vec![(7, 2)]));
    assert_eq!(reason(Mode::DIG, rows, "LOIJTO", "cw*2 right*4"), None);
}

#[test]
fn spending_the_i_beside_a_ready_well_matters_where_points_do() {
    let finding = finding_of(Mode::MARATHON, &ready_well(), "IOJLTO", "left*3").unwrap();
    assert_eq!(finding.reason(), Reason::MissedQuad);
    assert_eq!(reason(Mode::SPRINT, &ready_well(), "IOJLTO", "left*3"), None);
}

#[test]
fn a_second_well_is_remarked_on_and_a_first_is_not() {
    let finding = finding_of(Mode::SPRINT, &well(3), "IOOSZO", "cw left*4").unwrap();
    let text = finding_text(&finding);
    assert!(text.starts_with("Made another well, four rows deep; "), "{text}");
    assert_eq!(reason(Mode::SPRINT, "", "IOOSZO", "cw left*4"), None);
}

#[test]
fn topping_out_is_remarked_on_if_there_was_a_way_round() {
    let tower = "...JJJJ.../".repeat(19);
    assert_eq!(reason(Mode::SPRINT, &tower, "OOOOOO", ""), Some(Reason::ToppedOut));
    assert_eq!(reason(Mode::SPRINT, &"JJJJ.JJJJJ/".repeat(20), "OOOOOO", ""), None);
}

#[test]
fn a_hole_above_the_last_rows_of_a_sprint_does_not_matter() {
    let eighteen_lines = "left*4 drop left*2 drop drop right*2 drop right*4 drop ".repeat(9);
    let script = eighteen_lines + "left*4 drop left*2 drop cw*2 left*3 drop";
    for (goal, findings) in [(20, 0), (40, 1)] {
        let mut setup = setup(Mode::SPRINT, "", &("O".repeat(47) + "TOOOOO"));
        setup.options.goal = Some(goal);
        assert_eq!(report(setup, &script).findings().len(), findings, "{goal}");
    }
}

const CARELESS: &str = "left*4 drop 300ms right*4 drop 300ms cw drop 300ms hold left*2 drop 300ms ";

#[test]
fn every_placement_is_judged_and_the_same_game_gets_the_same_analysis() {
    let replay = playback(Setup::new(Mode::MARATHON), &CARELESS.repeat(4));
    let whole: Analysis = Review::new(replay.clone()).unwrap().collect();
    let pieces: Vec<_> = whole.judgements.iter().map(|it| it.piece).collect();
    assert_eq!(pieces, Vec::from_iter(1..=16));
    assert!(!whole.findings().is_empty() && whole.findings().is_sorted_by(|a, b| a.cost >= b.cost));
    assert_eq!(Review::new(replay).unwrap().collect::<Analysis>(), whole);
}

#[test]
fn a_misdrop_is_not_excused_by_its_repair() {
    // The first I roofs the well. The second uncovers it with a single, and the third scores the quad.
    let rows = "J........./JJ......../".to_owned() + &well(4);
    let script = "right*3 drop left drop cw right*4 drop";
    let first = |script| report(setup(Mode::VERSUS, &rows, "IIISZO"), script).judgements.remove(0);
    assert_eq!(
        report(setup(Mode::VERSUS, &rows, "IIISZO"), script).judgements[2].result.clear.lines,
        4
    );
    assert!(first(script).verdict.is_mistake());
    assert_eq!(first(script).cost, first("right*3 drop").cost);
}

#[test]
fn a_player_who_never_spins_is_not_told_to_make_an_overhang() {
    let mut replay = playback(Setup::new(Mode::MARATHON), &CARELESS.repeat(4));
    let analysis: Analysis = Review::new(replay.clone()).unwrap().collect();
    for finding in analysis.judgements.iter().filter_map(|it| it.finding.as_deref()) {
        replay.seek_piece(finding.piece);
        let board = fourfall_bot::Board::from(replay.game().board());
        let cells = finding.better.cells;
        let is_tucked = cells.iter().any(|&(x, y)| board.heights()[x as usize] > y as u32);
        let hangs =
            cells.iter().any(|&(x, y)| !board.blocks(x, y - 1) && !cells.contains(&(x, y - 1)));
        assert!(!(is_tucked && hangs), "piece {}", finding.piece);
    }
}

#[test]
fn a_run_of_mistakes_gets_one_remark_at_its_start() {
    let blunders = report(setup(Mode::SPRINT, "...JJJJJJJ", "SSSOOOOOO"), "drop drop drop");
    assert!(blunders.count(|it| it.verdict.is_mistake()) > 1);
    assert_eq!(Vec::from_iter(blunders.moments().iter().map(|it| it.piece)), [1]);
}

#[test]
fn pieces_out_of_view_change_nothing() {
    let verdict = |unseen: &str| {
        let finding =
            finding_of(Mode::MARATHON, &ready_well(), &format!("OILTSZ{unseen}"), "right*4")
                .unwrap();
        (finding_text(&finding), finding.cost, finding.better)
    };
    assert_eq!(verdict("IIII"), verdict("SZSZ"));
}

#[test]
fn a_finding_leads_back_to_its_moment() {
    let mut replay = playback(Setup::new(Mode::SPRINT), &CARELESS.repeat(3));
    let findings = Review::new(replay.clone()).unwrap().collect::<Analysis>().findings();
    assert!(!findings.is_empty());
    for finding in findings {
        replay.seek_piece(finding.piece);
        let board = replay.game().board();
        assert!(finding.better.cells.iter().all(|&(x, y)| board.get(x, y).is_none()));
        assert_eq!(finding.ms, replay.marks()[finding.piece as usize - 1].ms);
    }
}

#[test]
fn the_worst_finesse_fault_is_kept_apart() {
    let report = report(setup(Mode::SPRINT, "", "OOOOOOOO"), "left*2 drop right*4 drop");
    let fault = report.worst_fault().unwrap();
    assert_eq!((fault.piece, fault.played.piece), (2, Piece::O));
    assert_eq!(finding_text(&fault), "Four presses where one would do: hold right");
    assert_eq!((report.findings().len(), report.finesse_percent()), (0, Some(50)));
}

#[test]
fn a_piece_that_locks_above_the_well_tops_out_in_versus_and_not_in_the_league() {
    let towers = "JJJJ..JJJJ/".to_owned() + &"JJJJ.JJJJJ/".repeat(19);
    let on_the_towers = |mode| reason(mode, &towers, "JOOOOO", "left*3");
    assert_eq!(on_the_towers(Mode::VERSUS), Some(Reason::ToppedOut));
    assert_ne!(on_the_towers(Mode::LEAGUE), Some(Reason::ToppedOut));
}

#[test]
fn an_s_spin_in_the_league_is_no_mistake() {
    let rows = "JJJJ..JJJJ/JJJ..JJJJJ/JJJJJJJJJ.";
    let report = report(setup(Mode::LEAGUE, rows, "SOILJT"), "cw down*20 cw drop");
    assert_eq!((report.judgements.len(), report.findings()), (1, Vec::new()));
    let dropped_on_top = finding_of(Mode::LEAGUE, rows, "SOILJT", "").unwrap();
    assert_eq!((dropped_on_top.better.piece, dropped_on_top.better.spin), (Piece::S, Spin::Mini));
}
