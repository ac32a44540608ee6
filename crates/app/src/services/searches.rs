//! The searches that screens have asked for.

use fourfall_coach::Judgement;
use std::cell::RefCell;
use std::rc::{Rc, Weak};

use fourfall_search::{Answer, Job, JobId, SearchReply, SearchRequest};

#[derive(Default)]
struct Slot {
    /// What a review has sent so far.
    judged: Vec<Judgement>,
    /// How much of a picture has been painted.
    percent_done: u8,
    answer: Option<Answer>,
}

/// A search that has been asked for. Dropping it cancels the search. The app ticks as each reply
/// comes, so a screen looks for its answer in its `tick`.
pub(crate) struct Ticket(Rc<RefCell<Slot>>);

impl Ticket {
    /// The answer, once, if there is a ticket and it has one. The ticket is then gone.
    pub(crate) fn take_answer(ticket: &mut Option<Self>) -> Option<Answer> {
        let answer = ticket.as_ref()?.0.borrow_mut().answer.take()?;
        *ticket = None;
        Some(answer)
    }

    pub(crate) fn percent_done(&self) -> u8 {
        self.0.borrow().percent_done
    }

    /// Those that have come since the last call.
    pub(super) fn take_judged(&self) -> Vec<Judgement> {
        std::mem::take(&mut self.0.borrow_mut().judged)
    }
}

#[derive(Default)]
pub(crate) struct Searches {
    last_id: JobId,
    /// Each job stays here until it is sent.
    open: Vec<(JobId, Weak<RefCell<Slot>>, Option<Job>)>,
}

impl Searches {
    pub(crate) fn start(&mut self, job: Job) -> Ticket {
        let slot = Rc::default();
        self.last_id = self.last_id.wrapping_add(1);
        self.open.push((self.last_id, Rc::downgrade(&slot), Some(job)));
        Ticket(slot)
    }

    pub(crate) fn take_requests(&mut self) -> Vec<SearchRequest> {
        let dropped = self.open.extract_if(.., |(_, slot, _)| slot.strong_count() == 0);
        let mut requests: Vec<_> = dropped
            .filter(|(.., unsent)| unsent.is_none())
            .map(|(id, ..)| SearchRequest::Cancel(id))
            .collect();
        for (id, _, unsent) in &mut self.open {
            requests.extend(unsent.take().map(|job| SearchRequest::Start(*id, job)));
        }
        requests
    }

    pub(crate) fn deliver(&mut self, SearchReply { id, answer }: SearchReply) {
        let Some(index) = self.open.iter().position(|(open, ..)| *open == id) else { return };
        let Some(slot) = self.open[index].1.upgrade() else { return };
        if let Answer::Judged(judgement) = answer {
            slot.borrow_mut().judged.push(*judgement);
        } else if let Answer::Painted { percent } = answer {
            slot.borrow_mut().percent_done = percent;
        } else {
            slot.borrow_mut().answer = Some(answer);
            self.open.remove(index);
        }
    }
}

#[cfg(test)]
mod tests {
    use fourfall_search::PuzzleWanted;

    use super::*;

    #[test]
    fn a_dropped_ticket_cancels_its_search_and_its_late_answer_goes_to_nobody() {
        let job = || Job::Puzzle(PuzzleWanted::OfDay(0));
        let mut searches = Searches::default();
        drop(searches.start(job()));
        let first = searches.start(job());
        assert_eq!(searches.take_requests(), [SearchRequest::Start(2, job())]);

        drop(first);
        let mut second = Some(searches.start(job()));
        assert_eq!(
            searches.take_requests(),
            [SearchRequest::Cancel(2), SearchRequest::Start(3, job())]
        );
        searches.deliver(SearchReply { id: 2, answer: Answer::Par(1) });
        assert!(Ticket::take_answer(&mut second).is_none());
        searches.deliver(SearchReply { id: 3, answer: Answer::Par(2) });
        assert!(
            matches!(Ticket::take_answer(&mut second), Some(Answer::Par(2))) && second.is_none()
        );
    }
}
