//! Figures and names, as they are shown.

use std::time::Duration;

use thousands::Separable;

pub(crate) fn number(number: impl Into<i64>) -> String {
    number.into().separate_with_commas()
}

/// `1 game`, or `1,200 games`.
pub(crate) fn counted(count: usize, thing: &str) -> String {
    format!("{} {thing}{}", number(count as i64), if count == 1 { "" } else { "s" })
}

/// `3:41.20`, then `1:03:41` from an hour, then `2d 1:03:41` from a day.
pub(crate) fn clock(time: Duration) -> String {
    match time.as_secs() {
        0..3_600 => format!("{}.{:02}", whole_seconds(time), time.subsec_millis() / 10),
        _ => whole_seconds(time),
    }
}

/// A result, to the millisecond: `58.310 s` or `3:41.207`.
pub(crate) fn exact_time(time: Duration) -> String {
    match time.as_secs() {
        seconds @ 0..60 => format!("{seconds}.{:03} s", time.subsec_millis()),
        _ => format!("{}.{:03}", whole_seconds(time), time.subsec_millis()),
    }
}

pub(crate) fn whole_seconds(time: Duration) -> String {
    let all = time.as_secs();
    match (all / 86_400, all / 3_600 % 24, all / 60 % 60, all % 60) {
        (0, 0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (0, hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        (days, hours, minutes, seconds) => format!("{days}d {hours}:{minutes:02}:{seconds:02}"),
    }
}

/// How long before `now` a time was, both in milliseconds since 1970.
pub(crate) fn ago(then: u64, now: u64) -> String {
    match now.saturating_sub(then) / 60_000 {
        _ if then == 0 => "no date".into(),
        0 => "just now".into(),
        minutes @ 1..60 => format!("{minutes} min ago"),
        minutes @ 60..2_880 => format!("{} h ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1_440),
    }
}

pub(crate) fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// An error as a line for the player.
pub(crate) fn refusal(why: impl ToString) -> String {
    capitalised(&why.to_string())
}

/// Text from outside as one short line that no terminal will take for a command.
pub(crate) fn tamed(text: &str, longest: usize) -> String {
    let mut letters = harmless(text.trim());
    let start: String = letters.by_ref().take(longest).collect();
    if letters.next().is_some() { start + "..." } else { start }
}

/// Its letters, with a space for any that would steer a terminal or the text around it.
pub(crate) fn harmless(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|c| if fourfall_protocol::steers(c) { ' ' } else { c })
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
