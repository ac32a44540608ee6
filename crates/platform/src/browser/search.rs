//! The worker that searches. It is fetched at the first search, and again if that fails.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use fourfall_app::Reply;
use fourfall_search::{JobId, SearchReply, SearchRequest};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::js_sys::Uint8Array;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use super::page;
use crate::replies::Replies;

const RETRY_MS: u32 = 3_000;

#[derive(Clone)]
pub(super) struct SearchWorker(Rc<RefCell<State>>);

struct State {
    replies: Replies,
    /// The jobs that have no answer yet, for a worker that starts later.
    open: BTreeMap<JobId, Vec<u8>>,
    worker: Option<(Worker, [EventListener; 2])>,
    is_ready: bool,
    /// Whether the player has been told, since a worker last started.
    has_failed: bool,
}

impl SearchWorker {
    pub(super) fn new(replies: Replies) -> Self {
        let state = State {
            replies,
            open: BTreeMap::new(),
            worker: None,
            is_ready: false,
            has_failed: false,
        };
        Self(Rc::new(RefCell::new(state)))
    }

    pub(super) fn send(&self, request: &SearchRequest) {
        let bytes = request.to_bytes();
        let mut state = self.0.borrow_mut();
        state.post(&bytes);
        match *request {
            SearchRequest::Start(id, _) => state.open.insert(id, bytes),
            SearchRequest::Cancel(id) => state.open.remove(&id),
        };
        drop(state);
        self.start_if_needed();
    }

    fn start_if_needed(&self) {
        let mut state = self.0.borrow_mut();
        if state.worker.is_some() || state.open.is_empty() {
            return;
        }
        let Some(worker) = new_worker() else { return state.report_failure() };
        let listen = |name, handle: fn(&Self, &Event)| {
            let this = self.clone();
            EventListener::new(&worker, name, move |event| handle(&this, event))
        };
        let listeners = [listen("message", Self::on_message), listen("error", Self::on_error)];
        state.worker = Some((worker, listeners));
    }

    fn on_message(&self, event: &Event) {
        let bytes = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec();
        let mut state = self.0.borrow_mut();
        if let Some(reply) = SearchReply::from_bytes(&bytes) {
            if reply.answer.is_last() {
                state.open.remove(&reply.id);
            }
            state.replies.send(Reply::Search(reply));
        } else {
            (state.is_ready, state.has_failed) = (true, false);
            for job in state.open.values() {
                state.post(job);
            }
        }
    }

    fn on_error(&self, _: &Event) {
        let mut state = self.0.borrow_mut();
        // A job that has stopped one worker would stop the next.
        if std::mem::take(&mut state.is_ready) {
            state.open.clear();
        }
        state.report_failure();
        let this = self.clone();
        let retry = move || {
            if let Some((worker, _)) = this.0.borrow_mut().worker.take() {
                worker.terminate();
            }
            this.start_if_needed();
        };
        Timeout::new(RETRY_MS, retry).forget();
    }
}

impl State {
    fn post(&self, bytes: &[u8]) {
        if self.is_ready
            && let Some((worker, _)) = &self.worker
        {
            // Bytes can always be sent.
            let _ = worker.post_message(&Uint8Array::from(bytes));
        }
    }

    fn report_failure(&mut self) {
        if !std::mem::replace(&mut self.has_failed, true) {
            self.replies.send(Reply::CannotSearch);
        }
    }
}

fn new_worker() -> Option<Worker> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    Worker::new_with_options(&page::versioned_address("searcher.js")?, &options).ok()
}
