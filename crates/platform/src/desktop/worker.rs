//! A thread that does jobs in order, and finishes them all before it is dropped.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

enum Job<T> {
    Do(T),
    /// Dropping this tells whoever waits that all before it is done.
    Mark(Sender<()>),
}

pub(crate) struct Worker<T>(Option<(Sender<Job<T>>, JoinHandle<()>)>);

impl<T: Send + 'static> Worker<T> {
    pub(crate) fn start(mut work: impl FnMut(T) + Send + 'static) -> Self {
        let (sender, jobs) = mpsc::channel();
        let take = move |job| match job {
            Job::Do(job) => work(job),
            Job::Mark(mark) => drop(mark),
        };
        Self(Some((sender, thread::spawn(move || jobs.into_iter().for_each(take)))))
    }

    pub(crate) fn give(&self, job: T) {
        self.send(Job::Do(job));
    }

    /// Waits, for no longer than `limit`, until the jobs given so far are done.
    pub(crate) fn wait(&self, limit: Duration) {
        let (mark, passed) = mpsc::channel();
        self.send(Job::Mark(mark));
        let _ = passed.recv_timeout(limit);
    }

    fn send(&self, job: Job<T>) {
        // The thread only stops when the sender is dropped, or after a panic that it has reported.
        if let Some((sender, _)) = &self.0 {
            let _ = sender.send(job);
        }
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
