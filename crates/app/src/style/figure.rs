//! Which figures stand beside the well.

use fourfall_engine::{Game, Goal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Score,
    /// The score, labelled as lines for as long as the two are equal.
    ScoreAsLines,
    Level,
    Lines,
    RowsLeft,
    Time,
    TimeLeft,
    Grade,
    Pieces,
    PiecesPerSecond,
    KeysPerPiece,
    Attack,
    QuadRate,
    /// The pieces since the last I.
    Drought,
    WorstDrought,
    BestChain,
}

impl Figure {
    /// What it stands for in this game.
    pub(crate) fn in_game(self, game: &Game) -> Self {
        match self {
            Self::ScoreAsLines if game.stats().score == i64::from(game.stats().lines) => {
                Self::Lines
            }
            Self::ScoreAsLines => Self::Score,
            other => other,
        }
    }
}

/// The figures at each side of the well.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Panel {
    pub(crate) left: &'static [Figure],
    /// The first is the main one.
    pub(crate) right: &'static [Figure],
}

impl Panel {
    /// For a mode whose look names no figures.
    pub(crate) fn for_goal(goal: Goal) -> Self {
        use Figure::*;
        match goal {
            Goal::Lines(_) | Goal::Rubble(_) => {
                Self { left: &[RowsLeft, Pieces], right: &[Time, PiecesPerSecond] }
            }
            Goal::Time(_) => {
                Self { left: &[TimeLeft, Level, Lines], right: &[Score, PiecesPerSecond] }
            }
            Goal::Level(_) => Self { left: &[Level, Lines, Time], right: &[Grade, Score] },
            Goal::Outlast => Self { left: &[Lines, Time], right: &[Attack, PiecesPerSecond] },
            Goal::Endless => {
                Self { left: &[Score, Pieces, Time], right: &[Lines, PiecesPerSecond] }
            }
            _ => Self { left: &[Level, Lines, Time], right: &[Score, PiecesPerSecond] },
        }
    }

    pub(crate) fn main_figure(self) -> Figure {
        self.right[0]
    }

    pub(crate) fn has(self, figure: Figure) -> bool {
        self.left.contains(&figure) || self.right.contains(&figure)
    }
}
