//! The analyses of games, shared by every screen that shows one, so that none is made twice.
//!
//! A search starts at once. If the library turns out to have the analysis, that ends the search.

use std::cell::{Ref, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use fourfall_coach::{Analysis, Moment};
use fourfall_search::Job;

use super::searches::{Searches, Ticket};
use crate::records::{AnalysedGame, GameId, GameKey};

/// Finished analyses stay in memory until they have this many pieces in all.
const MOST_KEPT_PIECES: usize = 20_000;

pub(crate) struct RunningAnalysis {
    pub(crate) analysis: Analysis,
    pub(crate) moments: Vec<Moment>,
    /// Until it is done.
    search: Option<Ticket>,
    pieces: u32,
    pub(super) key: GameKey,
    /// Its name in the library.
    pub(super) id: GameId,
}

impl RunningAnalysis {
    /// From 0 to 1, until it is done.
    pub(crate) fn progress(&self) -> Option<f32> {
        let done = self.analysis.judgements.len() as f32 / self.pieces.max(1) as f32;
        self.search.as_ref().map(|_| done.min(1.0))
    }
}

/// Its search stops when the last clone is dropped.
#[derive(Clone)]
pub(crate) struct SharedAnalysis(Rc<RefCell<RunningAnalysis>>);

impl SharedAnalysis {
    pub(crate) fn get(&self) -> Ref<'_, RunningAnalysis> {
        self.0.borrow()
    }
}

#[derive(Default)]
pub(crate) struct Analyses {
    open: Vec<(GameKey, Weak<RefCell<RunningAnalysis>>)>,
    /// Each with its pieces, the latest last.
    finished: VecDeque<(SharedAnalysis, usize)>,
}

impl Analyses {
    /// Also returns whether it has only now been started.
    pub(super) fn open(
        &mut self,
        game: &AnalysedGame,
        searches: &mut Searches,
    ) -> (SharedAnalysis, bool) {
        let (reviewed, key) = game.reviewed();
        self.open.retain(|(_, work)| work.strong_count() > 0);
        if let Some(work) =
            self.open.iter().find(|(other, _)| *other == key).and_then(|(_, it)| it.upgrade())
        {
            return (SharedAnalysis(work), false);
        }
        let work = Rc::new(RefCell::new(RunningAnalysis {
            analysis: Analysis::default(),
            moments: Vec::new(),
            search: Some(searches.start(Job::Review(reviewed))),
            pieces: game.pieces,
            key,
            id: format!("{:013}-{key:016x}", game.unix_ms),
        }));
        self.open.push((key, Rc::downgrade(&work)));
        (SharedAnalysis(work), true)
    }

    pub(crate) fn take_stored(&mut self, id: &str, analysis: Analysis) {
        let mut open = self.open.iter().filter_map(|(_, work)| work.upgrade());
        let Some(shared) = open.find(|work| work.borrow().id == id) else { return };
        let mut work = shared.borrow_mut();
        if work.search.take().is_some() {
            (work.moments, work.analysis) = (analysis.moments(), analysis);
            self.keep(SharedAnalysis(shared.clone()), work.analysis.judgements.len());
        }
    }

    /// Takes what its search has sent. Returns true once, as the search ends.
    pub(super) fn update(&mut self, shared: &SharedAnalysis) -> bool {
        let work = &mut *shared.0.borrow_mut();
        let Some(search) = &work.search else { return false };
        let count = work.analysis.judgements.len();
        for judgement in search.take_judged() {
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
        if is_done {
            self.keep(shared.clone(), work.analysis.judgements.len());
        }
        is_done
    }

    fn keep(&mut self, analysis: SharedAnalysis, pieces: usize) {
        // Even a game of no pieces takes some memory.
        self.finished.push_back((analysis, pieces.max(MOST_KEPT_PIECES / 50)));
        while self.finished.iter().map(|(_, pieces)| pieces).sum::<usize>() > MOST_KEPT_PIECES {
            self.finished.pop_front();
        }
    }
}
