//! The way back from background threads to the app.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use fourfall_app::Reply;

#[derive(Default)]
struct Inbox {
    waiting: Vec<Reply>,
    wake: Option<Box<dyn Fn() + Send>>,
}

#[derive(Clone, Default)]
pub(crate) struct Replies(Arc<Mutex<Inbox>>);

impl Replies {
    fn inbox(&self) -> MutexGuard<'_, Inbox> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn send(&self, reply: Reply) {
        let mut inbox = self.inbox();
        inbox.waiting.push(reply);
        inbox.wake.iter().for_each(|wake| wake());
    }

    /// For news that is fetched, not sent.
    pub(crate) fn wake(&self) {
        self.inbox().wake.iter().for_each(|wake| wake());
    }

    pub(crate) fn take(&self) -> Vec<Reply> {
        std::mem::take(&mut self.inbox().waiting)
    }

    pub(crate) fn set_wake(&self, wake: Box<dyn Fn() + Send>) {
        // Replies may have come before there was anything to wake.
        wake();
        self.inbox().wake = Some(wake);
    }
}
