//! The table of each side's figures.

use std::time::Duration;

use fourfall_coach::{Analysis, Outcome, Verdict};
use fourfall_engine::{Piece, Spin};
use fourfall_words::figures::number;
use fourfall_words::tr;

use super::sides::Side;
use crate::play::readouts::{attack_per_minute, pieces_per_second};

pub(super) type Table = Vec<(&'static str, Vec<String>)>;

/// The most telling come first, since a small card shows only those.
pub(super) fn table(sides: &[Side]) -> Table {
    let mut table = Table::new();
    for side in sides {
        for (index, (label, value)) in
            column(&side.work.get().analysis, sides.len() > 1).into_iter().enumerate()
        {
            match table.get_mut(index) {
                Some((_, values)) => values.push(value),
                None => table.push((label, vec![value])),
            }
        }
    }
    table
}

pub(super) fn percent(share: u32) -> String {
    tr!(analysis_percent, share = share)
}

fn column(analysis: &Analysis, is_round: bool) -> Vec<(&'static str, String)> {
    let all = &analysis.judgements;
    let (pieces, time) =
        (all.len() as u32, Duration::from_millis(all.last().map_or(0, |it| it.ms)));
    let sum = |count: fn(Outcome) -> u32| all.iter().map(|it| count(it.result)).sum::<u32>();
    let or_none = |share: Option<u32>| share.map_or_else(|| "–".into(), percent);
    let with_verdict = |verdict| number(analysis.count(|it| it.verdict == verdict));
    let spun_ts = analysis.count(|it| it.played.piece == Piece::T && it.played.spin != Spin::None);
    let (attack, speed) = (sum(|it| it.attack), pieces_per_second(pieces, time));
    let rate = attack_per_minute(attack, time);

    let mut column =
        vec![(tr!(analysis_accuracy), percent(analysis.accuracy())), (speed.label, speed.value)];
    if is_round {
        column.push((rate.label, rate.value));
        column.push((
            tr!(analysis_attack_per_piece),
            format!("{:.2}", f64::from(attack) / f64::from(pieces.max(1))),
        ));
    } else {
        column.push((tr!(clears_quads), number(sum(|it| u32::from(it.clear.lines == 4)))));
        column.push((
            tr!(analysis_burned),
            number(sum(|it| if it.is_burn { it.clear.lines } else { 0 })),
        ));
    }
    column.push((
        tr!(analysis_spun_ts),
        or_none((100 * spun_ts).checked_div(analysis.count(|it| it.played.piece == Piece::T))),
    ));
    if is_round {
        column.push((tr!(analysis_dug), number(sum(|it| it.garbage_lines))));
        column.push((tr!(figure_sent), number(sum(|it| it.sent))));
        column.push((tr!(figure_received), number(sum(|it| it.risen))));
    }
    column.extend([
        (tr!(figure_finesse), or_none(analysis.finesse_percent())),
        (tr!(analysis_inaccuracies), with_verdict(Verdict::Inaccuracy)),
        (tr!(analysis_mistakes), with_verdict(Verdict::Mistake)),
        (tr!(analysis_blunders), with_verdict(Verdict::Blunder)),
    ]);
    column
}
