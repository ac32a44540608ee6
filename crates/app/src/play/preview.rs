//! A sheet's game that plays itself, to show what its rules are like.

use fourfall_engine::{Action, Game, Input, Setup, Sheet};

use super::presentation::Presentation;
use super::sample::sample_moves;
use super::session::Playable;
use crate::clock::{Ms, Wake};
use crate::services::Services;
use crate::settings::Settings;
use crate::view::Scene;

const BETWEEN_TAPS: Ms = 110;
/// How long a game's end stays in view.
const PAUSE_AT_END: Ms = 1_200;
/// After a rest, or on a slow screen, it goes on from where it was and skips nothing.
const LONGEST_STEP: Ms = 100;
/// It rests once the screen has been left alone for this long.
const TIMEOUT: Ms = 45_000;
const FRAME: Ms = 33;
const SEED: u64 = 12;

pub(crate) struct Preview {
    sheet: Sheet,
    game: Game,
    presentation: Presentation,
    /// A puzzle stays at its start, since playing it would give nothing away but would hide it.
    is_puzzle: bool,
    /// What is left to tap for the piece of this number, the next tap last.
    plan: Option<(u32, Vec<Action>)>,
    /// On a clock that runs on after the game's has stopped.
    elapsed: Ms,
    next_tap: Ms,
    last_tick: Option<Ms>,
}

impl Preview {
    pub(crate) fn new(sheet: &Sheet) -> Self {
        let mut setup = Setup::of_sheet(sheet);
        setup.seed = SEED;
        let game = Game::new(&setup).expect("a sheet has been checked");
        let ends_with_queue =
            |it: &fourfall_engine::Setting| it.key == "after_queue" && it.value == "end";
        Self {
            sheet: sheet.clone(),
            presentation: Presentation::new(&setup, &game),
            game,
            is_puzzle: sheet.settings().iter().any(ends_with_queue),
            plan: None,
            elapsed: 0,
            next_tap: BETWEEN_TAPS,
            last_tick: None,
        }
    }

    /// Starts again, if this is another sheet than the one that it shows.
    pub(crate) fn show(&mut self, sheet: &Sheet) {
        if self.sheet != *sheet {
            *self = Self::new(sheet);
        }
    }

    pub(crate) fn wake(&self, services: &Services) -> Wake {
        if self.is_playing(services) { Wake::At(services.now + FRAME) } else { Wake::Never }
    }

    pub(crate) fn tick(&mut self, services: &Services) {
        let passed = services.now - self.last_tick.replace(services.now).unwrap_or(services.now);
        if !self.is_playing(services) {
            return;
        }
        self.elapsed += passed.min(LONGEST_STEP);
        if self.game.is_over() {
            if self.elapsed > self.game.elapsed() + PAUSE_AT_END {
                *self = Self::new(&self.sheet);
            }
            return;
        }
        self.presentation.effects.add(self.game.advance(self.elapsed));
        if self.elapsed >= self.next_tap && self.game.falling().is_some() {
            self.next_tap = self.elapsed + BETWEEN_TAPS;
            self.tap();
        }
        self.presentation.effects.update(&self.game);
        // The preview is silent.
        self.presentation.effects.cues.clear();
    }

    pub(crate) fn scene(&self, settings: &Settings) -> Scene<'_> {
        self.presentation.scene(&self.game, settings)
    }

    fn is_playing(&self, services: &Services) -> bool {
        let is_watched =
            services.input.has_focus && services.now < services.input.last_used + TIMEOUT;
        is_watched && !self.is_puzzle && !services.settings.appearance.reduced_motion
    }

    fn tap(&mut self) {
        let piece = self.game.stats().pieces;
        self.plan.take_if(|(planned_for, _)| *planned_for != piece);
        let plan = || (piece, sample_moves(&self.game).into_iter().rev().collect());
        let (_, taps) = self.plan.get_or_insert_with(plan);
        let has_hard_drop = self.game.rules().allows(Action::HardDrop);
        let action =
            taps.pop().unwrap_or(if has_hard_drop { Action::HardDrop } else { Action::SoftDrop });
        for input in [Input::Press(action), Input::Release(action)] {
            self.presentation.effects.add(self.game.input(self.elapsed, input));
        }
    }
}
