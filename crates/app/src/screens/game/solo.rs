//! A recorded game, with what is worked out about it as it goes.

use fourfall_coach::Finesse;
use fourfall_engine::{
    Event, Game, Input, Mark, Origin, Outcome, Playback, Recording, Replay, Seat,
};

use crate::clock::Ms;
use crate::play::{Effects, Playable};
use crate::records::{GameId, Record};
use crate::screens::parts::saving::Saveable;

const MOST_MARKS: usize = 4_096;

pub(super) struct Solo {
    pub(super) id: GameId,
    pub(super) recording: Recording,
    /// One for every lock at first, and fewer in a long game. The last lock always has one.
    pub(super) marks: Vec<Mark>,
    pub(super) finesse: Finesse,
}

impl Solo {
    pub(super) fn new(id: GameId, recording: Recording) -> Self {
        // A game that is continued or taken over is played through once, to know its past.
        let (marks, finesse) = if recording.game().stats().pieces > 0
            && let Ok(past) = Playback::new(recording.replay())
        {
            (past.marks().to_vec(), Finesse::of(&past))
        } else {
            (Vec::new(), Finesse::new(recording.game()))
        };
        Self { id, recording, marks, finesse }
    }

    pub(super) fn is_ranked(&self) -> bool {
        self.recording.start().origin != Origin::SetUp
    }

    fn observe(&mut self, input: Option<Input>, events: &[Event], effects: &mut Effects) {
        self.finesse.see(input, self.recording.game(), events);
        effects.add(events);
        for mark in Mark::of_locks(self.recording.game(), events) {
            if self.marks.len() >= MOST_MARKS {
                thin(&mut self.marks);
            }
            self.marks.push(mark);
        }
    }
}

impl Playable for Solo {
    fn game(&self, _: Seat) -> &Game {
        self.recording.game()
    }

    fn elapsed(&self) -> Ms {
        self.recording.game().elapsed()
    }

    fn advance(&mut self, ms: Ms, effects: &mut Effects) {
        let events = self.recording.advance(ms).to_vec();
        self.observe(None, &events, effects);
        // End the game while its replay is still within the format's limit.
        if self.recording.is_nearly_full() {
            self.input(Seat::First, Input::Stop, effects);
        }
    }

    fn input(&mut self, _: Seat, input: Input, effects: &mut Effects) {
        let events = self.recording.input(self.elapsed(), input).to_vec();
        self.observe(Some(input), &events, effects);
    }

    fn is_over(&self) -> bool {
        self.recording.game().is_over()
    }
}

impl Saveable for Solo {
    fn id(&self) -> &GameId {
        &self.id
    }

    fn is_untouched(&self) -> bool {
        let game = self.recording.game();
        game.time().is_zero() && game.stats().presses == 0
    }

    fn can_be_continued(&self) -> bool {
        self.recording.game().stats().pieces > 0
    }

    fn start_journal(&mut self) -> Vec<u8> {
        self.recording.start_journal()
    }

    fn continue_journal(&mut self) -> Vec<u8> {
        self.recording.continue_journal()
    }

    fn replay(&self) -> Replay {
        self.recording.replay()
    }

    fn record(&self) -> Record {
        Record::new(self.id.clone(), self.recording.start(), Outcome::of(self.recording.game()))
    }
}

/// Drops about half of the marks. It keeps some evenly through time, for the plot, and the first
/// at each count of rows left, for the pace.
fn thin(marks: &mut Vec<Mark>) {
    let Some(last) = marks.last() else { return };
    let interval = (last.ms / (MOST_MARKS / 2) as u64 + 1).next_power_of_two();
    marks.dedup_by_key(|mark| (mark.ms / interval, mark.rows_left));
}

#[cfg(test)]
mod tests {
    use fourfall_engine::{Action, Mode, Setup, Start};

    use super::*;

    #[test]
    fn a_long_game_keeps_a_bounded_and_even_share_of_its_marks() {
        let recording = Recording::new(Start::new(Setup::new(Mode::ZEN), 0)).unwrap();
        let mut effects = Effects::default();
        let mut solo = Solo::new(GameId::new(), recording);
        for second in 1..=10_000 {
            solo.advance(1_000 * second, &mut effects);
            solo.input(Seat::First, Input::Press(Action::HardDrop), &mut effects);
            assert_eq!(solo.marks.last().map(|mark| mark.ms), Some(1_000 * second));
        }
        assert!(solo.marks.len() <= MOST_MARKS);
        assert!(solo.marks.windows(2).all(|pair| pair[1].ms - pair[0].ms < 10_000));
    }
}
