//! Starting analyses, and noting what they find in the player's own games.

use fourfall_coach::Moment;
use fourfall_engine::{Origin, Start};

use super::analyses::{RunningAnalysis, SharedAnalysis};
use super::state::Services;
use crate::library::GameRequest;
use crate::records::AnalysedGame;
use crate::settings::GameSummary;

/// So that one bad game does not fill the list.
const MOST_CHANCES_OF_A_GAME: usize = 3;

impl Services {
    pub(crate) fn analyse(&mut self, game: &AnalysedGame) -> SharedAnalysis {
        let (shared, is_new) = self.analyses.open(game, &mut self.searches);
        if is_new {
            self.ask_library(GameRequest::FindAnalysis(shared.get().id.clone()));
        }
        shared
    }

    /// Takes what its search has sent. Once it is done, stores it and learns from it.
    pub(crate) fn update_analysis(&mut self, shared: &SharedAnalysis, game: &mut AnalysedGame) {
        if self.analyses.update(shared) {
            let work = shared.get();
            self.ask_library(GameRequest::KeepAnalysis(work.id.clone(), work.analysis.clone()));
        }
        // The player may say only later which side of an imported match is theirs.
        if shared.get().progress().is_none() && std::mem::take(&mut game.is_to_be_noted) {
            self.note_own_game(&shared.get(), game);
        }
    }

    fn note_own_game(&mut self, work: &RunningAnalysis, game: &mut AnalysedGame) {
        let tomorrow = self.day() + 1;
        let training = &mut self.choices.training;
        if training.history.has(work.key) {
            return;
        }
        let Some(summary) = GameSummary::of(work.key, game.unix_ms, &work.analysis) else { return };
        training.history.add(summary);
        let findings = work.moments.iter().filter_map(Moment::finding);
        let chances = findings
            .filter(|finding| finding.payoff.is_some())
            .filter_map(|finding| finding.missed_chance(&game.at_piece(finding.piece)));
        for chance in chances.take(MOST_CHANCES_OF_A_GAME) {
            training.missed.add(chance, tomorrow);
        }
        self.store_choices();
    }

    /// Whether a replay's game is among the records, and was played from its start.
    pub(crate) fn is_own_game(&self, start: &Start) -> bool {
        let is_kept = self.records.history(None).any(|record| record.unix_ms == start.unix_ms);
        is_kept && start.origin != Origin::SetUp
    }
}
