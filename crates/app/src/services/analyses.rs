//! The analyses of games, shared by every screen that shows one, so that none is made twice.

use std::cell::{Ref, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use fourfall_coach::{Analysis, Moment};
use fourfall_search::Job;

use super::searches::{Searches, Ticket};
use crate::records::{AnalysedGame, GameKey};
use crate::settings::GameSummary;

/// Finished analyses stay in memory until they have this many pieces in all.
const MOST_KEPT_PIECES: usize = 20_000;

pub(crate) struct Work {
    pub(crate) analysis: Analysis,
    pub(crate) moments: Vec<Moment>,
    /// Until it is done.
    search: Option<Ticket>,
    pieces: u32,
    key: GameKey,
    /// When the game was played, if it is the player's own.
    own_unix_ms: Option<u64>,
}

impl Work {
    /// From 0 to 1, until it is done.
    pub(crate) fn progress(&self) -> Option<f32> {
        let done = self.analysis.judgements.len() as f32 / self.pieces.max(1) as f32;
        self.search.as_ref().map(|_| done.min(1.0))
    }
}

/// Its search stops when the last clone is dropped.
#[derive(Clone)]
pub(crate) struct SharedAnalysis(Rc<RefCell<Work>>);

impl SharedAnalysis {
    pub(crate) fn get(&self) -> Ref<'_, Work> {
        self.0.borrow()
    }
}

#[derive(Default)]
pub(crate) struct Analyses {
    open: Vec<(GameKey, Weak<RefCell<Work>>)>,
    /// Each with its pieces, the latest last.
    finished: VecDeque<(SharedAnalysis, usize)>,
}

impl Analyses {
    pub(super) fn open(&mut self, game: &AnalysedGame, searches: &mut Searches) -> SharedAnalysis {
        let (reviewed, key) = game.reviewed();
        self.open.retain(|(_, work)| work.strong_count() > 0);
        if let Some(work) =
            self.open.iter().find(|(other, _)| *other == key).and_then(|(_, it)| it.upgrade())
        {
            return SharedAnalysis(work);
        }
        let work = Rc::new(RefCell::new(Work {
            analysis: Analysis::default(),
            moments: Vec::new(),
            search: Some(searches.start(Job::Review(reviewed))),
            pieces: game.pieces,
            key,
            own_unix_ms: game.own_unix_ms,
        }));
        self.open.push((key, Rc::downgrade(&work)));
        SharedAnalysis(work)
    }

    /// Takes what its search has sent. Returns its summary once, as a game of the player's own is done.
    pub(super) fn update(&mut self, shared: &SharedAnalysis) -> Option<GameSummary> {
        let work = &mut *shared.0.borrow_mut();
        let count = work.analysis.judgements.len();
        for judgement in work.search.as_ref()?.take_judged() {
            // A browser's worker that is started again sends the first ones a second time.
            if work.analysis.judgements.last().is_none_or(|last| last.piece < judgement.piece) {
                work.analysis.judgements.push(judgement);
            }
        }
        let is_done = Ticket::take_answer(&mut work.search).is_some();
        // Finding the moments reads the whole game, so in a long one it is not done for every piece.
        let interval = 1 + work.pieces as usize / 500;
        if is_done || work.analysis.judgements.len() / interval != count / interval {
            work.moments = work.analysis.moments();
        }
        if !is_done {
            return None;
        }
        self.keep(shared.clone(), work.analysis.judgements.len());
        GameSummary::of(work.key, work.own_unix_ms?, &work.analysis)
    }

    fn keep(&mut self, analysis: SharedAnalysis, pieces: usize) {
        // Even a game of no pieces takes some memory.
        self.finished.push_back((analysis, pieces.max(MOST_KEPT_PIECES / 50)));
        while self.finished.iter().map(|(_, pieces)| pieces).sum::<usize>() > MOST_KEPT_PIECES {
            self.finished.pop_front();
        }
    }
}
