//! One job, as it is worked on.

use fourfall_bot::AllClearInView;
use fourfall_clip::{Encoder, Encoding};
use fourfall_coach::{AllClearDeal, Effort, MinedPuzzle, OpenerDeal, ParSearch, Review, Share};
use fourfall_engine::{Playback, Replay};

use crate::messages::{Answer, Job, PuzzleWanted, ReviewedGame};

/// About 10 ms of work.
const SOLVER_NODES_PER_STEP: u32 = 200_000;

pub(crate) enum Running {
    /// It has had no turn yet. Most jobs need only one.
    Waiting(Job),
    AllClear(Box<AllClearInView>),
    AllClearDeal(AllClearDeal),
    Par(ParSearch),
    Review(Box<Review>),
    Picture(Encoder),
}

impl Running {
    /// Takes one turn. Returns what there is to say, and the job unless it is done.
    pub(crate) fn step(mut self) -> (Option<Answer>, Option<Self>) {
        let answer = match &mut self {
            Self::Waiting(_) | Self::Picture(_) => None,
            Self::AllClear(search) => {
                search.run(SOLVER_NODES_PER_STEP);
                search.is_done().then(|| Answer::AllClear(search.solution().map(Vec::from)))
            }
            Self::AllClearDeal(deal) => {
                deal.try_once().map(|(challenge, bag)| Answer::AllClearDeal(challenge, bag))
            }
            Self::Par(search) => search.step().map(Answer::Par),
            Self::Review(review) => {
                Some(review.next().map_or(Answer::Review, |it| Answer::Judged(Box::new(it))))
            }
        };
        match (self, answer) {
            (Self::Waiting(job), _) => start(job),
            (Self::Picture(encoder), _) => paint(encoder),
            (going, answer @ (None | Some(Answer::Judged(_)))) => (answer, Some(going)),
            (_, answer) => (answer, None),
        }
    }
}

fn start(job: Job) -> (Option<Answer>, Option<Running>) {
    let answer = match job {
        Job::AllClear(position) => {
            return Running::AllClear(Box::new(AllClearInView::new(&position))).step();
        }
        Job::AllClearDeal(deal) => return Running::AllClearDeal(deal).step(),
        Job::Par(course) => return Running::Par(ParSearch::new(course)).step(),
        Job::Review(game) => match review_of(game) {
            Some(review) => return Running::Review(Box::new(review)).step(),
            None => Answer::Review,
        },
        Job::Picture(storyboard) => return paint(Encoder::new(*storyboard)),
        Job::Ruling(judge) => Answer::Ruling(Box::new(judge.run(Effort::USUAL))),
        Job::Move(search) => Answer::Move(search.run()),
        Job::Hint(search) => Answer::Hint(search.run()),
        Job::OpenerDeal { opener, first_bag, seed } => {
            Answer::OpenerDeal(OpenerDeal::new(&opener, &first_bag, seed))
        }
        Job::Share(opener) => Answer::Share(Share::of(&opener)),
        Job::Puzzle(PuzzleWanted::OfDay(day)) => Answer::Puzzle(MinedPuzzle::of_day(day)),
        Job::Puzzle(PuzzleWanted::Near { rating, theme, seen, seed }) => {
            Answer::Puzzle(MinedPuzzle::near(rating, theme, &seen, seed))
        }
    };
    (Some(answer), None)
}

fn paint(encoder: Encoder) -> (Option<Answer>, Option<Running>) {
    match encoder.step() {
        Encoding::Going(rest) => {
            let percent = (100.0 * rest.progress()) as u8;
            (Some(Answer::Painted { percent }), Some(Running::Picture(rest)))
        }
        Encoding::Done(bytes) => (Some(Answer::Picture(bytes)), None),
    }
}

fn review_of(game: ReviewedGame) -> Option<Review> {
    match game {
        ReviewedGame::Replay(bytes) => {
            Review::new(Playback::new(Replay::from_bytes(&bytes).ok()?).ok()?)
        }
        ReviewedGame::Imported { round, side } => {
            let simulation = round.simulations().ok()?.into_iter().nth(side)?;
            Some(Review::of_transcript(simulation.transcript()))
        }
    }
}
