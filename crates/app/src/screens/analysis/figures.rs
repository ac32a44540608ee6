//! The table of each side's figures.

use std::time::Duration;

use fourfall_coach::{Analysis, Outcome, Verdict};
use fourfall_engine::{Piece, Spin};
use fourfall_words::figures::number;
use fourfall_words::tr;

use super::sides::Side;
use crate::play::readouts::{attack_per_minute, pieces_per_second};

pub(super) type Table = Vec<(&'static str, Vec<String>)>;

/// Of these rounds together. The most telling come first, since a small card shows only those.
pub(super) fn table(rounds: &[impl AsRef<[Side]>]) -> Table {
    let seats = rounds.first().map_or(0, |sides| sides.as_ref().len());
    let mut table = Table::new();
    for seat in 0..seats {
        let (mut all, mut ms) = (Analysis::default(), 0);
        for sides in rounds {
            let judgements = &sides.as_ref()[seat].work.get().analysis.judgements;
            ms += judgements.last().map_or(0, |it| it.ms);
            all.judgements.extend_from_slice(judgements);
        }
        let column = column(&all, Duration::from_millis(ms), seats > 1);
        for (index, (label, value)) in column.into_iter().enumerate() {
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

fn column(analysis: &Analysis, time: Duration, is_round: bool) -> Vec<(&'static str, String)> {
    let all = &analysis.judgements;
    let pieces = all.len() as u32;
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
