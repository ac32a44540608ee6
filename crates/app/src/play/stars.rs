//! A stage's goals, as they stand in play.

use fourfall_engine::Game;
use fourfall_journey::{Stage, StarProgress};
use fourfall_words::figures::number;
use fourfall_words::journey::star_goal;
use fourfall_words::tr;

use crate::view::{StarRow, StarState};

pub(super) fn stars_in_play(stage: &Stage, game: &Game) -> Vec<StarRow> {
    let row = |index: usize| {
        let (state, count) = match stage.goals[index].progress(game) {
            StarProgress::Met => (StarState::Won, None),
            StarProgress::Lost => (StarState::Lost, None),
            StarProgress::Open => (StarState::Open, None),
            StarProgress::Count { done, of } => (
                StarState::Open,
                Some(tr!(figure_of_goal, done = number(done), total = number(of))),
            ),
        };
        StarRow { goal: star_goal(stage, index), state, note: count }
    };
    (0..stage.goals.len()).map(row).collect()
}
