//! Judges a game's placements one by one.

use std::collections::VecDeque;

use fourfall_engine::Playback;
use fourfall_transcript::Turn;

use super::chance::Prospects;
use super::finding::Finding;
use super::flaw::Reason;
use super::judge::{Judge, Ruling};
use super::judgement::{Judgement, Outcome};
use super::plan::{self, shared_cost};
use super::source::{Played, turns_with_presses};
use super::verdict::{INACCURACY, MISTAKE, Verdict};
use crate::lookahead::Effort;
use crate::moves::Move;
use crate::opener::{BookOpener, Recognised};
use crate::puzzle::ClearKind;

/// Each item takes some tens of milliseconds. The same game always gives the same items.
pub struct Review {
    source: Box<dyn Iterator<Item = Played>>,
    /// The next turn to judge, and those after it that a plan can reach.
    ahead: VecDeque<Played>,
    book: Option<Recognised>,
    judged: u32,
    effort: Effort,
}

impl Review {
    /// Reviews a replay's first side; for the second, pass [`Replay::alone`]. `None` if the coach does
    /// not [cover](crate::covers) the game.
    ///
    /// [`Replay::alone`]: fourfall_engine::Replay::alone
    pub fn new(mut playback: Playback) -> Option<Self> {
        playback.seek_piece(1);
        if crate::unknown_rule(playback.game().rules()).is_some() {
            return None;
        }
        Some(Self::of_source(Box::new(turns_with_presses(playback))))
    }

    /// For a game on the standard field. Its finesse is not judged.
    pub fn of_transcript(turns: impl Iterator<Item = Turn> + 'static) -> Self {
        Self::of_source(Box::new(turns.map(|turn| (turn, None))))
    }

    fn of_source(source: Box<dyn Iterator<Item = Played>>) -> Self {
        let mut source = source.fuse();
        let ahead: VecDeque<_> = source.by_ref().take(plan::MOST_PIECES).collect();
        let book = Recognised::in_game(ahead.iter().map(|(turn, _)| turn.clone()));
        Self { source: Box::new(source), ahead, book, judged: 0, effort: Effort::USUAL }
    }

    #[must_use]
    pub fn with_effort(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    /// The cost of the first turn ahead, and the finding against it.
    fn weigh(&self, judge: &Judge, result: Outcome) -> (u32, Option<Finding>) {
        let Ruling { mut cost, finding, best_value, .. } = judge.run(self.effort);
        let stands = |reason: Reason| reason.is_missed_chance() || reason == Reason::ToppedOut;
        if !finding.as_ref().map(Finding::reason).is_some_and(stands) {
            let turns = self.ahead.iter().map(|(turn, _)| turn);
            cost = cost.min(shared_cost(&judge.situation, turns, best_value).unwrap_or(cost));
            // The last piece of a plan that worked is at worst too early.
            if result.is_big() {
                cost = cost.min(MISTAKE - 1);
            }
        }
        (cost, finding.filter(|_| cost >= INACCURACY).map(|it| Finding { cost, ..it }))
    }

    fn judge_first(&self) -> Option<Judgement> {
        let (turn, presses) = self.ahead.front()?;
        let played = Move::of_turn(turn);
        let judge = Judge::new(&turn.before, played, turn.ms)?;
        let book = self.book.filter(|book| self.judged < book.pieces);
        let result = outcome(turn, &judge);
        let (cost, finding) = if book.is_some() { (0, None) } else { self.weigh(&judge, result) };
        let completed = book.filter(|book| self.judged + 1 == book.first_picture);
        let place_in_book =
            |book: Recognised| BookOpener::ALL.iter().position(|it| it.id == book.opener.id);
        Some(Judgement {
            piece: turn.number(),
            ms: turn.ms,
            taken_ms: turn.ms.saturating_sub(turn.before.ms).try_into().unwrap_or(u32::MAX),
            played: judge.situation.to_move(judge.played),
            verdict: if book.is_some() { Verdict::Book } else { Verdict::of_cost(cost) },
            cost,
            scale: judge.scale,
            finding: finding.map(Box::new),
            opener: completed.and_then(place_in_book).map(|index| index as u8),
            presses: presses.clone(),
            result,
            prospects: Prospects::of(&turn.before),
        })
    }
}

impl Iterator for Review {
    type Item = Judgement;

    fn next(&mut self) -> Option<Judgement> {
        while !self.ahead.is_empty() {
            let judgement = self.judge_first();
            self.ahead.pop_front();
            self.ahead.extend(self.source.next());
            self.judged += 1;
            if judgement.is_some() {
                return judgement;
            }
        }
        None
    }
}

fn outcome(turn: &Turn, judge: &Judge) -> Outcome {
    let (clear, mut after) = (turn.clear, judge.situation.board);
    after.place(judge.played);
    let risen = turn.garbage.len() as u32;
    Outcome {
        clear: ClearKind { lines: clear.lines, spin: clear.spin },
        garbage_lines: clear.garbage_lines,
        is_all_clear: clear.emptied,
        is_burn: judge.situation.is_needless_burn(judge.played),
        attack: clear.attack,
        sent: turn.sent,
        risen,
        height: after.height() + risen,
    }
}
