//! The well of the home screen, where the computer plays the chosen mode.

use fourfall_bot::{Level, Player};
use fourfall_engine::{Game, Input, Mode};

use super::{Scene, Show, sample};
use crate::Ms;
use crate::settings::Settings;

/// After a rest, or on a slow screen, the demo goes on from where it was.
const LONGEST_STEP: Ms = 100;

pub(crate) struct Demo {
    game: Game,
    show: Show,
    /// There is none for rules that the computer does not know, and the picture is then still.
    player: Option<Player>,
}

impl Demo {
    pub(crate) fn new(mode: Mode) -> Self {
        let mut game = sample(mode);
        let player = Player::can_play(game.rules()).then(|| Player::new(Level::DEMO, 0));
        if player.is_some() {
            game.input(game.time().as_millis() as Ms, Input::Handling(Level::DEMO.handling()));
        }
        Self { show: Show::new(mode, &game), game, player }
    }

    pub(crate) fn mode(&self) -> Mode {
        self.show.mode
    }

    pub(crate) fn can_play(&self) -> bool {
        self.player.is_some()
    }

    pub(crate) fn play_for(&mut self, passed: Ms) {
        let Some(player) = &mut self.player else { return };
        let until = self.game.time().as_millis() as Ms + passed.min(LONGEST_STEP);
        while let Some((at, input)) = player.next(&self.game, until) {
            self.show.effects.note(self.game.input(at, input));
        }
        self.show.effects.note(self.game.advance(until));
        self.show.effects.update(&self.game);
        self.show.effects.cues.clear();
        if self.game.ending().is_some() {
            *self = Self::new(self.mode());
        }
    }

    pub(crate) fn scene(&self, settings: &Settings, is_playing: bool) -> Scene<'_> {
        let scene = self.show.scene(&self.game, settings);
        if is_playing { scene } else { Scene { effects: Vec::new(), ..scene } }
    }
}
