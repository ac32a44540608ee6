//! A replay on the host's clock, which can be paused, sped up and moved through.

use std::time::Duration;

use fourfall_engine::{Game, Playback, Seat};

use crate::clock::Ms;
use crate::play::Presentation;
use crate::screens::parts::playhead::Playhead;
use crate::services::Services;

pub(super) struct Viewer {
    pub(super) playback: Playback,
    /// The side that is shown first. It is the one that is heard, stepped and reviewed.
    pub(super) seat: Seat,
    pub(super) playhead: Playhead,
    pub(super) first: Presentation,
    /// Of a round's other side.
    pub(super) second: Option<Presentation>,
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
            playhead: Playhead::new(playback.end_ms(), lock_times(&playback)),
            first: Presentation::of_recorded(playback.replay().start(), playback.game()),
            second: playback.game_of(Seat::Second).map(|game| Presentation::new(setup, game)),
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
    pub(super) fn times(&self) -> [Duration; 2] {
        let playback = &self.playback;
        if self.second.is_some() {
            [playback.ms(), playback.end_ms()].map(Duration::from_millis)
        } else {
            [playback.game().time(), Duration::from_millis(playback.replay().outcome().time_ms)]
        }
    }

    pub(super) fn tick(&mut self, services: &mut Services) {
        if !self.playhead.tick(services.now) {
            return;
        }
        self.playback.play_both_to(self.playhead.ms, |seat, event| match &mut self.second {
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
            if self.playhead.is_fast() {
                presentation.effects.mute();
            }
            let cues = std::mem::take(&mut presentation.effects.cues);
            if seat == self.seat {
                services.cues.extend(cues);
            }
        }
    }

    /// Goes to where the playhead has been moved.
    pub(super) fn follow_playhead(&mut self) {
        if self.playhead.ms != self.playback.ms() {
            self.playback.seek(self.playhead.ms);
            self.reset_effects();
        }
    }

    pub(super) fn swap_sides(&mut self) {
        if let Some(other) = self.side_alone(self.seat.other()) {
            self.seat = self.seat.other();
            self.playhead.lock_times = lock_times(&other);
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
