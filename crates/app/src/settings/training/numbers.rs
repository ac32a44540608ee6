//! Numbers with spaces between them.

use std::fmt::Display;
use std::str::FromStr;

/// Empty if any is not a number.
pub(super) fn read_all<T: FromStr>(text: Option<&str>) -> Vec<T> {
    let numbers = text.unwrap_or_default().split_whitespace().map(|word| word.parse().ok());
    numbers.collect::<Option<_>>().unwrap_or_default()
}

pub(super) fn read<T: FromStr, const COUNT: usize>(text: Option<&str>) -> Option<[T; COUNT]> {
    read_all(text).try_into().ok()
}

pub(super) fn write(numbers: impl IntoIterator<Item = impl Display>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}
