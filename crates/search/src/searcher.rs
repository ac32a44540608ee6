//! Takes turns on the jobs, so that a long one never holds up the computer's next move.

use std::collections::VecDeque;

use crate::messages::{JobId, SearchReply, SearchRequest};
use crate::running::Running;

#[derive(Default)]
pub struct Searcher {
    /// The next to have a turn is first.
    jobs: VecDeque<(JobId, Running)>,
}

impl Searcher {
    /// A new job has the next turn.
    pub fn receive(&mut self, request: SearchRequest) {
        match request {
            SearchRequest::Start(id, job) => self.jobs.push_front((id, Running::Waiting(job))),
            SearchRequest::Cancel(id) => self.jobs.retain(|(other, _)| *other != id),
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.jobs.is_empty()
    }

    /// Gives one job a turn, of some tens of milliseconds at most.
    pub fn step(&mut self) -> Option<SearchReply> {
        let (id, job) = self.jobs.pop_front()?;
        let (answer, rest) = job.step();
        self.jobs.extend(rest.map(|job| (id, job)));
        Some(SearchReply { id, answer: answer? })
    }
}

#[cfg(test)]
mod tests {
    use fourfall_coach::DigCourse;

    use super::*;
    use crate::{Answer, Job, PuzzleWanted};

    fn start(searcher: &mut Searcher, id: JobId, job: Job) {
        let bytes = SearchRequest::Start(id, job).to_bytes();
        searcher.receive(SearchRequest::from_bytes(&bytes).unwrap());
    }

    #[test]
    fn a_short_job_overtakes_a_long_one_which_can_be_cancelled() {
        let mut searcher = Searcher::default();
        start(&mut searcher, 1, Job::Par(DigCourse { rows: 100, seed: 0 }));
        assert!(searcher.step().is_none());
        start(&mut searcher, 2, Job::Puzzle(PuzzleWanted::OfDay(0)));
        let reply = SearchReply::from_bytes(&searcher.step().unwrap().to_bytes()).unwrap();
        assert!(matches!(reply, SearchReply { id: 2, answer: Answer::Puzzle(Some(_)) }));

        assert!(searcher.is_busy());
        searcher.receive(SearchRequest::Cancel(1));
        assert!(!searcher.is_busy());
    }
}
