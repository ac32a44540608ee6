//! Reading a page's comment.
//!
//! It is escaped as by JavaScript's `escape`. Its length comes first, and then its characters, packed
//! four to a number in base 96.

use super::digits::Digits;

const LENGTH_DIGITS: u32 = 2;
const GROUP_DIGITS: u32 = 5;
const GROUP_CHARACTERS: u32 = 4;
/// The characters count up from the space.
const BASE: u32 = 96;

/// The comment as one line of plain text, or `None` if it is cut short.
pub(super) fn read(digits: &mut Digits) -> Option<String> {
    let length = digits.take_number(LENGTH_DIGITS)? as usize;
    let mut escaped = String::new();
    while escaped.len() < length {
        let mut group = digits.take_number(GROUP_DIGITS)?;
        for _ in 0..GROUP_CHARACTERS {
            escaped.push(char::from(b' ' + (group % BASE) as u8));
            group /= BASE;
        }
    }
    let text = String::from_utf16_lossy(&unescape(&escaped[..length]));
    Some(text.replace(char::is_whitespace, " ").replace(is_unsafe_to_show, ""))
}

/// Whether a character could control a terminal, or change the direction of the text around it.
fn is_unsafe_to_show(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Turns `%E9` and `%u3042` into UTF-16. A `%` that starts neither stands for itself.
fn unescape(text: &str) -> Vec<u16> {
    let mut parts = text.split('%');
    let mut units: Vec<_> = parts.next().unwrap_or_default().encode_utf16().collect();
    for part in parts {
        let (unit, rest) = split_escape(part).unwrap_or((b'%'.into(), part));
        units.push(unit);
        units.extend(rest.encode_utf16());
    }
    units
}

/// For the text after a `%`: the unit that it starts with, and the rest.
fn split_escape(text: &str) -> Option<(u16, &str)> {
    let (hex, rest) = match text.strip_prefix('u') {
        Some(after_u) => after_u.split_at_checked(4)?,
        None => text.split_at_checked(2)?,
    };
    Some((u16::from_str_radix(hex, 16).ok()?, rest))
}
