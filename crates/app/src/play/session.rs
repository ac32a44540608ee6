//! A game tied to the host's clock.

use fourfall_engine::{Action, Error, Game, Handling, Input, Setup};

use super::effects::Effects;
use super::steer::Steer;
use crate::style::Look;
use crate::{Cue, Ms};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// `shown` is the last second that was announced.
    Countdown {
        until: Ms,
        shown: Ms,
    },
    /// The game's clock read `played` at the host's `since`.
    Running {
        since: Ms,
        played: Ms,
    },
    Paused,
    Over {
        since: Ms,
    },
}

pub(crate) struct Session {
    pub(crate) setup: Setup,
    pub(crate) look: &'static Look,
    pub(crate) game: Game,
    pub(crate) stage: Stage,
    pub(crate) colour_toggled: bool,
    pub(crate) steer: Steer,
    pub(super) effects: Effects,
    handling: Handling,
}

impl Session {
    /// A game that is paused at its start.
    pub(crate) fn new(setup: Setup) -> Result<Self, Error> {
        Ok(Self {
            look: Look::of(setup.mode),
            game: Game::new(&setup)?,
            stage: Stage::Paused,
            colour_toggled: false,
            steer: Steer::default(),
            effects: Effects::default(),
            handling: setup.handling,
            setup,
        })
    }

    pub(crate) fn played(&self) -> Ms {
        self.game.time().as_millis() as Ms
    }

    pub(crate) fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Running { .. })
    }

    /// Whether time is passing for it.
    pub(crate) fn is_live(&self) -> bool {
        matches!(self.stage, Stage::Running { .. } | Stage::Countdown { .. })
    }

    pub(crate) fn pause(&mut self) {
        if self.is_live() {
            self.send(Input::ReleaseAll);
            self.stage = Stage::Paused;
        }
    }

    pub(crate) fn resume(&mut self, now: Ms, countdown: Ms) {
        if self.stage == Stage::Paused {
            self.stage = Stage::Countdown { until: now + countdown, shown: 0 };
        }
    }

    /// Runs to `now`. `held` is each action that is held, and since when.
    pub(crate) fn tick(&mut self, now: Ms, handling: Handling, held: &[(Action, Ms)]) {
        if let Stage::Countdown { until, shown } = self.stage {
            let seconds = until.saturating_sub(now).div_ceil(1_000);
            if seconds != shown {
                self.effects.cues.push(if seconds > 0 { Cue::Countdown } else { Cue::Go });
            }
            self.stage = Stage::Countdown { until, shown: seconds };
            if seconds == 0 {
                self.stage = Stage::Running { since: until, played: self.played() };
                self.use_handling(handling);
                self.take_up(held, until);
            }
        }
        if let Stage::Running { since, played } = self.stage {
            self.effects.note(self.game.advance(played + now - since));
            self.use_handling(handling);
            self.follow_steer();
            self.effects.update(&self.game);
            self.notice_end(now);
        }
    }

    fn use_handling(&mut self, handling: Handling) {
        if std::mem::replace(&mut self.handling, handling) != handling {
            self.send(Input::Handling(handling));
        }
    }

    /// Tells the game of the keys that were held through the countdown.
    fn take_up(&mut self, held: &[(Action, Ms)], start: Ms) {
        for &(action, since) in held {
            let is_charged = since + Ms::from(self.handling.das) <= start;
            match action {
                Action::Left | Action::Right if is_charged => self.send(Input::Charge(action)),
                Action::Left | Action::Right | Action::SoftDrop => self.send(Input::Press(action)),
                _ => {}
            }
        }
    }

    /// Applies an input at the game's present, if the game is running.
    pub(crate) fn send(&mut self, input: Input) {
        if let Stage::Running { since, played } = self.stage {
            let present = self.played();
            self.effects.note(self.game.input(present, input));
            self.notice_end(since + present - played);
        }
    }

    pub(crate) fn tap(&mut self, action: Action) {
        self.send(Input::Press(action));
        self.send(Input::Release(action));
    }

    pub(crate) fn follow_steer(&mut self) {
        while self.is_running()
            && let Some(action) = self.steer.next_tap(&self.game)
        {
            self.tap(action);
        }
    }

    /// Ends the game by the player's own choice.
    pub(crate) fn stop(&mut self, now: Ms) {
        self.stage = Stage::Running { since: now, played: self.played() };
        self.send(Input::Stop);
    }

    fn notice_end(&mut self, now: Ms) {
        if self.is_running() && self.game.ending().is_some() {
            self.stage = Stage::Over { since: now };
        }
    }

    pub(crate) fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.effects.cues)
    }
}
