//! A quiz: the start of a comment that names the hold and the queue. `#Q=[T](I)OSZ` has a T in hold,
//! an I in play, and then O, S and Z. Words may follow.

use std::sync::Arc;

use fourfall_engine::Piece;

use super::field::piece_of_letter;

/// The most that a comment has room for, with some to spare.
const MOST_PIECES: usize = 4_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Quiz {
    pub(super) held: Option<Piece>,
    /// The whole queue, which the pages share.
    pieces: Arc<[Piece]>,
    /// How many of those have been played or held.
    used: usize,
}

impl Quiz {
    /// The quiz that a comment begins with, if it does, and the rest of the comment.
    pub(super) fn split(comment: &str) -> (Option<Self>, &str) {
        match Self::parse(comment) {
            Some((quiz, rest)) => (Some(quiz), rest),
            None => (None, comment),
        }
    }

    fn parse(comment: &str) -> Option<(Self, &str)> {
        let (start, rest) = comment.split_once(')')?;
        let start = start.replace(' ', "");
        let (held, current) = start.strip_prefix("#Q=[")?.split_once("](")?;
        let held = parse_pieces(held)?.pop();
        let mut pieces = parse_pieces(current)?;
        let (next, words) = split_queue(rest);
        pieces.extend(next);
        let words = words.trim_start_matches([' ', ';', ',', ':']);
        Some((Self { held, pieces: pieces.into(), used: 0 }, words))
    }

    /// The comment for a hold and a queue, or `None` if the queue is empty.
    pub(super) fn comment_for(held: Option<Piece>, queue: &[Piece]) -> Option<String> {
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

/// The next pieces, and the words after them.
fn split_queue(text: &str) -> (Vec<Piece>, &str) {
    // Spaces may divide the pieces if nothing else comes before the semicolon. Words such as "is"
    // and "lost" are made of piece letters too, and are told apart by their case.
    let (letters, words) = text.split_once(';').unwrap_or((text, ""));
    let is_mixed = letters.contains(char::is_lowercase) && letters.contains(char::is_uppercase);
    if !is_mixed && let Some(pieces) = parse_pieces(&letters.replace(' ', "")) {
        return (pieces, words);
    }
    let text = text.trim_start();
    let first_word_end = text.find(|it: char| !it.is_ascii_alphabetic()).unwrap_or(text.len());
    let (letters, words) = text.split_at(first_word_end);
    match parse_pieces(letters) {
        Some(pieces) => (pieces, words),
        None => (Vec::new(), text),
    }
}

fn parse_pieces(letters: &str) -> Option<Vec<Piece>> {
    letters.chars().map(piece_of_letter).collect()
}
