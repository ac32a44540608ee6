//! Answers the app's searches. Many tests ask for the same ones, so each is run only once.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};

use fourfall_app::{App, Ms, Reply, Request};
use fourfall_search::{Answer, Job, SearchReply, SearchRequest, Searcher};

type Answers = Arc<OnceLock<Vec<Answer>>>;

static BY_REQUEST: LazyLock<Mutex<HashMap<Vec<u8>, Answers>>> = LazyLock::new(Mutex::default);

/// Returns whether the request started a search.
pub(crate) fn answer(app: &mut App, now: Ms, request: &Request) -> bool {
    let &Request::Search(SearchRequest::Start(id, ref job)) = request else { return false };
    for answer in answers_to(job.clone()) {
        app.reply(now, Reply::Search(SearchReply { id, answer }));
    }
    true
}

fn answers_to(job: Job) -> Vec<Answer> {
    let request = SearchRequest::Start(0, job);
    let answers = BY_REQUEST.lock().unwrap().entry(request.to_bytes()).or_default().clone();
    answers.get_or_init(|| search(request)).clone()
}

fn search(request: SearchRequest) -> Vec<Answer> {
    let mut searcher = Searcher::default();
    searcher.receive(request);
    let mut answers = Vec::new();
    while searcher.is_busy() {
        answers.extend(searcher.step().map(|reply| reply.answer));
    }
    answers
}
