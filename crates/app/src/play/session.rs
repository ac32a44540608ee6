//! A game in play, tied to the host's clock.

use fourfall_engine::{Action, Game, Handling, Input, Mode, Recording, Replay, Seat, Setup, Start};

use super::steer::Steer;
use super::{Duel, Room, Show, Solo, Study};
use crate::{Cue, GameId, Ms};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// `shown` is the last second that was announced.
    Countdown {
        until: Ms,
        shown: Ms,
    },
    /// The table's clock read `played` at the host's `since`.
    Running {
        since: Ms,
        played: Ms,
    },
    Paused,
    Over {
        since: Ms,
    },
}

/// What is being played. Each kind takes timed inputs, and tells a [`Show`] what came of them.
pub(crate) enum Table {
    Solo(Box<Solo>),
    Duel(Box<Duel>),
    Study(Study),
    Room(Box<Room>),
}

/// An action whose key is down, and since when.
pub(crate) type Held = (Seat, Action, Ms);

pub(crate) struct Session {
    pub(crate) table: Table,
    /// Of the first seat, which is the player's own.
    pub(crate) show: Show,
    pub(crate) stage: Stage,
    pub(crate) steer: Steer,
    /// A flick holds soft drop while this many pieces have locked, in a mode with no hard drop.
    pub(crate) sinks_after: Option<u32>,
    /// What each seat's game has, if that is known.
    handling: [Option<Handling>; 2],
}

impl Table {
    pub(crate) fn game(&self, seat: Seat) -> &Game {
        match self {
            Self::Solo(solo) => solo.recording.game(),
            Self::Duel(duel) => duel.round.game(seat),
            Self::Study(study) => study.game(),
            Self::Room(room) => room.game(seat),
        }
    }

    pub(crate) fn replay(&self) -> Option<Replay> {
        match self {
            Self::Solo(solo) => Some(solo.recording.replay()),
            Self::Duel(duel) => Some(duel.round.replay()),
            Self::Room(room) => room.replay.clone(),
            Self::Study(_) => None,
        }
    }

    fn ms(&self) -> Ms {
        match self {
            Self::Solo(solo) => solo.recording.game().time().as_millis() as Ms,
            Self::Duel(duel) => duel.round.ms(),
            Self::Study(study) => study.ms,
            Self::Room(room) => room.now,
        }
    }

    fn is_over(&self) -> bool {
        match self {
            Self::Solo(solo) => solo.recording.game().ending().is_some(),
            Self::Duel(duel) => duel.round.verdict().is_some(),
            Self::Study(_) | Self::Room(_) => false,
        }
    }

    fn advance(&mut self, ms: Ms, show: &mut Show) {
        match self {
            Self::Solo(solo) => solo.advance(ms, show),
            Self::Duel(duel) => duel.advance(ms, show),
            Self::Study(study) => study.play(ms, None, show),
            Self::Room(room) => room.play(ms, None, show),
        }
    }

    fn input(&mut self, seat: Seat, input: Input, show: &mut Show) {
        let present = self.ms();
        match self {
            Self::Solo(solo) => solo.input(present, input, show),
            Self::Duel(duel) => duel.input(seat, present, input, show),
            Self::Study(study) => study.play(present, Some(input), show),
            Self::Room(room) => room.play(present, Some(input), show),
        }
    }
}

impl Session {
    /// It starts paused, where its table stands. `setup` is what that was begun from.
    pub(crate) fn new(table: Table, setup: &Setup) -> Box<Self> {
        let game = table.game(Seat::First);
        let is_fresh = game.time().is_zero() && game.stats().presses == 0;
        Box::new(Self {
            show: Show::new(setup.mode, game),
            // A room keeps the host's own time, and never pauses.
            stage: if matches!(table, Table::Room(_)) {
                Stage::Running { since: 0, played: 0 }
            } else {
                Stage::Paused
            },
            steer: Steer::default(),
            sinks_after: None,
            handling: [is_fresh.then_some(setup.handling), None],
            table,
        })
    }

    pub(crate) fn alone(solo: Solo) -> Box<Self> {
        let setup = solo.recording.start().setup.clone();
        Self::new(Table::Solo(Box::new(solo)), &setup)
    }

    /// A game that is never kept.
    pub(crate) fn unkept(setup: Setup) -> Box<Self> {
        let recording = Recording::new(Start::new(setup, 0));
        let recording = recording.expect("the menus offer only what a mode allows");
        Self::alone(Solo::new(GameId::new(), recording))
    }

    pub(crate) fn solo(&self) -> Option<&Solo> {
        if let Table::Solo(solo) = &self.table { Some(solo) } else { None }
    }

    pub(crate) fn duel(&self) -> Option<&Duel> {
        if let Table::Duel(duel) = &self.table { Some(duel) } else { None }
    }

    pub(crate) fn study(&self) -> Option<&Study> {
        if let Table::Study(study) = &self.table { Some(study) } else { None }
    }

    pub(crate) fn room(&self) -> Option<&Room> {
        if let Table::Room(room) = &self.table { Some(room) } else { None }
    }

    /// Whether it is live, and keys move the piece.
    pub(crate) fn is_steered(&self) -> bool {
        self.is_live()
            && !self.study().is_some_and(Study::is_in_a_menu)
            && self.room().is_none_or(Room::is_competing)
    }

    /// Whether a lost focus or a stall should pause it. With no gravity nothing is lost, and
    /// a room cannot wait.
    pub(crate) fn minds_interruption(&self) -> bool {
        self.room().is_none()
            && self
                .study()
                .is_none_or(|study| study.practice().is_some_and(|practice| practice.gravity() > 0))
    }

    pub(crate) fn game(&self) -> &Game {
        self.table.game(Seat::First)
    }

    pub(crate) fn mode(&self) -> Mode {
        self.show.mode
    }

    /// The seats that are played from here.
    pub(crate) fn seats(&self) -> &'static [Seat] {
        if self.duel().is_some_and(Duel::is_shared) { &Seat::BOTH } else { &[Seat::First] }
    }

    pub(crate) fn can_be_continued(&self) -> bool {
        self.solo().is_some_and(Solo::can_be_continued)
    }

    pub(crate) fn played(&self) -> Ms {
        self.table.ms()
    }

    pub(crate) fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Running { .. })
    }

    /// Whether time is passing for it.
    pub(crate) fn is_live(&self) -> bool {
        matches!(self.stage, Stage::Running { .. } | Stage::Countdown { .. })
    }

    pub(crate) fn pause(&mut self) {
        self.seats().iter().for_each(|&seat| self.send_as(seat, Input::ReleaseAll));
        if self.is_live() && self.room().is_none() {
            self.stage = Stage::Paused;
        }
    }

    pub(crate) fn resume(&mut self, now: Ms, countdown: Ms) {
        if self.stage == Stage::Paused {
            self.stage = Stage::Countdown { until: now + countdown, shown: 0 };
        }
    }

    /// Runs to `now`.
    pub(crate) fn tick(&mut self, now: Ms, handling: [Handling; 2], held: &[Held]) {
        if let Stage::Countdown { until, shown } = self.stage {
            let seconds = until.saturating_sub(now).div_ceil(1_000);
            if seconds != shown {
                self.show.effects.cues.push(if seconds > 0 { Cue::Countdown } else { Cue::Go });
            }
            self.stage = Stage::Countdown { until, shown: seconds };
            if seconds == 0 {
                self.stage = Stage::Running { since: until, played: self.played() };
                for &seat in self.seats() {
                    self.take_up(seat, held, handling[seat as usize], until);
                }
            }
        }
        if let Stage::Running { since, played } = self.stage {
            self.table.advance(played + now - since, &mut self.show);
            self.notice_the_end(now);
            let locks = self.game().stats().pieces;
            if self.sinks_after.take_if(|&mut after| after != locks).is_some() {
                self.send(Input::Release(Action::SoftDrop));
            }
            self.follow_steer();
            self.show.effects.update(self.table.game(Seat::First));
        }
    }

    /// Tells a game of its player's handling, and of the keys that were held through the countdown.
    fn take_up(&mut self, seat: Seat, held: &[Held], handling: Handling, start: Ms) {
        let known = self.handling[seat as usize].replace(handling);
        // A game that was continued or taken over may have been left with keys down.
        if known.is_none() {
            self.send_as(seat, Input::ReleaseAll);
        }
        if known != Some(handling) {
            self.send_as(seat, Input::Handling(handling));
        }
        for &(_, action, since) in held.iter().filter(|held| held.0 == seat) {
            let is_charged = since + Ms::from(handling.das) <= start;
            let input = match action {
                Action::Left | Action::Right if is_charged => Input::Charge(action),
                Action::Left | Action::Right | Action::SoftDrop => Input::Press(action),
                _ => continue,
            };
            self.send_as(seat, input);
        }
    }

    pub(crate) fn send(&mut self, input: Input) {
        self.send_as(Seat::First, input);
    }

    /// Applies an input at the game's present, if the game is running.
    pub(crate) fn send_as(&mut self, seat: Seat, input: Input) {
        if let Stage::Running { since, played } = self.stage {
            self.table.input(seat, input, &mut self.show);
            self.notice_the_end(since + self.played() - played);
        }
    }

    pub(crate) fn tap(&mut self, action: Action) {
        self.tap_as(Seat::First, action);
    }

    pub(crate) fn tap_as(&mut self, seat: Seat, action: Action) {
        self.send_as(seat, Input::Press(action));
        self.send_as(seat, Input::Release(action));
    }

    pub(crate) fn follow_steer(&mut self) {
        while self.is_running()
            && let Some(action) = self.steer.next_tap(self.table.game(Seat::First))
        {
            self.tap(action);
        }
    }

    /// Ends the game by the player's own choice.
    pub(crate) fn stop(&mut self, now: Ms) {
        self.stage = Stage::Running { since: now, played: self.played() };
        self.send(Input::Stop);
    }

    fn notice_the_end(&mut self, now: Ms) {
        if self.table.is_over() {
            self.stage = Stage::Over { since: now };
        }
    }
}
