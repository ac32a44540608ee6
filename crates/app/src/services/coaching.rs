//! Starting analyses, and noting what they find in the player's own games.

use fourfall_engine::{Origin, Start};

use super::analyses::SharedAnalysis;
use super::state::Services;
use crate::records::AnalysedGame;

impl Services {
    pub(crate) fn analyse(&mut self, game: &AnalysedGame) -> SharedAnalysis {
        self.analyses.open(game, &mut self.searches)
    }

    pub(crate) fn update_analysis(&mut self, analysis: &SharedAnalysis) {
        if let Some(summary) = self.analyses.update(analysis) {
            self.choices.training.history.add(summary);
            self.store_choices();
        }
    }

    /// When a replay's game was played, if it is among the records and was played from its start.
    pub(crate) fn time_if_own(&self, start: &Start) -> Option<u64> {
        let is_kept = self.records.history(None).any(|record| record.unix_ms == start.unix_ms);
        (is_kept && start.origin != Origin::SetUp).then_some(start.unix_ms)
    }
}
