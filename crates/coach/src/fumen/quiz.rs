//! A quiz: the start of a comment that names the hold and the queue. `#Q=[T](I)OSZ` has a T in hold,
//! an I in play, and then O, S and Z.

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
        let (start, rest) = comment.split_once(';').unwrap_or((comment, ""));
        match Self::parse(&start.replace(' ', "")) {
            Some(quiz) => (Some(quiz), rest),
            None => (None, comment),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let (held, rest) = text.strip_prefix("#Q=[")?.split_once("](")?;
        let (current, next) = rest.split_once(')')?;
        let held = parse_pieces(held)?.pop();
        let mut pieces = parse_pieces(current)?;
        pieces.extend(parse_pieces(next)?);
        Some(Self { held, pieces: pieces.into(), used: 0 })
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

fn parse_pieces(letters: &str) -> Option<Vec<Piece>> {
    letters.chars().map(piece_of_letter).collect()
}
