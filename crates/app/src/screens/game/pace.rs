//! How a game in play stands against the best one.

use fourfall_engine::{Mark, Ranking};
use fourfall_words::figures::{signed, signed_seconds};
use fourfall_words::tr;

use crate::records::BestGame;

/// Such as `+120 on best`. Until there is something to compare, it gives the best result itself.
pub(super) fn pace_note(marks: &[Mark], best: &BestGame) -> String {
    match gap(marks, &best.marks, best.record.ranking()) {
        Some(gap) => tr!(pace_gap, gap = gap),
        None => tr!(compared_best, result = best.record.result()),
    }
}

/// A race compares the times at which the same line was reached. Other modes compare the lines or
/// the score at the time of our last lock.
fn gap(ours: &[Mark], theirs: &[Mark], ranking: Ranking) -> Option<String> {
    let now = ours.last()?;
    if theirs.is_empty() {
        return None;
    }
    let then = theirs[..theirs.partition_point(|mark| mark.ms <= now.ms)].last();
    match ranking {
        Ranking::Survival => None,
        Ranking::Time if now.lines == 0 || now.rows_left.is_none() => None,
        Ranking::Time => {
            let reached_at = |marks: &[Mark]| {
                let first = marks.partition_point(|mark| mark.rows_left > now.rows_left);
                marks.get(first).map(|mark| mark.ms as i64)
            };
            Some(signed_seconds(reached_at(ours)? - reached_at(theirs)?, 2))
        }
        Ranking::Lines => {
            Some(signed(i64::from(now.lines) - then.map_or(0, |mark| mark.lines.into())))
        }
        _ => Some(signed(now.score - then.map_or(0, |mark| mark.score))),
    }
}
