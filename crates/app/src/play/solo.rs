//! A one-player game, which is kept, ranked and measured against the best before it.

use fourfall_coach::Finesse;
use fourfall_engine::{Event, Input, Mark, Origin, Outcome, Playback, Ranking, Recording};

use super::Show;
use crate::records::{signed, signed_seconds};
use crate::screens::Coach;
use crate::{GameId, Ms, Record};

const MOST_MARKS: usize = 4_096;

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

pub(crate) struct Solo {
    pub(crate) id: GameId,
    pub(crate) recording: Recording,
    pub(crate) saved: Saved,
    /// Whether the host has said that saving it failed.
    pub(crate) is_unsaved: bool,
    /// Of every lock at first, and of fewer in a long game. The last lock always has one.
    pub(crate) marks: Vec<Mark>,
    pub(crate) finesse: Finesse,
    /// Once the game is over, if the coach covers it.
    pub(crate) coach: Option<Coach>,
    /// The best game before this one, and its marks once they have been read.
    pub(crate) rival: Option<(Record, Vec<Mark>)>,
}

impl Solo {
    pub(crate) fn new(id: GameId, recording: Recording) -> Self {
        let has_begun = recording.game().stats().pieces > 0;
        let so_far = has_begun.then(|| Playback::new(recording.replay()).ok()).flatten();
        let marks = so_far.as_ref().map_or_else(Vec::new, |so_far| so_far.marks().to_vec());
        let finesse =
            so_far.map_or_else(|| Finesse::new(recording.game()), |so_far| Finesse::of(&so_far));
        Self {
            id,
            recording,
            finesse,
            coach: None,
            saved: Saved::Not,
            is_unsaved: false,
            marks,
            rival: None,
        }
    }

    pub(crate) fn is_ranked(&self) -> bool {
        self.recording.start().origin != Origin::SetUp
    }

    pub(crate) fn can_be_continued(&self) -> bool {
        !self.is_unsaved && self.recording.game().stats().pieces > 0
    }

    pub(crate) fn record(&self) -> Record {
        Record::new(self.id.clone(), self.recording.start(), Outcome::of(self.recording.game()))
    }

    pub(super) fn advance(&mut self, ms: Ms, show: &mut Show) {
        let events = self.recording.advance(ms).to_vec();
        self.note(None, &events, show);
        if self.recording.is_nearly_full() {
            self.input(ms, Input::Stop, show);
        }
    }

    pub(super) fn input(&mut self, ms: Ms, input: Input, show: &mut Show) {
        let events = self.recording.input(ms, input).to_vec();
        self.note(Some(input), &events, show);
    }

    fn note(&mut self, input: Option<Input>, events: &[Event], show: &mut Show) {
        self.finesse.see(input, self.recording.game(), events);
        show.effects.note(events);
        for mark in Mark::of_locks(self.recording.game(), events) {
            thin(&mut self.marks);
            self.marks.push(mark);
        }
    }

    /// How the last lock stands against the best game: in time to the same line, or in what that
    /// game had at the same time. Before there is a lock to compare, it is the best itself.
    pub(super) fn pace(&self) -> Option<String> {
        let (best, marks) = self.rival.as_ref()?;
        let first_at = |marks: &[Mark], left| {
            marks
                .get(marks.partition_point(|mark| mark.rows_left > left))
                .map(|mark| mark.ms as i64)
        };
        let gap = self.marks.last().filter(|_| !marks.is_empty()).and_then(|ours| {
            let theirs = marks[..marks.partition_point(|mark| mark.ms <= ours.ms)].last();
            match self.recording.start().setup.mode.ranking() {
                Ranking::Time if ours.lines == 0 => None,
                Ranking::Time => Some(signed_seconds(
                    first_at(&self.marks, ours.rows_left)? - first_at(marks, ours.rows_left)?,
                    2,
                )),
                Ranking::Lines => {
                    Some(signed(i64::from(ours.lines) - theirs.map_or(0, |mark| mark.lines.into())))
                }
                _ => Some(signed(ours.score - theirs.map_or(0, |mark| mark.score))),
            }
        });
        Some(gap.map_or_else(|| format!("best {}", best.result()), |gap| format!("{gap} on best")))
    }
}

/// Makes room by keeping marks evenly in time, for the plot, and the first at each count of rows
/// left, for the pace.
fn thin(marks: &mut Vec<Mark>) {
    if let Some(last) = marks.last().filter(|_| marks.len() >= MOST_MARKS) {
        let span = (last.ms / (MOST_MARKS / 2) as u64 + 1).next_power_of_two();
        marks.dedup_by_key(|mark| (mark.ms / span, mark.rows_left));
    }
}

#[cfg(test)]
mod tests {
    use fourfall_engine::{Action, Mode, Setup, Start};

    use super::*;

    #[test]
    fn a_long_game_keeps_a_bounded_and_even_share_of_its_marks() {
        let recording = Recording::new(Start::new(Setup::new(Mode::ZEN), 0)).unwrap();
        let mut show = Show::new(Mode::ZEN, recording.game());
        let mut solo = Solo::new(GameId::new(), recording);
        for second in 1..=10_000 {
            solo.input(1_000 * second, Input::Press(Action::HardDrop), &mut show);
            assert_eq!(solo.marks.last().map(|mark| mark.ms), Some(1_000 * second));
        }
        assert!(solo.marks.len() <= MOST_MARKS);
        assert!(solo.marks.windows(2).all(|pair| pair[1].ms - pair[0].ms < 10_000));
    }
}
