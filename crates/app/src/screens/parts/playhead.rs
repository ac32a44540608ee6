//! A recording's clock, which can be paused, sped up and moved. It knows nothing of what is played.

use crate::clock::{Ms, Wake};
use crate::command::CommandType;
use crate::screen::{Event, Needs, Transition};

/// In quarters of real time.
const SPEEDS: [Ms; 6] = [1, 2, 4, 8, 16, 32];
const REAL_TIME: Ms = 4;
const JUMP_MS: i64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlaybackCommand {
    PlayOrPause,
    PreviousPiece,
    NextPiece,
    /// One step slower or faster.
    Speed(i8),
    /// Ten seconds back or on.
    Jump(i8),
    /// Puts the other side of a round first.
    SwapSides,
}

impl CommandType for PlaybackCommand {}

pub(crate) struct Playhead {
    pub(crate) ms: Ms,
    pub(crate) end_ms: Ms,
    /// When each piece locked, of the side that is shown first.
    pub(crate) lock_times: Vec<Ms>,
    /// An index into [`SPEEDS`].
    speed: usize,
    playing: Option<Playing>,
}

/// The recording was at `position` when the host's clock read `since`.
#[derive(Clone, Copy)]
struct Playing {
    since: Ms,
    position: Ms,
}

impl Playhead {
    /// It starts paused.
    pub(crate) fn new(end_ms: Ms, lock_times: Vec<Ms>) -> Self {
        let speed = SPEEDS.partition_point(|&speed| speed < REAL_TIME);
        Self { ms: 0, end_ms, lock_times, speed, playing: None }
    }

    /// As a multiple of real time.
    pub(crate) fn speed(&self) -> f32 {
        SPEEDS[self.speed] as f32 / REAL_TIME as f32
    }

    /// Sounds and flashes would come too often.
    pub(crate) fn is_fast(&self) -> bool {
        SPEEDS[self.speed] > REAL_TIME
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub(crate) fn needs(&self) -> Needs {
        let wake = if self.is_playing() { Wake::EveryFrame } else { Wake::Never };
        Needs { wake, keeps_display_on: self.is_playing(), ..Needs::default() }
    }

    pub(crate) fn play(&mut self, now: Ms) {
        self.playing = Some(Playing { since: now, position: self.ms });
    }

    pub(crate) fn pause(&mut self) {
        self.playing = None;
    }

    /// A viewer pauses when it is interrupted, and makes way for another replay.
    pub(crate) fn on_event(&mut self, event: &Event<'_>) -> Transition {
        match event {
            Event::Interrupted(_) => self.pause(),
            Event::ReplayOpening => return Transition::Close,
            _ => {}
        }
        Transition::Stay
    }

    /// Returns whether it was playing.
    pub(crate) fn tick(&mut self, now: Ms) -> bool {
        let Some(Playing { since, position }) = self.playing else { return false };
        self.ms = self.end_ms.min(position + (now - since) * SPEEDS[self.speed] / REAL_TIME);
        if self.ms == self.end_ms {
            self.pause();
        }
        true
    }

    /// Swapping the sides is left to the caller.
    pub(crate) fn run(&mut self, command: PlaybackCommand, now: Ms) {
        let present = self.ms;
        let mut locks = self.lock_times.iter().copied();
        match command {
            PlaybackCommand::PlayOrPause if self.is_playing() => self.pause(),
            PlaybackCommand::PlayOrPause => {
                if present == self.end_ms {
                    self.ms = 0;
                }
                self.play(now);
            }
            PlaybackCommand::PreviousPiece => {
                self.ms = locks.rfind(|&ms| ms < present).unwrap_or(0);
                self.pause();
            }
            PlaybackCommand::NextPiece => {
                self.ms = locks.find(|&ms| ms > present).unwrap_or(self.end_ms);
                self.pause();
            }
            PlaybackCommand::Jump(step) => {
                self.seek(present.saturating_add_signed(i64::from(step) * JUMP_MS), now);
            }
            PlaybackCommand::Speed(step) => {
                self.speed = self.speed.saturating_add_signed(step.into()).min(SPEEDS.len() - 1);
                self.seek(present, now);
            }
            PlaybackCommand::SwapSides => {}
        }
    }

    /// If it was playing, it plays on from there.
    pub(crate) fn seek(&mut self, ms: Ms, now: Ms) {
        self.ms = ms.min(self.end_ms);
        if self.is_playing() {
            self.play(now);
        }
    }
}
