//! A game in play, tied to the host's clock.

use fourfall_engine::{
    Action, Event, Game, Handling, Input, Mark, Mode, Origin, Recording, Setup, Start,
};

use super::Show;
use super::steer::Steer;
use crate::{Cue, GameId, Ms};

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

/// How far a game has been saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Saved {
    Not,
    /// Its journal was last written at this time, and perhaps in a pause.
    Journal {
        at: Ms,
        is_paused: bool,
    },
    Replay,
}

pub(crate) struct Session {
    pub(crate) id: GameId,
    pub(crate) recording: Recording,
    pub(crate) show: Show,
    pub(crate) stage: Stage,
    pub(crate) saved: Saved,
    /// Whether the host has said that saving it failed.
    pub(crate) is_unsaved: bool,
    pub(crate) steer: Steer,
    /// A flick holds soft drop while this many pieces have locked, in a mode with no hard drop.
    pub(crate) sinks_after: Option<u32>,
    pub(crate) marks: Vec<Mark>,
    /// The best game before this one, and its marks once they have been read.
    pub(crate) rival: Option<(crate::Record, Vec<Mark>)>,
    /// What the game has, if that is known.
    handling: Option<Handling>,
}

impl Session {
    /// A game that is paused where its recording stands.
    pub(crate) fn new(id: GameId, recording: Recording, marks: Vec<Mark>) -> Self {
        let (setup, game) = (&recording.start().setup, recording.game());
        let is_fresh = game.time().is_zero() && game.stats().presses == 0;
        Self {
            id,
            show: Show::new(setup.mode, game),
            stage: Stage::Paused,
            saved: Saved::Not,
            is_unsaved: false,
            steer: Steer::default(),
            sinks_after: None,
            marks,
            rival: None,
            handling: is_fresh.then_some(setup.handling),
            recording,
        }
    }

    /// A game that is never kept.
    pub(crate) fn unkept(setup: Setup) -> Self {
        let recording = Recording::new(Start::new(setup, 0));
        Self::new(
            GameId::new(),
            recording.expect("the menus offer only what a mode allows"),
            Vec::new(),
        )
    }

    pub(crate) fn game(&self) -> &Game {
        self.recording.game()
    }

    pub(crate) fn mode(&self) -> Mode {
        self.show.mode
    }

    pub(crate) fn is_ranked(&self) -> bool {
        self.recording.start().origin != Origin::SetUp
    }

    pub(crate) fn can_be_continued(&self) -> bool {
        !self.is_unsaved && self.game().stats().pieces > 0
    }

    pub(crate) fn played(&self) -> Ms {
        self.game().time().as_millis() as Ms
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
                self.show.effects.cues.push(if seconds > 0 { Cue::Countdown } else { Cue::Go });
            }
            self.stage = Stage::Countdown { until, shown: seconds };
            if seconds == 0 {
                self.stage = Stage::Running { since: until, played: self.played() };
                self.take_up(held, handling, until);
            }
        }
        if let Stage::Running { since, played } = self.stage {
            let events = self.recording.advance(played + now - since).to_vec();
            self.note(&events, now);
            let locks = self.game().stats().pieces;
            if self.sinks_after.take_if(|&mut after| after != locks).is_some() {
                self.send(Input::Release(Action::SoftDrop));
            }
            self.follow_steer();
            self.show.effects.update(self.recording.game());
            if self.recording.is_nearly_full() {
                self.send(Input::Stop);
            }
        }
    }

    /// Tells the game of the player's handling, and of the keys that were held through the countdown.
    fn take_up(&mut self, held: &[(Action, Ms)], handling: Handling, start: Ms) {
        // A game that was continued or taken over may have been left with keys down.
        if self.handling.is_none() {
            self.send(Input::ReleaseAll);
        }
        if self.handling.replace(handling) != Some(handling) {
            self.send(Input::Handling(handling));
        }
        for &(action, since) in held {
            let is_charged = since + Ms::from(handling.das) <= start;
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
            let events = self.recording.input(present, input).to_vec();
            self.note(&events, since + present - played);
        }
    }

    pub(crate) fn tap(&mut self, action: Action) {
        self.send(Input::Press(action));
        self.send(Input::Release(action));
    }

    pub(crate) fn follow_steer(&mut self) {
        while self.is_running()
            && let Some(action) = self.steer.next_tap(self.recording.game())
        {
            self.tap(action);
        }
    }

    /// Ends the game by the player's own choice.
    pub(crate) fn stop(&mut self, now: Ms) {
        self.stage = Stage::Running { since: now, played: self.played() };
        self.send(Input::Stop);
    }

    fn note(&mut self, events: &[Event], now: Ms) {
        self.show.effects.note(events);
        self.marks.extend(Mark::of_locks(self.recording.game(), events));
        if self.game().ending().is_some() {
            self.stage = Stage::Over { since: now };
        }
    }
}
