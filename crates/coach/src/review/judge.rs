//! The search about one placement, as data that can be sent to another thread.

use fourfall_bot::{Board, Placement};
use fourfall_engine::{Piece, Spin};
use fourfall_transcript::{PieceInPlay, Snapshot};
use serde::{Deserialize, Serialize};

use super::alternative::Alternative;
use super::explanation::{Payoff, explain, has_drawback};
use super::finding::{Explanation, Finding};
use super::verdict::{INACCURACY, Loss, MOST_COST, Scale, Verdict};
use crate::aim::Aim;
use crate::lookahead::{Comparison, Effort, Line, Situation};
use crate::moves::Move;

const MOST_LINES: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judge {
    pub(super) situation: Situation,
    pub(super) played: Placement,
    piece: u32,
    ms: u64,
    pub(super) scale: Scale,
}

/// A placement as the search alone sees it, with no regard to what the player did next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    pub verdict: Verdict,
    pub loss: Loss,
    /// For an inaccuracy or worse.
    pub finding: Option<Finding>,
    /// The best few other choices, best first.
    pub lines: Vec<Suggestion>,
    pub(super) cost: u32,
    pub(super) best_value: i32,
}

/// A choice, and how the search would play on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestion {
    /// Each is on the board that the one before leaves. They end before any garbage rises.
    pub moves: Vec<Move>,
    pub place: Alternative,
    pub payoff: Option<Payoff>,
    /// How much better it is than the played placement or, if it is not, how much worse.
    pub difference: Loss,
    pub is_better: bool,
}

impl Suggestion {
    /// The game after this many of its moves, with the next piece in play.
    pub fn played_out(&self, before: &Snapshot, moves: usize) -> Snapshot {
        let mut game = before.clone();
        for &Move { piece, cells, via_hold, .. } in self.moves.iter().take(moves) {
            let Some(in_play) = game.falling.take() else { break };
            if via_hold && game.held.replace(in_play.tile).is_none() && !game.previews.is_empty() {
                game.previews.remove(0);
            }
            for &(x, y) in cells.iter() {
                game.board.fill(x, y, Some(piece));
            }
            game.board.remove_full_rows();
            if !game.previews.is_empty() {
                game.falling = Some(PieceInPlay { tile: game.previews.remove(0), ..in_play });
            }
        }
        game
    }
}

impl Judge {
    /// `ms` is when the piece locked. `None` if the coach does not cover the game.
    pub fn new(before: &Snapshot, played: Move, ms: u64) -> Option<Self> {
        let situation = Situation::of(before, Aim::of(&before.rules))?;
        let played = played.placement()?;
        Some(Self {
            situation,
            played,
            piece: before.totals.pieces + 1,
            ms,
            scale: Scale::of(before, ms),
        })
    }

    /// For a try on one of the coach's boards, where only a T spins. Any other piece gets the spin that
    /// the game's own rules could have given it there.
    pub fn of_try(before: &Snapshot, played: Move, ms: u64) -> Option<Self> {
        let mut judge = Self::new(before, played, ms)?;
        let spun = Placement { spin: Spin::Mini, ..judge.played };
        if played.piece != Piece::T
            && judge.situation.placements(&judge.situation.root()).contains(&spun)
        {
            judge.played = spun;
        }
        Some(judge)
    }

    /// At the usual effort, it takes some tens of milliseconds.
    pub fn run(&self, effort: Effort) -> Ruling {
        let situation = &self.situation;
        let comparison = Comparison::new(situation, Some(self.played), effort);
        let cost = (comparison.cost(situation) as u32).min(MOST_COST);
        let best = comparison.advice.first();
        let finding = match (best, &comparison.played) {
            (Some(better), Some(played)) if cost >= INACCURACY => {
                Some(self.finding(played, better, cost))
            }
            _ => None,
        };
        let others = comparison.advice.iter().filter(|line| line.first() != self.played);
        let suggest = |line| self.suggestion(line, comparison.gain_of(situation, line));
        Ruling {
            verdict: Verdict::of_cost(cost),
            loss: self.scale.loss(cost),
            finding,
            lines: others.take(MOST_LINES).map(suggest).collect(),
            cost,
            best_value: best.map_or(0, |line| line.value),
        }
    }

    fn finding(&self, played: &Line, better: &Line, cost: u32) -> Finding {
        let situation = &self.situation;
        let detected = explain(situation, played, better);
        let alternative = Alternative::of(situation, self.played, better.first());
        Finding {
            piece: self.piece,
            ms: self.ms,
            explanation: Explanation::Placement { flaw: detected.flaw, alternative },
            cost,
            played: situation.to_move(self.played),
            better: situation.to_move(better.first()),
            highlight: detected.highlight,
            has_drawback: has_drawback(situation, played.first(), better.first()),
            payoff: Payoff::missed(situation, played, better)
                .map(|payoff| (payoff, better.placements[..payoff.pieces as usize].to_vec())),
        }
    }

    fn suggestion(&self, line: &Line, gain: i32) -> Suggestion {
        let mut position = self.situation.position.clone();
        let mut moves = Vec::new();
        for &placement in &line.placements {
            let via_hold = position.queue.first() != Some(&placement.piece);
            moves.push(Move { via_hold, ..Move::of(placement) });
            let mut with_no_garbage: Board = position.stack.board;
            with_no_garbage.place(placement);
            if position.play(placement).is_none() || position.stack.board != with_no_garbage {
                break;
            }
        }
        Suggestion {
            moves,
            place: Alternative::of(&self.situation, self.played, line.first()),
            payoff: Payoff::of(&self.situation, line),
            difference: self.scale.loss(gain.unsigned_abs().min(MOST_COST)),
            is_better: gain > 0,
        }
    }
}
