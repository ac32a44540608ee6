//! What the player has opened, and noting what a game has won.

use fourfall_engine::{Ending, Game, Origin, Setup};
use fourfall_journey::{DailyGame, Stage};
use fourfall_words::tr;

use super::state::Services;
use crate::clock::DAY;
use crate::rule_set::RuleSet;
use crate::settings::{DayTask, WordSetting};
use crate::sound::Cue;
use crate::style::Skin;

/// A day's game that was lost counts once it has this many pieces.
const LEAST_DAILY_PIECES: u32 = 20;

/// What one game of a stage came to.
#[derive(Clone, Copy)]
pub(crate) struct StageResult {
    pub(crate) stage: &'static Stage,
    pub(crate) earned: [bool; 3],
    pub(crate) had_before: [bool; 3],
}

impl StageResult {
    pub(crate) fn is_won(self) -> bool {
        self.earned[0]
    }

    /// With those of earlier games.
    pub(crate) fn star_count(self) -> usize {
        (0..3).filter(|&index| self.earned[index] || self.had_before[index]).count()
    }
}

impl Services {
    pub(crate) fn is_stage_open(&self, stage: &Stage) -> bool {
        self.settings.open_all || self.choices.progress.has_reached(stage)
    }

    pub(crate) fn is_skin_open(&self, skin: Skin) -> bool {
        self.settings.open_all || self.choices.progress.star_count() >= skin.stars()
    }

    pub(crate) fn next_skin(&self) -> Option<Skin> {
        Skin::ALL.into_iter().find(|&skin| !self.is_skin_open(skin))
    }

    /// A game that was taken over from a replay earns nothing.
    pub(crate) fn finish_stage(
        &mut self,
        stage: &'static Stage,
        game: &Game,
        has_won: bool,
        origin: Origin,
    ) -> StageResult {
        let earned = if origin == Origin::SetUp { [false; 3] } else { stage.stars(game, has_won) };
        let (had_before, next_skin) = (self.choices.progress.stars_of(stage), self.next_skin());
        self.choices.progress.add_stars(stage, earned);
        self.store_choices();
        let result = StageResult { stage, earned, had_before };
        if result.is_won() {
            self.cues.push(Cue::Star(result.star_count() as u8));
        }
        if let Some(skin) =
            next_skin.filter(|&skin| self.is_skin_open(skin) && !self.front.is_terminal())
        {
            self.notify(tr!(skin_opened, skin = skin.word().shown));
        }
        result
    }

    /// `unix_ms` is when it began.
    pub(crate) fn finish_daily_game(&mut self, game: &Game, unix_ms: u64) {
        if game.ending() == Some(Ending::Finished) || game.stats().pieces >= LEAST_DAILY_PIECES {
            self.choices.progress.add_day(unix_ms / DAY, DayTask::Game);
            self.store_choices();
        }
    }

    /// It is played with the player's own handling.
    pub(crate) fn offline_daily_setup(&mut self) -> Setup {
        let day = self.day();
        let mut setup = self.new_setup(&RuleSet::Sheet(DailyGame::of_day(day).sheet()));
        setup.seed = DailyGame::seed(day);
        setup
    }
}
