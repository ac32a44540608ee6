//! Which figures stand beside the well.

use std::borrow::Cow;

use fourfall_engine::{Game, Goal, Ranking, Rules, Target};

/// The most figures that the left of the well has room for.
const MOST_AT_LEFT: usize = 3;
/// In a well this narrow, the game is about combos.
const COMBO_WELL: i8 = 5;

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
    BestCombo,
    /// The rows that breaking back-to-back would send.
    Surge,
    /// The time until the next row of garbage rises.
    NextRow,
    /// How far one goal or limit of a sheet has come.
    Target(Target),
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
#[derive(Clone, Debug)]
pub(crate) struct Panel {
    left: Cow<'static, [Figure]>,
    /// The first is the main one.
    pub(crate) right: &'static [Figure],
}

impl Panel {
    pub(crate) const fn new(left: &'static [Figure], right: &'static [Figure]) -> Self {
        Self { left: Cow::Borrowed(left), right }
    }

    /// For rules whose look names no figures.
    pub(crate) fn for_rules(rules: &Rules) -> Self {
        use Figure::*;
        let right: &[Figure] = match rules.ranking() {
            Ranking::Time | Ranking::Survival => &[Time, PiecesPerSecond],
            Ranking::Grade => &[Grade, Score],
            Ranking::Wins => &[Attack, PiecesPerSecond],
            Ranking::Lines => &[Lines, PiecesPerSecond],
            _ => &[Score, PiecesPerSecond],
        };
        let left: &[Figure] = match (rules.goal(), rules.targets().count()) {
            (Goal::Lines(_) | Goal::Rubble(_), 1) => &[RowsLeft, Pieces],
            (Goal::Time(_), 1) if rules.width() <= COMBO_WELL => &[TimeLeft, BestCombo, Lines],
            (Goal::Time(_), 1) => &[TimeLeft, Level, Lines],
            (Goal::Outlast, 0) if rules.attack().has_surge() => &[Surge, Lines, Time],
            (Goal::Outlast, 0) => &[Lines, Time],
            (Goal::Endless, _) => &[Score, Pieces, Time],
            (_, 0) if rules.ranking() == Ranking::Survival => &[NextRow, Lines, Pieces],
            (_, 0) if rules.ranking() == Ranking::Lines => &[Level, Score, Time],
            (Goal::Level(_), 1) | (_, 0) => &[Level, Lines, Time],
            _ => return Self { left: rules.targets().map(Target).collect(), right },
        };
        Self::new(left, right)
    }

    /// Those that the game has a value for. Of too many goals, the ones still open come first, and
    /// the nearest limit always has a place.
    pub(crate) fn left_in(&self, game: &Game) -> Vec<Figure> {
        let has_value = |figure: &Figure| match figure {
            Figure::Level => game.rules().has_levels(),
            Figure::NextRow => game.garbage_timer().is_some(),
            _ => true,
        };
        let mut figures: Vec<_> = self.left.iter().copied().filter(has_value).collect();
        if figures.len() > MOST_AT_LEFT && matches!(figures[0], Figure::Target(_)) {
            let nearest_limit = nearest_limit(game);
            tiny_sort::stable::sort_by_key(&mut figures, |figure| match *figure {
                Figure::Target(target) if Some(target) != nearest_limit => {
                    let progress = game.progress_to(target);
                    (true, progress.done == progress.total)
                }
                _ => (false, false),
            });
            figures.truncate(MOST_AT_LEFT);
        }
        figures
    }

    /// Only how far the game has come, and the limit that will end it.
    pub(crate) fn calm_left_in(&self, game: &Game) -> Vec<Figure> {
        let mut figures = self.left_in(game);
        let (first, limit) = (figures.first().copied(), nearest_limit(game).map(Figure::Target));
        figures.retain(|&it| (Some(it) == first || Some(it) == limit) && it != self.main_figure());
        figures
    }

    pub(crate) fn main_figure(&self) -> Figure {
        self.right[0]
    }

    pub(crate) fn has(&self, figure: Figure) -> bool {
        self.left.contains(&figure) || self.right.contains(&figure)
    }
}

/// The limit that has the least share of itself left.
pub(crate) fn nearest_limit(game: &Game) -> Option<Target> {
    let thousandths_left = |&limit: &Target| {
        let progress = game.progress_to(limit);
        ((progress.total - progress.done) * 1_000).div_ceil(progress.total)
    };
    game.rules().targets().filter(|target| target.is_limit).min_by_key(thousandths_left)
}
