//! Answers the app's searches. Every tour asks for the same ones, so each is run only once.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};

use fourfall_search::{Answer, Job, SearchRequest, Searcher};

type Answers = Arc<OnceLock<Vec<Answer>>>;

static BY_REQUEST: LazyLock<Mutex<HashMap<Vec<u8>, Answers>>> = LazyLock::new(Mutex::default);

pub(crate) fn answers_to(job: Job) -> Vec<Answer> {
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
