//! A thread that does jobs in order, and finishes them all before it is dropped.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

enum Message<T> {
    Job(T),
    /// Signal on this channel, to show that all earlier jobs are done.
    Flush(Sender<()>),
    Stop,
}

pub(crate) struct Worker<T> {
    sender: Sender<Message<T>>,
    thread: Option<JoinHandle<()>>,
}

// Results of sending and joining are ignored, since they fail only after a reported panic.
impl<T: Send + 'static> Worker<T> {
    pub(crate) fn start(mut work: impl FnMut(T) + Send + 'static) -> Self {
        let (sender, messages) = mpsc::channel();
        let thread = thread::spawn(move || {
            for message in messages {
                match message {
                    Message::Job(job) => work(job),
                    Message::Flush(done) => {
                        // The caller may have stopped waiting.
                        let _ = done.send(());
                    }
                    Message::Stop => break,
                }
            }
        });
        Self { sender, thread: Some(thread) }
    }

    pub(crate) fn send(&self, job: T) {
        let _ = self.sender.send(Message::Job(job));
    }

    /// Waits, for no longer than `limit`, until the jobs sent so far are done.
    pub(crate) fn flush(&self, limit: Duration) {
        let (done, is_done) = mpsc::channel();
        let _ = self.sender.send(Message::Flush(done));
        let _ = is_done.recv_timeout(limit);
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        let _ = self.sender.send(Message::Stop);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
