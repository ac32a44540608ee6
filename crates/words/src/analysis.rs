//! What the analysis of a game says. Its findings are worded in [`crate::coach`].

use fourfall_coach::{
    Alternative, Downfall, Habit, HabitKind, Loss, Moment, Subject, Suggestion, Unit, Verdict,
};

use crate::coach::{clear_key, finding_text, finding_title, orientation_key};
use crate::figures::{number, tenths};
use crate::tr;
use crate::training::opener_name;

/// A larger loss is given in whole units.
const MOST_TENTHS: u32 = 99;
/// Points are rounded to this, since they are only an estimate.
const POINTS_STEP: u32 = 50;

pub fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Book => tr!(verdict_book),
        Verdict::Best => tr!(verdict_best),
        Verdict::Good => tr!(verdict_good),
        Verdict::Inaccuracy => tr!(verdict_inaccuracy),
        Verdict::Mistake => tr!(verdict_mistake),
        Verdict::Blunder => tr!(verdict_blunder),
    }
}

/// Such as `Mistake, 2.5 rows lost`.
pub fn verdict_text(verdict: Verdict, loss: Loss) -> String {
    tr!(analysis_verdict, verdict = verdict_name(verdict), loss = loss_text(loss))
}

/// Such as `2.5 rows` or `400 points`.
pub fn loss_text(loss: Loss) -> String {
    let whole = loss.tenths.saturating_add(5) / 10;
    let amount = if loss.tenths > MOST_TENTHS { number(whole) } else { tenths(loss.tenths) };
    match loss.unit {
        Unit::Rows => tr!(loss_rows, amount = amount),
        Unit::Pieces => tr!(loss_pieces, amount = amount),
        Unit::Seconds => tr!(time_seconds, seconds = amount),
        Unit::Points => {
            tr!(loss_points, amount = number((whole + POINTS_STEP / 2) / POINTS_STEP * POINTS_STEP))
        }
    }
}

pub fn moment_title(moment: &Moment) -> String {
    match &moment.subject {
        Subject::Fault(finding) => finding_title(finding).into(),
        Subject::Opener(opener) => opener_name(opener).into(),
        Subject::Clear(result) if result.is_all_clear => tr!(moment_all_clear).into(),
        Subject::Clear(result) => tr!(moment_clear, clear = clear_key(result.clear)),
    }
}

pub fn moment_text(moment: &Moment) -> String {
    match &moment.subject {
        Subject::Fault(finding) => finding_text(finding),
        Subject::Opener(opener) => {
            tr!(moment_opener_text, name = opener_name(opener), count = moment.piece)
        }
        Subject::Clear(result) if result.is_all_clear => tr!(moment_all_clear_text).into(),
        Subject::Clear(result) if result.garbage_lines > 0 => {
            tr!(
                moment_clear_dug_text,
                clear = clear_key(result.clear),
                count = result.garbage_lines
            )
        }
        Subject::Clear(result) => tr!(moment_clear_text, clear = clear_key(result.clear)),
    }
}

/// Such as `Buried by 12 rows in 10 s`.
pub fn downfall_text(downfall: Downfall) -> String {
    match downfall {
        Downfall::Buried { rows } => tr!(downfall_buried, rows = rows),
        Downfall::OwnStack => tr!(downfall_own_stack).into(),
        Downfall::NoTopOut => tr!(downfall_no_top_out).into(),
    }
}

/// Such as `L upright in columns 9–10, then a T-spin double`.
pub fn suggestion_text(suggestion: &Suggestion) -> String {
    let first = suggestion.moves[0];
    let columns = || first.cells.iter().map(|&(x, _)| i32::from(x) + 1);
    let (left, right) = (columns().min().unwrap_or(0), columns().max().unwrap_or(0));
    let (payoff, other_clear) = match suggestion.payoff {
        Some(payoff) if payoff.is_all_clear => ("all_clear", "none"),
        Some(payoff) if payoff.pieces == 1 => ("now", clear_key(payoff.clear)),
        Some(payoff) => ("later", clear_key(payoff.clear)),
        None => ("none", "none"),
    };
    tr!(
        suggestion_text,
        source = if first.via_hold { "hold" } else { "in_play" },
        piece = first.piece.to_string(),
        orientation = match suggestion.place {
            Alternative::Fits(fit) => orientation_key(fit.orientation),
            Alternative::Clears { .. } => "square",
        },
        width = right - left + 1,
        first = left,
        last = right,
        payoff = payoff,
        other_clear = other_clear,
    )
}

/// What to do about it, such as `Build for quads`.
pub fn habit_title(kind: HabitKind) -> &'static str {
    match kind {
        HabitKind::Pauses => tr!(habit_pauses),
        HabitKind::BurnedLines => tr!(habit_burned_lines),
        HabitKind::UnspunTs => tr!(habit_unspun_ts),
        HabitKind::BrokenBackToBacks => tr!(habit_broken_back_to_backs),
        HabitKind::StackingOverGap => tr!(habit_stacking_over_gap),
        HabitKind::CoveredHoles => tr!(habit_covered_holes),
        HabitKind::Finesse => tr!(habit_finesse),
    }
}

/// The evidence and, if it is of one game, what that cost.
pub fn habit_text(habit: Habit, loss: Option<Loss>) -> String {
    let (count, of) = (habit.count, habit.of);
    let evidence = match habit.kind {
        HabitKind::Pauses => tr!(habit_pauses_text, count = count),
        HabitKind::BurnedLines => tr!(habit_burned_lines_text, count = count, of = of),
        HabitKind::UnspunTs => tr!(habit_unspun_ts_text, count = count, of = of),
        HabitKind::BrokenBackToBacks => tr!(habit_broken_back_to_backs_text, count = count),
        HabitKind::StackingOverGap => tr!(habit_stacking_over_gap_text, count = count),
        HabitKind::CoveredHoles => tr!(habit_covered_holes_text, count = count),
        HabitKind::Finesse => tr!(habit_finesse_text, count = count, of = of),
    };
    match loss {
        Some(loss) => tr!(habit_with_loss, evidence = evidence, loss = loss_text(loss)),
        None => evidence,
    }
}
