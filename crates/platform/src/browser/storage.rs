//! Runs the library in a background task, one job after another.

use std::cell::Cell;
use std::rc::Rc;

use fourfall_app::library::{GameRequest, Library};
use fourfall_app::{AccountChange, Change, OnlineReply, Reply, SettingsFile};
use futures_channel::mpsc::{self, UnboundedSender};

use super::store::BrowserStore;
use crate::accounts;
use crate::replies::Replies;

pub(super) enum Job {
    Settings(SettingsFile, Vec<Change>),
    Game(GameRequest),
    Accounts(AccountChange),
    Survey,
}

pub(super) struct Storage {
    pub(super) library: Rc<Library<BrowserStore>>,
    jobs: UnboundedSender<Job>,
    unfinished_jobs: Rc<Cell<usize>>,
}

impl Storage {
    pub(super) async fn start(replies: Replies) -> Self {
        let library = Rc::new(Library::new(BrowserStore::open().await, replies.game_sender()));
        let unfinished_jobs = Rc::new(Cell::new(0));
        let (jobs, mut inbox) = mpsc::unbounded();
        let storage =
            Self { library: library.clone(), jobs, unfinished_jobs: unfinished_jobs.clone() };
        wasm_bindgen_futures::spawn_local(async move {
            while let Ok(job) = inbox.recv().await {
                run(&library, job, &replies).await;
                unfinished_jobs.update(|count| count - 1);
            }
        });
        storage
    }

    pub(super) fn send(&self, job: Job) {
        self.unfinished_jobs.update(|count| count + 1);
        self.jobs.unbounded_send(job).expect("the task lives as long as its sender");
    }

    pub(super) fn is_saved(&self) -> bool {
        self.unfinished_jobs.get() == 0 && !self.library.has_unsaved()
    }
}

async fn run(library: &Library<BrowserStore>, job: Job, replies: &Replies) {
    match job {
        Job::Settings(file, changes) => {
            if let Err(cause) = library.change_settings(file, &changes).await {
                replies.send(Reply::CannotStore(file, cause));
            }
        }
        Job::Game(request) => library.serve(request).await,
        Job::Accounts(change) => {
            let outcome = accounts::change(library, &change).await;
            replies.send(Reply::Online(OnlineReply::Accounts(outcome)));
        }
        Job::Survey => library.refresh().await,
    }
}
