//! The well of the home screen, where the computer plays the chosen mode.

use fourfall_bot::{Computer, Level};
use fourfall_engine::{Game, Input, Setup};

use crate::clock::Ms;
use crate::play::{ComputerPlayer, Playable, Presentation, sample_game};
use crate::rule_set::RuleSet;
use crate::services::Searches;
use crate::settings::Settings;
use crate::view::Scene;

/// After a rest, or on a slow screen, the demo goes on from where it was and skips nothing.
const LONGEST_STEP: Ms = 100;

pub(super) struct Demo {
    rules: RuleSet,
    game: Game,
    presentation: Presentation,
    /// There is none for rules that the computer does not know, and the picture is then still.
    computer: Option<ComputerPlayer>,
}

impl Demo {
    pub(super) fn new(rules: RuleSet) -> Self {
        let setup = rules.sheet().map_or_else(|| Setup::new(rules.base()), Setup::of_sheet);
        let mut game = sample_game(&setup);
        let mut computer = None;
        if Computer::can_play(game.rules()) {
            computer = Some(ComputerPlayer::new(Level::DEMO.into(), 0));
            game.input(game.elapsed(), Input::Handling(Level::DEMO.handling()));
        }
        Self { presentation: Presentation::new(&setup, &game), rules, game, computer }
    }

    pub(super) fn rules(&self) -> &RuleSet {
        &self.rules
    }

    pub(super) fn can_play(&self) -> bool {
        self.computer.is_some()
    }

    pub(super) fn play_for(&mut self, passed: Ms, searches: &mut Searches) {
        let Some(computer) = &mut self.computer else { return };
        let effects = &mut self.presentation.effects;
        let until = self.game.elapsed() + passed.min(LONGEST_STEP);
        while let Some((at, input)) = computer.next(&self.game, until) {
            effects.add(self.game.input(at, input));
        }
        computer.send_search(searches);
        effects.add(self.game.advance(until));
        effects.update(&self.game);
        // The demo is silent.
        effects.cues.clear();
        if self.game.is_over() {
            *self = Self::new(self.rules.clone());
        }
    }

    pub(super) fn scene(&self, settings: &Settings) -> Scene<'_> {
        self.presentation.scene(&self.game, settings)
    }
}
