//! The made-up language of the layout tests.

use std::borrow::Cow;

/// A letter that the fonts have, of about the same width, for each of `a` to `z`.
const LOWER_CASE: &str = "аьсδеїβнιјкімпорφгѕтυνшхуζ";

/// Swaps each Latin letter for a Greek or Cyrillic one, and doubles two characters in every five.
pub(crate) fn translate(english: &str) -> Cow<'_, str> {
    let mut text = String::new();
    let mut owed_fifths = 2;
    for letter in english.chars() {
        owed_fifths += 2;
        if !letter.is_ascii_alphabetic() {
            text.push(letter);
            continue;
        }
        let swapped = swap(letter);
        text.push(swapped);
        while owed_fifths >= 5 {
            owed_fifths -= 5;
            text.push(swapped);
        }
    }
    text.into()
}

fn swap(letter: char) -> char {
    let index = usize::from(letter.to_ascii_lowercase() as u8 - b'a');
    let lower = LOWER_CASE.chars().nth(index).unwrap_or(letter);
    if letter.is_ascii_uppercase() { lower.to_uppercase().next().unwrap_or(lower) } else { lower }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_two_fifths_longer_and_has_no_latin_letter() {
        let english = "The quick brown fox jumps over the lazy dog, twice";
        let text = translate(english);
        assert_eq!((english.len(), text.chars().count()), (50, 70));
        assert!(!text.contains(|letter: char| letter.is_ascii_alphabetic()));
    }
}
