use crate::{Ending, Game, Grade, Ranking};

/// How a game stood at its end.
///
/// ```
/// use fourfall_engine::{Action, Game, Input, Mode, Outcome, Ranking, Setup};
///
/// let mut game = Game::new(&Setup::new(Mode::MARATHON))?;
/// let before = Outcome::of(&game);
/// game.input(0, Input::Press(Action::HardDrop));
/// let after = Outcome::of(&game);
///
/// // The drop scored, and the better game sorts first.
/// assert!(after.standing(Ranking::Score) < before.standing(Ranking::Score));
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` if it was still going.
    pub ending: Option<Ending>,
    /// The game clock, in whole milliseconds.
    pub time_ms: u64,
    /// Points.
    pub score: i64,
    /// Lines cleared.
    pub lines: u32,
    /// The level.
    pub level: u32,
    /// Pieces locked.
    pub pieces: u32,
    /// Clears of four lines.
    pub quads: u32,
    /// The grade, in a mode that gives them.
    pub grade: Option<Grade>,
}

impl Outcome {
    /// How a game stands now.
    pub fn of(game: &Game) -> Self {
        let stats = game.stats();
        Self {
            ending: game.ending(),
            time_ms: game.time().as_millis() as u64,
            score: stats.score,
            lines: stats.lines,
            level: stats.level,
            pieces: stats.pieces,
            quads: stats.clears(4),
            grade: game.grade(),
        }
    }

    /// A key that sorts the games of one mode, the best first. Games with a grade sort by the
    /// grade, then the level, then the time.
    pub fn standing(&self, ranking: Ranking) -> (i64, i64) {
        match (ranking, self.grade) {
            (Ranking::Time, _) => (self.time_ms as i64, 0),
            (Ranking::Survival, _) => (-(self.time_ms as i64), 0),
            (Ranking::Lines, _) => (-i64::from(self.lines), 0),
            (_, Some(grade)) => {
                let progress = (i64::from(grade.steps()) << u32::BITS) + i64::from(self.level);
                (-progress, self.time_ms as i64)
            }
            _ => (self.score.saturating_neg(), 0),
        }
    }

    /// The first moment at which all of the game has happened.
    pub(super) fn end_ms(&self) -> u64 {
        self.time_ms + u64::from(self.ending.is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Mode, Setup};

    #[test]
    fn graded_games_rank_by_grade_then_level_then_time() {
        let fresh = Outcome::of(&Game::new(&Setup::new(Mode::GRADE)).unwrap());
        let standing = |steps, level, time_ms| {
            let grade = Some(Grade::from_steps(steps));
            Outcome { grade, level, time_ms, ..fresh }.standing(Ranking::Grade)
        };
        assert!(standing(2, 10, 9_000) < standing(1, 999, 1_000));
        assert!(standing(1, 51, 9_000) < standing(1, 50, 1_000));
        assert!(standing(1, 50, 1_000) < standing(1, 50, 1_001));
    }
}
