//! Measuring and breaking text. A Chinese, Japanese or Korean character takes two columns.

use std::borrow::Cow;

use fourfall_words::is_unspaced;
use ratatui::text::Line;
use textwrap::core::Word;
use textwrap::{Options, WordSeparator};

pub fn width_of(text: &str) -> u16 {
    Line::raw(text).width() as u16
}

/// The text, cut short with an ellipsis if it is wider than this.
pub(crate) fn elided(text: &str, width: u16) -> String {
    if width_of(text) <= width {
        return text.into();
    }
    let mut start = text.to_owned();
    while width_of(&start) >= width && start.pop().is_some() {}
    start + "…"
}

/// With spaces after it, to fill this width.
pub fn padded(text: &str, width: u16) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(width_of(text)).into())
}

/// With spaces on both sides, to fill this width.
pub(crate) fn padded_around(text: &str, width: u16) -> String {
    let before = padded("", width.saturating_sub(width_of(text)) / 2);
    padded(&(before + text), width)
}

pub(crate) fn wrapped(text: &str, width: u16) -> Vec<Cow<'_, str>> {
    // Unicode's rules would also break a Korean word, or an address.
    let separator = if is_unspaced(text) {
        WordSeparator::Custom(unbreakable_runs)
    } else {
        WordSeparator::AsciiSpace
    };
    textwrap::wrap(text, Options::new(width.into()).word_separator(separator))
}

/// By Unicode's rules. textwrap's own feature for that brings a dozen crates.
fn unbreakable_runs(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut start = 0;
    Box::new(unicode_linebreak::linebreaks(line).map(move |(end, _)| {
        let run = &line[start..end];
        start = end;
        Word::from(run)
    }))
}

/// How many lines it takes when it is wrapped.
pub(crate) fn height_of(text: &str, width: u16) -> u16 {
    wrapped(text, width).len() as u16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_character_counts_as_two_columns() {
        assert_eq!(padded("さくら", 8), "さくら  ");
        assert_eq!(padded_around("승리", 7), " 승리  ");
        assert_eq!(elided("さくらもち", 6), "さく…");
    }

    #[test]
    fn japanese_breaks_anywhere_but_before_a_stop_and_korean_only_at_spaces() {
        assert_eq!(wrapped("T ミノを回す。穴", 12), ["T ミノを回", "す。穴"]);
        assert_eq!(wrapped("줄을 지웁니다", 10), ["줄을", "지웁니다"]);
    }
}
