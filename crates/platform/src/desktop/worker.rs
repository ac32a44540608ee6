//! A thread that does jobs in order, and finishes them all before it is dropped.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

pub(crate) struct Worker<T>(Option<(Sender<T>, JoinHandle<()>)>);

impl<T: Send + 'static> Worker<T> {
    pub(crate) fn start(work: impl FnMut(T) + Send + 'static) -> Self {
        let (sender, jobs) = mpsc::channel();
        Self(Some((sender, thread::spawn(move || jobs.into_iter().for_each(work)))))
    }

    pub(crate) fn give(&self, job: T) {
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
