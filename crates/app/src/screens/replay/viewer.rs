//! A replay on the host's clock, which can be paused, sped up and moved through.

use std::time::Duration;

use fourfall_engine::{Game, Playback, Seat};

use crate::clock::Ms;
use crate::command::CommandType;
use crate::play::Presentation;
use crate::services::Services;

/// In quarters of real time.
const SPEEDS: [Ms; 6] = [1, 2, 4, 8, 16, 32];
const REAL_TIME: Ms = 4;
const JUMP_MS: i64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PlaybackCommand {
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

/// The replay was at `position` when the host's clock read `since`.
#[derive(Clone, Copy)]
struct Playing {
    since: Ms,
    position: Ms,
}

pub(super) struct Viewer {
    pub(super) playback: Playback,
    /// The side that is shown first. It is the one that is heard, stepped and reviewed.
    pub(super) seat: Seat,
    /// When each of that side's pieces locked.
    lock_times: Vec<Ms>,
    pub(super) first: Presentation,
    /// Of a round's other side.
    pub(super) second: Option<Presentation>,
    /// An index into [`SPEEDS`].
    speed: usize,
    playing: Option<Playing>,
}

fn lock_times(playback: &Playback) -> Vec<Ms> {
    playback.marks().iter().map(|mark| mark.ms).collect()
}

impl Viewer {
    /// It starts paused.
    pub(super) fn new(playback: Playback) -> Self {
        let setup = &playback.replay().start().setup;
        Self {
            seat: Seat::First,
            lock_times: lock_times(&playback),
            first: Presentation::of_recorded(playback.replay().start(), playback.game()),
            second: playback.game_of(Seat::Second).map(|game| Presentation::new(setup, game)),
            speed: SPEEDS.partition_point(|&speed| speed < REAL_TIME),
            playing: None,
            playback,
        }
    }

    pub(super) fn game(&self) -> &Game {
        self.playback.game_of(self.seat).unwrap_or(self.playback.game())
    }

    /// One side as a game of its own, from its start.
    pub(super) fn side_alone(&self, seat: Seat) -> Option<Playback> {
        Playback::new(self.playback.replay().alone(seat)?).ok()
    }

    /// The time that is shown now, and at the end. In a race one side can stop long before the
    /// other, so a round has a clock of its own.
    pub(super) fn times(&self) -> (Duration, Duration) {
        let playback = &self.playback;
        if self.second.is_some() {
            (Duration::from_millis(playback.ms()), Duration::from_millis(playback.end_ms()))
        } else {
            (playback.game().time(), Duration::from_millis(playback.replay().outcome().time_ms))
        }
    }

    /// As a multiple of real time.
    pub(super) fn speed(&self) -> f32 {
        SPEEDS[self.speed] as f32 / REAL_TIME as f32
    }

    pub(super) fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub(super) fn play(&mut self, now: Ms) {
        self.playing = Some(Playing { since: now, position: self.playback.ms() });
    }

    pub(super) fn pause(&mut self) {
        self.playing = None;
    }

    pub(super) fn tick(&mut self, services: &mut Services) {
        let Some(Playing { since, position }) = self.playing else { return };
        let target = position + (services.now - since) * SPEEDS[self.speed] / REAL_TIME;
        self.playback.play_both_to(target, |seat, event| match &mut self.second {
            Some(second) if seat != self.seat => second.effects.add(&[*event]),
            _ => self.first.effects.add(&[*event]),
        });
        let sides = [(Some(&mut self.first), self.seat), (self.second.as_mut(), self.seat.other())];
        for (presentation, seat) in sides {
            let (Some(presentation), Some(game)) = (presentation, self.playback.game_of(seat))
            else {
                continue;
            };
            presentation.effects.update(game);
            if SPEEDS[self.speed] > REAL_TIME {
                presentation.effects.mute();
            }
            let cues = std::mem::take(&mut presentation.effects.cues);
            if seat == self.seat {
                services.cues.extend(cues);
            }
        }
        if self.playback.ms() == self.playback.end_ms() {
            self.pause();
        }
    }

    pub(super) fn run(&mut self, command: PlaybackCommand, now: Ms) {
        let (present, end) = (self.playback.ms(), self.playback.end_ms());
        match command {
            PlaybackCommand::PlayOrPause if self.is_playing() => self.pause(),
            PlaybackCommand::PlayOrPause => {
                if present == end {
                    self.seek(0, now);
                }
                self.play(now);
            }
            PlaybackCommand::PreviousPiece => {
                self.pause();
                self.seek(
                    self.lock_times.iter().copied().rfind(|&ms| ms < present).unwrap_or(0),
                    now,
                );
            }
            PlaybackCommand::NextPiece => {
                self.pause();
                self.seek(
                    self.lock_times.iter().copied().find(|&ms| ms > present).unwrap_or(end),
                    now,
                );
            }
            PlaybackCommand::Jump(step) => {
                self.seek(present.saturating_add_signed(i64::from(step) * JUMP_MS), now);
            }
            PlaybackCommand::Speed(step) => {
                self.speed = self.speed.saturating_add_signed(step.into()).min(SPEEDS.len() - 1);
                self.seek(present, now);
            }
            PlaybackCommand::SwapSides => self.swap_sides(),
        }
    }

    /// If it was playing, it plays on from there.
    pub(super) fn seek(&mut self, ms: Ms, now: Ms) {
        if ms != self.playback.ms() {
            self.playback.seek(ms);
            self.reset_effects();
        }
        if self.is_playing() {
            self.play(now);
        }
    }

    pub(super) fn swap_sides(&mut self) {
        if let Some(other) = self.side_alone(self.seat.other()) {
            self.seat = self.seat.other();
            self.lock_times = lock_times(&other);
            self.reset_effects();
        }
    }

    fn reset_effects(&mut self) {
        let setup = &self.playback.replay().start().setup;
        self.first = Presentation::of_recorded(self.playback.replay().start(), self.game());
        self.second =
            self.playback.game_of(self.seat.other()).map(|it| Presentation::new(setup, it));
    }
}
