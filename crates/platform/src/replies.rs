//! The way back from background threads to the app.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use fourfall_app::Reply;
use fourfall_app::library::GameReply;

#[derive(Default)]
struct Inbox {
    waiting: Vec<Reply>,
    wake: Option<Box<dyn Fn() + Send>>,
}

impl Inbox {
    fn wake(&self) {
        if let Some(wake) = &self.wake {
            wake();
        }
    }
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
        inbox.wake();
    }

    /// Wakes the app for news that the host polls for, such as a socket's or a program's.
    pub(crate) fn wake(&self) {
        self.inbox().wake();
    }

    /// Where a library sends its replies.
    pub(crate) fn game_sender(&self) -> impl Fn(GameReply) + Send + Sync + 'static {
        let replies = self.clone();
        move |reply| replies.send(Reply::Game(reply))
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
