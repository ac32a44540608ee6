//! Times as people write them: `500ms`, `1.5s`, `2m`, `1m30s` and `2:00`.

use crate::time::{MS, Micros, SECOND};

pub(super) const MINUTE: Micros = 60 * SECOND;
pub(super) const HOUR: Micros = 60 * MINUTE;

/// `text` is in lower case. A number with no unit is refused, unless it is 0.
pub(super) fn read(text: &str) -> Option<Micros> {
    if text == "0" {
        Some(0)
    } else if text.contains(':') {
        read_clock(text)
    } else {
        read_with_units(text)
    }
}

pub(super) fn write(time: Micros) -> String {
    let (minutes, seconds) = (time / MINUTE, time % MINUTE / SECOND);
    if !time.is_multiple_of(MS) {
        format!("{}.{:03}ms", time / MS, time % MS)
    } else if !time.is_multiple_of(SECOND) {
        format!("{}ms", time / MS)
    } else if minutes == 0 {
        format!("{seconds}s")
    } else if time < HOUR {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60)
    }
}

/// Minutes and seconds, with or without hours before them.
fn read_clock(text: &str) -> Option<Micros> {
    let parts: Vec<_> = text.rsplit(':').collect();
    let units = [SECOND, MINUTE, HOUR].get(..parts.len())?;
    let mut total: Micros = 0;
    for (index, (part, &unit)) in parts.iter().zip(units).enumerate() {
        let time = amount(part.trim(), unit)?;
        let is_first = index + 1 == parts.len();
        if !is_first && time >= 60 * unit {
            return None;
        }
        total = total.checked_add(time)?;
    }
    Some(total)
}

fn read_with_units(mut text: &str) -> Option<Micros> {
    let mut total: Micros = 0;
    loop {
        let (number, rest) = text.split_at(text.find(|c: char| c.is_alphabetic())?);
        let (unit, rest) =
            rest.split_at(rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len()));
        let unit = match unit {
            "ms" | "millisecond" | "milliseconds" => MS,
            "s" | "sec" | "secs" | "second" | "seconds" => SECOND,
            "m" | "min" | "mins" | "minute" | "minutes" => MINUTE,
            "h" | "hour" | "hours" => HOUR,
            _ => return None,
        };
        total = total.checked_add(amount(number.trim(), unit)?)?;
        if rest.is_empty() {
            return Some(total);
        }
        text = rest;
    }
}

/// A number of `unit`, which may have a fraction after a point or a comma.
fn amount(number: &str, unit: Micros) -> Option<Micros> {
    let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
    let digits = format!("{whole}{fraction}");
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let scale = Micros::checked_pow(10, fraction.len().try_into().ok()?)?;
    Some(digits.parse::<Micros>().ok()?.checked_mul(unit)? / scale)
}
