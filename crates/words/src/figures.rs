//! How numbers, times and dates are written.

use std::time::Duration;

use thousands::{Separable, SeparatorPolicy, policies};

use crate::tr;

/// `61,950`.
pub fn number(number: impl Into<i64>) -> String {
    grouped(number.into())
}

pub(crate) fn grouped(number: impl Separable) -> String {
    let separator = tr!(thousands_separator);
    number.separate_by_policy(SeparatorPolicy { separator, ..policies::COMMA_SEPARATOR })
}

/// `3.5`, from 35.
pub fn tenths(count: u32) -> String {
    format!("{}.{}", number(count / 10), count % 10)
}

/// `+1,200` or `−3`.
pub fn signed(amount: i64) -> String {
    format!("{}{}", sign(amount), number(amount.saturating_abs()))
}

/// `−0.25 s`, with this many decimal places.
pub fn signed_seconds(ms: i64, places: usize) -> String {
    tr!(time_seconds, seconds = format!("{}{:.places$}", sign(ms), ms.unsigned_abs() as f64 / 1e3))
}

fn sign(amount: i64) -> char {
    if amount < 0 { '−' } else { '+' }
}

/// `3:41.20`, then `1:03:41` from an hour, then `2d 1:03:41` from a day.
pub fn clock(time: Duration) -> String {
    match time.as_secs() {
        0..3_600 => format!("{}.{:02}", whole_seconds(time), time.subsec_millis() / 10),
        _ => whole_seconds(time),
    }
}

/// A result, to the millisecond: `58.310 s` or `3:41.207`.
pub fn exact_time(time: Duration) -> String {
    let millis = time.subsec_millis();
    match time.as_secs() {
        seconds @ 0..60 => tr!(time_seconds, seconds = format!("{seconds}.{millis:03}")),
        _ => format!("{}.{millis:03}", whole_seconds(time)),
    }
}

/// `3:41`, `1:03:41` or `2d 1:03:41`.
pub fn whole_seconds(time: Duration) -> String {
    let all = time.as_secs();
    match (all / 86_400, all / 3_600 % 24, all / 60 % 60, all % 60) {
        (0, 0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (0, hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        (days, hours, minutes, seconds) => {
            tr!(time_days, days = days, rest = format!("{hours}:{minutes:02}:{seconds:02}"))
        }
    }
}

/// How long before `now` a time was, both in milliseconds since 1970. A time of 0 is unknown.
pub fn ago(then: u64, now: u64) -> String {
    if then == 0 {
        return tr!(age_unknown).into();
    }
    match now.saturating_sub(then) / 60_000 {
        0 => tr!(age_now).into(),
        minutes @ 1..60 => tr!(age_minutes, minutes = minutes),
        minutes @ 60..2_880 => tr!(age_hours, hours = minutes / 60),
        minutes => tr!(age_days, days = minutes / 1_440),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn played_time_grows_to_hours_and_days() {
        let shown = [0, 221_209, 3_599_999, 3_600_000, 86_399_000, 176_621_000]
            .map(|ms| clock(Duration::from_millis(ms)));
        assert_eq!(shown, ["0:00.00", "3:41.20", "59:59.99", "1:00:00", "23:59:59", "2d 1:03:41"]);
    }

    #[test]
    fn results_are_to_the_millisecond() {
        let shown = [58_310, 221_207].map(|ms| exact_time(Duration::from_millis(ms)));
        assert_eq!(shown, ["58.310 s", "3:41.207"]);
    }
}
