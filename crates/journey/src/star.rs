//! What a star asks for, and how near a game is to it.

use fourfall_engine::{Ending, Game};

/// Each is judged from the `Game` alone, so it survives a game being continued from its journal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StarGoal {
    /// Outlast the opponent.
    BeatRival,
    /// Clear this many lines before the opponent does, or outlast them.
    FirstToLines(u32),
    /// The same, for points.
    FirstToScore(u32),
    Lines(u32),
    /// Clear this many rows of garbage.
    Garbage(u32),
    Score(u32),
    Level(u32),
    LastSeconds(u32),
    /// Spins that clear a line or more.
    Spins(u32),
    /// As the game shows it: the second clear in a row is a combo of 1.
    Combo(u32),
    /// As the game shows it: the first clear that falling stones set off is a chain of 1.
    Chain(u32),
    AllClears(u32),
    /// Clear at least this many `lines` at once, this many `times`.
    AtOnce {
        lines: u32,
        times: u32,
    },
    /// Rows of attack, before cancelling.
    Attack(u32),
    WithinPieces(u32),
    WithinSeconds(u32),
    /// Never clear just one line.
    NoSingles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StarProgress {
    /// It is undecided, and there is nothing to count.
    Open,
    /// Toward the goal or, for [`StarGoal::WithinPieces`], toward the limit.
    Count {
        done: u32,
        of: u32,
    },
    Met,
    /// Its limit has been passed.
    Lost,
}

impl StarGoal {
    /// A game does not know that its opponent has topped out, so only `Stage::stars` sees that win.
    pub fn progress(&self, game: &Game) -> StarProgress {
        self.progress_if(game, game.ending() == Some(Ending::Finished))
    }

    pub(crate) fn progress_if(self, game: &Game, has_won: bool) -> StarProgress {
        let stats = game.stats();
        let ms = game.time().as_millis();
        let count = |done, of| {
            if done >= of { StarProgress::Met } else { StarProgress::Count { done, of } }
        };
        let limit = |is_passed, meanwhile| match (is_passed, has_won) {
            (true, _) => StarProgress::Lost,
            (false, true) => StarProgress::Met,
            (false, false) => meanwhile,
        };
        match self {
            Self::BeatRival | Self::FirstToLines(_) | Self::FirstToScore(_) if has_won => {
                StarProgress::Met
            }
            Self::BeatRival => StarProgress::Open,
            Self::FirstToLines(lines) | Self::Lines(lines) => count(stats.lines, lines),
            Self::Garbage(rows) => count(stats.garbage_lines, rows),
            Self::FirstToScore(points) | Self::Score(points) => {
                count(stats.score.clamp(0, points.into()) as u32, points)
            }
            Self::Level(level) => count(stats.level, level),
            Self::LastSeconds(seconds) => count((ms / 1_000) as u32, seconds),
            Self::Spins(spins) => count(stats.spin_clears, spins),
            Self::Combo(combo) => count(stats.best_combo, combo),
            Self::Chain(chain) => count(stats.best_chain, chain),
            Self::AllClears(times) => count(stats.emptied, times),
            Self::AtOnce { lines, times } => {
                count((lines..=5).map(|lines| stats.clears(lines)).sum(), times)
            }
            Self::Attack(rows) => count(stats.attack, rows),
            Self::WithinPieces(most) => {
                limit(stats.pieces > most, StarProgress::Count { done: stats.pieces, of: most })
            }
            Self::WithinSeconds(most) => limit(ms > u128::from(most) * 1_000, StarProgress::Open),
            Self::NoSingles => limit(stats.clears(1) > 0, StarProgress::Open),
        }
    }
}
