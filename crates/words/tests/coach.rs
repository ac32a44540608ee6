//! The coach's values in words. The coach's own tests check which values a game gives.

use std::collections::HashSet;

use fourfall_bot::Step;
use fourfall_coach::{
    Advice, Alternative, Availability, ClearKind, Contrast, Damage, Difficulty, Explanation,
    Failure, Finding, Fit, Flaw, FumenError, Lesson, Location, Move, Orientation, Presses, Puzzle,
};
use fourfall_engine::{Piece, Spin};
use fourfall_words::coach::{
    difficulty, drill_advice, finding_text, finding_title, fumen_error, lesson_step,
    printed_finding_text, puzzle_failure, puzzle_goal, puzzle_hint, puzzle_title,
};
use fourfall_words::{Language, set_language};

/// No sentence depends on the cells.
fn move_of(piece: Piece) -> Move {
    let cells = [(0, 0), (1, 0), (2, 0), (3, 0)].into();
    Move { piece, cells, spin: Spin::None, via_hold: false }
}

fn finding(flaw: Flaw, better: Move, alternative: Alternative) -> Finding {
    Finding {
        piece: 1,
        ms: 0,
        explanation: Explanation::Placement { flaw, alternative },
        cost: 100,
        played: Move { via_hold: false, ..better },
        better,
        highlight: Vec::new(),
        payoff: None,
        has_drawback: false,
    }
}

#[test]
fn each_flaw_starts_its_sentence() {
    use Availability::{InHold, Later, Next};
    let blocked = |i_piece| Flaw::BlockedWell { i_piece };
    let spoiled = |lines, t_piece| Flaw::SpoiledSpin { lines, t_piece };
    for (flaw, start) in [
        (Flaw::ToppedOut, "Topped out"),
        (blocked(InHold), "Blocked the well with an I in hold"),
        (blocked(Next), "Blocked the well with an I next"),
        (blocked(Later), "Blocked the well"),
        (spoiled(2, InHold), "Spoiled a T-spin double with a T in hold"),
        (spoiled(2, Next), "Spoiled a T-spin double with a T next"),
        (spoiled(2, Later), "Spoiled a T-spin double"),
        (spoiled(3, InHold), "Spoiled a T-spin triple with a T in hold"),
        (spoiled(3, Next), "Spoiled a T-spin triple with a T next"),
        (spoiled(3, Later), "Spoiled a T-spin triple"),
        (Flaw::BuriedGap { cells: 2 }, "Stacked over the next gap in the garbage"),
        (Flaw::CoveredHole { cells: 1 }, "Covered a hole"),
        (Flaw::CoveredHole { cells: 9 }, "Covered nine empty cells"),
        (Flaw::CoveredHole { cells: 10 }, "Covered 10 empty cells"),
        (Flaw::MissedQuad, "Spent the I with a quad ready"),
        (Flaw::NoPlaceForNext { next: Piece::Z }, "Left no clean place for the Z that came next"),
        (Flaw::MissedAllClear { pieces: 1 }, "Missed an all clear"),
        (Flaw::MissedAllClear { pieces: 3 }, "Missed an all clear in three pieces"),
        (Flaw::WastedT { lines: 3 }, "Wasted the T with a T-spin triple open"),
        (Flaw::IgnoredGarbage { rows: 6 }, "Cleared nothing with six rows of garbage coming"),
        (Flaw::Burned { lines: 2 }, "Burned two lines"),
        (
            Flaw::MissedSetUp { clear: ClearKind { lines: 2, spin: Spin::Full }, pieces: 4 },
            "Passed up a T-spin double in four pieces",
        ),
        (Flaw::SecondWell { depth: 3 }, "Made another well, three rows deep"),
    ] {
        let finding = finding(flaw, move_of(Piece::I), Alternative::Clears { lines: 4 });
        assert_eq!(finding_text(&finding), format!("{start}; the I would have cleared a quad"));
    }
}

#[test]
fn the_command_line_keeps_its_released_word_for_garbage() {
    let finding =
        finding(Flaw::BuriedGap { cells: 2 }, move_of(Piece::I), Alternative::Clears { lines: 4 });
    let released = "Stacked over the next gap in the rubble; the I would have cleared a quad";
    assert_eq!(printed_finding_text(&finding), released);
}

#[test]
fn a_better_placement_that_clears_is_named_by_its_clear() {
    let plain = move_of(Piece::T);
    for (better, lines, end) in [
        (plain, 1, "the T would have cleared one line"),
        (Move { via_hold: true, ..plain }, 3, "with hold, the T would have cleared three lines"),
        (Move { spin: Spin::Mini, ..plain }, 1, "the T would have cleared a mini T-spin single"),
        (Move { spin: Spin::Full, ..plain }, 1, "the T could have spun in for one line"),
        (Move { spin: Spin::Full, ..plain }, 3, "the T could have spun in for three lines"),
    ] {
        let finding = finding(Flaw::ToppedOut, better, Alternative::Clears { lines });
        assert_eq!(finding_text(&finding), format!("Topped out; {end}"));
    }
}

#[test]
fn a_better_placement_that_clears_nothing_is_named_by_its_place() {
    use Contrast::{Higher, Lower, TurnedOtherWay, UnderOverhang};
    use Orientation::{Flat, Square, Upright};
    let columns = |first, last| Location::Columns { first, last };
    for (piece, orientation, location, contrast, end) in [
        (Piece::O, Square, Location::Left(1), None, "one column left"),
        (Piece::S, Flat, Location::Right(7), None, "flat seven columns right"),
        (Piece::I, Upright, columns(10, 10), None, "upright in column 10"),
        (Piece::O, Square, columns(1, 2), Some(Lower), "in columns 1 and 2, lower down"),
        (Piece::I, Flat, columns(1, 4), Some(Higher), "flat in columns 1 to 4, higher up"),
        (
            Piece::O,
            Square,
            Location::Left(2),
            Some(UnderOverhang),
            "two columns left, under the overhang",
        ),
        (
            Piece::T,
            Flat,
            columns(4, 6),
            Some(TurnedOtherWay),
            "flat in columns 4 to 6, turned the other way",
        ),
    ] {
        let fit = Alternative::Fits(Fit { orientation, location, contrast });
        let finding = finding(Flaw::ToppedOut, move_of(piece), fit);
        assert_eq!(finding_text(&finding), format!("Topped out; the {piece} fitted {end}"));
    }
}

#[test]
fn the_drill_lists_the_presses_to_use() {
    use Step::{Clockwise, CounterClockwise, HalfTurn, Left, Right, SlideLeft, SlideRight};
    let extra =
        |used, fewest: &[Step]| Advice::ExtraPresses(Presses { used, fewest: fewest.into() });
    for (advice, text) in [
        (extra(1, &[]), "One press where none would do: just drop"),
        (
            extra(4, &[SlideRight, Clockwise]),
            "Four presses where two would do: hold right, turn clockwise",
        ),
        (extra(1_200, &[Left]), "1200 presses where one would do: tap left"),
        (
            Advice::OffTarget { fewest: vec![SlideLeft, Right, CounterClockwise, HalfTurn] },
            "Not on the target. The way there: hold left, tap right, turn counter-clockwise, half turn",
        ),
    ] {
        assert_eq!(drill_advice(&advice), text);
    }
}

#[test]
fn every_puzzle_has_its_own_title_and_hint() {
    let mut seen = HashSet::new();
    for puzzle in Puzzle::all() {
        for text in [puzzle_title(puzzle), puzzle_hint(puzzle)] {
            assert_ne!(text, puzzle.id, "the catalogue lacks a message");
            assert!(seen.insert(text), "{text}");
        }
    }
}

#[test]
fn each_kind_of_goal_is_a_sentence() {
    for (id, goal) in [
        ("wall-kick", "Clear one line."),
        ("hook", "Clear three lines."),
        ("first-quad", "Clear a quad."),
        ("back-to-back", "Clear a T-spin double and a quad."),
        ("seven-in-a-row", "Clear lines with seven pieces in a row."),
        ("clean-sweep", "Empty the well: an all clear."),
    ] {
        assert_eq!(puzzle_goal(Puzzle::all().find(|puzzle| puzzle.id == id).unwrap().goal), goal);
    }
}

#[test]
fn a_failure_compares_what_was_done_with_what_was_wanted() {
    let no_lines = ClearKind { lines: 0, spin: Spin::Full };
    for (failure, text) in [
        (Failure::ToppedOut, "The stack reached the top."),
        (Failure::TooFewLines { cleared: 1, wanted: 2 }, "That cleared one line, not two."),
        (Failure::TooFewLines { cleared: 3, wanted: 4 }, "That cleared three lines, not four."),
        (
            Failure::ComboTooShort { longest: 1, wanted: 3 },
            "That cleared with one piece in a row, not three.",
        ),
        (
            Failure::ComboTooShort { longest: 6, wanted: 7 },
            "That cleared with six pieces in a row, not seven.",
        ),
        (
            Failure::WrongClear { made: no_lines, wanted: ClearKind::T_SPIN_TRIPLE },
            "That was a T-spin, not a T-spin triple.",
        ),
    ] {
        assert_eq!(puzzle_failure(&failure), text);
    }
}

#[test]
fn a_fumen_error_names_its_cause_and_its_page() {
    for (error, part) in [
        (FumenError::Version("110".into()), "of version 110;"),
        (FumenError::Character('\u{1b}'), r"has '\u{1b}' in it"),
        (FumenError::CutShort(1_234), "cut short on page 1234;"),
        (FumenError::Damaged(1, Damage::UnknownColour), "page 1: a cell has no such colour"),
        (FumenError::Damaged(2, Damage::TooManyCells), "page 2: its field has too many cells"),
        (FumenError::Damaged(3, Damage::PieceOutsideField), "3: its piece is outside the field"),
        (FumenError::TooHigh(24), "the stack is 24 rows high, and a fumen has room for 23"),
    ] {
        let text = fumen_error(&error);
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn in_another_language_only_piece_letters_stay_as_they_are() {
    set_language(Language::PSEUDO);
    let fit = Fit {
        orientation: Orientation::Flat,
        location: Location::Left(2),
        contrast: Some(Contrast::UnderOverhang),
    };
    let better = Move { via_hold: true, ..move_of(Piece::S) };
    let finding = finding(Flaw::CoveredHole { cells: 2 }, better, Alternative::Fits(fit));
    let presses = Presses { used: 3, fewest: vec![Step::Left, Step::Clockwise] };

    let mut text = finding_text(&finding);
    text += finding_title(&finding);
    text += &drill_advice(&Advice::ExtraPresses(presses));
    text.extend(Lesson::STEPS.iter().map(lesson_step));
    text.extend(Difficulty::ALL.map(difficulty));
    for puzzle in Puzzle::all() {
        text.extend([puzzle_title(puzzle), puzzle_hint(puzzle), &puzzle_goal(puzzle.goal)]);
    }
    text.retain(|letter| letter.is_ascii_alphabetic());
    assert_eq!(text, "S");
}
