//! A page's comment, and the quiz in it that names the hold and the queue: `#Q=[T](I)OSZ`.

use std::sync::Arc;

use fourfall_engine::Piece;

use super::digits::Digits;
use super::piece_named;

/// The most that a comment has room for, with some to spare.
const MOST_PIECES: usize = 4_000;

/// The comment as one line of plain text, or `None` if it is cut short.
pub(super) fn read(digits: &mut Digits) -> Option<String> {
    let length = digits.number(2)? as usize;
    let mut escaped = String::new();
    while escaped.len() < length {
        let four = digits.number(5)?;
        escaped
            .extend((0..4).map(|place| char::from(b' ' + (four / 96_u32.pow(place) % 96) as u8)));
    }
    let text = String::from_utf16_lossy(&unescape(&escaped[..length]));
    let turns_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    Some(
        text.replace(char::is_whitespace, " ")
            .replace(|c: char| c.is_control() || turns_text(c), ""),
    )
}

/// Undoes JavaScript's `escape`, which writes `%E9` or `%u3042`.
fn unescape(text: &str) -> Vec<u16> {
    let mut parts = text.split('%');
    let mut units: Vec<_> = parts.next().unwrap_or_default().encode_utf16().collect();
    for part in parts {
        let (digits, count) = part.strip_prefix('u').map_or((part, 2), |digits| (digits, 4));
        let escape = digits.split_at_checked(count);
        let escape =
            escape.and_then(|(hex, rest)| Some((u16::from_str_radix(hex, 16).ok()?, rest)));
        let (unit, rest) = escape.unwrap_or((b'%'.into(), part));
        units.push(unit);
        units.extend(rest.encode_utf16());
    }
    units
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Quiz {
    pub(super) held: Option<Piece>,
    /// The pages share one list.
    pieces: Arc<[Piece]>,
    used: usize,
}

impl Quiz {
    /// The quiz that a comment begins with, if it does, and the rest of the comment.
    pub(super) fn split(comment: &str) -> (Option<Self>, &str) {
        let (quiz, rest) = comment.split_once(';').unwrap_or((comment, ""));
        Self::parse(&quiz.replace(' ', "")).map_or((None, comment), |quiz| (Some(quiz), rest))
    }

    fn parse(text: &str) -> Option<Self> {
        let (held, rest) = text.strip_prefix("#Q=[")?.split_once("](")?;
        let (current, next) = rest.split_once(')')?;
        let held = held.chars().map(piece_named).collect::<Option<Vec<_>>>()?.pop();
        let pieces = current.chars().chain(next.chars()).map(piece_named).collect::<Option<_>>()?;
        Some(Self { held, pieces, used: 0 })
    }

    pub(super) fn spell(held: Option<Piece>, queue: &[Piece]) -> Option<String> {
        let (current, next) = queue.split_first()?;
        let held = held.map(|piece| piece.to_string()).unwrap_or_default();
        let next: String = next.iter().take(MOST_PIECES).map(|piece| piece.letter()).collect();
        Some(format!("#Q=[{held}]({current}){next}"))
    }

    pub(super) fn queue(&self) -> &[Piece] {
        &self.pieces[self.used..]
    }

    /// What is left once this piece is played, or `None` if the quiz did not offer it.
    pub(super) fn after(self, piece: Piece) -> Option<Self> {
        let (held, taken) = match (self.held, self.queue()) {
            (held, &[current, ..]) if current == piece => (held, 1),
            (Some(held), &[current, ..]) if held == piece => (Some(current), 1),
            (None, &[current, next, ..]) if next == piece => (Some(current), 2),
            _ => return None,
        };
        Some(Self { held, used: self.used + taken, ..self })
    }
}
