//! What the coach says.
//!
//! The short strings here, such as `"in_hold"`, are keys of the catalogue's selectors. They choose a
//! wording, and are never shown.

use fourfall_bot::Step;
use fourfall_coach::UnknownRule;
use fourfall_coach::{
    Advice, Alternative, Availability, ClearKind, Contrast, Damage, Difficulty, Explanation,
    Failure, Finding, Fit, Flaw, Fumen, FumenError, LessonStep, LessonTopic, Location, Move,
    Orientation, Presses, Puzzle, PuzzleGoal, Reason,
};
use fourfall_engine::{Piece, Spin};

use crate::catalogue::lookup;
use crate::figures::tenths;
use crate::tr;

pub fn finding_title(finding: &Finding) -> &'static str {
    match finding.reason() {
        Reason::MissedAllClear => tr!(coach_reason_missed_all_clear),
        Reason::WastedT => tr!(coach_reason_wasted_t),
        Reason::IgnoredGarbage => tr!(coach_reason_ignored_garbage),
        Reason::BrokeBackToBack => tr!(coach_reason_broke_back_to_back),
        Reason::Burned => tr!(coach_reason_burned),
        Reason::MissedSetUp => tr!(coach_reason_missed_set_up),
        Reason::MissedDig => tr!(coach_reason_missed_dig),
        Reason::DroppedCombo => tr!(coach_reason_dropped_combo),
        Reason::Rough => tr!(coach_reason_rough),
        Reason::Weaker => tr!(coach_reason_weaker),
        Reason::Pause => tr!(coach_reason_pause),
        Reason::ToppedOut => tr!(coach_reason_topped_out),
        Reason::BlockedWell => tr!(coach_reason_blocked_well),
        Reason::SpoiledSpin => tr!(coach_reason_spoiled_spin),
        Reason::BuriedGap => tr!(coach_reason_buried_gap),
        Reason::CoveredHole => tr!(coach_reason_covered_hole),
        Reason::MissedQuad => tr!(coach_reason_missed_quad),
        Reason::NoPlaceForNext => tr!(coach_reason_no_place_for_next),
        Reason::SecondWell => tr!(coach_reason_second_well),
        Reason::Finesse => tr!(coach_reason_finesse),
    }
}

/// One sentence: what went wrong, and what was better.
pub fn finding_text(finding: &Finding) -> String {
    finding_sentence(finding, FlawVariables::of)
}

/// The same as `fourfall review` prints it. Its output is released, so it still says "rubble".
pub fn printed_finding_text(finding: &Finding) -> String {
    finding_sentence(finding, |flaw| match flaw {
        Flaw::BuriedGap { .. } => {
            FlawVariables { key: "buried_gap_printed", ..FlawVariables::of(flaw) }
        }
        _ => FlawVariables::of(flaw),
    })
}

fn finding_sentence(finding: &Finding, variables_of: fn(Flaw) -> FlawVariables) -> String {
    match &finding.explanation {
        Explanation::Finesse(presses) => extra_presses(presses),
        &Explanation::Pause { ms, usual_ms } => {
            let seconds = |ms: u32| tenths(ms.saturating_add(50) / 100);
            tr!(coach_finding_pause, seconds = seconds(ms), usual = seconds(usual_ms))
        }
        Explanation::Placement { flaw, alternative } => {
            let flaw = variables_of(*flaw);
            // A player who held need not be told to.
            let via_hold = finding.better.via_hold && !finding.played.via_hold;
            let better = Move { via_hold, ..finding.better };
            match *alternative {
                Alternative::Clears { lines } => better_clear(flaw, better, lines),
                Alternative::Fits(fit) => with_payoff(better_fit(flaw, better, fit), finding),
            }
        }
    }
}

/// Advice that builds an overhang looks like a mistake, unless it says what it is for.
fn with_payoff(sentence: String, finding: &Finding) -> String {
    let is_named = matches!(finding.reason(), Reason::MissedSetUp | Reason::MissedAllClear);
    match &finding.payoff {
        Some((payoff, _)) if !is_named => {
            tr!(coach_finding_sets_up, finding = sentence, clear = clear_key(payoff.clear))
        }
        _ => sentence,
    }
}

/// What `coach_part_flaw` reads. Each flaw uses only some of these, and the rest stay empty.
#[derive(Default)]
struct FlawVariables {
    key: &'static str,
    count: u32,
    piece: String,
    availability: &'static str,
    clear: &'static str,
}

impl FlawVariables {
    fn of(flaw: Flaw) -> Self {
        let keyed = |key| Self { key, ..Self::default() };
        match flaw {
            Flaw::ToppedOut => keyed("topped_out"),
            Flaw::BlockedWell { i_piece } => Self {
                piece: Piece::I.to_string(),
                availability: availability_key(i_piece),
                ..keyed("blocked_well")
            },
            Flaw::SpoiledSpin { lines, t_piece } => Self {
                count: lines,
                piece: Piece::T.to_string(),
                availability: availability_key(t_piece),
                ..keyed("spoiled_spin")
            },
            Flaw::BuriedGap { cells } => Self { count: cells, ..keyed("buried_gap") },
            Flaw::CoveredHole { cells } => Self { count: cells, ..keyed("covered_hole") },
            Flaw::MissedQuad => keyed("missed_quad"),
            Flaw::NoPlaceForNext { next } => {
                Self { piece: next.to_string(), ..keyed("no_place_for_next") }
            }
            Flaw::SecondWell { depth } => Self { count: depth, ..keyed("second_well") },
            Flaw::MissedAllClear { pieces } => Self { count: pieces, ..keyed("missed_all_clear") },
            Flaw::WastedT { lines } => Self { count: lines, ..keyed("wasted_t") },
            Flaw::IgnoredGarbage { rows } => Self { count: rows, ..keyed("ignored_garbage") },
            Flaw::BrokeBackToBack => keyed("broke_back_to_back"),
            Flaw::Burned { lines } => Self { count: lines, ..keyed("burned") },
            Flaw::MissedSetUp { clear, pieces } => {
                Self { count: pieces, clear: clear_key(clear), ..keyed("missed_set_up") }
            }
            Flaw::MissedDig => keyed("missed_dig"),
            Flaw::DroppedCombo => keyed("dropped_combo"),
            Flaw::Rough => keyed("rough"),
            Flaw::Weaker => keyed("weaker"),
        }
    }
}

/// `tr!`, with the variables that every sentence about a placement takes.
macro_rules! tr_finding {
    ($id:ident, $flaw:expr, $better:expr, $($name:ident = $value:expr),+ $(,)?) => {
        tr!(
            $id,
            flaw = $flaw.key,
            count = $flaw.count,
            flaw_piece = $flaw.piece,
            availability = $flaw.availability,
            other_clear = $flaw.clear,
            piece = $better.piece.to_string(),
            source = if $better.via_hold { "hold" } else { "in_play" },
            $($name = $value),+
        )
    };
}

fn better_clear(flaw: FlawVariables, better: Move, lines: u32) -> String {
    if better.spin == Spin::Full {
        tr_finding!(coach_finding_spins, flaw, better, lines = lines)
    } else {
        let spin = if better.piece == Piece::T { better.spin } else { Spin::None };
        let clear = clear_key(ClearKind { lines, spin });
        tr_finding!(coach_finding_clears, flaw, better, clear = clear)
    }
}

fn better_fit(flaw: FlawVariables, better: Move, fit: Fit) -> String {
    let contrast = match fit.contrast {
        None => "none",
        Some(Contrast::UnderOverhang) => "under_overhang",
        Some(Contrast::TurnedOtherWay) => "turned_other_way",
        Some(Contrast::Lower) => "lower",
        Some(Contrast::Higher) => "higher",
    };
    let location = LocationVariables::of(fit.location);
    tr_finding!(
        coach_finding_fits,
        flaw,
        better,
        orientation = orientation_key(fit.orientation),
        contrast = contrast,
        location = location.key,
        distance = location.distance,
        first = location.first,
        last = location.last,
    )
}

/// What `coach_part_location` reads: either the distance, or the columns.
#[derive(Default)]
struct LocationVariables {
    key: &'static str,
    distance: u8,
    first: u8,
    last: u8,
}

impl LocationVariables {
    fn of(location: Location) -> Self {
        match location {
            Location::Left(distance) => Self { key: "left", distance, ..Self::default() },
            Location::Right(distance) => Self { key: "right", distance, ..Self::default() },
            Location::Columns { first, last } => {
                let key = match last.abs_diff(first) {
                    0 => "one_column",
                    1 => "two_columns",
                    _ => "more_columns",
                };
                Self { key, first, last, ..Self::default() }
            }
        }
    }
}

pub(crate) fn orientation_key(orientation: Orientation) -> &'static str {
    match orientation {
        Orientation::Square => "square",
        Orientation::Upright => "upright",
        Orientation::Flat => "flat",
    }
}

fn availability_key(availability: Availability) -> &'static str {
    match availability {
        Availability::InHold => "in_hold",
        Availability::Next => "next",
        Availability::Later => "later",
    }
}

pub(crate) fn clear_key(clear: ClearKind) -> &'static str {
    match (clear.spin, clear.lines) {
        (Spin::None, 0) => "none",
        (Spin::None, 1) => "single",
        (Spin::None, 2) => "double",
        (Spin::None, 3) => "triple",
        (Spin::None, _) => "quad",
        (Spin::Mini, 1) => "mini_single",
        (Spin::Mini, 2) => "mini_double",
        (Spin::Mini, 3) => "mini_triple",
        (Spin::Mini, _) => "mini",
        (Spin::Full, 1) => "t_spin_single",
        (Spin::Full, 2) => "t_spin_double",
        (Spin::Full, 3) => "t_spin_triple",
        (Spin::Full, _) => "t_spin",
    }
}

pub fn drill_advice(advice: &Advice) -> String {
    match advice {
        Advice::ExtraPresses(presses) => extra_presses(presses),
        Advice::OffTarget { fewest } => tr!(coach_off_target, presses = press_list(fewest)),
    }
}

/// Such as "Four presses where two would do: hold right, turn clockwise".
pub fn extra_presses(presses: &Presses) -> String {
    tr!(
        coach_extra_presses,
        used = presses.used,
        used_digits = presses.used.to_string(),
        count = presses.fewest.len(),
        presses = press_list(&presses.fewest),
    )
}

fn press_list(steps: &[Step]) -> String {
    let Some((&first, rest)) = steps.split_first() else { return tr!(coach_press_none).into() };
    let mut list = press(first).to_owned();
    for &step in rest {
        list = tr!(coach_press_list, list = list, next = press(step));
    }
    list
}

fn press(step: Step) -> &'static str {
    match step {
        Step::Clockwise => tr!(coach_press_clockwise),
        Step::CounterClockwise => tr!(coach_press_counter_clockwise),
        Step::HalfTurn => tr!(coach_press_half_turn),
        Step::Left => tr!(coach_press_tap_left),
        Step::Right => tr!(coach_press_tap_right),
        Step::SlideLeft => tr!(coach_press_slide_left),
        Step::SlideRight => tr!(coach_press_slide_right),
        Step::Sink | Step::Down => tr!(coach_press_soft_drop),
    }
}

pub fn lesson_step(step: &LessonStep) -> &'static str {
    match step.topic {
        LessonTopic::HardDrop => tr!(coach_lesson_hard_drop),
        LessonTopic::Shift => tr!(coach_lesson_shift),
        LessonTopic::SlideToWall => tr!(coach_lesson_slide_to_wall),
        LessonTopic::TurnClockwise => tr!(coach_lesson_turn_clockwise),
        LessonTopic::TurnCounterClockwise => tr!(coach_lesson_turn_counter_clockwise),
        LessonTopic::Tuck => tr!(coach_lesson_tuck),
        LessonTopic::Hold => tr!(coach_lesson_hold),
    }
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Beginner => tr!(coach_difficulty_beginner),
        Difficulty::Easy => tr!(coach_difficulty_easy),
        Difficulty::Medium => tr!(coach_difficulty_medium),
        Difficulty::Hard => tr!(coach_difficulty_hard),
    }
}

pub fn puzzle_title(puzzle: &Puzzle) -> &'static str {
    puzzle_message(puzzle, "title")
}

pub fn puzzle_hint(puzzle: &Puzzle) -> &'static str {
    puzzle_message(puzzle, "hint")
}

/// The title of `wall-kick` is `coach_puzzle_wall_kick_title`. A missing message shows as the id.
fn puzzle_message(puzzle: &Puzzle, suffix: &str) -> &'static str {
    let name = puzzle.id.replace('-', "_");
    lookup(&format!("coach_puzzle_{name}_{suffix}")).unwrap_or(puzzle.id)
}

/// Such as "Clear a T-spin double."
pub fn puzzle_goal(goal: PuzzleGoal) -> String {
    match goal {
        PuzzleGoal::Lines(lines) => tr!(coach_goal_lines, count = lines),
        PuzzleGoal::Clear(clear) => tr!(coach_goal_clear, clear = clear_key(clear)),
        PuzzleGoal::TwoClears(first, second) if first == second => {
            tr!(coach_goal_clear_twice, clear = clear_key(first))
        }
        PuzzleGoal::TwoClears(first, second) => {
            tr!(coach_goal_two_clears, clear = clear_key(first), other_clear = clear_key(second))
        }
        PuzzleGoal::Combo(pieces) => tr!(coach_goal_combo, count = pieces),
        PuzzleGoal::PerfectClear => tr!(coach_goal_perfect_clear).into(),
        PuzzleGoal::Dig(rows) => tr!(coach_goal_dig, count = rows),
        PuzzleGoal::Height(rows) => tr!(coach_goal_height, count = rows),
    }
}

pub fn puzzle_failure(failure: &Failure) -> String {
    match *failure {
        Failure::ToppedOut => tr!(coach_failure_topped_out).into(),
        Failure::NoLines => tr!(coach_failure_no_lines).into(),
        Failure::TooFewLines { cleared, wanted } => {
            tr!(coach_failure_too_few_lines, count = cleared, wanted = wanted)
        }
        Failure::ComboTooShort { longest, wanted } => {
            tr!(coach_failure_combo_too_short, count = longest, wanted = wanted)
        }
        Failure::NoPerfectClear => tr!(coach_failure_no_perfect_clear).into(),
        Failure::PerfectClearLost => tr!(coach_failure_perfect_clear_lost).into(),
        Failure::TooLittleDug { dug, wanted } => {
            tr!(coach_failure_too_little_dug, count = dug, wanted = wanted)
        }
        Failure::TooHigh { height, wanted } => {
            tr!(coach_failure_too_high, count = height, wanted = wanted)
        }
        Failure::WrongClear { made, wanted } => {
            tr!(coach_failure_wrong_clear, clear = clear_key(made), other_clear = clear_key(wanted))
        }
        Failure::MissingClear { wanted } => {
            tr!(coach_failure_missing_clear, clear = clear_key(wanted))
        }
    }
}

/// One line, in lower case and with no full stop, as the command line prints an error.
pub fn fumen_error(error: &FumenError) -> String {
    // A page's number goes as a string, so that its thousands are not grouped.
    match error {
        FumenError::Missing => tr!(coach_fumen_missing).into(),
        FumenError::Version(version) => tr!(coach_fumen_version, version = version),
        FumenError::Character(character) => {
            tr!(coach_fumen_character, character = format!("{character:?}"))
        }
        FumenError::CutShort(page) => tr!(coach_fumen_cut_short, page = page.to_string()),
        FumenError::Damaged(page, damage) => {
            let page = page.to_string();
            match damage {
                Damage::TooManyCells => tr!(coach_fumen_too_many_cells, page = page),
                Damage::UnknownColour => tr!(coach_fumen_unknown_colour, page = page),
                Damage::PieceOutsideField => tr!(coach_fumen_piece_outside, page = page),
            }
        }
        FumenError::TooLong => tr!(coach_fumen_too_long).into(),
        FumenError::TooHigh(rows) => tr!(coach_fumen_too_high, rows = *rows, most = Fumen::HEIGHT),
    }
}

/// Why the coach has nothing to say about a game.
pub fn unknown_rule_text(rule: UnknownRule) -> &'static str {
    match rule {
        UnknownRule::Field => tr!(coach_unknown_field),
        UnknownRule::Clock => tr!(coach_unknown_clock),
        UnknownRule::Garbage => tr!(coach_unknown_garbage),
        UnknownRule::Goal => tr!(coach_unknown_goal),
    }
}
