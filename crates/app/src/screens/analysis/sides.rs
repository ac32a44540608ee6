//! One side of the game that is analysed.

use fourfall_coach::Verdict;

use crate::records::AnalysedGame;
use crate::services::{Services, SharedAnalysis};
use crate::view::Grade;

pub(crate) struct Side {
    pub(super) name: String,
    /// `None` in a game alone, and in a round that nobody won.
    pub(super) has_won: Option<bool>,
    pub(super) game: AnalysedGame,
    pub(super) work: SharedAnalysis,
}

impl Side {
    pub(crate) fn new(
        name: String,
        has_won: Option<bool>,
        game: AnalysedGame,
        services: &mut Services,
    ) -> Self {
        Self { name, has_won, work: services.analyse(&game), game }
    }
}

pub(super) fn grade(verdict: Verdict) -> Grade {
    match verdict {
        Verdict::Book | Verdict::Best | Verdict::Good => Grade::Good,
        Verdict::Inaccuracy => Grade::Doubtful,
        Verdict::Mistake | Verdict::Blunder => Grade::Bad,
    }
}
