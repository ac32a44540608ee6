//! The words that stand for enums in a sheet. Replays store them, so none may change.

use crate::attack::AttackStyle;
use crate::dealer::{AfterQueue, Randomizer};
use crate::goals::GoalsNeeded;
use crate::kicks::Kicks;
use crate::piece_set::{PieceSize, ShapeTable};
use crate::rules::{Clearing, LockTest, Sight, Turns};
use crate::scoring::ScoringStyle;
use crate::speed::LevelStyle;
use crate::timing::{Clock, Lock};
use crate::{LockPolicy, Ranking, Spins};

/// A value that is one of a few words.
pub(super) trait Choice {
    fn words(&self) -> Vec<&'static str>;
    fn word(&self) -> &'static str;
    /// Takes one of [`Self::words`].
    fn choose(&mut self, word: &str);
}

/// The `match` makes the compiler check that every value has a word.
macro_rules! choices {
    ($($type:ty { $($word:literal => ($($value:tt)+),)+ })+) => {$(
        impl Choice for $type {
            fn words(&self) -> Vec<&'static str> {
                vec![$($word),+]
            }

            fn word(&self) -> &'static str {
                match self {
                    $($($value)+ => $word,)+
                }
            }

            fn choose(&mut self, word: &str) {
                match word {
                    $($word => *self = $($value)+,)+
                    _ => {}
                }
            }
        }
    )+};
}

choices! {
    ShapeTable {
        "standard" => (Self::Standard),
        "pentomino" => (Self::Pentomino),
        "cascade" => (Self::Cascade),
        "arcade" => (Self::Arcade),
        "pastel" => (Self::Pastel),
        "mono" => (Self::Mono),
        "retro" => (Self::Console),
        "grade" => (Self::Cabinet),
    }
    PieceSize {
        "normal" => (Self::Normal),
        "double" => (Self::Double),
    }
    Randomizer {
        "bag" => (Self::Bag),
        "uniform" => (Self::Uniform),
        "flat-then-bag" => (Self::FlatThenBag),
        "reroll" => (Self::Reroll),
        "history" => (Self::History),
    }
    AfterQueue {
        "random" => (Self::Random),
        "repeat" => (Self::Repeat),
        "end" => (Self::End),
    }
    Kicks {
        "srs" => (Self::Srs),
        "srs-plus" => (Self::SrsPlus),
        "simple" => (Self::Simple),
        "mirrored" => (Self::Mirrored),
        "grade" => (Self::Cabinet),
        "none" => (Self::None),
    }
    Clock {
        "modern" => (Self::Timers),
        "retro" => (Self::Console),
        "grade" => (Self::Cabinet),
    }
    LevelStyle {
        "none" => (Self::None),
        "fixed" => (Self::Fixed),
        "lines" => (Self::ByLines),
        "time" => (Self::ByTime),
        "retro" => (Self::Console),
        "grade" => (Self::Counter),
    }
    Lock {
        "limited" => (Self::Delay(LockPolicy::Limited)),
        "infinite" => (Self::Delay(LockPolicy::Infinite)),
        "step" => (Self::Delay(LockPolicy::Step)),
        "manual" => (Self::Delay(LockPolicy::Manual)),
        "touch" => (Self::OnTouch),
        "gravity" => (Self::WhenBlocked { soft_drop: false }),
        "soft-drop" => (Self::WhenBlocked { soft_drop: true }),
    }
    Clearing {
        "plain" => (Self::Shift),
        "cascade" => (Self::Stones),
    }
    LockTest {
        "lock-out" => (Self::LockOut),
        "block-out" => (Self::None),
        "top-row" => (Self::TopRow),
        "overlap" => (Self::Overlap),
    }
    Sight {
        "visible" => (Self::Visible),
        "fading" => (Self::Fading),
        "invisible" => (Self::Invisible),
    }
    Spins {
        "none" => (Self::None),
        "t" => (Self::T),
        "all" => (Self::All),
    }
    ScoringStyle {
        "standard" => (Self::Standard),
        "runs" => (Self::WholeRun),
        "flat" => (Self::Flat),
        "retro" => (Self::Console),
        "grade" => (Self::Graded),
    }
    AttackStyle {
        "none" => (Self::None),
        "standard" => (Self::Standard),
        "charging" => (Self::Charging),
        "chaining" => (Self::Chaining),
    }
    GoalsNeeded {
        "all" => (Self::All),
        "any" => (Self::Any),
    }
    Turns {
        "both" => (Self::Both),
        "clockwise" => (Self::Clockwise),
        "counter-clockwise" => (Self::CounterClockwise),
    }
}

impl Choice for Option<Ranking> {
    fn words(&self) -> Vec<&'static str> {
        vec!["goal", "score", "lines", "survival"]
    }

    fn word(&self) -> &'static str {
        match self {
            Some(Ranking::Score) => "score",
            Some(Ranking::Lines) => "lines",
            Some(Ranking::Survival) => "survival",
            // Only the goals lead to the others.
            None | Some(Ranking::Time | Ranking::Grade | Ranking::Wins) => "goal",
        }
    }

    fn choose(&mut self, word: &str) {
        let rankings = [Ranking::Score, Ranking::Lines, Ranking::Survival];
        *self = rankings.into_iter().find(|&ranking| Some(ranking).word() == word);
    }
}
