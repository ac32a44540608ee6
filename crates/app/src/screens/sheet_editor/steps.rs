//! The values that + and − go through. Any other can be typed.

use fourfall_engine::{Setting, ValueKind};

/// A range up to this wide is stepped one by one.
const NARROW_RANGE: u32 = 50;
const ROUND_NUMBERS: [u32; 37] = [
    0, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 100, 150, 200, 300, 400,
    500, 999, 1_000, 2_000, 5_000, 10_000, 20_000, 50_000, 100_000, 200_000, 500_000, 1_000_000,
    5_000_000,
];
const ROUND_MILLISECONDS: [u64; 33] = [
    0, 17, 33, 50, 100, 150, 200, 250, 300, 400, 500, 750, 1_000, 1_500, 2_000, 3_000, 4_000,
    5_000, 10_000, 15_000, 20_000, 30_000, 45_000, 60_000, 90_000, 120_000, 180_000, 240_000,
    300_000, 600_000, 900_000, 1_800_000, 3_600_000,
];

/// Whether the value is one of a few, so that Enter steps it and there is nothing to type.
pub(super) fn is_choice(setting: &Setting) -> bool {
    matches!(setting.allowed.kind, ValueKind::Word | ValueKind::Switch)
}

pub(super) fn has_steps(setting: &Setting) -> bool {
    is_choice(setting) || matches!(setting.allowed.kind, ValueKind::Number(_) | ValueKind::Time(_))
}

/// The values on one side of the present one, the nearest first. A choice goes round.
pub(super) fn values_beyond(setting: &Setting, step: i8) -> Vec<String> {
    let mut values: Vec<(Option<u64>, String)> =
        setting.allowed.words.iter().map(|&word| (None, word.into())).collect();
    match &setting.allowed.kind {
        ValueKind::Switch => values = vec![(None, "false".into()), (None, "true".into())],
        ValueKind::Number(range) => {
            let is_narrow = range.end().saturating_sub(*range.start()) <= NARROW_RANGE;
            let numbers = if is_narrow { range.clone().collect() } else { ROUND_NUMBERS.to_vec() };
            let allowed = numbers.into_iter().filter(|number| range.contains(number));
            values.extend(allowed.map(|number| (Some(number.into()), number.to_string())));
        }
        ValueKind::Time(range) => {
            let is_allowed = |&ms: &u64| range.contains(&std::time::Duration::from_millis(ms));
            let allowed = ROUND_MILLISECONDS.into_iter().filter(is_allowed);
            values.extend(allowed.map(|ms| (Some(ms), format!("{ms}ms"))));
        }
        _ => {}
    }

    // A value that was typed may lie between two steps.
    let is_before = |(amount, _): &(Option<u64>, String)| *amount < setting.amount;
    let here = match setting.amount {
        Some(_) => values.partition_point(is_before),
        None => values.iter().position(|(_, text)| *text == setting.value).unwrap_or(0),
    };
    let mut after = values.split_off(here);
    after.retain(|(amount, text)| {
        *text != setting.value && (amount.is_none() || *amount != setting.amount)
    });
    let before = values;
    let ordered: Vec<_> = match (step > 0, is_choice(setting)) {
        (true, true) => after.into_iter().chain(before).collect(),
        (true, false) => after,
        (false, true) => after.into_iter().chain(before).rev().collect(),
        (false, false) => before.into_iter().rev().collect(),
    };
    ordered.into_iter().map(|(_, text)| text).collect()
}
