//! The thread that searches.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use fourfall_app::Reply;
use fourfall_search::{SearchRequest, Searcher};

use crate::replies::Replies;

/// Nothing is lost with a search, so the thread is not waited for. It ends once this is dropped.
pub(super) struct SearchThread(Sender<SearchRequest>);

impl SearchThread {
    pub(super) fn start(replies: Replies) -> Self {
        let (sender, requests) = mpsc::channel();
        thread::spawn(move || serve(&requests, &replies));
        Self(sender)
    }

    pub(super) fn send(&self, request: SearchRequest) {
        // It fails only after a reported panic.
        let _ = self.0.send(request);
    }
}

fn serve(requests: &Receiver<SearchRequest>, replies: &Replies) {
    let mut searcher = Searcher::default();
    while let Ok(request) = requests.recv() {
        searcher.receive(request);
        while searcher.is_busy() {
            match requests.try_recv() {
                Ok(request) => searcher.receive(request),
                Err(mpsc::TryRecvError::Disconnected) => return,
                Err(mpsc::TryRecvError::Empty) => {
                    if let Some(reply) = searcher.step() {
                        replies.send(Reply::Search(reply));
                    }
                }
            }
        }
    }
}
