//! One side of the game that is analysed.

use fourfall_coach::Verdict;

use crate::records::AnalysedGame;
use crate::services::{Services, SharedAnalysis};
use crate::view::Grade;

/// A side whose analysis need not have begun.
#[derive(Clone)]
pub(crate) struct PlayedSide {
    pub(crate) name: String,
    /// `None` in a game alone, and in a round that nobody won.
    pub(crate) has_won: Option<bool>,
    pub(crate) game: AnalysedGame,
}

pub(super) struct Side {
    pub(super) name: String,
    pub(super) has_won: Option<bool>,
    pub(super) game: AnalysedGame,
    pub(super) work: SharedAnalysis,
}

impl Side {
    /// Starts the analyses that have not been made.
    pub(super) fn analyse_all(sides: &[PlayedSide], services: &mut Services) -> Vec<Self> {
        let analyse = |PlayedSide { name, has_won, game }| Self {
            name,
            has_won,
            work: services.analyse(&game),
            game,
        };
        sides.iter().cloned().map(analyse).collect()
    }

    pub(super) fn update(&mut self, services: &mut Services) {
        services.update_analysis(&self.work, &mut self.game);
    }

    pub(super) fn is_done(&self) -> bool {
        self.work.get().progress().is_none()
    }
}

pub(super) fn grade(verdict: Verdict) -> Grade {
    match verdict {
        Verdict::Book | Verdict::Best | Verdict::Good => Grade::Good,
        Verdict::Inaccuracy => Grade::Doubtful,
        Verdict::Mistake | Verdict::Blunder => Grade::Bad,
    }
}
