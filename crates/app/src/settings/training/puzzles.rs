//! The player's puzzle rating, by Glicko-2.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::numbers;

/// The easy end, so that a newcomer's first puzzles can be solved.
const FIRST_RATING: f64 = 1_000.0;
/// Less than Glicko-2's usual, with which one slip would cost nearly 200 points.
const FIRST_DEVIATION: f64 = 200.0;
/// A puzzle's rating is only an estimate, so it counts as that of an opponent with few games.
const PUZZLE_DEVIATION: f64 = 150.0;
/// So many of the latest puzzles are not offered again.
const MOST_SEEN: usize = 600;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzles {
    rating: Glicko2Rating,
    pub(crate) tried: u32,
    /// Their ids, the latest last.
    pub(crate) seen: Vec<u32>,
}

impl Default for Puzzles {
    fn default() -> Self {
        let rating = Glicko2Rating {
            rating: FIRST_RATING,
            deviation: FIRST_DEVIATION,
            ..Glicko2Rating::new()
        };
        Self { rating, tried: 0, seen: Vec::new() }
    }
}

impl Puzzles {
    pub(super) fn read<'a>(entry: impl Fn(&str) -> Option<&'a str>) -> Self {
        // Others would make Glicko-2's search run for ever.
        let is_sane = |[rating, deviation, volatility]: &[f64; 3]| {
            (-5_000.0..5_000.0).contains(rating)
                && (1.0..1_000.0).contains(deviation)
                && (0.001..1.0).contains(volatility)
        };
        let rating = numbers::read(entry("puzzle_rating")).filter(is_sane);
        Self {
            rating: rating.map_or(Self::default().rating, |[rating, deviation, volatility]| {
                Glicko2Rating { rating, deviation, volatility }
            }),
            tried: numbers::read(entry("puzzles_tried")).map_or(0, |[tried]| tried),
            seen: numbers::read_all(entry("puzzles_seen")),
        }
    }

    pub(super) fn entries(&self) -> [(&'static str, String); 3] {
        let Glicko2Rating { rating, deviation, volatility } = self.rating;
        [
            ("puzzle_rating", numbers::write([rating, deviation, volatility])),
            ("puzzles_tried", self.tried.to_string()),
            ("puzzles_seen", numbers::write(&self.seen)),
        ]
    }

    pub(super) fn adopt(&mut self, other: &Self) {
        if other.tried > self.tried {
            *self = other.clone();
        }
    }

    pub(crate) fn rating(&self) -> u32 {
        self.rating.rating.round() as u32
    }

    /// Only the first try at a puzzle counts.
    pub(crate) fn add_result(&mut self, id: u32, puzzle_rating: u32, is_solved: bool) {
        let puzzle = Glicko2Rating {
            rating: puzzle_rating.into(),
            deviation: PUZZLE_DEVIATION,
            ..Glicko2Rating::new()
        };
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        (self.rating, _) = glicko2(&self.rating, &puzzle, &outcome, &Glicko2Config::new());
        self.tried = self.tried.saturating_add(1);
        self.seen.retain(|&seen| seen != id);
        self.seen.push(id);
        self.seen.drain(..self.seen.len().saturating_sub(MOST_SEEN));
    }
}
